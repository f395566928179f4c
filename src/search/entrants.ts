import { connected, loop } from "../model/globals/index.ts";
import type { Term } from "../model/term.ts";
import type { Contest, Entrant } from "./contest.ts";
import { exactCover } from "./cover/entrant.ts";
import { linearBounds } from "./linear/entrant.ts";
import { sat } from "./sat/entrant.ts";
import { reachableTotals } from "./totals/entrant.ts";
import { propagation } from "./tree/entrant.ts";

const LARGE_NETWORK = 250;
const WAIT_BEHIND_SAT = 5_000_000;

/** Propagation walks the whole of such a graph at each step, and seldom finishes; SAT with cuts soon does. */
function asksOfLargeNetwork({ model: { graph, rules }, cost, wanted }: Contest): boolean {
  const isLarge = (term: Term) =>
    graph.arity(term) >= LARGE_NETWORK && [connected, loop].some((global) => global.specIn(graph, term));
  return cost === undefined && wanted <= 2 && rules.some(({ terms }) => terms.some(isLarge));
}

/** A larger model would not fit in memory once for each engine. */
const MOST_TERMS_TO_SHARE = 2_000_000;

/** The engines, in the order of their turns. A user who names a SAT solver gets that alone. */
export function entrantsFor(contest: Contest): Entrant[] {
  if (contest.surroundings.options?.solver !== undefined) return [sat];
  if (contest.model.graph.size > MOST_TERMS_TO_SHARE) return [sat];
  if (contest.claims.size > 0) return [propagation, sat];
  if (asksOfLargeNetwork(contest)) return [sat, { ...propagation, waitsFor: () => WAIT_BEHIND_SAT }];
  const general = linearBounds.waitsFor?.(contest) === 0 ? [linearBounds, propagation] : [propagation, linearBounds];
  return [reachableTotals, exactCover, ...general, sat];
}
