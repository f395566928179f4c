import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { runCli, scratchFolder, startCli } from "../support/cli.ts";
import { PAIRS } from "../support/programs.ts";
import { asFile, sudokus } from "../support/sudokus.ts";

it("answers a long file in order, with a damaged puzzle's error in its place", async () => {
  const list = sudokus(6000);
  list[4321].puzzle = list[4321].puzzle.slice(1);
  const run = await runCli(["solve", "-", "--json", "--jobs", "2"], { input: asFile(list) });
  const expected = list.map(({ solution }, index) => (index === 4321 ? 4322 : solution));
  expect(run.json.map((result) => result.solutions?.[0] ?? result.line)).toEqual(expected);
  expect(run.status).toBe(2);
});

it("leaves a file as it was if one of its puzzles cannot be converted", async () => {
  const text = `${asFile(sudokus(3))}${sudokus(1)[0].puzzle.slice(1)}\n`;
  const cwd = scratchFolder({ "p.sdm": text });
  expect((await runCli(["convert", "p.sdm", "--out", "p.sdm"], { cwd })).status).toBe(2);
  expect(readFileSync(`${cwd}/p.sdm`, "utf8")).toBe(text);
});

it("generates the same puzzles on any number of threads", async () => {
  const generate = (jobs) => runCli(["generate", "sudoku", "--count", "120", "--seed", "7", "--jobs", jobs]);
  const { stdout } = await generate("1");
  expect(new Set(stdout.trim().split("\n")).size).toBe(120);
  expect((await generate("3")).stdout).toBe(stdout);
});

it("reads back a batch of nonograms that it generated", async () => {
  const { stdout } = await runCli(["generate", "nonogram", "--size", "5", "--count", "3", "--seed", "1"]);
  expect((await runCli(["check", "-"], { input: stdout })).stdout).toBe("unique\n".repeat(3));
});

it("answers each puzzle of a pipe without waiting for the next", async () => {
  const { child, printed, done } = startCli(["check", "-", "--json"], { input: null });
  for (const { puzzle, solution } of sudokus(3)) {
    child.stdin.write(`${puzzle}\n`);
    await printed(new RegExp(solution));
  }
  child.stdin.end();
  expect((await done).json).toHaveLength(3);
});

it("gives an error to a puzzle that runs out of memory, and goes on", async () => {
  const hungry = "a = (1..1500).map(i => (1..1500).map(j => [i, j])).length; expose a;";
  const cwd = scratchFolder({ "a.snt": PAIRS, "hungry.snt": hungry });
  const env = { NODE_OPTIONS: "--max-old-space-size=32" };
  const run = await runCli(["count", "a.snt", "hungry.snt", "a.snt", "--json", "--jobs", "1"], { cwd, env });
  expect(run.json).toMatchObject([{ count: 3 }, { message: "this puzzle ran out of memory" }, { count: 3 }]);
  expect(run.status).toBe(2);
});
