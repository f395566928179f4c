// An ordering whose cost adds up one function of each pair of neighbours is a tour. Stated by what follows each value,
// in place of what stands at each position, its cost is one lookup for each value, and can be bounded.
import type { Budget } from "../../base/budget.ts";
import * as int from "../../base/integer.ts";
import { allDifferent, circuit } from "../../model/globals/index.ts";
import { type Graph, Op, TRUE } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { Rewrite } from "./rewrite.ts";
import { SmallFunctions } from "./small-functions.ts";

const POSITIONS = { fewest: 4, most: 150 };
/** Other rules may speak of positions, which the tour makes dearer to reach. */
export const MOST_RULES = 8;

type Parts = [Term, int.Int][];

/** The unknowns take all of the values, one each. */
export interface Ordering {
  rule: Term;
  unknowns: Term[];
  values: int.Int[];
}

interface Tour {
  /**
   * By the values' indexes, and undefined for a step that no solution takes. A path that does not return has one more
   * node, which it starts and ends at.
   */
  costs: (int.Int | undefined)[][];
  /** What else the sum adds up. */
  rest: Parts;
}

/** Undefined unless the cost, or a sum that a rule limits, is such a tour. */
export function orderingAsTour(problem: Problem, budget: Budget, cost: Term | undefined): Rewrite | undefined {
  const { graph, required } = problem;
  if (required.length > MOST_RULES) return undefined;
  const limited = required.filter((rule) => graph.op(rule) === Op.Equal || graph.op(rule) === Op.LessOrEqual);
  const sums = [
    ...(cost === undefined ? [] : [cost]),
    ...problem.narrowed,
    ...limited.flatMap((rule) => graph.operands(rule)),
  ];
  for (const ordering of required.flatMap((rule) => orderingOf(graph, rule) ?? [])) {
    for (const sum of sums) {
      const tour = tourOf(graph, ordering, sum, budget);
      if (tour) return restate(new Rewrite(problem, budget), ordering, sum, tour);
    }
  }
  return undefined;
}

export function orderingOf(graph: Graph, rule: Term): Ordering | undefined {
  if (allDifferent.specIn(graph, rule)?.holes !== false) return undefined;
  const args = graph.operands(rule);
  const unknowns = args.filter((arg) => !graph.isConstant(arg));
  const fits = unknowns.length >= POSITIONS.fewest && unknowns.length <= POSITIONS.most;
  if (!fits || !unknowns.every((term) => graph.isUnknown(term))) return undefined;
  const lowest = args.map((arg) => graph.min(arg)).reduce(int.min);
  if (args.some((arg) => graph.max(arg) >= int.add(lowest, args.length))) return undefined;
  const taken = new Set(args.map((arg) => graph.constantOf(arg)));
  const values = args.map((_, at) => int.add(lowest, at)).filter((value) => !taken.has(value));
  return values.length === unknowns.length && new Set(unknowns).size === unknowns.length
    ? { rule, unknowns, values }
    : undefined;
}

export function mayBe(graph: Graph, term: Term, value: int.Int): boolean {
  return value >= graph.min(term) && value <= graph.max(term);
}

function tourOf(graph: Graph, { unknowns, values }: Ordering, sum: Term, budget: Budget): Tour | undefined {
  const functions = new SmallFunctions(graph);
  const { factors, constant } = linearForm(graph, [[sum, 1]]);
  const parts: Parts = [...factors];
  const over = (...wanted: Term[]) =>
    parts.filter(([term]) => {
      const found = functions.unknownsOf(term);
      return found?.length === wanted.length && found.every((unknown) => wanted.includes(unknown));
    });
  /** Undefined if that would put a part out of its range, as a rule against missing roads does. */
  const costOf = (some: Parts, unknown: Term, value: int.Int, other?: int.Int) => {
    if (!mayBe(graph, unknown, value)) return undefined;
    let total: int.Int = 0;
    for (const [term, factor] of some) {
      budget.tick();
      const amount = functions.valueAt(term, unknown, value, other);
      if (!graph.isBool(term) && !mayBe(graph, term, amount)) return undefined;
      total = int.add(total, int.multiply(factor, amount));
    }
    return total;
  };

  const legs = unknowns.map((unknown, at) => over(unknown, unknowns[(at + 1) % unknowns.length]));
  const isClosed = legs[legs.length - 1].length > 0;
  if (!isClosed) legs.pop();
  if (legs.some((leg) => leg.length === 0)) return undefined;
  // A leg says nothing of values that a rule has taken from its ends, as `first < last` does.
  const costs = values.map(() => new Array<int.Int | undefined>(values.length).fill(undefined));
  for (const [at, leg] of legs.entries()) {
    const [start, end] = [unknowns[at], unknowns[(at + 1) % unknowns.length]];
    for (const [a, from] of values.entries()) {
      for (const [b, to] of values.entries()) {
        if (a === b || !mayBe(graph, end, to)) continue;
        const cost = costOf(leg, start, from, to);
        costs[a][b] ??= cost;
        if (cost !== undefined && costs[a][b] !== cost) return undefined;
      }
    }
  }

  if (!isClosed) {
    const [first, last] = [unknowns[0], unknowns[unknowns.length - 1]];
    const [leaving, returning] = [over(first), over(last)];
    for (const [at, row] of costs.entries()) row.push(costOf(returning, last, values[at]));
    costs.push([...values.map((value) => costOf(leaving, first, value)), undefined]);
    legs.push(leaving, returning);
  }
  const travelled = new Set(legs.flat());
  return { costs, rest: [...parts.filter((part) => !travelled.has(part)), [TRUE, constant]] };
}

function restate(rewrite: Rewrite, { rule, unknowns, values }: Ordering, sum: Term, { costs, rest }: Tour): Rewrite {
  const { graph, pick } = rewrite;
  const constants = (list: readonly int.Int[]) => list.map((value) => graph.int(value));
  const newNode = () => graph.newInt(0, costs.length - 1);
  const next = costs.map(newNode);
  rewrite.replace(rule, TRUE);
  rewrite.demand(circuit(graph, next));
  for (const [from, row] of costs.entries()) {
    for (const [to, cost] of row.entries())
      if (cost === undefined && to !== from) rewrite.demand(graph.not(graph.equal(next[from], graph.int(to))));
  }
  let node = next.at(values.length) ?? newNode();
  for (const unknown of unknowns.slice(0, -1)) {
    rewrite.replace(unknown, pick(node, constants(values)));
    node = pick(node, next);
  }
  const last = unknowns[unknowns.length - 1];
  if (next.length === values.length) rewrite.replace(last, pick(node, constants(values)));
  else {
    // Rules often speak of the last, which is far easier to reach from the end.
    const areLast = values.map((_, at) => graph.equal(next[at], graph.int(values.length)));
    rewrite.replace(
      last,
      graph.sum(areLast.map((isLast, at) => graph.choose(isLast, graph.int(values[at]), graph.int(0)))),
    );
  }
  const others = rewrite.weighted(rest);
  rewrite.replace(
    sum,
    graph.sum([...costs.map((row, from) => pick(next[from], constants(row.map((cost) => cost ?? 0)))), ...others]),
  );
  return rewrite;
}
