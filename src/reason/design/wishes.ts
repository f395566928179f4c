import type { Literal, SatSolver } from "../../sat/solver.ts";

const CONFLICTS_FOR_A_TRY = 60;
const CONFLICTS_FOR_A_PREFERENCE = 1500;
/** With no wish left, a layout that takes more than this is not worth having. */
const CONFLICTS_FOR_ANY_SOLUTION = 4000;
/** The share of the wishes that stays after a try has come to nothing. */
const KEPT_SHARE = 0.6;

/** Finds a solution under `musts` and under as many of `wishes` as come easily. Of wishes that clash, the last gives way. */
export function solveWishing(solver: SatSolver, musts: readonly Literal[], wishes: readonly Literal[]): boolean {
  for (let left = wishes; ; ) {
    const conflicts = left.length > 0 ? CONFLICTS_FOR_A_TRY : CONFLICTS_FOR_ANY_SOLUTION;
    const verdict = solver.solve({ assumptions: musts, wishes: left, conflicts });
    if (verdict !== "unknown" || left.length === 0) return verdict === "satisfiable";
    left = left.slice(0, Math.floor(KEPT_SHARE * left.length));
  }
}

/** As many of the preferences as can be met together, the first before the others. Undefined if no solution is found. */
export function grantedAmong(solver: SatSolver, musts: readonly Literal[], preferences: readonly Literal[]) {
  const allows = (some: readonly Literal[], conflicts: number) =>
    solver.solve({ assumptions: [...musts, ...some], conflicts }) === "satisfiable";
  if (preferences.length === 0 || allows(preferences, CONFLICTS_FOR_ANY_SOLUTION)) return preferences;
  if (!allows([], CONFLICTS_FOR_ANY_SOLUTION)) return undefined;
  const granted: Literal[] = [];
  for (const one of preferences) if (allows([...granted, one], CONFLICTS_FOR_A_PREFERENCE)) granted.push(one);
  return granted;
}
