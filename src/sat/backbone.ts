import type { Literal, SatSolver } from "./solver.ts";

/** Those of the literals that hold in every model under the assumptions: ask for one to fail until none can. */
export function backbone(solver: SatSolver, literals: readonly Literal[], assumptions: readonly Literal[] = []) {
  let left = [...literals];
  while (left.length > 0) {
    const constraint = left.map((literal) => -literal);
    if (solver.solve({ assumptions, constraint }) === "unsatisfiable") break;
    left = left.filter((literal) => solver.value(literal));
  }
  return left;
}
