import { circuit, connected, joins, keepsApart, loop, polyominoes, regions } from "../model/globals/index.ts";
import { type Graph, Op } from "../model/graph.ts";
import type { BoardSlot, Model, Term } from "../model/model.ts";
import type { Contest, Entrant } from "./contest.ts";
import { exactCover } from "./cover/entrant.ts";
import { linearBounds } from "./linear/entrant.ts";
import { encodingEffort, sat } from "./sat/entrant.ts";
import { learning } from "./sat/learning.ts";
import { reachableTotals } from "./totals/entrant.ts";
import { propagation } from "./tree/entrant.ts";
import { loweringWait } from "./tree/share.ts";

const WATCHED = [connected, loop, joins, regions, polyominoes];
const LARGE_SHAPE = 250;
const LARGE_BOARD = 300;
const FEW_VALUES = 10;
const LOADING_CLAUSES = 80_000;
/** Learning's share, and how long SAT waits. On clauses alone it only starts sooner, and CaDiCaL is better in the long run. */
const LEADS = { withWatchers: { share: 4, wait: 3_000_000 }, onClauses: { share: 0.4, wait: 2_000_000 } };

/**
 * Propagation walks the whole of a graph at each step and learns nothing, and CaDiCaL sees one only in whole solutions.
 * A small one in a program may be the least of its troubles.
 */
function hasShape(
  { graph, rules, board }: Model,
  shapes: readonly { specIn(graph: Graph, term: Term): unknown }[],
): boolean {
  const isShape = (term: Term) =>
    graph.op(term) === Op.Global &&
    (board !== undefined || graph.arity(term) >= LARGE_SHAPE) &&
    shapes.some((global) => global.specIn(graph, term));
  return rules.some(({ terms }) => terms.some(isShape));
}

/** Without learning, a wrong guess in one corner of a large board is paid for in every other. */
function isLargeAndPlain({ graph, board }: Model): boolean {
  if (!board || board.width * board.height < LARGE_BOARD) return false;
  const isNarrow = ({ term }: BoardSlot) => Number(graph.max(term)) - Number(graph.min(term)) < FEW_VALUES;
  return board.layers.every(({ slots }) => slots.every(isNarrow));
}

/** If learning declines for its clauses, propagation has the next turn, since SAT would fail for the same reason. */
function learningFirst({ board }: Model, { share, wait }: typeof LEADS.onClauses): Entrant[] {
  // The larger the board, the more it costs to start another engine, and the less those gain from their first turns.
  const forSat = wait * Math.max(1, board ? (board.width * board.height) / (2 * LARGE_BOARD) : 1);
  const forPropagation = (board ? 4 : 1.5) * forSat;
  return [learning(share), { ...propagation, waitsFor: () => forPropagation }, { ...sat, waitsFor: () => forSat }];
}

/** Whether writing clauses, with all that has to be loaded for it, is sooner done than propagation's wait. */
function isCheaperAsClauses(contest: Contest): boolean {
  return loweringWait(contest) > LOADING_CLAUSES + encodingEffort(contest);
}

/** A larger model would not fit in memory once for each engine. */
const MOST_TERMS_TO_SHARE = 2_000_000;

/** The engines, in the order of their turns. A user who names a SAT solver gets that alone. */
export function entrantsFor(contest: Contest): Entrant[] {
  if (contest.surroundings.options?.solver !== undefined) return [sat];
  if (contest.model.graph.size > MOST_TERMS_TO_SHARE) return [sat];
  if (contest.claims.size > 0) return [propagation, sat];
  if (contest.cost === undefined && contest.wanted <= 2) {
    if (hasShape(contest.model, WATCHED)) return learningFirst(contest.model, LEADS.withWatchers);
    if (hasShape(contest.model, [keepsApart, circuit]) || isLargeAndPlain(contest.model))
      return learningFirst(contest.model, LEADS.onClauses);
    if (isCheaperAsClauses(contest)) return [exactCover, sat, { ...propagation, waitsFor: loweringWait }];
  }
  const general = linearBounds.waitsFor?.(contest) === 0 ? [linearBounds, propagation] : [propagation, linearBounds];
  return [reachableTotals, exactCover, ...general, sat];
}
