import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { defaultsOf, programPath } from "../../bench/suites/models/problems.ts";
import * as rules from "../../bench/suites/models/rules.ts";
import { sceneToText } from "../../src/draw/terminal.ts";
import { valuesScene } from "../../src/draw/values.ts";
import { compile } from "../../src/language/compile.ts";
import { enumerate } from "../../src/search/enumerate.ts";
import { bestBySat } from "../../src/search/sat/alone.ts";
import { runCli } from "../support/cli.ts";
import { hasShared, ROOT, sharedPath } from "../support/needs.ts";
import { engineFor } from "../support/small-models.ts";

const pathOf = (name) => join(ROOT, "examples", name);
const textOf = (name) => readFileSync(pathOf(name), "utf8");
const fileOf = (program) => programPath(program, (path) => join(ROOT, path));
const dataOf = (program) => defaultsOf(fileOf(program));
const sharedJson = (path) => JSON.parse(readFileSync(sharedPath(path), "utf8"));

function modelOf(program, data = {}) {
  const params = new Map(Object.entries(data).map(([name, value]) => [name, { data: value }]));
  const { model, warnings } = compile(readFileSync(fileOf(program), "utf8"), { params });
  expect(warnings).toEqual([]);
  return model;
}

function solutionsOf(program, data, most = 1000) {
  const found = [];
  for (const solution of enumerate(modelOf(program, data), engineFor())) if (found.push(solution) === most) break;
  return found;
}

function onlySolutionOf(program, data) {
  const found = solutionsOf(program, data, 2);
  expect(found).toHaveLength(1);
  return found[0];
}

const PROPER = {
  sudoku: ({ givens }, { grid }) => rules.solvesSudoku(givens, grid),
  nonogram: (data, { picture }) => rules.solvesNonogram(data, picture),
  crossword: (data, { grid }) => rules.fillsFrame(data, grid),
  "killer-sudoku": (data, { grid }) => rules.solvesKiller(data, grid),
  kakuro: (data, { grid }) => rules.solvesKakuro(data, grid),
  "star-battle": (data, { stars }) => rules.solvesStarBattle(data, stars),
  hitori: ({ numbers }, { shaded }) => rules.solvesHitori(numbers, shaded),
  slitherlink: ({ clues }, { inside }) => rules.solvesSlitherlink(clues, inside),
};

describe("the examples, as they come", () => {
  it.each(Object.entries(PROPER))("%s has one solution, which obeys the rules", (program, obeys) => {
    expect(obeys(dataOf(program), onlySolutionOf(program))).toBe(true);
  });

  it.each([
    [8, 5, 0, 4],
    [8, 5, 2, 4],
  ])("the lock is 3841 when its fifth guess is %i%i%i%i", (...guess) => {
    const clues = dataOf("lock").clues.with(4, [guess, [0, 2]]);
    expect(onlySolutionOf("lock", { clues })).toEqual({ code: [3, 8, 4, 1] });
  });

  it.skipIf(!hasShared())("the animals have their published places", () => {
    expect([onlySolutionOf("animals").grid]).toEqual(sharedJson("data/logic/animals.json").solutions);
  });

  it("SEND + MORE = MONEY is 9567 + 1085 = 10652", () => {
    expect(onlySolutionOf("send-more")).toEqual({ letters: "SENDMORY", digits: [9, 5, 6, 7, 1, 0, 8, 2] });
  });

  it("eight queens can stand in 92 ways", () => {
    const found = solutionsOf("queens");
    expect(found.filter(({ column }) => rules.placesQueens(8, column))).toHaveLength(92);
    expect(found).toHaveLength(92);
  });

  it("the knight tours the board", () => {
    expect(rules.isKnightsTour(8, solutionsOf("knights-tour", {}, 1)[0].next.flat())).toBe(true);
  });

  it("the roster refuses 10 wishes, the fewest that CP-SAT finds too", () => {
    const { values } = bestBySat(modelOf("roster"), engineFor());
    expect([values.refused, rules.wishesRefused(dataOf("roster"), values.roster)]).toEqual([10, 10]);
  });

  it.each(["lock", "animals", "sudoku", "nonogram", "crossword"])("%s is at most 25 lines besides data", (program) => {
    const code = textOf(`${program}.snt`).replace(/^(param \w+) = [^;]*;/gm, "$1;");
    expect(code.trimEnd().split("\n").length).toBeLessThanOrEqual(25);
  });

  it("those that are genres are proper puzzles", async () => {
    const genres = ["killer-sudoku", "kakuro", "star-battle", "hitori", "slitherlink"];
    const { json } = await runCli(["check", "--json", ...genres.map((genre) => pathOf(`${genre}.snt`))]);
    expect(json.map(({ genre, status }) => [genre, status])).toEqual(genres.map((genre) => [genre, "unique"]));
  });

  it.each([
    ["queens", { column: [1, 3, 0, 2] }, "│ · ♛ · · │\n│ · · · ♛ │"],
    [
      "knights-tour",
      {
        next: [
          [3, 0],
          [1, 2],
        ],
      },
      "│ 1 4 │\n│ 3 2 │",
    ],
    ["send-more", { letters: "SENDMORY", digits: [9, 5, 6, 7, 1, 0, 8, 2] }, /M +O +N +E +Y +1 +0 +6 +5 +2/],
    ["roster", { roster: ["EL", "NO"] }, /Mo +Tu\n.*\n *Ada │ +E +L/],
  ])("%s has a look", (program, values, picture) => {
    expect(sceneToText(valuesScene(values, { looks: modelOf(program).looks }))).toMatch(picture);
  });

  it("are all listed in their README", () => {
    const listed = Array.from(textOf("README.md").matchAll(/^\| \[(.+?)]/gm), ([, name]) => name);
    expect(listed.sort()).toEqual(
      readdirSync(pathOf(""))
        .filter((name) => name.endsWith(".snt"))
        .sort(),
    );
  });
});

