import type { Budget } from "../base/budget.ts";
import * as int from "../base/integer.ts";
import type { TermValue } from "../model/evaluate.ts";
import { type Graph, Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import type { Valuation } from "../model/values.ts";
import { LiveValues, termsUnder } from "./live-values.ts";

const MOST_COMPARISONS = 4;
/** A range of up to this many values is tried whole. */
const SMALL_RANGE = 12;

/**
 * Of conditions that cannot hold together, some that are each the only one broken by some assignment, and so cannot be
 * left out of the clash. From a valuation that breaks just one, it changes an unknown at a time to move the breach
 * elsewhere (model rotation). Every find saves a call to the solver, and earns as much work as that call would take.
 */
export function brokenAlone(graph: Graph, conditions: readonly Term[], start: Valuation, budget: Budget): Set<Term> {
  const live = new LiveValues(graph, new Set(conditions), start);
  const found = new Set(live.broken.size === 1 ? live.broken : []);
  const path = Array.from(found, (condition) => changesTo(condition, graph, live));
  while (path.length > 0 && live.work < (found.size + 1) * live.size) {
    budget.tick(4);
    if (path[path.length - 1].next().done) {
      path.pop();
    } else if (live.broken.size === 1) {
      const [condition] = live.broken;
      if (!found.has(condition)) path.push(changesTo(condition, graph, live));
      found.add(condition);
    }
  }
  return found;
}

/** Makes each change that might mend the condition, waits, and takes it back. */
function* changesTo(condition: Term, graph: Graph, live: LiveValues): Generator<void> {
  const terms = [...termsUnder(graph, [condition])];
  live.work += terms.length;
  const gaps = terms
    .filter((term) => graph.op(term) === Op.Equal || graph.op(term) === Op.LessOrEqual)
    .slice(0, MOST_COMPARISONS)
    .map((term) => (graph.operands(term).map((side) => live.get(side)) as int.Int[]).reduce(int.subtract));
  for (const unknown of terms.filter((term) => graph.isUnknown(term))) {
    const old = live.get(unknown);
    for (const value of valuesToTry(graph, unknown, old, gaps)) {
      live.set(unknown, value);
      yield;
    }
    live.set(unknown, old);
  }
}

function valuesToTry(graph: Graph, unknown: Term, old: TermValue, gaps: readonly int.Int[]): TermValue[] {
  if (typeof old === "boolean") return [!old];
  const [least, most] = graph.range(unknown);
  const closing = [0, ...gaps].flatMap((gap) => [int.add(old, gap), int.subtract(old, gap)]);
  const values =
    int.subtract(most, least) < SMALL_RANGE
      ? Array.from({ length: SMALL_RANGE }, (_, offset) => int.add(least, offset))
      : closing.flatMap((value) => [value, int.add(value, 1), int.subtract(value, 1)]);
  return [...new Set(values)].filter((value) => value !== old && value >= least && value <= most);
}
