// Mixed-integer rounding cuts. The basis only suggests which rows to add up and what to divide by: a cut made from any
// whole multiples and any divisor holds for every integer point, and it is worked out in exact integers.
import { type Basis, NOT_BASIC } from "./basis.ts";
import { activityOf, type Cuts, type Program, type Row } from "./program.ts";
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
  /** A row's activity, or a column. */
  quantity: Row | number;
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
    cuts.work +=
      20 * columnCount + 15 * used.reduce((sum, row, at) => sum + (multiples[at] === 0 ? 0 : row.columns.length), 10);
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
  const measure = (factor: number, quantity: Addend["quantity"], level: number, low: number, high: number) => {
    const isHigh = level > (low + high) / 2;
    const sign = isHigh ? -1 : 1;
    const from = isHigh ? high : low;
    limit -= factor * from;
    if (low < high) addends.push({ factor: factor * sign, quantity, sign, from, reach: high - low });
  };
  const factors = new Float64Array(program.lows.length);
  for (let index = 0; index < rows.length; index++) {
    if (multiples[index] === 0) continue;
    const row = rows[index];
    measure(-multiples[index], row, activityOf(row, values), row.least, row.most);
    addMultiple(factors, row, multiples[index]);
  }
  for (let column = 0; column < factors.length; column++) {
    if (factors[column] !== 0)
      measure(factors[column], column, values[column], program.lows[column], program.highs[column]);
  }
  return rounded(program, addends, limit, divisor);
}

function addMultiple(to: Float64Array, { columns, factors }: Row, multiple: number): void {
  for (let at = 0; at < columns.length; at++) to[columns[at]] += multiple * factors[at];
}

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
  const factors = new Float64Array(program.lows.length);
  let most = whole(limit);
  let magnitude = Math.abs(most);
  for (const { factor, quantity, sign, from, reach } of addends) {
    const excess = FINENESS * Math.max(0, restOf(factor) - spare);
    const multiple = sign * (whole(factor) + (excess - (excess % (divisor - spare))) / (divisor - spare));
    if (multiple === 0) continue;
    most += multiple * from;
    magnitude += Math.abs(multiple) * (Math.abs(from) + (typeof quantity === "number" ? reach : quantity.magnitude));
    if (typeof quantity === "number") factors[quantity] += multiple;
    else addMultiple(factors, quantity, multiple);
  }
  return magnitude <= SAFE_MAGNITUDE ? coarsened(program, factors, most) : undefined;
}

/** `factors . columns <= most`, with small factors, or cuts made from cuts would outgrow the proofs. Rounding down only weakens it. */
function coarsened({ lows, highs }: Program, fine: Float64Array, most: number): Row | undefined {
  let largest = 1;
  let room = most;
  const used: number[] = [];
  for (let column = 0; column < fine.length; column++) {
    if (fine[column] === 0) continue;
    used.push(column);
    largest = Math.max(largest, Math.abs(fine[column]));
    room -= fine[column] * lows[column];
  }
  const unit = Math.ceil(largest / LARGEST_FACTOR);
  const columns = new Int32Array(used.filter((column) => fine[column] < 0 || fine[column] >= unit));
  const count = columns.length;
  const row = { columns, factors: new Float64Array(count), least: 0, most: Math.floor(room / unit), magnitude: 0 };
  let top = 0;
  for (let at = 0; at < count; at++) {
    const column = columns[at];
    const factor = Math.floor(fine[column] / unit);
    row.factors[at] = factor;
    row.most += factor * lows[column];
    row.least += factor * (factor > 0 ? lows : highs)[column];
    top += factor * (factor > 0 ? highs : lows)[column];
    row.magnitude += Math.abs(factor) * Math.max(1, -lows[column], highs[column]);
  }
  return count > 0 && row.magnitude <= SAFE_MAGNITUDE && row.least <= row.most && row.most < top ? row : undefined;
}
