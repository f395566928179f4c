import type { Problem } from "../base/errors.ts";
import { type Graph, Op } from "../model/graph.ts";
import type { Model, Term } from "../model/model.ts";
import { forEachTerm } from "../model/values.ts";
import { widthOf } from "./integers/bits.ts";
import { GENEROUS } from "./limits.ts";

/** About how many clauses it takes to add two bits. */
const CLAUSES_PER_BIT = 14;

/** A rough count of the clauses that a term takes, its operands aside. */
function costOf(graph: Graph, term: Term): number {
  const operands = graph.operands(term).filter((operand) => !graph.isConstant(operand));
  const op = graph.op(term);
  const sizes = operands.map((operand) => {
    if (graph.isBool(operand)) return 1;
    const [min, max] = graph.range(operand);
    return op === Op.Global ? Math.min(Number(max) - Number(min) + 1, GENEROUS.manyValues) : widthOf(min, max);
  });
  const multiplies = op === Op.Multiply || op === Op.Divide || op === Op.Modulo;
  const bits = multiplies ? sizes.reduce((a, b) => a * b, 1) : sizes.reduce((a, b) => a + b, 0);
  return op === Op.And || op === Op.Or ? bits : bits * CLAUSES_PER_BIT;
}

/** Where to look when a model's encoding is too large. Rules are encoded together, so it can only be an estimate. */
export function largestPart({ graph, rules, outputs }: Model): Omit<Problem, "message"> {
  const seen = new Uint8Array(graph.size);
  let largest: Omit<Problem, "message"> = {};
  let most = 0;
  const weigh = (pending: Term[], part: string, place: Omit<Problem, "message"> = {}) => {
    let cost = 0;
    for (let term = pending.pop(); term !== undefined; term = pending.pop()) {
      if (seen[term]) continue;
      seen[term] = 1;
      cost += costOf(graph, term);
      for (const operand of graph.operands(term)) pending.push(operand);
    }
    if (cost > most) [most, largest] = [cost, { ...place, notes: [`the largest part seems to be ${part}`] }];
  };
  for (const { label, terms, spans } of rules) {
    const { file, line, column } = spans?.[0] ?? {};
    weigh([...terms], `the rule: ${label}`, line === undefined ? {} : { ...(file && { file }), line, column });
  }
  for (const [name, output] of outputs) {
    const terms: Term[] = [];
    forEachTerm(output, (term) => terms.push(term));
    weigh(terms, `the value of '${name}'`);
  }
  return largest;
}
