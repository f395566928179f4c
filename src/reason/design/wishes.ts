import type { Literal, SatSolver } from "../../sat/solver.ts";

const CONFLICTS_FOR_A_TRY = 400;
/** With no wish left, a layout that takes more than this is not worth having. */
const CONFLICTS_FOR_ANY_SOLUTION = 4000;

/**
 * Solves under `musts` and under as many of `wishes` as come easily. Of wishes that clash, the last gives way. Returns
 * those that were granted, or undefined if no solution was found.
 */
export function solveWishing(solver: SatSolver, musts: readonly Literal[], wishes: readonly Literal[]) {
  let left = [...new Set(wishes)];
  for (;;) {
    const conflicts = left.length > 0 ? CONFLICTS_FOR_A_TRY : CONFLICTS_FOR_ANY_SOLUTION;
    const verdict = solver.solve({ assumptions: [...musts, ...left], conflicts });
    if (verdict === "satisfiable") return left;
    const clashing = verdict === "unsatisfiable" ? new Set(solver.core()) : undefined;
    const last = left.findLastIndex((wish) => clashing?.has(wish) ?? true);
    if (last < 0) return undefined;
    left = clashing ? left.toSpliced(last, 1) : left.slice(0, left.length >> 1);
  }
}
