import type { Contest, Entrant } from "./contest.ts";
import { exactCover } from "./cover/entrant.ts";
import { linearBounds } from "./linear/entrant.ts";
import { encodingEffort, sat } from "./sat/entrant.ts";
import { reachableTotals } from "./totals/entrant.ts";
import { propagation } from "./tree/entrant.ts";
import { loweringWait } from "./tree/share.ts";

const LOADING_CLAUSES = 80_000;

/** Whether writing clauses, with all that has to be loaded for it, is sooner done than propagation's wait. */
function isCheaperAsClauses(contest: Contest): boolean {
  return loweringWait(contest) > LOADING_CLAUSES + encodingEffort(contest);
}

export function generalEntrants(contest: Contest): Entrant[] {
  if (contest.claims.size > 0) return [propagation, sat];
  if (contest.cost === undefined && contest.wanted <= 2 && isCheaperAsClauses(contest)) {
    return [exactCover, sat, { ...propagation, waitsFor: loweringWait }];
  }
  const general = linearBounds.waitsFor?.(contest) === 0 ? [linearBounds, propagation] : [propagation, linearBounds];
  return [reachableTotals, exactCover, ...general, sat];
}
