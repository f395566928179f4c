// Unknowns that find different values in one list, as in `worker[job[i]] == i`, must differ. No single rule says so.
import { allDifferent } from "../../model/globals/index.ts";
import { Op } from "../../model/graph.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";

const FEWEST_INDEXES = 4;

/** Terms that hold in every solution. */
export function differingIndexes({ graph, required }: Problem): Term[] {
  /** By list, an index at which each value is found. */
  const lists = new Map<string, Map<Term, Term>>();
  for (const rule of required) {
    if (graph.op(rule) !== Op.Equal) continue;
    const [lookup, value] = graph.operands(rule);
    if (graph.op(lookup) !== Op.Lookup || !graph.isConstant(value)) continue;
    const [index, ...items] = graph.operands(lookup);
    const key = items.join();
    lists.set(key, (lists.get(key) ?? new Map()).set(value, index));
  }
  return [...lists.values()]
    .filter((indexes) => indexes.size >= FEWEST_INDEXES)
    .map((indexes) => allDifferent(graph, [...indexes.values()]))
    .filter((rule) => !required.includes(rule));
}
