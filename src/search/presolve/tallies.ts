// Rules that count how often each value occurs in a list say more together than apart.
import * as int from "../../base/integer.ts";
import { allDifferent } from "../../model/globals/index.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/term.ts";

/** What a rule says of how many of the items equal the value: that it is an unknown, or how it compares with 1. */
interface Tally {
  rule: Term;
  items: Term[];
  value: Term;
  count: Term | "once" | "at most once" | "at least once";
}

/**
 * Unknowns that count every value add up to the list's length, and by value to its total. A list is an all-different if
 * it may have no value twice, or must have as many values as it has items.
 */
export function withTallies(graph: Graph, required: Term[]): Term[] {
  const lists = new Map<string, Map<Term, Tally>>();
  for (const rule of required) {
    const tally = tallyOf(graph, rule);
    if (!tally) continue;
    const key = `${typeof tally.count === "string" && tally.count} ${tally.items}`;
    lists.set(key, (lists.get(key) ?? new Map()).set(tally.value, tally));
  }
  const replaced = new Set<Term>();
  const found: Term[] = [];
  for (const byValue of lists.values()) {
    const tallies = [...byValue.values()];
    const { items, count } = tallies[0];
    if (!items.every((item) => isCounted(graph, item, tallies))) continue;
    const isPermutation = tallies.length === items.length;
    if (typeof count !== "string") found.push(...totalsOf(graph, tallies));
    else if (isPermutation || count !== "at least once") {
      found.push(allDifferent(graph, items));
      if (isPermutation || count === "at most once") for (const { rule } of tallies) replaced.add(rule);
    }
  }
  return found.length === 0 ? required : required.filter((rule) => !replaced.has(rule)).concat(found);
}

function tallyOf(graph: Graph, rule: Term): Tally | undefined {
  const isNegated = graph.op(rule) === Op.Not;
  const inner = isNegated ? graph.operand(rule, 0) : rule;
  const op = graph.op(inner);
  if (op === Op.Or && !isNegated) return tallyOver(graph, rule, rule, "at least once");
  if (op !== Op.Equal && op !== Op.LessOrEqual) return undefined;
  const [a, b] = graph.operands(inner);
  if (isNegated) return graph.constantOf(b) === 0 ? tallyOver(graph, rule, a, "at least once") : undefined;
  if (graph.constantOf(b) === 1) return tallyOver(graph, rule, a, op === Op.Equal ? "once" : "at most once");
  return op === Op.Equal && graph.isUnknown(a) ? tallyOver(graph, rule, b, a) : undefined;
}

/** `tests` is an `Or` of tests for one value, or a sum of them, or of such sums. */
function tallyOver(graph: Graph, rule: Term, tests: Term, count: Tally["count"]): Tally | undefined {
  const op = graph.op(tests);
  if (op !== Op.Sum && op !== Op.Or) return undefined;
  const items: Term[] = [];
  let value: Term | undefined;
  for (let at = 0; at < graph.arity(tests); at++) {
    const operand = graph.operand(tests, at);
    for (const part of graph.op(operand) === op ? graph.operands(operand) : [operand]) {
      const test = graph.isSwitch(part) ? graph.operand(part, 0) : part;
      if (graph.op(test) !== Op.Equal || (op === Op.Sum && graph.toInt(test) !== part)) return undefined;
      value ??= graph.operand(test, 1);
      if (graph.operand(test, 1) !== value || !graph.isConstant(value)) return undefined;
      items.push(graph.operand(test, 0));
    }
  }
  return { rule, items: items.sort((a, b) => a - b), value: value as Term, count };
}

/** Whether every value that the item can take has its tally. */
function isCounted(graph: Graph, item: Term, tallies: readonly Tally[]): boolean {
  const isInRange = ({ value }: Tally) => graph.min(value) >= graph.min(item) && graph.min(value) <= graph.max(item);
  return int.subtract(graph.max(item), graph.min(item)) === tallies.filter(isInRange).length - 1;
}

function totalsOf(graph: Graph, tallies: readonly Tally[]): Term[] {
  const { items } = tallies[0];
  const counts = tallies.map(({ count }) => count as Term);
  return [
    graph.equal(graph.sum(counts), graph.int(items.length)),
    graph.equal(graph.sum(tallies.map(({ value }, at) => graph.multiply(counts[at], value))), graph.sum(items)),
  ];
}
