import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { intake } from "../../src/base/intake.ts";
import { CARDS, identify } from "../../src/kits/registry.ts";

test.each(CARDS)("a compressed $kind is called binary, and the same text as UTF-16 is not", async (card) => {
  const { example } = (await card.load()).codec;
  expect(() => identify(intake(gzipSync(example)), {})).toThrow(/binary data/);
  expect(identify(intake(Buffer.from(`\ufeff${example}`, "utf16le")), {}).kind).toBe(card.kind);
});

test("only an option of one kind chooses the kind", () => {
  const lock = intake("123 1 0\n456 0 1\n");
  expect(identify(lock, { size: 4 }).kind).toBe("lock");
  expect(() => identify(lock, { symmetry: "none" })).toThrow("--symmetry is not an option for lock puzzles");
  expect(identify(lock, { box: "2x2" }).kind).toBe("sudoku");
  expect(() => identify(lock, { box: "2x2", repeats: true })).toThrow("belong to different kinds");
});

const GRID = "1 . . 4\n. . 1 .\n. 1 . .\n4 . . 1\n";

test.each([
  "Hitory",
  "hitory 4x4",
  "Daily Hitori #12",
  "Hitori - easy",
  "# Hitori",
  "Title: Hitori",
  "By Ann\nHittori",
])("%j is not taken for the title of a Sudoku", (title) => {
  const source = intake(`${title}\n${GRID}`);
  expect(() => identify(source, {})).toThrow("this may mean a hitori puzzle");
  expect(identify(source, { kind: "sudoku" }).kind).toBe("sudoku");
});

test.each(["Easy", "Puzzle 7", "Hidden singles", "Tests", "Cake", "Sudoku 12", "Sudoku singles", "Simple"])(
  "%j is a title",
  (title) => {
    expect(identify(intake(`${title}\n${GRID}`), {}).kind).toBe("sudoku");
  },
);

test.each([
  ["ABC 1 0\nCAD 0 1\nDBE 1 1\n", "lock"],
  ["TENTH\n.#.#.\n.....\n", "crossword"],
])("a row that is nearly a genre's name is still a row: %j", (text, kind) => {
  expect(identify(intake(text), {}).kind).toBe(kind);
});

test.each([
  "Jigsaw Sudoku 3",
  "Sudoku X",
  "X-Sudoku 4x4",
  "SudokuX",
  "# Kropki",
  "Daily Windoku #3",
  "Anti-Knight and Thermo",
  "Ann's Non-consecutive Sudoku",
])("%j is not taken for the title of a plain Sudoku", (title) => {
  expect(() => identify(intake(`${title}\n${GRID}`), {})).toThrow("variant-sudoku");
});

test("a genre that is a variant too keeps its name", () => {
  expect(() => identify(intake(`Daily Skyscrapers 3\n${GRID}`), {})).toThrow("a skyscrapers puzzle");
});

test.each(["Sudoku 4 x 4", "The Golden Arrow", "Sudoku Xmas", "Box Sudoku"])("%j names no variant", (title) => {
  expect(identify(intake(`${title}\n${GRID}`), {}).kind).toBe("sudoku");
});
