// Jobs go through a machine in an unknown order, and each ends its own time or more after the one before. Whatever the
// order, their times have one total. So each job that is placed says how late the last must end.
import * as int from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { type Ordering, orderingOf } from "./sequences.ts";

/** `to >= from + time`, where the time is looked up by one place of the ordering. */
interface Link {
  from: Term;
  time: Term;
  to: Term;
}

/** Terms that hold in every solution. */
export function queueBounds(problem: Problem): Term[] {
  const { graph, required } = problem;
  return required
    .flatMap((rule) => orderingOf(graph, rule) ?? [])
    .flatMap((ordering) =>
      linksByTable(problem, ordering).flatMap((links) => boundsAlong(graph, ordering, longestChain(graph, links))),
    );
}

function linksByTable({ graph, required }: Problem, { unknowns, values }: Ordering): Link[][] {
  const isTime = (term: Term) =>
    graph.op(term) === Op.Lookup &&
    unknowns.includes(graph.operand(term, 0)) &&
    values.every((value) => graph.isConstant(graph.itemAt(term, value)));
  const sums: Term[] = [];
  const uppers = new Map<Term, Term[]>();
  for (let term = 0; term < graph.size; term++) {
    const op = graph.op(term);
    if (op === Op.Sum && graph.arity(term) === 2 && graph.operands(term).some(isTime)) sums.push(term);
    if (op === Op.Maximum) for (const operand of graph.operands(term)) fileUnder(uppers, operand, term);
  }
  for (const rule of sums.length > 0 ? required : []) {
    const [a, b] = graph.operands(rule);
    if (graph.op(rule) === Op.LessOrEqual || graph.op(rule) === Op.Equal) fileUnder(uppers, a, b);
    if (graph.op(rule) === Op.Equal) fileUnder(uppers, b, a);
  }
  const above = (term: Term) => [term, ...(uppers.get(term) ?? [])];
  const tables = new Map<string, Link[]>();
  for (const sum of sums) {
    for (const [time, rest] of [graph.operands(sum), graph.operands(sum).reverse()]) {
      if (!isTime(time)) continue;
      const table = values.map((value) => graph.itemAt(time, value)).join();
      for (const from of graph.op(rest) === Op.Maximum ? graph.operands(rest) : [rest]) {
        for (const to of new Set(above(sum).flatMap(above))) fileUnder(tables, table, { from, time, to });
      }
    }
  }
  return [...tables.values()];
}

/** Each link starts where the one before ends, and has a later place of its own. */
function longestChain(graph: Graph, links: Link[]): Link[] {
  const placeOf = ({ time }: Link) => graph.operand(time, 0);
  const endingAt = new Map<Term, Link[]>();
  let longest: Link[] = [];
  for (const link of links.sort((a, b) => placeOf(a) - placeOf(b))) {
    const before = endingAt.get(link.from) ?? [];
    const chain = before.every((other) => placeOf(other) !== placeOf(link)) ? [...before, link] : [link];
    if (chain.length > (endingAt.get(link.to)?.length ?? 0)) endingAt.set(link.to, chain);
    if (chain.length > longest.length) longest = chain;
  }
  return longest;
}

function boundsAlong(graph: Graph, { unknowns, values }: Ordering, chain: readonly Link[]): Term[] {
  // Without a wait anywhere, it is only a sum.
  const waits = chain.some(({ from, time, to }) => to !== graph.add(from, time));
  if (chain.length < unknowns.length - 1 || !waits) return [];
  const [, fallback, ...items] = graph.operands(chain[0].time);
  const total = values.map((value) => graph.min(graph.itemAt(chain[0].time, value))).reduce(int.add);
  const others = unknowns.filter((place) => !chain.some(({ time }) => graph.operand(time, 0) === place));
  let done = graph.sum(others.map((place) => graph.lookup(place, items, fallback)));
  const end = chain[chain.length - 1].to;
  return chain.slice(0, -1).map(({ from, time }) => {
    const bound = graph.lessOrEqual(graph.add(from, graph.subtract(graph.int(total), done)), end);
    done = graph.add(done, time);
    return bound;
  });
}
