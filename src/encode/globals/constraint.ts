import type { Literal } from "../../sat/solver.ts";

/** The ways to encode one global constraint. */
export interface Constraint {
  /** It holds whenever the guard does. With the guard false, the clauses rule out nothing. */
  assert(guard: Literal): void;
  /** It fails whenever the guard holds. Given only where that takes less than its literal would. */
  deny?(guard: Literal): void;
  /** A literal that is true exactly when it holds. */
  reify(): Literal;
}
