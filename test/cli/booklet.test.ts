import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtPath } from "../support/built.ts";
import { runCli, scratchFolder } from "../support/cli.ts";
import { ROOT } from "../support/needs.ts";
import { pagesOf, textsOf } from "../support/pdf.ts";

const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");

test("the manual's large-print booklet has no text under 16 points, and has every puzzle's rules", async () => {
  const [command] = /^cluewright print .*--large-print.*$/m.exec(readFileSync(join(ROOT, "docs/print.md"), "utf8"));
  const files = command.match(/examples\/\S+/g).map((file) => join(ROOT, file));
  const cwd = scratchFolder({});
  const { status, stderr } = await runCli(["print", ...files, "--large-print", "--no-levels", "--out", "a.pdf"], {
    cwd,
  });
  expect([status, stderr]).toEqual([0, ""]);
  const pdf = readFileSync(join(cwd, "a.pdf"));
  expect(Math.min(...(await textsOf(pdf)).flat().map(({ size }) => size))).toBeGreaterThanOrEqual(16);
  const book = (await pagesOf(pdf)).join();
  for (const words of [
    "heavybox",
    "shadedruns",
    "Across1.What",
    "tickgrid",
    "Findthecode",
    "dashedcage",
    "Drawoneloop",
    "Answers",
  ]) {
    expect(book).toContain(words);
  }
  expect(book).not.toContain("Jointheparts");
});

test("the library prints a PDF or SVG pages, on the paper and with the answers to a page that are asked for", async () => {
  const { print, generate } = await import(builtPath("index.js"));
  const puzzles = [example("sudoku.txt"), await generate("lock", { seed: 1 })];
  const { status, data } = await print(puzzles, { paper: "a3", answersPerPage: 1, levels: false });
  expect([status, (await pagesOf(data)).length]).toEqual(["printed", 4]);
  expect(Buffer.from(data).toString("latin1")).toContain("MediaBox [0 0 841.89 1190.55]");

  const { pages } = await print("tents 2x2\n. .\n. .\n", { to: "svg", blackAndWhite: true, answers: "none" });
  expect(pages).toHaveLength(1);
  expect(pages[0].match(/#[0-9a-f]{6}/g).filter((colour) => !/#(..)\1\1/.test(colour))).toEqual([]);

  expect(await print(".".repeat(16), { to: "svg" })).toMatchObject({
    status: "flawed",
    warnings: [expect.stringContaining("more than one")],
  });
  await expect(print("#..\n...\n..#")).rejects.toThrow("no clues");
  await expect(print(puzzles, { minFont: 99 })).rejects.toThrow("minFont must be");
});

test("without colour, a nonogram's colours are letters", async () => {
  const { print } = await import(builtPath("index.js"));
  const non = "width 2\nheight 1\ncolor r #ff0000\ncolor b #0000ff\nrows\n1r,1b\ncolumns\n1r\n1b\n";
  const { pages } = await print(non, { to: "svg", blackAndWhite: true });
  expect(pages[0]).toMatch(/>1a<.*>1b</s);
  expect(pages[1]).toMatch(/>a<.*>b</s);
  expect(pages.join()).not.toMatch(/#ff0000|#0000ff/);
});

test("a link's rule text is shown with its puzzle, or the puzzle is refused", async () => {
  const { print, convert } = await import(builtPath("index.js"));
  const linkOf = (digits) => {
    const grid = digits.map((row) => [...row].map((value) => (value === "." ? {} : { value, given: true })));
    return JSON.stringify({ size: 4, grid, odd: [{ cell: "R1C1" }], ruleset: "Knights differ." });
  };
  const [loose, proper] = [linkOf(["....", "....", "....", "...."]), linkOf([".234", "3412", "2143", "4321"])];
  await expect(print(loose)).rejects.toThrow("may add a rule");
  expect((await print(proper, { to: "svg" })).pages[0]).toContain("Knights");
  for (const to of ["svg", "html"]) await expect(convert(loose, { to })).rejects.toThrow("may add a rule");
  expect(await convert(proper, { to: "svg" })).toMatchObject({ unread: "Knights differ." });
});

const wordsOn = (page) => Array.from(page.matchAll(/>([^<]+)<\/text>/g), ([, text]) => text).join(" ");

test("rules head a page only if its puzzles share them", async () => {
  const { print } = await import(builtPath("index.js"));
  const [loop, tents] = ["slitherlink\n3 3", "tents 2x2\n. .\n. ."];
  const pageOf = async (...puzzles) =>
    wordsOn((await print(puzzles, { to: "svg", perPage: 4, levels: false, answers: "none" })).pages[0]);
  expect(await pageOf(loop, loop)).toMatch(/^Slitherlink: Draw one loop.* 1\. ?Slitherlink/);
  expect(await pageOf(loop, tents)).toMatch(/^1\. ?Slitherlink Draw one loop.* 2\. ?Tents Give each/);
});

test("a generated picture is named in its answer, and not before", async () => {
  const { print, generate } = await import(builtPath("index.js"));
  const made = await generate("nonogram", { seed: 3 });
  const { pages } = await print(made, { to: "svg" });
  expect(pages.map((page) => wordsOn(page).toLowerCase().includes(made.picture))).toEqual([false, true]);
});
