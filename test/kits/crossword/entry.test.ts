import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { builtPath } from "../../support/built.ts";
import { runCli, scratchFolder } from "../../support/cli.ts";

test("the command fills a frame from a list, into a .puz that reads back", async () => {
  const cwd = scratchFolder({ "frame.txt": "C..\n#.#\n", "list.dict": "cat;60\nax;50\n" });
  expect((await runCli(["solve", "frame.txt", "--words", "list.dict", "--out", "done.puz"], { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, "done.puz"), "latin1")).toContain("CAT.X.");
  const missing = await runCli(["solve", "frame.txt", "--words", "absent.dict"], { cwd });
  expect(missing).toMatchObject({ status: 2, stderr: expect.stringContaining("absent.dict") });
});

test("the fills of several frames are set apart", async () => {
  const { stdout } = await runCli(["solve", "-"], { input: "A#\nT#\n\nO#\nN#\n" });
  expect(stdout).toBe("A#\nT#\n\nO#\nN#\n\n");
});

test("cluewright/crossword takes rows or arrays", async () => {
  const { solve, candidates } = await import(pathToFileURL(builtPath("crossword.js")).href);
  const words = "cat\nax";
  const frame = [
    [0, 0, 0],
    [1, 0, 1],
  ];
  expect((await solve(frame, { words })).solutions).toEqual([["CAT", "#X#"]]);
  expect((await candidates(["C..", "#.#"], { words, slot: "2D" })).candidates).toMatchObject([{ word: "AX" }]);
});
