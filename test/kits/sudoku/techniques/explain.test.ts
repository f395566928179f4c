import { describe, expect, test } from "vitest";
import { contradicts } from "../../../../bench/suites/sudoku-grading/cases.ts";
import { Budget } from "../../../../src/base/budget.ts";
import { SIZES, textToCells } from "../../../../src/kits/sudoku/puzzle.ts";
import { techniqueNamed } from "../../../../src/kits/sudoku/techniques/names.ts";
import { practicePosition } from "../../../../src/kits/sudoku/techniques/practice.ts";
import { Board } from "../../../../src/reason/sudoku/board.ts";
import { TECHNIQUES } from "../../../../src/reason/sudoku/catalogue.ts";
import { FINDERS } from "../../../../src/reason/sudoku/finders.ts";
import { ladderFor } from "../../../../src/reason/sudoku/ladder.ts";
import { ask, LINE, readOne, SOLVED } from "../support.ts";
import { expectTrueOf, follows, generated } from "./support.ts";

const namesOf = (steps) => new Set(steps.map(({ technique }) => technique));

describe.each(SIZES)("at size %i", (size) => {
  test("named steps solve a puzzle, and its grade counts them", async () => {
    const { puzzle, solution } = await generated({ size, difficulty: size > 4 ? "medium" : "easy" });
    const { status, steps } = await ask("explain", puzzle);
    expect(status).toBe("solved");
    expectTrueOf(solution, puzzle, steps);
    const { rating, techniques } = await ask("grade", puzzle);
    expect(rating).toBe(Math.max(...steps.map((step) => step.rating)));
    expect(new Set(Object.keys(techniques))).toEqual(namesOf(steps));
  });

  test("the simpler techniques all find instances, and none is false", async () => {
    const simple = ["naked-single", "pointing", "claiming", "naked-pair", "hidden-pair", "x-wing"];
    const unseen = new Set(simple);
    for (let seed = 1; unseen.size > 0 && seed <= 40; seed++) {
      const { puzzle, solution } = await generated({ size }, seed);
      const cells = textToCells(solution, puzzle.symbols);
      const board = new Board(puzzle, puzzle.givens, new Budget());
      for (const [cell, value] of cells.entries()) {
        const wanted = cell % size === 0 ? ladderFor(size, true).filter(({ rating }) => rating < 4.6) : [];
        for (const { name } of wanted) {
          const findings = [...FINDERS[name](board, { rating: 4.6 })];
          if (findings.length > 0) unseen.delete(name);
          expect(
            findings.some((each) => contradicts(each, cells)),
            name,
          ).toBe(false);
        }
        board.place(cell, value - 1);
      }
    }
    expect([...unseen]).toEqual([]);
  });
});

describe("uniqueness techniques", () => {
  const uniqueness = TECHNIQUES.filter(({ family }) => family === "uniqueness").map(({ name }) => name);

  test.each(uniqueness)("%s is not used when the givens allow other solutions", async (name) => {
    const { puzzle: text, known } = practicePosition(name);
    const puzzle = await readOne(text);
    // The position stays as it was, but one of its givens is now the player's own entry.
    const cell = puzzle.givens.findIndex(Boolean);
    const entry = { name: `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`, is: text[cell] };
    const loose = { ...puzzle, givens: puzzle.givens.with(cell, 0) };
    expect((await ask("check", loose)).status).toBe("multiple");
    const result = await ask("explain", loose, { known: [entry, ...known], techniques: "uniqueness" });
    expect(result).toMatchObject({ status: "partial", steps: [] });
    expect(Object.keys((await ask("grade", loose)).techniques)).not.toContain(name);
  });

  test("a puzzle with two solutions is explained as far as they agree", async () => {
    const puzzle = await readOne("12343412.1.3.3.1");
    const result = await ask("explain", { ...puzzle, givens: puzzle.givens.with(0, 0) });
    expect(result.status).toBe("partial");
    expect(result.steps.flatMap(({ learns }) => learns)).toEqual([{ name: "r1c1", is: "1" }]);
  });
});

describe("a player's progress", () => {
  test("the hint goes on from what is known, in any notation", async () => {
    const puzzle = await readOne(LINE);
    const { steps } = await ask("explain", puzzle);
    for (const taken of [1, 10, 30]) {
      const known = steps.slice(0, taken).flatMap(({ learns }) => learns);
      const notes = known.map((fact) => ("is" in fact ? `${fact.name}=${fact.is}` : `${fact.name}<>${fact.not}`));
      for (const form of [known, notes.join(" ")]) {
        expect((await ask("explain", puzzle, { known: form, steps: 1 })).steps).toEqual([steps[taken]]);
      }
    }
    expect(await ask("explain", puzzle, { known: SOLVED })).toMatchObject({ status: "solved", steps: [] });
  });

  test("wrong entries and wrongly crossed-out candidates are named, and no hint is given", async () => {
    const wrong = [
      { name: "r1c1", is: "1" },
      { name: "r1c3", not: "6" },
    ];
    const result = await ask("explain", await readOne(LINE), { known: [...wrong, { name: "r1c5", is: "1" }] });
    expect(result).toMatchObject({ status: "mistake", wrong, steps: [] });
  });

  test("a single says which cells block it, and which candidates were crossed out", async () => {
    const puzzle = await readOne("1.......2.......");
    const hint = async (techniques, known) => (await ask("explain", puzzle, { techniques, known, steps: 1 })).steps[0];
    expect((await hint("hidden-single", "r2c3<>1")).text).toBe(
      "Hidden single: box 2 needs 1 somewhere. It has been crossed out of r2c3, and each other empty cell but r2c4 sees the 1 in r1c1. So r2c4 is 1.",
    );
    expect((await hint("naked-single", "r2c1<>3")).text).toBe(
      "Naked single: only 4 is left for r2c1, since column 1 already has 1 and 2; 3 has been crossed out. So r2c1 is 4.",
    );
  });
});

describe("choosing techniques", () => {
  test("the explanation stops where they run out, unless the general explainer is among them", async () => {
    const { puzzle, solution } = await generated({ needs: "x-wing" });
    const stuck = await ask("explain", puzzle, { techniques: "singles" });
    expect(stuck.status).toBe("partial");
    for (const name of namesOf(stuck.steps)) expect(techniqueNamed(name).family).toBe("singles");

    const { status, steps } = await ask("explain", puzzle, { techniques: "singles,general" });
    expect(status).toBe("solved");
    expectTrueOf(solution, puzzle, steps);
    const general = steps.filter(({ technique }) => technique === null);
    expect(general.length).toBeGreaterThan(0);
    for (const step of general) expect(await follows(puzzle, step), step.text).toBe(true);
  });

  test.each([
    ["X-Wings", "x-wing"],
    ["Full House", "last-value"],
    ["y wing", "xy-wing"],
    ["Unique rectangle, type 4", "unique-rectangle-4"],
    ["UR1", "unique-rectangle-1"],
    ["BUG+1", "bug-plus-1"],
    ["multi-coloring", "multi-colouring"],
  ])("%s is %s", (text, name) => {
    expect(techniqueNamed(text).name).toBe(name);
  });

  test("an unknown or an ambiguous name is refused", () => {
    expect(() => techniqueNamed("swordfsh")).toThrow(
      expect.objectContaining({ problem: expect.objectContaining({ fix: expect.stringContaining("swordfish") }) }),
    );
    expect(() => techniqueNamed("fish")).toThrow("names several techniques");
  });
});
