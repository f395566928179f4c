// Where each item goes in one bin, the bins' loads add up to the items' weights. No single rule says so.
import { lowestBit } from "../../base/counting.ts";
import type { Row } from "../arithmetic/linear.ts";
import type { Literal } from "../literal.ts";
import { AnyOf } from "../logic/clause.ts";
import type { Lowering } from "../lower/lowering.ts";
import { Sum } from "../lower/sum.ts";
import type { Store, Variable } from "../store.ts";

/** A row that bounds `load + rest`, where the load is the weight of the items that have one value. */
interface Bin {
  value: number;
  row: Row;
  /** With `sign` -1, the row has the load taken away. */
  sign: number;
  weights: Map<Variable, number>;
}

const FEWEST_ITEMS = 3;

export function addTotals(lowering: Lowering): void {
  const { store } = lowering;
  const families = new Set<Bin[]>();
  const familiesOf = new Map<Variable, Set<Bin[]>>();
  for (const bin of lowering.rows.flatMap((row) => binIn(store, row) ?? [])) {
    const fits = (other: Bin) => other.value !== bin.value && isAlike(store, bin, other);
    const [first] = bin.weights.keys();
    const family = [...(familiesOf.get(first) ?? [])].find((bins) => bins.every(fits)) ?? [];
    families.add(family);
    family.push(bin);
    for (const item of bin.weights.keys()) familiesOf.set(item, (familiesOf.get(item) ?? new Set()).add(family));
  }
  const anyOfs = lowering.propagators.filter((propagator) => propagator instanceof AnyOf);
  const usages = anyOfs.filter(({ literals }) => literals.length >= FEWEST_ITEMS);
  for (const bins of families) if (bins.length > 1 && !bins.every(isExactlyFull)) addTotal(lowering, bins, usages);
}

/** A total over such bins would say nothing new. */
function isExactlyFull({ row, weights }: Bin): boolean {
  return row.min === row.max && row.integers.length + row.literals.length === weights.size;
}

function binIn(store: Store, row: Row): Bin | undefined {
  const items = row.literals.flatMap(({ variable, mask }, at) =>
    store.size(variable) > 2 ? { variable, mask: mask & store.mask(variable), weight: row.weights[at] } : [],
  );
  if (items.length < FEWEST_ITEMS) return undefined;
  for (const sign of [1, -1]) {
    const masks = items.map(({ variable, mask }) => (sign > 0 ? mask : ~mask & store.mask(variable)));
    if ((masks[0] & (masks[0] - 1)) !== 0 || masks.some((mask) => mask !== masks[0])) continue;
    const weights = new Map(items.map(({ variable, weight }) => [variable, weight]));
    if (weights.size === items.length) return { value: lowestBit(masks[0]), row, sign, weights };
  }
  return undefined;
}

/** Whether each item weighs the same in both, where it can go in both. */
function isAlike(store: Store, a: Bin, b: Bin): boolean {
  const agrees = (one: Bin, other: Bin) =>
    [...one.weights].every(([item, weight]) => other.weights.get(item) === weight || !store.has(item, other.value));
  return agrees(a, b) && agrees(b, a) && [...a.weights.keys()].some((item) => b.weights.has(item));
}

function addTotal({ store, rows }: Lowering, bins: readonly Bin[], usages: readonly AnyOf[]): void {
  const weights = new Map(bins.flatMap((bin) => [...bin.weights]));
  const values = bins.reduce((mask, { value }) => mask | (1 << value), 0);
  const isComplete = [...weights.keys()].every((item) => (store.mask(item) & ~values) === 0);
  if (!isComplete || !bins.every((bin) => [...bin.weights].every(([item, weight]) => weights.get(item) === weight)))
    return;
  const total = [...weights.values()].reduce((sum, weight) => sum + weight);
  const loads = new Sum(store);
  const moments = new Sum(store);
  /** Rows that bound each load, to be added up. */
  const limits: Row[] = [];
  const uses: Row[] = [];
  for (const bin of bins) {
    const load = store.newVariable(0, total);
    const contents = new Sum(store).add(load, -1);
    for (const [item, weight] of bin.weights) contents.addLiteral({ variable: item, mask: 1 << bin.value }, weight);
    const definition = contents.between(0, 0);
    const limit = new Sum(store)
      .addRow(bin.row, 1)
      .addEquation(definition, -bin.sign)
      .between(bin.row.min, bin.row.max);
    rows.splice(rows.indexOf(bin.row), 1, definition, limit);
    loads.add(load, 1);
    moments.add(load, bin.value);
    limits.push(limit);
    const isUsed = usageOf(store, usages, bin);
    const room =
      limit.integers.length + limit.literals.length === 1 && limit.factors[0] === 1
        ? Math.min(limit.max, total)
        : total;
    if (isUsed) uses.push(new Sum(store).add(load, 1).addLiteral(isUsed, -room).between(-Infinity, 0));
  }
  const sumOfLoads = loads.between(total, total);
  const costs = rows.filter((row) => row.min === row.max);
  rows.push(sumOfLoads, ...uses);
  // When the items count each other, as in a list that describes itself, the sum of their values says more.
  if (limits.every((limit) => limit.integers.some((variable) => weights.has(variable)))) {
    for (const [item, weight] of weights) moments.add(item, -weight);
    rows.push(moments.between(0, 0));
  }
  for (const parts of [limits, uses]) {
    const needed = parts.length === bins.length ? withoutLoads(store, parts, sumOfLoads) : undefined;
    if (needed) rows.push(needed, ...costs.flatMap((cost) => boundedBy(store, cost, needed) ?? []));
  }
}

/** The literal, if the rules have one, that is true when the bin holds anything. */
function usageOf(store: Store, usages: readonly AnyOf[], { weights, value }: Bin): Literal | undefined {
  const covers = ({ literals }: AnyOf) =>
    literals.length >= weights.size &&
    literals.filter(({ variable, mask }) => weights.has(variable) && (mask & store.mask(variable)) === 1 << value)
      .length === weights.size;
  return usages.find(covers)?.result;
}

/** Adds up upper limits on the loads, and puts the total in the loads' place. */
function withoutLoads(store: Store, limits: readonly Row[], sumOfLoads: Row): Row | undefined {
  const sum = new Sum(store).addEquation(sumOfLoads, -1);
  let most = 0;
  for (const limit of limits) {
    const sign = limit.factors[limit.integers.findIndex((variable) => sumOfLoads.integers.includes(variable))];
    if (Math.abs(sign) !== 1) return undefined;
    sum.addRow(limit, sign);
    most += sign > 0 ? limit.max : -limit.min;
  }
  return Number.isSafeInteger(most) ? sum.between(-Infinity, most) : undefined;
}

/** If an equation has all the parts of a row in proportion, what the row then says of the equation's other parts. */
function boundedBy(store: Store, equation: Row, row: Row): Row | undefined {
  const sizeOf = ({ integers, literals }: Row) => integers.length + literals.length;
  if (sizeOf(row) < 2 || sizeOf(equation) <= sizeOf(row)) return undefined;
  const shared = equation.literals.findIndex(({ variable }) => variable === row.literals[0]?.variable);
  const scale = shared < 0 ? 1 : equation.weights[shared];
  for (const sign of [1, -1]) {
    const sum = new Sum(store).addRow(row, scale).addEquation(equation, sign * (row.weights[0] ?? 1));
    const rest = sum.between(-Infinity, row.max * scale);
    if (sizeOf(rest) === sizeOf(equation) - sizeOf(row)) return rest;
  }
  return undefined;
}
