import type { Candidates, Cells } from "../puzzle.ts";

/** Why `advance` came back: it has the solutions wanted, it used up its guesses, or there are no more solutions. */
export type Progress = "found" | "paused" | "exhausted";

/** A backtracking search that can be paused, so that its caller keeps the budget. It holds one search at a time. */
export interface Searcher {
  /** Totals since `start`. */
  readonly found: number;
  readonly guesses: number;
  /** The most guesses that stood at once. */
  readonly depth: number;
  /** True if no branch is left to try. */
  readonly finished: boolean;
  start(candidates: Candidates): void;
  /** Goes on until `solutions` more are found or `guesses` more are made. */
  advance(solutions: number, guesses: number): Progress;
  /** After "found": a copy of the latest solution. */
  solution(): Cells;
}
