import { describe, expect, test } from "vitest";
import { contradicts, outcomeOf, readCases } from "../../../../bench/suites/sudoku-grading/cases.ts";
import { rankCorrelation } from "../../../../bench/suites/sudoku-grading/ranks.ts";
import { Random } from "../../../../src/base/random.ts";
import { TECHNIQUES } from "../../../../src/reason/sudoku/catalogue.ts";
import { FINDERS } from "../../../../src/reason/sudoku/finders.ts";
import { hasShared } from "../../../support/needs.ts";
import { ask, readOne, sharedRows, sharedText } from "../support.ts";
import { expectTrueOf, follows } from "./support.ts";

const sampleOf = (file, count) => new Random(1).shuffle(sharedRows(`rated/${file}`)).slice(0, count);

describe.skipIf(!hasShared())("against rated puzzles and recorded steps", () => {
  test("each technique finds its cases", () => {
    const cases = readCases(sharedText("techniques/steps.tsv"));
    expect(cases.length).toBeGreaterThan(600);
    expect(cases.filter((each) => outcomeOf(each) === "missed").map(({ kind }) => kind)).toEqual([]);
  });

  test("no instance of any technique is false, even where an easier step would be taken", () => {
    const cases = new Random(2).shuffle(readCases(sharedText("techniques/steps.tsv"))).slice(0, 40);
    for (const { board, solution } of cases) {
      const unsound = TECHNIQUES.filter(({ name }) =>
        [...FINDERS[name](board, { rating: Number.POSITIVE_INFINITY })].some((each) => contradicts(each, solution)),
      );
      expect(unsound).toEqual([]);
    }
  });

  test("named steps finish a sample, agree with its solutions and follow from what they cite", async () => {
    const random = new Random(3);
    for (const [grid, solution] of [...sampleOf("exchange-bank.txt", 50), ...sampleOf("generated-mid.txt", 10)]) {
      const puzzle = await readOne(grid);
      const { status, steps } = await ask("explain", puzzle);
      expect(status).toBe("solved");
      expect(steps.filter(({ technique }) => technique === null)).toEqual([]);
      expectTrueOf(solution, puzzle, steps);
      const provable = steps.filter(({ text }) => !text.includes("just one solution"));
      const hardest = provable.reduce((one, other) => (one.rating >= other.rating ? one : other));
      for (const step of [hardest, random.pick(provable)]) expect(await follows(puzzle, step), step.text).toBe(true);
    }
  });

  test("ratings follow Sudoku Explainer's", async () => {
    const rows = [...sampleOf("exchange-bank.txt", 120), ...sampleOf("generated-mid.txt", 30)];
    const ratings = [];
    for (const [grid] of rows) ratings.push((await ask("grade", await readOne(grid))).rating);
    const theirs = rows.map((row) => Number(row[2]));
    expect(rankCorrelation(ratings, theirs)).toBeGreaterThanOrEqual(0.95);
  });

  test("the hardest puzzles rate 9 or more", async () => {
    for (const [grid] of sampleOf("hardest-1106.txt", 3)) {
      const { rating, level } = await ask("grade", await readOne(grid));
      expect(rating).toBeGreaterThanOrEqual(9);
      expect(level).toBe("extreme");
    }
  });

  test("past the last technique, the general explainer gives the hint", async () => {
    const [[grid, solution]] = sampleOf("hardest-1106.txt", 1);
    const puzzle = await readOne(grid);
    const named = await ask("explain", puzzle, { techniques: TECHNIQUES.map(({ name }) => name) });
    expect(named.status).toBe("partial");
    const { steps } = await ask("explain", puzzle, { known: named.steps.flatMap(({ learns }) => learns), steps: 1 });
    expect(steps).toMatchObject([{ technique: null }]);
    expectTrueOf(solution, puzzle, steps);
    expect(await follows(puzzle, steps[0])).toBe(true);
  });
});
