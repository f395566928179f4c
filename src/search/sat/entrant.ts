import { PuzzleError } from "../../base/errors.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/term.ts";
import type { Contest, Entrant } from "../contest.ts";

/** A wide cost takes many solves, so SAT is then dearer to start. */
const STARTING_EFFORT = { plain: 20_000, withWideCost: 140_000 };
const MOST_WAITED = 1_200_000;
/** Wider integers are written in binary. */
const WIDEST_UNARY = 200;
/** A multiplier is thousands of clauses, which say little until most of their bits are set. */
const WIDE_PRODUCT = 30_000;

export const sat: Entrant = {
  name: "SAT",
  waitsFor(contest) {
    const kind = contest.cost === undefined || contest.hasNarrowCost ? "plain" : "withWideCost";
    return Math.min(MOST_WAITED, STARTING_EFFORT[kind] + encodingEffort(contest));
  },
  async enter(contest) {
    const [{ SatContender }, engine] = await Promise.all([import("./contender.ts"), contest.surroundings.engine()]);
    try {
      return new SatContender(contest, engine);
    } catch (error) {
      // Too many clauses are no reason to stop another engine that is getting somewhere.
      if (error instanceof PuzzleError && contest.best) return undefined;
      throw error;
    }
  },
};

/** A rough guess, from how many values each operator has to deal with. */
export function encodingEffort({ simplified }: Contest): number {
  const { graph } = simplified.problem;
  let effort = 0;
  for (let term = 0; term < graph.size; term++) {
    const isSum = graph.op(term) === Op.Sum && !graph.hasConstantOperand(term, Op.Sum);
    const widthOf = (of: number) => Math.min(WIDEST_UNARY, Number(graph.max(of)) - Number(graph.min(of)));
    for (let at = 0; at < graph.arity(term); at++) effort += 2 * widthOf(isSum ? term : graph.operand(term, at));
    if (isWideProduct(graph, term)) effort += WIDE_PRODUCT;
  }
  return effort;
}

function isWideProduct(graph: Graph, term: Term): boolean {
  const op = graph.op(term);
  if (op !== Op.Multiply && op !== Op.Divide && op !== Op.Modulo) return false;
  return graph.operands(term).every((side) => Number(graph.max(side)) - Number(graph.min(side)) > WIDEST_UNARY);
}
