import { Op } from "../../model/graph.ts";
import { difference } from "../../model/linear-form.ts";
import type { Term } from "../../model/model.ts";
import type { Case } from "../arithmetic/cases.ts";
import { LARGEST_DIGIT } from "../arithmetic/digit-sum.ts";
import type { Variable } from "../store.ts";
import type { Terms } from "./terms.ts";

const MOST_CASES = 128;

function partsOf({ graph, commons }: Terms, term: Term, op: Op): Term[] | undefined {
  const parts = new Set([term]);
  for (const part of parts) {
    if (graph.op(part) === op && !commons.isLeaf(part)) for (const operand of graph.operands(part)) parts.add(operand);
    if (parts.size > 2 * MOST_CASES) return undefined;
  }
  return [...parts].filter((part) => graph.op(part) !== op || commons.isLeaf(part));
}

/** If each alternative of an `Or` only limits single digits, and gives sums within one house: those cases. */
export function casesIn(terms: Terms, junction: Term, houses: readonly (readonly Variable[])[]): Case[] | undefined {
  const { graph, commons } = terms;
  const isDigit = (term: Term) =>
    graph.isUnknown(term) && !graph.isBool(term) && graph.min(term) >= 0 && graph.max(term) <= LARGEST_DIGIT;
  const alternatives = partsOf(terms, junction, Op.Or);
  const cases: Case[] = [];
  for (const alternative of alternatives ?? []) {
    const own: Case = { limits: [], sums: [] };
    const parts = partsOf(terms, alternative, Op.And);
    if (!parts) return undefined;
    for (const part of parts) {
      if (commons.isLeaf(part)) return undefined;
      if (terms.smallCone(part, 1, LARGEST_DIGIT + 1)?.leaves.every(isDigit)) {
        own.limits.push(terms.literalOf(part));
        continue;
      }
      if (graph.op(part) !== Op.Equal || graph.isBool(graph.operand(part, 0))) return undefined;
      const { factors, constant } = difference(graph, graph.operand(part, 0), graph.operand(part, 1));
      const [factor, other] = new Set(Array.from(factors.values(), Number));
      if (Math.abs(factor) !== 1 || other !== undefined || ![...factors.keys()].every(isDigit)) return undefined;
      const variables = Array.from(factors.keys(), (addend) => terms.variableOf(addend));
      if (!houses.some((house) => variables.every((variable) => house.includes(variable)))) return undefined;
      own.sums.push({ variables, total: -factor * Number(constant) });
    }
    cases.push(own);
  }
  return cases.some(({ sums }) => sums.length > 0) ? cases : undefined;
}
