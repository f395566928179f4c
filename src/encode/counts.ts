import { Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import type { Literal } from "../sat/solver.ts";
import type { Encoding } from "./encoding.ts";
import { negated } from "./globals/pieces.ts";

/** Up to this many conditions, each set that is one too many gets a clause. */
const MOST_BY_SETS = 5;

/**
 * Keeps a count of conditions from `least` to `most`, if that takes no counter: they are few, or each bound is within
 * one of an end. Says whether it did. Most of a board's rules are of this kind.
 */
export function requireCount(encoder: Encoding, sum: Term, least: number, most: number, guard: Literal): boolean {
  const { graph } = encoder;
  const size = graph.arity(sum);
  const isPlain = (allowed: number) => size <= MOST_BY_SETS || allowed <= 1 || allowed >= size - 1;
  if (graph.op(sum) !== Op.Sum || !isPlain(most) || !isPlain(size - least) || encoder.usage.isShared(sum)) return false;
  const conditions: number[] = [];
  for (let at = 0; at < size; at++) {
    const signed = graph.countedBy(graph.operand(sum, at));
    if (signed === undefined) return false;
    conditions.push(signed);
  }
  const literals = conditions.map((signed) => encoder.signedLiteral(signed));
  allow(encoder, literals, most, guard);
  if (least > 0) allow(encoder, negated(literals), size - least, guard);
  return true;
}

function allow(encoder: Encoding, literals: readonly Literal[], allowed: number, guard: Literal): void {
  if (allowed >= literals.length) return;
  if (allowed === 1) encoder.atMostOne(literals, guard);
  else if (allowed === literals.length - 1) encoder.clause([-guard, ...negated(literals)]);
  else forbidSets(encoder, literals, 0, allowed + 1, [-guard]);
}

/** Ends the clause with each choice of so many more of the literals, negated. */
function forbidSets(
  encoder: Encoding,
  literals: readonly Literal[],
  from: number,
  more: number,
  clause: Literal[],
): void {
  if (more <= 0) encoder.clause(clause);
  for (let at = from; more > 0 && at + more <= literals.length; at++) {
    clause.push(-literals[at]);
    forbidSets(encoder, literals, at + 1, more - 1, clause);
    clause.pop();
  }
}
