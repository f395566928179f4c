import * as int from "../../base/integer.ts";
import { globalOf } from "../globals/catalogue.ts";
import { FALSE, type Graph, Op } from "../graph.ts";
import type { Term } from "../model.ts";

/** Builds the like of a term in another graph, from operands that are already there. */
export function rebuild(from: Graph, term: Term, to: Graph, operands: readonly Term[]): Term {
  const a = operands[0];
  const b = operands[1];
  switch (from.op(term)) {
    case Op.BoolConstant:
      return term;
    case Op.IntConstant:
      return to.int(from.min(term));
    case Op.BoolUnknown:
      return to.newBool();
    case Op.IntUnknown:
      return to.newInt(from.min(term), from.max(term));
    case Op.Not:
      return to.not(a);
    case Op.And:
      return to.and(operands);
    case Op.Or:
      return to.or(operands);
    case Op.Same:
      return to.equal(a, b);
    case Op.Equal:
      return to.isConstant(a) ? equal(to, b, a) : equal(to, a, b);
    case Op.LessOrEqual:
      return to.lessOrEqual(a, b);
    case Op.BoolChoose:
      return to.choose(a, b, operands[2]);
    case Op.Choose:
      return to.isConstant(b) || to.isConstant(operands[2])
        ? to.choose(a, b, operands[2])
        : choose(to, a, b, operands[2]);
    case Op.BoolLookup:
    case Op.Lookup:
      return to.lookup(a, operands.slice(2), b);
    case Op.Sum:
      return to.sum(operands);
    case Op.Multiply:
      return to.multiply(a, b);
    case Op.Divide:
      return to.divide(a, b);
    case Op.Modulo:
      return to.modulo(a, b);
    case Op.Abs:
      return to.abs(a);
    case Op.Minimum:
      return to.minimum(operands);
    case Op.Maximum:
      return to.maximum(operands);
    case Op.Global:
      return globalOf(from.specOf(term)).over(to, from.specOf(term), operands);
  }
}

/** `|x| == k` is split by sign, so that its negation becomes two plain disequalities. */
function equal(graph: Graph, a: Term, b: Term): Term {
  if (graph.op(a) !== Op.Abs || !graph.isConstant(b)) return graph.equal(a, b);
  if (graph.min(b) < 0) return FALSE;
  const signed = graph.operand(a, 0);
  return graph.or([graph.equal(signed, b), graph.equal(signed, graph.int(int.negate(graph.min(b))))]);
}

/** `c ? total + x : total` becomes `total + (c ? x : 0)`, so that a chain of them is one sum. */
function choose(graph: Graph, condition: Term, a: Term, b: Term): Term {
  if (!graph.isConstant(condition) && a !== b) {
    for (const [shared, restOfA] of splits(graph, a)) {
      const restOfB = splits(graph, b).find(([part]) => part === shared)?.[1];
      if (restOfB !== undefined) return graph.add(shared, graph.choose(condition, restOfA, restOfB));
    }
  }
  return graph.choose(condition, a, b);
}

/** The ways to see a term as an unknown part plus the rest. */
function splits(graph: Graph, term: Term): [part: Term, rest: Term][] {
  if (graph.isConstant(term)) return [];
  const ways: [Term, Term][] = [[term, graph.int(0)]];
  if (graph.op(term) !== Op.Sum || graph.arity(term) !== 2) return ways;
  const [first, second] = graph.operands(term);
  ways.push([first, second]);
  if (!graph.isConstant(second)) ways.push([second, first]);
  return ways;
}
