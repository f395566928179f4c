// A cost may see an ordering from its other side: it asks where each value is, or which values are neighbours. With an
// unknown for each value's place, the cost is plain lookups, and the steps that follow know what to do with those.
import type { Budget } from "../../base/budget.ts";
import * as int from "../../base/integer.ts";
import { allDifferent } from "../../model/globals/index.ts";
import { type Graph, Op, TRUE } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { Rewrite } from "./rewrite.ts";
import { MOST_RULES, mayBe, type Ordering, orderingOf } from "./sequences.ts";
import { SmallFunctions } from "./small-functions.ts";

/** Each pair of unknowns is tried with each pair of values. */
const MOST_COMPARED = 40;

/** Undefined unless the cost is better said by an ordering's inverse. */
export function orderingAsInverse(problem: Problem, budget: Budget, cost: Term | undefined): Rewrite | undefined {
  if (cost === undefined) return undefined;
  const { graph, required } = problem;
  const orderings = required.flatMap((rule) => orderingOf(graph, rule) ?? []);
  if (orderings.length !== 1) return undefined;
  const [ordering] = orderings;
  const searches = searchesIn(graph, ordering, cost);
  const prices = searches || required.length > MOST_RULES ? undefined : pricesOf(graph, ordering, cost, budget);
  if (!searches && !prices) return undefined;

  const rewrite = new Rewrite(problem, budget);
  const { graph: to, pick } = rewrite;
  const places = invert(graph, rewrite, ordering);
  const priceAt = (place: Term, row: readonly int.Int[]) =>
    pick(
      place,
      row.map((price) => to.int(price)),
    );
  for (const [term, { value, results }] of searches ?? []) {
    const isCounting = results.every((result, at) => result === int.add(results[0], at));
    rewrite.replace(term, isCounting ? to.add(places[value], to.int(results[0])) : priceAt(places[value], results));
  }
  if (!prices) return rewrite;
  const lookups = places.flatMap((place, value) => {
    const following = places[(value + 1) % places.length];
    const rows = prices.neighbours[value].map((row) => priceAt(following, row));
    return [priceAt(place, prices.alone[value]), pick(place, rows)];
  });
  rewrite.replace(cost, to.sum([...lookups, to.int(prices.constant)]));
  return rewrite;
}

/** For each value, a new unknown that says which of the old ones has it. */
function invert(graph: Graph, rewrite: Rewrite, { rule, unknowns, values }: Ordering): Term[] {
  const to = rewrite.graph;
  const places = values.map(() => to.newInt(0, unknowns.length - 1));
  rewrite.replace(rule, TRUE);
  rewrite.demand(allDifferent(to, places));
  for (const [at, unknown] of unknowns.entries()) {
    let image = to.int(values[0]);
    for (const [index, value] of values.entries()) {
      const hasValue = to.equal(places[index], to.int(at));
      if (!mayBe(graph, unknown, value)) rewrite.demand(to.not(hasValue));
      image = to.choose(hasValue, to.int(value), image);
    }
    rewrite.replace(unknown, image);
  }
  return places;
}

/** A term such as `list.indexOf(5)`: the index of the value that it seeks, and its result if each unknown has that. */
interface Search {
  value: number;
  results: int.Int[];
}

/** Undefined unless the cost sees the ordering, and only through searches. */
function searchesIn(graph: Graph, ordering: Ordering, cost: Term): Map<Term, Search> | undefined {
  const searches = new Map<Term, Search>();
  const parts = new Set([cost]);
  for (const part of parts) {
    if (graph.isUnknown(part) && ordering.unknowns.includes(part)) return undefined;
    const search = searchOf(graph, ordering, part);
    if (search) searches.set(part, search);
    else for (const operand of graph.operands(part)) parts.add(operand);
  }
  const isEachSought = new Set(Array.from(searches.values(), ({ value }) => value)).size === ordering.values.length;
  return isEachSought ? searches : undefined;
}

function searchOf(graph: Graph, { unknowns, values }: Ordering, term: Term): Search | undefined {
  const found = new Map<Term, int.Int>();
  let sought: Term | undefined;
  let rest = term;
  for (; graph.op(rest) === Op.Choose; rest = graph.operand(rest, 2)) {
    const [test, result] = graph.operands(rest);
    if (graph.op(test) !== Op.Equal || !graph.isConstant(result)) return undefined;
    const [unknown, value] = graph.operands(test);
    sought ??= value;
    if (value !== sought || !unknowns.includes(unknown) || found.has(unknown)) return undefined;
    found.set(unknown, graph.min(result));
  }
  if (sought === undefined || found.size < 2 || !graph.isConstant(sought) || !graph.isConstant(rest)) return undefined;
  const value = values.indexOf(graph.min(sought));
  return value < 0 ? undefined : { value, results: unknowns.map((unknown) => found.get(unknown) ?? graph.min(rest)) };
}

/** By value: the price if each unknown has it, and if another then has the next value, where the first follows the last. */
interface Prices {
  alone: int.Int[][];
  neighbours: int.Int[][][];
  constant: int.Int;
}

/** Undefined unless the cost prices most pairs of unknowns, and only when their values are neighbours. */
function pricesOf(graph: Graph, { unknowns, values }: Ordering, cost: Term, budget: Budget): Prices | undefined {
  const count = unknowns.length;
  const { factors, constant } = linearForm(graph, [[cost, 1]]);
  if (count > MOST_COMPARED || factors.size < (count * count) / 3) return undefined;
  const functions = new SmallFunctions(graph);
  const zeros = () => new Array<int.Int>(count).fill(0);
  const [alone, neighbours] = [values.map(zeros), values.map(() => unknowns.map(zeros))];
  let hasPairs = false;
  for (const [part, factor] of factors) {
    const [one, other] = functions.unknownsOf(part)?.map((unknown) => unknowns.indexOf(unknown)) ?? [-1];
    if (one === undefined || one < 0 || other < 0) return undefined;
    const addPrice = (row: int.Int[], at: number, a: number, b: number) => {
      const price = int.multiply(factor, functions.valueAt(part, unknowns[one], values[a], values[b]));
      row[at] = int.add(row[at], price);
    };
    hasPairs ||= other !== undefined;
    for (let a = 0; a < count; a++) {
      budget.tick();
      if (other === undefined) addPrice(alone[a], one, a, a);
      for (let b = 0; b < count && other !== undefined; b++) {
        if (b === (a + 1) % count) addPrice(neighbours[a][one], other, a, b);
        else if (a === (b + 1) % count) addPrice(neighbours[b][other], one, a, b);
        else if (a !== b && functions.valueAt(part, unknowns[one], values[a], values[b]) !== 0) return undefined;
      }
    }
  }
  return hasPairs ? { alone, neighbours, constant } : undefined;
}
