import type { Shape } from "../puzzle.ts";

/** Guesses without a solution after which SAT is the better bet: about the time that SAT takes to start. */
export function patienceFor({ size }: Shape): number {
  return size <= 9 ? 50_000 : size <= 16 ? 2000 : 500;
}
