import type { Budget } from "../base/budget.ts";
import type { Stats } from "../base/stats.ts";
import type { Watcher } from "./watcher.ts";

/** As in DIMACS: a variable's number, negated for its negation. Never zero. */
export type Literal = number;

/** Where an encoder puts its work. */
export interface ClauseSink {
  newVariable(): Literal;
  /** The list is not kept, so the caller may reuse it. */
  addClause(literals: ArrayLike<Literal>): void;
  /** Only some solvers can. */
  watch?(watcher: Watcher): void;
}

/** What holds for one solve only. */
export interface Query {
  assumptions?: readonly Literal[];
  /** Each holds unless the assumptions and the earlier wishes forbid it. Only our own learner heeds them. */
  wishes?: readonly Literal[];
  /** One more clause. */
  constraint?: readonly Literal[];
  /** Give up, with "unknown", after this many conflicts. Unlike the clock, this is the same on every machine. */
  conflicts?: number;
}

export type Verdict = "satisfiable" | "unsatisfiable" | "unknown";

/** A SAT solver that takes more clauses between solves. */
export interface SatSolver extends ClauseSink {
  /** False if each solve starts from nothing, so that many small solves cost more than one large one. */
  readonly isIncremental: boolean;
  readonly variableCount: number;
  readonly clauseCount: number;
  /** Throws `Stopped` when the budget runs out. "unknown" comes only from `query.conflicts`. */
  solve(query?: Query): Verdict;
  /** After "satisfiable", and until the next clause or solve. */
  value(literal: Literal): boolean;
  /** After "unsatisfiable": assumptions that suffice for it. Not minimal. */
  core(): Literal[];
  /** Try this value first. */
  prefer(literal: Literal): void;
  /** Takes a preference back, so that the solver's own choice decides again. */
  forgetPreference(literal: Literal): void;
  /** A hint that later clauses or assumptions will use this variable, so it should not be eliminated. */
  freeze(literal: Literal): void;
  dispose(): void;
}

export interface SolverSettings {
  budget: Budget;
  /** Receives `solves`, `solveSeconds` and, where they can be counted, `conflicts`. */
  stats?: Stats;
  /** Varies the search. Absent or 0 is the solver's usual order. */
  seed?: number;
  /**
   * "queries" suits thousands of small solves under assumptions, and "cover" a formula made of exactly-one groups. The
   * others lean towards the verdict they name.
   */
  style?: "balanced" | "satisfiable" | "unsatisfiable" | "queries" | "cover";
}

export type SolverFactory = (settings: SolverSettings) => SatSolver;

export function checkLiteral(literal: Literal, variableCount: number): void {
  if ((literal | 0) !== literal || literal === 0 || Math.abs(literal) > variableCount) {
    throw new Error(`${literal} is not a literal of this solver`);
  }
}
