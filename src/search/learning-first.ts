// Which contests learning leads. It settles most of them alone, so the other engines' code is not even loaded.
import { circuit, connected, joins, keepsApart, loop, polyominoes, regions } from "../model/globals/index.ts";
import { type Graph, Op } from "../model/graph.ts";
import type { BoardSlot, Model, Term } from "../model/model.ts";
import type { Contest, Entrant } from "./contest.ts";
import { sat } from "./sat/entrant.ts";
import { learning } from "./sat/learning.ts";

const WATCHED = [connected, loop, joins, regions, polyominoes];
const LARGE_SHAPE = 250;
const LARGE_BOARD = 300;
const FEW_VALUES = 10;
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

function leadFor({ model, cost, wanted, claims }: Contest) {
  if (cost !== undefined || wanted > 2 || claims.size > 0) return undefined;
  if (hasShape(model, WATCHED)) return LEADS.withWatchers;
  return hasShape(model, [keepsApart, circuit]) || isLargeAndPlain(model) ? LEADS.onClauses : undefined;
}

/** If learning declines for its clauses, propagation has the next turn, since SAT would fail for the same reason. */
export function learningFirst(contest: Contest): Entrant[] | undefined {
  const { board } = contest.model;
  const lead = leadFor(contest);
  if (!lead) return undefined;
  // The larger the board, the more it costs to start another engine, and the less those gain from their first turns.
  const wait = lead.wait * Math.max(1, board ? (board.width * board.height) / (2 * LARGE_BOARD) : 1);
  const propagation: Entrant = {
    name: "propagation",
    waitsFor: () => (board ? 4 : 1.5) * wait,
    enter: async () => (await import("./tree/entrant.ts")).propagation.enter(contest),
  };
  return [learning(lead.share), propagation, { ...sat, waitsFor: () => wait }];
}
