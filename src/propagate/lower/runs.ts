import { allDifferent } from "../../model/globals/index.ts";
import { Op } from "../../model/graph.ts";
import { difference } from "../../model/linear-form.ts";
import type { Term } from "../../model/model.ts";
import { LARGEST_SMALL } from "../store.ts";
import type { Lowering } from "./lowering.ts";

const SHORTEST = 3;

/** Takes each rule that some different unknowns span no more than they must, as on a renban line. It gives the other terms. */
export function takeRuns(lowering: Lowering, terms: readonly Term[]): Term[] {
  const { graph } = lowering;
  const keyOf = (term: Term) => String(graph.operands(term).toSorted((a, b) => a - b));
  const distinct = new Set(terms.filter((term) => allDifferent.specIn(graph, term)?.holes === false).map(keyOf));
  const isSmall = (term: Term) => graph.isUnknown(term) && graph.min(term) >= 0 && graph.max(term) <= LARGEST_SMALL;
  return terms.filter((term) => {
    if (distinct.size === 0 || graph.op(term) !== Op.Equal || graph.isBool(graph.operand(term, 0))) return true;
    const { factors, constant } = difference(graph, graph.operand(term, 0), graph.operand(term, 1));
    const [high, low] = [Op.Maximum, Op.Minimum].map((op) => [...factors.keys()].find((part) => graph.op(part) === op));
    if (factors.size !== 2 || high === undefined || low === undefined) return true;
    const members = graph.operands(high);
    const sign = Number(factors.get(high));
    const isTight = Number(factors.get(low)) === -sign && Number(constant) === sign * (1 - members.length);
    const isRun = isTight && keyOf(high) === keyOf(low) && distinct.has(keyOf(high)) && members.every(isSmall);
    if (!isRun || members.length < SHORTEST) return true;
    lowering.runs.push(members.map((member) => lowering.variableOf(member)));
    // A run keeps the bounds that it implies, so they need no variables.
    const [least, most] = [Number(graph.min(low)), Number(graph.max(high))];
    const span = members.length - 1;
    const isImplied =
      graph.min(high) <= least + span &&
      graph.max(low) >= most - span &&
      members.every((member) => graph.min(member) >= least && graph.max(member) <= most);
    if (isImplied) for (const part of [high, low]) lowering.tabulated.add(part);
    return false;
  });
}
