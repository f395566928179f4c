import type { Literal } from "../../sat/solver.ts";
import type { Target } from "../target.ts";

/** The ways to encode one global constraint. */
export interface Constraint {
  /** It holds whenever the guard does. With the guard false, the clauses rule out nothing. */
  assert(guard: Literal): void;
  /** It fails whenever the guard holds. Given only where that takes less than its literal would. */
  deny?(guard: Literal): void;
  /** A literal that is true exactly when it holds. */
  reify(): Literal;
}

/** Reifies a constraint by asserting it under a new literal, and denying it under the opposite. */
export function bothWays(target: Target, { assert, deny }: Required<Omit<Constraint, "reify">>): Constraint {
  return {
    assert,
    deny,
    reify() {
      const holds = target.newVariable();
      assert(holds);
      deny(-holds);
      return holds;
    },
  };
}
