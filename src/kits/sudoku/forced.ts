import { bitCount } from "../../base/counting.ts";
import type { Fact } from "../../model/model.ts";
import { geometryOf } from "../../reason/sudoku/geometry.ts";
import type { Context } from "../kit.ts";
import { claimOf, factOf, maskOf } from "./facts.ts";
import { type Candidates, type Cells, type Sudoku, startingCandidates, valuesIn } from "./puzzle.ts";
import { Deduction } from "./search/deduction.ts";
import { findSolutions } from "./search/solve.ts";

async function solutionsWithin(puzzle: Sudoku, candidates: Candidates, wanted: number, context: Context) {
  const solutions: Cells[] = [];
  await findSolutions(puzzle, candidates, wanted, (solution) => solutions.push(solution), context);
  return solutions;
}

function noteValues(seen: Candidates, solution: Cells): void {
  for (const [cell, value] of solution.entries()) seen[cell] |= 1 << (value - 1);
}

/** Where a search takes microseconds, each cell is asked in turn for a value that it has not shown yet. */
async function widenBySearch(puzzle: Sudoku, candidates: Candidates, seen: Candidates, context: Context) {
  for (let cell = 0; cell < seen.length; cell++) {
    while (candidates[cell] & ~seen[cell]) {
      const [solution] = await solutionsWithin(
        puzzle,
        candidates.with(cell, candidates[cell] & ~seen[cell]),
        1,
        context,
      );
      if (solution) noteValues(seen, solution);
      else candidates[cell] = seen[cell];
    }
  }
}

/** Asks for any value not yet seen, and leans towards all of them, so that each solution shows many. */
async function widenBySat(puzzle: Sudoku, candidates: Candidates, seen: Candidates, context: Context) {
  const [{ GridClauses }, engine] = await Promise.all([import("./search/clauses.ts"), context.engine()]);
  const clauses = new GridClauses(geometryOf(puzzle), candidates, { ...engine, style: "queries" });
  const literalsIn = (masks: Candidates) =>
    [...masks].flatMap((mask, cell) => valuesIn(mask).map((value) => clauses.literal(cell, value)));
  const everyLiteral = literalsIn(candidates).filter(Boolean);
  try {
    for (;;) {
      const constraint = literalsIn(candidates.map((mask, cell) => mask & ~seen[cell]));
      const unseen = new Set(constraint);
      for (const literal of everyLiteral) clauses.solver.prefer(unseen.has(literal) ? literal : -literal);
      const solution = clauses.find({ constraint });
      if (!solution) return;
      noteValues(seen, solution);
      noteRelabellings(puzzle, seen);
    }
  } finally {
    clauses.solver.dispose();
  }
}

/** Values that no given uses can be swapped in any solution. */
function noteRelabellings(puzzle: Sudoku, seen: Candidates): void {
  const unused = puzzle.givens.reduce((rest, value) => rest & ~((1 << value) >> 1), geometryOf(puzzle).everyValue);
  for (const [cell, mask] of seen.entries()) if (mask & unused) seen[cell] |= unused;
}

/** Each settled cell, then each value that an unsettled cell never takes. Undefined if there is no solution. */
export async function forcedFacts(puzzle: Sudoku, context: Context): Promise<Fact[] | undefined> {
  const geometry = geometryOf(puzzle);
  const candidates = startingCandidates(puzzle.givens, puzzle.size);
  const solutions = await solutionsWithin(puzzle, candidates, 2, context);
  if (solutions.length === 0) return undefined;
  const seen = new Int32Array(geometry.cellCount);
  for (const solution of solutions) noteValues(seen, solution);
  if (solutions.length > 1) {
    noteRelabellings(puzzle, seen);
    new Deduction(geometry).start(candidates, true);
    await (puzzle.size <= 16 ? widenBySearch : widenBySat)(puzzle, candidates, seen, context);
  }
  const factsFor = (holds: boolean) =>
    [...seen].flatMap((mask, cell) =>
      (bitCount(mask) === 1) === holds
        ? valuesIn(holds ? mask : geometry.everyValue & ~mask).map((value) => factOf(puzzle, { cell, value, holds }))
        : [],
    );
  return [...factsFor(true), ...factsFor(false)];
}

/** A player's mistakes. Undefined if there are some and the puzzle has several solutions: the model sorts that out. */
export async function falseAmong(puzzle: Sudoku, facts: readonly Fact[], context: Context) {
  const claims = facts.map((fact) => claimOf(puzzle, fact));
  const candidates = startingCandidates(puzzle.givens, puzzle.size);
  const claimed = candidates.slice();
  for (const claim of claims) claimed[claim.cell] &= maskOf(claim);
  if ((await solutionsWithin(puzzle, claimed, 1, context)).length > 0) return [];
  const [solution, second] = await solutionsWithin(puzzle, candidates, 2, context);
  if (second) return undefined;
  return facts.filter((_, index) => (solution[claims[index].cell] === claims[index].value) !== claims[index].holds);
}
