import { describe, expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { generateOne } from "../../../src/api/verbs/generate.ts";
import { Budget } from "../../../src/base/budget.ts";
import { Random } from "../../../src/base/random.ts";
import { symmetricGroups } from "../../../src/board/symmetry.ts";
import { climb } from "../../../src/kits/sudoku/generate/climb.ts";
import { distanceFromNeeding } from "../../../src/kits/sudoku/generate/distance.ts";
import { Draft } from "../../../src/kits/sudoku/generate/draft.ts";
import { sudokuKit } from "../../../src/kits/sudoku/kit.ts";
import { SIZES } from "../../../src/kits/sudoku/puzzle.ts";
import { ratingPath } from "../../../src/kits/sudoku/techniques/rate.ts";
import { gradePath } from "../../../src/reason/path.ts";
import { LEVELS } from "../../../src/reason/step.ts";
import { TECHNIQUES } from "../../../src/reason/sudoku/catalogue.ts";
import { ask, readOne } from "./support.ts";

const make = (options, seed = 1) => generateOne(sudokuKit, createContext(options), seed);

const IMAGES = {
  none: (row, column) => [row, column],
  rotational: (row, column) => [8 - row, 8 - column],
  quarter: (row, column) => [column, 8 - row],
  mirror: (row, column) => [row, 8 - column],
  flip: (row, column) => [8 - row, column],
  diagonal: (row, column) => [column, row],
  antidiagonal: (row, column) => [8 - column, 8 - row],
  "mirror-flip": (row, column) => [8 - row, column],
  full: (row, column) => [column, row],
};

describe("generating", () => {
  test.each(SIZES)("size %i is unique, and has the level that grade gives", async (size) => {
    const made = await make({ size });
    const puzzle = await readOne(made.puzzle);
    expect(await ask("check", puzzle)).toMatchObject({ status: "unique", solutions: [made.solution] });
    expect((await ask("grade", puzzle)).level).toBe(made.level);
    expect(puzzle.givens.filter(Boolean).length).toBeLessThanOrEqual(320);
  });

  test.each(Object.entries(IMAGES))("with symmetry %s, no group of givens is needless", async (symmetry, image) => {
    const puzzle = await readOne((await make({ symmetry })).puzzle);
    for (const [cell, value] of puzzle.givens.entries()) {
      const [row, column] = image(Math.floor(cell / 9), cell % 9);
      expect(puzzle.givens[row * 9 + column] > 0).toBe(value > 0);
    }
    for (const group of symmetricGroups({ width: 9, height: 9 }, symmetry).filter(([cell]) => puzzle.givens[cell])) {
      const givens = puzzle.givens.map((value, cell) => (group.includes(cell) ? 0 : value));
      expect((await ask("count", { ...puzzle, givens }, { limit: 2 })).count).toBe(2);
    }
  });

  test.each([...LEVELS.map((level) => [9, level]), [12, "easy"], [12, "hard"]])(
    "size %i at %s",
    async (size, difficulty) => {
      const made = await make({ size, difficulty });
      expect(made.level).toBe(difficulty);
      expect(await ask("grade", await readOne(made.puzzle))).toMatchObject({ status: "unique", level: difficulty });
    },
  );

  test.each([
    [{ needs: "naked-single" }, "medium"],
    [{ needs: "x-wing" }, "hard"],
    [{ needs: "x-wing", difficulty: "expert" }, "expert"],
    [{ needs: "unique-rectangle-1", symmetry: "rotational" }, "expert"],
    [{ needs: "aic" }, "extreme"],
    [{ needs: "skyscraper", size: 6 }, "hard"],
    [{ needs: "naked-pair", size: 12 }, "hard"],
  ])("%j gives a puzzle that needs it, at level %s", async (options, level) => {
    const grade = await ask("grade", await readOne((await make(options)).puzzle));
    expect(grade).toMatchObject({ status: "unique", level });
    expect(grade.techniques[options.needs]).toBeGreaterThan(0);
  });

  test("a puzzle that needs a rare technique stays symmetric, with no needless givens", async () => {
    const context = createContext({ needs: "locked-triple", symmetry: "rotational" });
    const puzzle = await readOne((await generateOne(sudokuKit, context, 1)).puzzle);
    const { status, techniques } = await ask("grade", puzzle);
    expect([status, techniques["locked-triple"] > 0]).toEqual(["unique", true]);
    expect([...puzzle.givens].map(Boolean)).toEqual([...puzzle.givens].map(Boolean).reverse());
    for (const group of symmetricGroups({ width: 9, height: 9 }, "rotational").filter(
      ([cell]) => puzzle.givens[cell],
    )) {
      const givens = puzzle.givens.map((value, cell) => (group.includes(cell) ? 0 : value));
      expect((await ask("check", { ...puzzle, givens })).status).toBe("multiple");
    }
  });

  test("a climb makes puzzles need a technique that they did without", async () => {
    const [random, budget] = [new Random(1), new Budget()];
    const groups = symmetricGroups({ width: 9, height: 9 }, "none");
    const wanted = TECHNIQUES.find(({ name }) => name === "x-wing");
    const isNeeded = async (draft) =>
      "x-wing" in (await gradePath(ratingPath(draft, draft.solution, budget))).techniques;
    let reached = 0;
    for (let climbs = 0, drafts = 0; climbs < 6 && drafts < 500; drafts++) {
      const draft = new Draft({ size: 9, boxHeight: 3 }, random, budget);
      draft.takeNeedless(random.shuffle([...groups]));
      const distance = () => distanceFromNeeding(draft, wanted, "hard", budget);
      if (!Number.isFinite(distance()) || (await isNeeded(draft))) continue;
      climbs++;
      if (!climb(draft, groups, distance, random)) continue;
      reached++;
      expect(await isNeeded(draft)).toBe(true);
    }
    expect(reached).toBeGreaterThanOrEqual(3);
  });

  test.each(LEVELS)("every seed gives a puzzle that grade calls %s", async (difficulty) => {
    for (let seed = 2; seed < 12; seed++) {
      const puzzle = await readOne((await make({ difficulty }, seed)).puzzle);
      expect(await ask("grade", puzzle)).toMatchObject({ status: "unique", level: difficulty });
    }
  });

  test("a long search for a rare technique shows how far it is, and can be stopped", async () => {
    const fractions = [];
    const context = createContext({ needs: "hidden-quad" }, undefined, {
      progress: (_, fraction) => fractions.push(fraction),
      interrupted: () => fractions.length >= 10,
    });
    expect((await generateOne(sudokuKit, context, 1)).puzzle).toBeUndefined();
    expect(fractions.slice(0, 10)).toEqual(Array.from({ length: 10 }, (_, index) => (index + 1) / 1000));
  });

  test("solutions are not relabellings of each other", async () => {
    const patterns = new Set();
    for (let seed = 0; seed < 50; seed++) {
      const { solution } = await make({}, seed);
      patterns.add([...solution].map((digit) => solution.indexOf(digit)).join(""));
    }
    expect(patterns.size).toBe(50);
  });

  test("the text of a puzzle keeps the shape of its boxes", async () => {
    const made = await make({ size: 6, box: "2x3" });
    expect((await ask("check", await readOne(made.puzzle))).solutions).toEqual([made.solution]);
  });

  test("takes its size and symbols from --symbols", async () => {
    expect((await make({ symbols: "WXYZ" })).solution).toMatch(/^[W-Z]{16}$/);
  });

  test.each([
    [{ size: 4, difficulty: "extreme" }, "none of"],
    [{ size: 4, needs: "x-wing" }, "4x4 puzzles needed x-wing"],
    [{ needs: "no such" }, "not a Sudoku technique"],
    [{ size: 7 }, "cannot be of size 7"],
    [{ size: "9x4" }, "cannot be of size"],
    [{ symmetry: "constructor" }, "not a symmetry"],
    [{ needs: "swordfish", difficulty: "easy" }, "at least hard"],
    [{ needs: "swordfish", size: 4 }, "not used on a 4x4"],
  ])("says so when %j cannot be met", async (options, message) => {
    await expect(make(options)).rejects.toThrow(message);
  });
});

describe("the number of givens", () => {
  const givensIn = async (options) => (await make(options)).puzzle.replaceAll(".", "").length;

  test("is a newspaper's in an easy puzzle", async () => {
    expect(await givensIn({ difficulty: "easy" })).toBe(36);
  });

  test.each([
    { givens: 24 },
    { givens: 33, symmetry: "quarter" },
    { givens: 28, difficulty: "easy" },
    { givens: 140, size: 16 },
  ])("is about what %j asks for, and never fewer", async (options) => {
    expect((await givensIn(options)) - options.givens).toBeOneOf([0, 1, 2, 3]);
  });

  test.each([16, 81])("cannot be %i", async (givens) => {
    await expect(make({ givens })).rejects.toThrow(`${givens} givens`);
  });
});
