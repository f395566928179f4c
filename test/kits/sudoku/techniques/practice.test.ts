import { expect, test } from "vitest";
import { Budget } from "../../../../src/base/budget.ts";
import { claimOf, factOf } from "../../../../src/kits/sudoku/facts.ts";
import { practicePosition } from "../../../../src/kits/sudoku/techniques/practice.ts";
import { Board } from "../../../../src/reason/sudoku/board.ts";
import { TECHNIQUES } from "../../../../src/reason/sudoku/catalogue.ts";
import { ask, readOne } from "../support.ts";
import { expectTrueOf, follows } from "./support.ts";

function boardAfter(puzzle, known) {
  const board = new Board(puzzle, puzzle.givens, new Budget());
  for (const { cell, value, holds } of known.map((fact) => claimOf(puzzle, fact))) {
    board[holds ? "place" : "eliminate"](cell, value - 1);
  }
  return board;
}

test.each(TECHNIQUES)("$name applies at its practice position, with a sentence and a pattern", async (technique) => {
  const { puzzle: text, known } = practicePosition(technique.name);
  const puzzle = await readOne(text);
  const { status, solutions } = await ask("check", puzzle);
  expect(status).toBe("unique");
  const { steps } = await ask("explain", puzzle, { known, steps: 1, techniques: [technique.name] });
  expect(steps.map((step) => step.technique)).toEqual([technique.name]);
  expectTrueOf(solutions[0], puzzle, steps);

  const [step] = steps;
  expect(step.rating).toBeGreaterThanOrEqual(technique.rating);
  expect(step.text.startsWith(`${technique.title}: `)).toBe(true);
  expect(step.text).not.toMatch(/undefined|NaN| {2}| [.,]|\.\./);
  for (const { name } of step.learns) expect(step.text).toContain(name);
  // A uniqueness step also rests on there being one solution, which no rule says.
  if (technique.family !== "uniqueness") expect(await follows(puzzle, step)).toBe(true);

  const { marks, links, eliminations, placements } = step.pattern;
  const board = boardAfter(puzzle, known);
  const drawn = [...marks, ...links.flatMap(({ from, to }) => [...from, ...to]), ...eliminations, ...placements];
  expect(marks.length).toBeGreaterThan(0);
  expect(drawn.filter(({ cell, value }) => !board.has(cell, value - 1))).toEqual([]);
  expect(step.learns).toEqual([
    ...placements.map((each) => factOf(puzzle, { ...each, holds: true })),
    ...eliminations.map((each) => factOf(puzzle, { ...each, holds: false })),
  ]);
});
