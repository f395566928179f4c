import type { Budget } from "../base/budget.ts";
import type { Stats } from "../base/stats.ts";
import type { SolverFactory, SolverSettings } from "../sat/solver.ts";

/** All that search and reasoning need from outside. With one of these in hand, everything is synchronous. */
export interface Engine {
  newSolver: SolverFactory;
  budget: Budget;
  stats: Stats;
  seed?: number;
  style?: SolverSettings["style"];
  maxClauses?: number;
  /** Forces one integer encoding, for tests. The default chooses by range and use. */
  integers?: "auto" | "unary" | "binary";
}