describe("the examples, with other data", () => {
  const blank = (height, width, value) => Array.from({ length: height }, () => Array(width).fill(value));

  it("Sudoku comes in other sizes", () => {
    expect(solutionsOf("sudoku", { givens: blank(4, 4, 0) })).toHaveLength(288);
    expect(rules.isSudoku(solutionsOf("sudoku", { givens: blank(6, 6, 0) }, 1)[0].grid, 6, 2)).toBe(true);
  });

  it("GCHQ's nonogram has one solution with its inked cells, and four without", () => {
    const part = (name) => JSON.parse(textOf(`data/gchq/${name}.json`));
    const data = { rows: part("rows"), columns: part("columns"), inked: part("inked") };
    expect(rules.solvesNonogram(data, onlySolutionOf("nonogram", data).picture)).toBe(true);
    expect(solutionsOf("nonogram", { ...data, inked: [] })).toHaveLength(4);
  });

  it("a crossword is filled from files", () => {
    const [frame, words] = ["frame", "words"].map((name) => textOf(`data/${name}.txt`).trim().split("\n"));
    const fills = solutionsOf("crossword", { frame, words });
    expect(fills.length).toBeGreaterThan(0);
    expect(fills.filter(({ grid }) => !rules.fillsFrame({ frame, words }, grid))).toEqual([]);
  });

  it("a crossword may have entries of several lengths, but no word twice", () => {
    const frame = ["...", ".##"];
    expect(onlySolutionOf("crossword", { frame, words: ["AT", "ARE", "TEA", "OATS"] }).grid).toEqual(["ARE", "T##"]);
    expect(solutionsOf("crossword", { frame: ["..", ".#"], words: ["AT"] })).toEqual([]);
  });

  it("DONALD + GERALD = ROBERT", () => {
    const { letters, digits } = onlySolutionOf("send-more", { terms: ["DONALD", "GERALD"], total: "ROBERT" });
    expect(Array.from("ROBERT", (letter) => digits[letters.indexOf(letter)]).join("")).toBe("723970");
  });

  it("a 3x3 Slitherlink without clues has the 213 loops of a 4x4 grid of dots", () => {
    expect(solutionsOf("slitherlink", { clues: blank(3, 3, -1) })).toHaveLength(213);
  });

  it("the knight has no closed tour of a 4x4 or 5x5 board", () => {
    expect([4, 5].flatMap((n) => solutionsOf("knights-tour", { n }))).toEqual([]);
  });
});
