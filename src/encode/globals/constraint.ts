import type { Literal } from "../../sat/solver.ts";

/** The two ways to encode one global constraint. */
export interface Constraint {
  /** It holds whenever the guard does. With the guard false, the clauses rule out nothing. */
  assert(guard: Literal): void;
  /** A literal that is true exactly when it holds. */
  reify(): Literal;
}
