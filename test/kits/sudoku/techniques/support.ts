import { expect } from "vitest";
import { createContext } from "../../../../src/api/context.ts";
import { generateOne } from "../../../../src/api/verbs/generate.ts";
import { claimOf, givenLabel } from "../../../../src/kits/sudoku/facts.ts";
import { sudokuKit } from "../../../../src/kits/sudoku/kit.ts";
import { exactlyOne } from "../../../../src/kits/sudoku/search/clauses.ts";
import { geometryOf } from "../../../../src/reason/sudoku/geometry.ts";
import { readOne } from "../support.ts";

export async function generated(options, seed = 1) {
  const made = await generateOne(sudokuKit, createContext(options), seed);
  return { ...made, puzzle: await readOne(made.puzzle) };
}

export function expectTrueOf(solution, puzzle, steps) {
  const isFalse = (fact) => {
    const { cell, value, holds } = claimOf(puzzle, fact);
    return (solution[cell] === puzzle.symbols[value - 1]) !== holds;
  };
  expect(steps.filter(({ uses, learns }) => [...uses, ...learns].some(isFalse))).toEqual([]);
}

/** Whether SAT confirms the step from nothing but the rules and facts that it cites. */
export async function follows(puzzle, { rules, uses, learns }) {
  const { size, givens } = puzzle;
  const geometry = geometryOf(puzzle);
  const { newSolver, budget } = await createContext({}).engine();
  const solver = newSolver({ budget });
  const grid = Array.from(givens, () => Array.from({ length: size }, () => solver.newVariable()));
  const literalOf = (fact) => {
    const { cell, value, holds } = claimOf(puzzle, fact);
    return grid[cell][value - 1] * (holds ? 1 : -1);
  };
  for (const [cell, values] of grid.entries()) {
    exactlyOne(solver, values);
    if (givens[cell] && rules.includes(givenLabel(puzzle, cell))) solver.addClause([values[givens[cell] - 1]]);
  }
  for (const cells of geometry.units.filter((_, unit) => rules.includes(geometry.unitName(unit)))) {
    for (let digit = 0; digit < size; digit++) {
      const places = cells.map((cell) => grid[cell][digit]);
      exactlyOne(solver, places);
    }
  }
  for (const fact of uses) solver.addClause([literalOf(fact)]);
  solver.addClause(learns.map((fact) => -literalOf(fact)));
  const verdict = solver.solve();
  solver.dispose();
  return verdict === "unsatisfiable";
}
