import * as int from "../../base/integer.ts";
import type { Graph } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Term } from "../../model/term.ts";
import { SmallFunctions } from "../presolve/small-functions.ts";

const MOST_VALUES = 64;
const FEWEST_CHOICES = 3;
const MOST_OTHER_UNKNOWNS = 3;
const MOST_OTHER_TERMS = 100;
const LARGEST_TOTAL = 2 ** 51;

/** For each unknown, what each of its values adds. Its least value adds nothing. */
type Amounts = Map<Term, int.Int[]>;

/** A problem that sees most of its unknowns only through one sum, however often and at whatever scale it is written. */
export interface OneSum {
  amounts: Map<Term, number[]>;
  /** The terms that are `factor * sum + offset`. */
  copies: Map<Term, { factor: int.Int; offset: int.Int }>;
  others: Term[];
}

export function findOneSum(graph: Graph, roots: readonly Term[]): OneSum | undefined {
  const functions = new SmallFunctions(graph);
  const copies: OneSum["copies"] = new Map();
  const met = new Set(roots);
  let common: Amounts | undefined;
  for (const term of met) {
    if (met.size > MOST_OTHER_TERMS) return undefined;
    const sum = graph.isBool(term) ? undefined : separated(graph, functions, term);
    if (!sum) {
      for (const operand of graph.operands(term)) met.add(operand);
      continue;
    }
    const factor = reduce(sum.amounts);
    common ??= sum.amounts;
    if (!isSame(common, sum.amounts)) return undefined;
    copies.set(term, { factor, offset: sum.offset });
  }
  const others = [...met].filter((term) => graph.isUnknown(term));
  if (!common || others.length > MOST_OTHER_UNKNOWNS || others.some((term) => common.has(term))) return undefined;
  if ([...common.values()].flat().map(int.abs).reduce(int.add) > LARGEST_TOTAL) return undefined;
  return { amounts: common as OneSum["amounts"], copies, others };
}

/** The term as a constant plus a function of each of several small unknowns. */
function separated(graph: Graph, functions: SmallFunctions, term: Term) {
  const { factors, constant } = linearForm(graph, [[term, 1]]);
  const all: Amounts = new Map();
  let offset = constant;
  for (const [part, factor] of factors) {
    const unknowns = functions.unknownsOf(part);
    if (unknowns?.length !== 1) return undefined;
    const [unknown] = unknowns;
    const [min, max] = graph.range(unknown);
    if (int.subtract(max, min) >= MOST_VALUES) return undefined;
    const valueAt = (step: number) => int.multiply(factor, functions.valueAt(part, unknown, int.add(min, step)));
    const before = all.get(unknown) ?? new Array(Number(int.subtract(max, min)) + 1).fill(0);
    const base = valueAt(0);
    offset = int.add(offset, base);
    all.set(
      unknown,
      before.map((amount, step) => int.add(amount, int.subtract(valueAt(step), base))),
    );
  }
  const amounts = new Map([...all].filter(([, list]) => list.some(Boolean)).sort(([a], [b]) => a - b));
  return amounts.size >= FEWEST_CHOICES ? { amounts, offset } : undefined;
}

/** Brings the amounts to lowest terms, the first of them positive, and gives the factor taken out. */
function reduce(amounts: Amounts): int.Int {
  const all = [...amounts.values()].flat();
  const size = all.reduce(int.gcd, 0);
  const factor = (all.find(Boolean) as int.Int) < 0 ? int.negate(size) : size;
  for (const [unknown, list] of amounts)
    amounts.set(
      unknown,
      list.map((amount) => int.divide(amount, factor)),
    );
  return factor;
}

function isSame(a: Amounts, b: Amounts): boolean {
  return a.size === b.size && [...a].every(([unknown, list]) => list.join() === b.get(unknown)?.join());
}
