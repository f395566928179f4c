import * as int from "../base/integer.ts";
import { type Graph, Op } from "./graph.ts";
import type { Term } from "./term.ts";

/** A constant plus multiples of terms that are not taken apart, none by zero. Booleans count as 0 and 1. */
export interface LinearForm {
  factors: Map<Term, int.Int>;
  constant: int.Int;
}

type Weighted = readonly [Term, int.Int];

/** A weighted sum of terms, exactly, with its sums, scalings, negations and choices between constants opened up. */
export function linearForm(graph: Graph, parts: readonly Weighted[]): LinearForm {
  const [first, factor] = parts[0] ?? [];
  if (parts.length === 1 && factor !== 0 && graph.isUnknown(first)) {
    return { factors: new Map().set(first, factor), constant: 0 };
  }
  const weights = new Map<Term, int.Int>();
  const pending = parts.map(([term]) => term);
  for (let term = pending.pop(); term !== undefined; term = pending.pop()) {
    if (weights.has(term)) continue;
    weights.set(term, 0);
    for (const [part] of opened(graph, term) ?? []) pending.push(part);
  }
  const weigh = (term: Term, more: int.Int) => weights.set(term, int.add(weights.get(term) ?? 0, more));
  for (const [term, weight] of parts) weigh(term, weight);

  // Newest first, so that a shared sum is opened once, with all of its weight.
  const factors: Weighted[] = [];
  let constant: int.Int = 0;
  for (const term of Int32Array.from(weights.keys()).sort().reverse()) {
    const weight = weights.get(term) as int.Int;
    if (weight === 0) continue;
    const inside = opened(graph, term);
    if (inside) for (const [part, factor] of inside) weigh(part, int.multiply(weight, factor));
    else if (graph.isConstant(term)) constant = int.add(constant, int.multiply(weight, graph.min(term)));
    else factors.push([term, weight]);
  }
  return { factors: new Map(factors.reverse()), constant };
}

/** The form of `a - b`. */
export function difference(graph: Graph, a: Term, b: Term): LinearForm {
  return linearForm(graph, [
    [a, 1],
    [b, -1],
  ]);
}

function opened(graph: Graph, term: Term): Weighted[] | undefined {
  const one = graph.bool(true);
  const first = () => graph.operand(term, 0);
  if (graph.op(term) === Op.Sum) return graph.operands(term).map((operand) => [operand, 1]);
  if (graph.hasConstantOperand(term, Op.Multiply)) return [[first(), graph.min(graph.operand(term, 1))]];
  if (graph.op(term) !== Op.Not && !graph.isSwitch(term)) return undefined;
  const [then, otherwise] = graph.isBool(term) ? [0, 1] : [1, 2].map((at) => graph.min(graph.operand(term, at)));
  return [
    [first(), int.subtract(then, otherwise)],
    [one, otherwise],
  ];
}
