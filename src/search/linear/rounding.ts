// Mixed-integer rounding cuts. The basis only suggests which rows to add up and what to divide by: a cut made from any
// whole multiples and any divisor holds for every integer point, and it is worked out in exact integers.
import { type Basis, NOT_BASIC } from "./basis.ts";
import {
  activityOf,
  type Cuts,
  exact,
  type Program,
  type Row,
  type Sum,
  shifted,
  single,
  Unsuitable,
  weighted,
} from "./program.ts";
import { magnitudeOf, powerOfTwoUpTo } from "./proof.ts";

/** A cut's factors are in these fractions of the divisor. */
const FINENESS = 1024;
const LARGEST_DIVISOR = 2 ** 36;
const LARGEST_FACTOR = 2 ** 19;
const SAFE_MAGNITUDE = 2 ** 49;
const LEAST_FRACTION = 0.02;
const MOST_SOURCES = 40;

/** `factor * distance`, where the distance is `sign * (quantity - from)`, a whole number from 0 to `reach`. */
interface Addend {
  factor: number;
  quantity: Pick<Row, "columns" | "factors">;
  sign: number;
  from: number;
  reach: number;
}

/** From single tight rows, as for a knapsack's covers, and from the rows of the tableau, as Gomory's are. */
export function roundingCuts(program: Program, basis: Basis): Cuts {
  const { rows, values, columnCount, positionOf } = basis;
  const cuts: Cuts = { rows: [], work: 0 };
  const attempt = (used: readonly Row[], multiples: readonly number[], divisor: number) => {
    const cut = roundedSum(program, values, used, multiples, divisor);
    cuts.work += 100 * used.reduce((sum, row, at) => sum + (multiples[at] === 0 ? 0 : row.columns.length), 10);
    if (cut) cuts.rows.push(cut);
  };
  const isFractional = (column: number) => Math.abs(values[column] - Math.round(values[column])) > LEAST_FRACTION;
  for (const row of rows.filter((_, index) => positionOf[columnCount + index] === NOT_BASIC)) {
    const sizes = row.factors.filter((_, at) => isFractional(row.columns[at])).map(Math.abs);
    const side = activityOf(row, values) > (row.least + row.most) / 2 ? 1 : -1;
    for (const size of new Set(sizes.slice(0, 4))) if (size > 1) attempt([row], [side], size);
  }
  const sources = basis.variableAt
    .slice(0, rows.length)
    .filter((column) => column < columnCount && isFractional(column));
  for (const column of sources.slice(0, MOST_SOURCES)) {
    const line = basis.inverse.lines[positionOf[column]];
    const advice = basis.scales.map((scale, index) => line[index] * scale);
    const divisor = powerOfTwoUpTo(Math.min(LARGEST_DIVISOR, SAFE_MAGNITUDE / 2 / magnitudeOf(rows, advice)));
    const multiples = advice.map((multiple) => Math.round(multiple * divisor));
    if (divisor > 1) attempt(rows, multiples, divisor);
  }
  return cuts;
}

/** Adds up the rows, each less its own activity, and rounds the equation. The values pick the ends to measure from. */
export function roundedSum(
  program: Program,
  values: Float64Array,
  rows: readonly Row[],
  multiples: readonly number[],
  divisor: number,
): Row | undefined {
  if (!(magnitudeOf(rows, multiples) <= SAFE_MAGNITUDE) || divisor > LARGEST_DIVISOR) return undefined;
  const addends: Addend[] = [];
  let limit = 0;
  const measure = (factor: number, quantity: Addend["quantity"], low: number, high: number) => {
    const [sign, from] = activityOf(quantity, values) > (low + high) / 2 ? [-1, high] : [1, low];
    limit -= factor * from;
    if (low < high && factor !== 0) addends.push({ factor: factor * sign, quantity, sign, from, reach: high - low });
  };
  const factors = new Map<number, number>();
  for (const [index, row] of rows.entries()) {
    if (multiples[index] === 0) continue;
    measure(-multiples[index], row, row.least, row.most);
    for (const [at, column] of row.columns.entries()) {
      factors.set(column, (factors.get(column) ?? 0) + multiples[index] * row.factors[at]);
    }
  }
  for (const [column, factor] of factors) {
    measure(factor, { columns: Int32Array.of(column), factors: ONE }, program.lows[column], program.highs[column]);
  }
  return rounded(program, addends, limit, divisor);
}

const ONE = Float64Array.of(1);

/** From `the addends <= given`. */
function rounded(program: Program, addends: Addend[], given: number, divisor: number): Row | undefined {
  const restOf = (value: number) => ((value % divisor) + divisor) % divisor;
  let limit = given;
  for (const addend of addends) {
    // A factor that is just short of a multiple, through the advice's rounding, is raised at the limit's expense.
    const shortfall = restOf(-addend.factor);
    if (shortfall * addend.reach * addends.length * FINENESS > divisor) continue;
    addend.factor += shortfall;
    limit += shortfall * addend.reach;
  }
  const spare = restOf(limit);
  if (spare === 0 || spare > divisor * (1 - LEAST_FRACTION)) return undefined;
  const whole = (value: number) => FINENESS * ((value - restOf(value)) / divisor);
  try {
    const parts = addends.map(({ quantity, from }) => sumOf(quantity, -from));
    const cut = weighted(parts, (at) => {
      const { factor, sign } = addends[at];
      const excess = FINENESS * Math.max(0, restOf(factor) - spare);
      return sign * (exact(whole(factor)) + (excess - (excess % (divisor - spare))) / (divisor - spare));
    });
    return cut.factors.size > 0 ? coarsened(program, shifted(cut, -whole(limit))) : undefined;
  } catch (error) {
    if (error instanceof Unsuitable) return undefined;
    throw error;
  }
}

/** `sum <= 0`, with small factors, or cuts made from cuts would outgrow the proofs. Rounding down only weakens it. */
function coarsened(program: Program, sum: Sum): Row {
  const columns = [...sum.factors.keys()];
  const factors = [...sum.factors.values()];
  const unit = Math.ceil(factors.reduce((largest, factor) => Math.max(largest, Math.abs(factor)), 1) / LARGEST_FACTOR);
  const atLows = columns.reduce((level, column, at) => exact(level + factors[at] * program.lows[column]), sum.constant);
  const distances = columns.map((column) => shifted(single(column), -program.lows[column]));
  const coarse = weighted(distances, (at) => Math.floor(factors[at] / unit));
  return program.rowOf(coarse, Number.NEGATIVE_INFINITY, Math.floor(-atLows / unit));
}

function sumOf({ columns, factors }: Addend["quantity"], constant: number): Sum {
  return { factors: new Map(Array.from(columns, (column, at) => [column, factors[at]])), constant };
}
