import { allDifferent } from "../../model/globals/index.ts";
import { type Graph, Op } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";

const MANY_CHOICES = 10;

/** A quick guess at whether rows would say most of what the problem does, made before paying for them. */
export function looksLinear({ graph, required }: Problem): boolean {
  const stated = new Set(required.map((rule) => (isNegatedLimit(graph, rule) ? graph.operand(rule, 0) : rule)));
  let balance = 0;
  for (let term = 0; term < graph.size; term++) {
    if (graph.isUnknown(term)) balance++;
    else if (!stated.has(term) || graph.op(term) === Op.Global) balance -= 2 * awkwardness(graph, term);
  }
  return balance >= 0;
}

/** Whether the cost adds up the prices of many choices. Only rows see such a cost whole, whatever the rules are. */
export function pricesChoices(graph: Graph, cost: Term): boolean {
  const isPriced = (part: Term) =>
    graph.op(part) === Op.BoolUnknown ||
    (graph.op(part) === Op.Lookup && graph.isUnknown(graph.operand(part, 0)) && awkwardness(graph, part) === 0);
  const parts = [...linearForm(graph, [[cost, 1]]).factors.keys()];
  return parts.length >= MANY_CHOICES && parts.every(isPriced);
}

/** Counts and all-different are as well served by propagation and clauses. */
export function hasWeightedSum(graph: Graph): boolean {
  const isWeighted = (part: Term) => !graph.isConstant(part) && (graph.min(part) < 0 || graph.max(part) > 1);
  for (let term = 0; term < graph.size; term++) {
    if (graph.op(term) === Op.Sum && graph.operands(term).filter(isWeighted).length > 1) return true;
  }
  return false;
}

function isNegatedLimit(graph: Graph, rule: Term): boolean {
  return graph.op(rule) === Op.Not && graph.op(graph.operand(rule, 0)) === Op.LessOrEqual;
}

/** To compare one with a constant is to compare two unknowns. */
function isDifference(graph: Graph, term: Term): boolean {
  if (graph.op(term) !== Op.Sum || graph.arity(term) !== 2) return false;
  return graph.operands(term).some((part) => graph.hasConstantOperand(part, Op.Multiply) && graph.min(part) < -1);
}

function awkwardness(graph: Graph, term: Term): number {
  switch (graph.op(term)) {
    case Op.Multiply:
      return Number(graph.operands(term).every((factor) => Number(graph.max(factor)) - Number(graph.min(factor)) > 1));
    case Op.Equal:
    case Op.LessOrEqual:
      return Number(!graph.isConstant(graph.operand(term, 1)) || isDifference(graph, graph.operand(term, 0)));
    case Op.Lookup:
      return Number(graph.operands(term).some((operand, at) => at > 0 && !graph.isConstant(operand)));
    case Op.Global:
      return allDifferent.specIn(graph, term) ? graph.operands(term).filter((arg) => graph.arity(arg) > 0).length : 0;
    default:
      return 0;
  }
}
