import type { Contest, Entrant } from "./contest.ts";
import { sat } from "./sat/entrant.ts";
import { propagation } from "./tree/entrant.ts";

/** The engines, in the order of their turns. A user who names a SAT solver gets that alone. */
export function entrantsFor(contest: Contest): Entrant[] {
  if (contest.surroundings.options?.solver !== undefined) return [sat];
  return [propagation, sat];
}
