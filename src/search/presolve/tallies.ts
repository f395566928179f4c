// Where unknowns count how often each value occurs in a list, they add up to its length, and by value to its total.
import * as int from "../../base/integer.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/term.ts";

/** `count` is how many of the items equal the value. */
interface Tally {
  items: Term[];
  value: Term;
  count: Term;
}

/** The rules, and the totals that their tallies imply. */
export function withTallies(graph: Graph, required: Term[]): Term[] {
  const lists = new Map<string, Map<Term, Tally>>();
  for (const rule of required) {
    const tally = tallyOf(graph, rule);
    if (!tally) continue;
    const key = tally.items.join();
    lists.set(key, (lists.get(key) ?? new Map()).set(tally.value, tally));
  }
  return required.concat([...lists.values()].flatMap((tallies) => totalsOf(graph, tallies)));
}

function tallyOf(graph: Graph, rule: Term): Tally | undefined {
  if (graph.op(rule) !== Op.Equal) return undefined;
  const [count, sum] = graph.operands(rule);
  if (!graph.isUnknown(count) || graph.op(sum) !== Op.Sum) return undefined;
  const items: Term[] = [];
  let value: Term | undefined;
  for (const part of graph.operands(sum)) {
    const test = graph.isSwitch(part) ? graph.operand(part, 0) : part;
    if (graph.op(test) !== Op.Equal || graph.toInt(test) !== part) return undefined;
    value ??= graph.operand(test, 1);
    if (graph.operand(test, 1) !== value || !graph.isConstant(value)) return undefined;
    items.push(graph.operand(test, 0));
  }
  return { items: items.sort((a, b) => a - b), value: value as Term, count };
}

/** None unless every value that an item can take is counted. */
function totalsOf(graph: Graph, tallies: ReadonlyMap<Term, Tally>): Term[] {
  const all = [...tallies.values()];
  const { items } = all[0];
  const isCounted = (item: Term) => {
    const inRange = all.filter(
      ({ value }) => graph.min(value) >= graph.min(item) && graph.min(value) <= graph.max(item),
    );
    return int.subtract(graph.max(item), graph.min(item)) === inRange.length - 1;
  };
  if (!items.every(isCounted)) return [];
  return [
    graph.equal(graph.sum(all.map(({ count }) => count)), graph.int(items.length)),
    graph.equal(graph.sum(all.map(({ count, value }) => graph.multiply(count, value))), graph.sum(items)),
  ];
}
