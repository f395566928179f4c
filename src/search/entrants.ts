import type { Contest, Entrant } from "./contest.ts";
import { exactCover } from "./cover/entrant.ts";
import { linearBounds } from "./linear/entrant.ts";
import { sat } from "./sat/entrant.ts";
import { reachableTotals } from "./totals/entrant.ts";
import { propagation } from "./tree/entrant.ts";

/** The engines, in the order of their turns. A user who names a SAT solver gets that alone. */
export function entrantsFor(contest: Contest): Entrant[] {
  if (contest.surroundings.options?.solver !== undefined) return [sat];
  if (contest.claims.size > 0) return [propagation, sat];
  const general = linearBounds.waitsFor?.(contest) === 0 ? [linearBounds, propagation] : [propagation, linearBounds];
  return [reachableTotals, exactCover, ...general, sat];
}
