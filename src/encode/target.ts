import type { Budget } from "../base/budget.ts";
import type { Int } from "../base/integer.ts";
import type { Graph } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import type { Literal } from "../sat/solver.ts";
import type { Watcher } from "../sat/watcher.ts";

/** The constant literals. Clauses and gates fold them away, so they may be passed anywhere. */
export const ALWAYS: Literal = 1;
export const NEVER: Literal = -1;

/** How a global constraint is used, which decides how much of it must be encoded. */
export type Use =
  /** It must hold whenever the guard does, and nothing follows when the guard is false. Outright, that is `ALWAYS`. */
  | { kind: "asserted"; guard: Literal }
  /** As "asserted", but it must fail. */
  | { kind: "denied"; guard: Literal }
  /** A literal is wanted that is true exactly when it holds. The clauses must rule out no values of the arguments. */
  | { kind: "reified" };

/** A constraint whose whole encoding is large, and seldom needed: a few clauses aimed at wrong solutions often do. */
export interface Deferred {
  /** If the solution breaks the constraint, adds clauses that rule it out, and says so. */
  refute(holds: (literal: Literal) => boolean): boolean;
  /** How many solutions to refute before the whole encoding is likely to be cheaper. */
  patience: number;
  encode(): void;
}

/** Makes a watcher, once the solver has its own codes for the literals. */
export type Watch = (codesOf: (literals: readonly Literal[]) => Int32Array) => Watcher;

/** What the encoding of a global constraint works with. Every literal it gives is defined both ways, and cached. */
export interface Target {
  /** The graph that the arguments belong to. New terms, and new unknowns as helpers, may be built in it. */
  readonly graph: Graph;
  readonly budget: Budget;
  literal(term: Term): Literal;
  /** Makes a boolean term hold whenever the guard does, in fewer clauses than its literal would take. */
  require(term: Term, guard?: Literal): void;
  /**
   * In rising order, a list that holds every value the integer term can take, or nothing if it is too wide to list.
   * Ask before using `equals` or `atLeast` on many values: it also picks the encoding that suits that.
   */
  values(term: Term): readonly Int[] | undefined;
  /** These two take any term and any value, listed or not. */
  equals(term: Term, value: Int): Literal;
  atLeast(term: Term, value: Int): Literal;
  newVariable(): Literal;
  clause(literals: readonly Literal[]): void;
  and(literals: readonly Literal[]): Literal;
  or(literals: readonly Literal[]): Literal;
  /** Whenever the guard holds, at most one of the literals does. One listed twice counts twice. */
  atMostOne(literals: readonly Literal[], guard?: Literal): void;
  /** Asks the solver to begin by making these true, in a shuffled order, as far as it can. It rules nothing out. */
  tryFirst(literals: readonly Literal[]): void;
  /** For a constraint that must hold outright. It is encoded at once if nobody will bring it the solutions. */
  defer(constraint: Deferred): void;
  /** If the solver takes watchers, a constraint that must hold outright may be put here, and need no clauses. */
  readonly watches: Watch[] | undefined;
}
