import { coreAmong, shrink } from "../../reason/shrink.ts";
import type { Literal, SatSolver } from "../../sat/solver.ts";
import type { Context } from "../kit.ts";
import { givenLabel } from "./facts.ts";
import { type Geometry, geometryOf } from "./geometry.ts";
import type { Sudoku } from "./puzzle.ts";
import { exactlyOne } from "./search/clauses.ts";

/**
 * Showing that a given is needed means filling the grid without it, which can take hours in a large one. So each
 * trial has a number of conflicts, and after a few that run out the rest are not made.
 */
const CONFLICTS_FOR_A_TRIAL = { small: 200_000, large: 3000 };
const MOST_UNDECIDED_TRIALS = 3;

/** Two equal givens and the unit that they share. */
function directClash(puzzle: Sudoku): string[] | undefined {
  const geometry = geometryOf(puzzle);
  for (const [unit, cells] of geometry.units.entries()) {
    const places = new Map<number, number>();
    for (const cell of cells.filter((cell) => puzzle.givens[cell])) {
      const twin = places.get(puzzle.givens[cell]);
      if (twin !== undefined) return [geometry.unitName(unit), givenLabel(puzzle, twin), givenLabel(puzzle, cell)];
      places.set(puzzle.givens[cell], cell);
    }
  }
  return undefined;
}

/** The whole grid, with each unit's rule under a selector. Returns each rule's label by the literal that asserts it. */
function encodeRules(puzzle: Sudoku, geometry: Geometry, solver: SatSolver): Map<Literal, string> {
  const values = Array.from({ length: puzzle.size }, (_, index) => index);
  const holds = Array.from(puzzle.givens, () => values.map(() => solver.newVariable()));
  for (const choices of holds) exactlyOne(solver, choices);
  const labels = new Map<Literal, string>();
  for (const [unit, cells] of geometry.units.entries()) {
    const selector = solver.newVariable();
    labels.set(selector, geometry.unitName(unit));
    const guarded = { addClause: (clause: readonly Literal[]) => solver.addClause([...clause, -selector]) };
    for (const value of values) {
      const places = cells.map((cell) => holds[cell][value]);
      exactlyOne(guarded, places);
    }
  }
  for (const [cell, value] of puzzle.givens.entries()) {
    if (value) labels.set(holds[cell][value - 1], givenLabel(puzzle, cell));
  }
  return labels;
}

/** Labels of a minimal set of units and givens that clash, in a puzzle with no solution. */
export async function findConflict(puzzle: Sudoku, context: Context): Promise<{ conflict: string[]; minimal?: false }> {
  const clash = directClash(puzzle);
  if (clash) return { conflict: clash };
  const { newSolver, budget, stats } = await context.engine();
  const solver = newSolver({ budget, stats, style: "queries" });
  const conflicts = CONFLICTS_FOR_A_TRIAL[puzzle.size <= 12 ? "small" : "large"];
  let undecided = 0;
  const trials: Pick<SatSolver, "solve" | "core"> = {
    core: () => solver.core(),
    solve(query) {
      const verdict = undecided < MOST_UNDECIDED_TRIALS ? solver.solve({ ...query, conflicts }) : "unknown";
      if (verdict === "unknown") undecided++;
      return verdict;
    },
  };
  try {
    const labels = encodeRules(puzzle, geometryOf(puzzle), solver);
    const rules = [...labels.keys()];
    const verdict = solver.solve({ assumptions: rules, conflicts: 10 * conflicts });
    if (verdict === "satisfiable") throw new Error("the rules agree, yet no solution was found");
    if (verdict === "unknown") return { conflict: [...labels.values()], minimal: false };
    const core = new Set(shrink(trials, coreAmong(solver, rules)));
    const conflict = [...labels].filter(([rule]) => core.has(rule)).map(([, label]) => label);
    return undecided > 0 ? { conflict, minimal: false } : { conflict };
  } finally {
    solver.dispose();
  }
}
