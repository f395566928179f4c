// A cost that prices pairs of flags, as in `at[k][i] && at[k + 1][j]`, where one flag of each row is true, is a lookup for
// each two rows.
import type { Budget } from "../../base/budget.ts";
import * as int from "../../base/integer.ts";
import { type Graph, Op } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { OneHotGroups } from "./one-hot.ts";
import { Rewrite } from "./rewrite.ts";

const FEWEST_PAIRS = 50;
/** Tables that would be mostly zeros are not worth making. */
const MOST_CELLS_FOR_A_PAIR = 3;

/** Groups that share no flag, and the prices that each two of them have, row by row. */
interface Pricing {
  groups: Term[][];
  tables: Map<string, { first: number; second: number; prices: int.Int[] }>;
}

/** Undefined unless the cost has many such pairs. */
export function pairsAsLookups(problem: Problem, budget: Budget, cost: Term | undefined): Rewrite | undefined {
  if (cost === undefined) return undefined;
  const { graph, required } = problem;
  let count = 0;
  for (let term = 0; term < graph.size; term++) if (isPair(graph, term)) count++;
  if (count < FEWEST_PAIRS) return undefined;
  const { factors, constant } = linearForm(graph, [[cost, 1]]);
  const pairs = [...factors].filter(([part]) => isPair(graph, part));
  if (pairs.length < FEWEST_PAIRS) return undefined;
  const oneHot = new OneHotGroups(graph, required);
  // In a square of flags either the rows or the columns could serve.
  const pricings = [oneHot.all, oneHot.all.toReversed()].flatMap((all) => pricingOf(graph, all, pairs) ?? []);
  if (pricings.length === 0) return undefined;
  const { groups, tables } = pricings.reduce((a, b) => (a.tables.size <= b.tables.size ? a : b));

  const rewrite = new Rewrite(problem, budget);
  const { graph: to, pick } = rewrite;
  const choices = groups.map((flags) => {
    const choice = to.newInt(0, flags.length - 1);
    oneHot.replace(rewrite, flags, (at) => to.equal(choice, to.int(at)));
    return choice;
  });
  const lookups = Array.from(tables.values(), ({ first, second, prices }) => {
    const width = groups[second].length;
    const rowAt = (row: number) => prices.slice(row * width, (row + 1) * width).map((price) => to.int(price));
    return pick(
      choices[first],
      groups[first].map((_, row) => pick(choices[second], rowAt(row))),
    );
  });
  const rest = [...factors].filter(([part]) => !isPair(graph, part));
  rewrite.replace(cost, to.sum([...lookups, ...rewrite.weighted(rest), to.int(constant)]));
  return rewrite;
}

function isPair(graph: Graph, term: Term): boolean {
  const isBoth = graph.op(term) === Op.Multiply || (graph.op(term) === Op.And && graph.arity(term) === 2);
  return isBoth && graph.operands(term).every((flag) => graph.isUnknown(flag));
}

/** Takes the groups in this order. Undefined unless they hold every pair, in tables that are mostly full. */
function pricingOf(graph: Graph, all: readonly Term[][], pairs: readonly [Term, int.Int][]): Pricing | undefined {
  const places = new Map<Term, { group: number; at: number }>();
  const taken = new Set<Term>();
  const groups = all
    .filter((flags) => !flags.some((flag) => taken.has(flag)) && flags.every((flag) => taken.add(flag)))
    .sort((a, b) => a[0] - b[0]);
  for (const [group, flags] of groups.entries())
    for (const [at, flag] of flags.entries()) places.set(flag, { group, at });
  const tables: Pricing["tables"] = new Map();
  let cells = 0;
  for (const [pair, price] of pairs) {
    const [one, other] = graph.operands(pair).map((flag) => places.get(flag));
    if (!one || !other || one.group === other.group) return undefined;
    const [a, b] = one.group < other.group ? [one, other] : [other, one];
    const key = `${a.group} ${b.group}`;
    const width = groups[b.group].length;
    if (!tables.has(key)) {
      const prices = new Array(groups[a.group].length * width).fill(0);
      tables.set(key, { first: a.group, second: b.group, prices });
      cells += prices.length;
      if (cells > MOST_CELLS_FOR_A_PAIR * pairs.length) return undefined;
    }
    const { prices } = tables.get(key) as { prices: int.Int[] };
    prices[a.at * width + b.at] = int.add(prices[a.at * width + b.at], price);
  }
  return { groups, tables };
}
