import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { intake } from "../../src/base/intake.ts";
import { CARDS } from "../../src/kits/registry.ts";
import { runCli, scratchFolder } from "../support/cli.ts";
import { pagesOf, squeezed } from "../support/pdf.ts";

const LATIN = `array3<array3<int<1..3>>> grid;
invariant "Each row has 1, 2 and 3": grid.all?(*uniq?);
invariant "So has each column": grid.transpose.all?(*uniq?);
expose grid;`;

async function print(files, args = [], input = "") {
  const cwd = scratchFolder(files);
  const ran = await runCli(["print", ...Object.keys(files), "--out", "book.pdf", ...args], { cwd, input });
  const left = readdirSync(cwd).filter((name) => !(name in files));
  return { ...ran, left, pages: left.includes("book.pdf") ? await pagesOf(readFileSync(join(cwd, "book.pdf"))) : [] };
}

/** The runs of text that a part must show, each in the order in which it is read. */
function cluesOf(part) {
  const joined = (cells) => cells.map((cell) => cell.text ?? "").join("");
  if (part.type === "lines") return part.lines;
  if (part.type === "table") return [...(part.header ?? []), ...part.rows.map(joined)];
  return [part.marks.flatMap(({ texts = [] }) => texts).join("")];
}

test("a book of the kits' examples holds each title and every clue", async () => {
  // The crossword's example is a frame, and the program's prints as its source.
  const cards = CARDS.filter(({ kind }) => kind !== "crossword" && kind !== "program");
  const kits = await Promise.all(cards.map((card) => card.load()));
  const { status, stderr, pages } = await print(
    Object.fromEntries(kits.map((kit) => [`${kit.kind}.txt`, kit.codec.example])),
    ["--title", "Mélange"],
  );
  expect([status, stderr]).toEqual([0, ""]);
  const answersFrom = pages.findIndex((page) => page.startsWith("Mélange:Answers"));
  const [front, back] = [pages.slice(0, answersFrom).join(""), pages.slice(answersFrom).join("")];
  for (const [index, kit] of kits.entries()) {
    const context = createContext({});
    const [puzzle] = await kit.codec.read(intake(kit.codec.example), context);
    const scene = kit.draw(puzzle, {});
    const heading = squeezed(`${index + 1}. ${kit.codec.title?.(puzzle) ?? scene.title ?? ""}`);
    const clues = scene.parts.flatMap(cluesOf);
    expect(clues.join(""), kit.kind).not.toBe("");
    for (const text of [heading, ...clues]) expect(front, kit.kind).toContain(squeezed(text));
    expect(back, kit.kind).toContain(heading);
  }
});

test("a program shows its rules and its givens, and keeps the rest for the answers", async () => {
  const { status, pages } = await print({ "latin.snt": LATIN }, ["--assign", "{grid: {0: {0: 1}, 1: {1: 3}}}"]);
  expect(status).toBe(0);
  expect(pages).toEqual([
    expect.stringMatching(/^1\.latin[a-z]+•Eachrow.*columngrid131$/),
    "Answers1.latingrid1232313122",
  ]);
});

test.each([
  ["labels that only name rules", 'int<1..3> a; invariant "row 1": a == 2; expose a;'],
  ["no labels", "int<1..3> a, b; invariant a + b == 6; expose a, b;"],
  ["no labels, and source that reads like words", "bool a, b; invariant a ? b : a; expose a, b;"],
  ["data", 'cells = [1, 2]; int<1..3> a; invariant "the cage adds up to 3": a == cells.sum; expose a;'],
  ["an objective", 'int<1..3> a; invariant "it is more than one": a > 1; minimize a; expose a;'],
])("a program with %s says that its page is not enough, and shows its source", async (_, source) => {
  const { stderr, pages } = await print({ "p.snt": source });
  expect(stderr).toMatch(/puzzle 1 of the book cannot be solved from the page alone/);
  expect(pages[0]).toContain("Thispuzzlecannotbesolvedfromthepagealone");
  expect(pages[0]).toContain(squeezed(source));
});

test("rules are printed once for a run", async () => {
  const [sudoku, lock] = ["sudoku", "lock"].map((name) => readFileSync(`examples/${name}.txt`, "utf8"));
  const { pages } = await print({ "a.txt": sudoku, "b.txt": sudoku, "c.txt": lock, "d.txt": sudoku }, ["--no-levels"]);
  expect(pages.map((page) => page.includes("eachof1to9once"))).toEqual([true, false, false, true, false]);
});

test("lines of generate --json are read from a pipe, with their levels", async () => {
  const cwd = scratchFolder({ "latin.snt": LATIN });
  const made = await runCli(["generate", "latin.snt", "--clues", "grid", "--count", "2", "--seed", "1", "--json"], {
    cwd,
  });
  const whole = {
    kind: "program",
    status: "generated",
    puzzle: 'bool p; invariant "It is just so": p; expose p;',
    level: "extreme",
  };
  const { status, pages } = await print(
    {},
    ["-", "--per-page", "4", "--answers", "none"],
    made.stdout + JSON.stringify(whole),
  );
  const caveat = squeezed(
    "This puzzle cannot be solved from the page alone: its rules are in the program that made it.",
  );
  const [first, second] = made.json.map(({ level }) => level);
  expect(status).toBe(0);
  expect(pages).toEqual([
    expect.stringMatching(
      `^1.Puzzle${first}${caveat}grid\\d\\d2.Puzzle${second}${caveat}grid\\d\\d3.Puzzleextreme•Itisjustso`,
    ),
  ]);
});

test("a puzzle that is not proper is reported, and marked among the answers", async () => {
  const { status, stderr, pages } = await print({
    "many.snt": LATIN,
    "none.snt": `${LATIN} invariant grid[0].sum == 5;`,
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/many.snt: .*puzzle 1 .*more than one solution\nnone.snt: .*puzzle 2 .*no solution/);
  expect(pages.at(-1)).toMatch(/1\.manyThispuzzlehasmorethanonesolution.*2\.noneThispuzzlehasnosolution/);
});

test.each([
  [{ "good.snt": LATIN, "bad.snt": "int a b;" }, [], /bad.snt:1:7: syntax error/],
  [{ "made.jsonl": '{"kind":"sudoku","status":"timeout"}' }, [], /made.jsonl:1: .*no generated puzzle/],
  [{ "frame.txt": "#..\n...\n..#" }, [], /frame.txt.*this crossword has no clues/],
  [{ "good.snt": LATIN }, ["--title", "日曜"], /no font here can draw 日 曜.*--font/s],
  [{ "good.snt": LATIN }, ["--paper", "a0"], /a4, letter/],
  [{ "good.snt": LATIN }, ["--out", "book.txt"], /--out book.pdf/],
])("bad input leaves no file (%#)", async (files, args, message) => {
  const { status, stderr, left } = await print(files, args);
  expect([status, left]).toEqual([2, []]);
  expect(stderr).toMatch(message);
});
