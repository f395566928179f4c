// Where the simplex method's advice becomes fact. For any whole multiples of the rows, and any whole scale,
//   scale * cost = (scale * cost - the multiples of the rows) + the multiples of the rows,
// where the first part is bounded by the columns' bounds and the second by the rows' limits. Bad advice gives only a weak
// bound. Everything here is an integer, and is first shown to stay below 2^53, so the arithmetic is exact.
import type { Column, Row } from "./program.ts";

const AIMED_MAGNITUDE = 2 ** 50;
const SAFE_MAGNITUDE = 2 ** 51;

/** The bounds that a proof stands on. */
export interface Box {
  lows: Float64Array;
  highs: Float64Array;
}

export class Prover {
  work = 0;
  /** The factors of the first part, in the latest proof. */
  private readonly reduced: Float64Array;
  private scale = 0;
  /** The least that `scale * cost` can be. */
  private least = 0;

  constructor(
    private readonly cost: Row,
    private readonly box: Box,
    columnCount: number,
  ) {
    this.reduced = new Float64Array(columnCount);
  }

  /** No point of the box that obeys the rows costs less. It may have a fraction. */
  bound(rows: readonly Row[], duals: readonly number[]): number {
    const magnitude = magnitudeOf(rows, duals) + this.cost.magnitude;
    const scale = powerOfTwoUpTo(AIMED_MAGNITUDE / Math.max(magnitude, 1));
    const isProved = scale >= 1 && this.combine(rows, duals, scale, scale);
    this.scale = isProved ? scale : 0;
    return isProved ? this.least / scale : Number.NEGATIVE_INFINITY;
  }

  /** Whether no point of the box obeys the rows. */
  refutes(rows: readonly Row[], ray: readonly number[]): boolean {
    this.scale = 0;
    return this.combine(rows, ray, AIMED_MAGNITUDE / magnitudeOf(rows, ray), 0) && this.least > 0;
  }

  /** After a `bound` that is no more than `most`: the narrower bounds of the points that cost no more than that. */
  narrow(most: number, narrowed: (column: Column, low: number, high: number) => void): void {
    const { reduced, scale } = this;
    const { lows, highs } = this.box;
    if (scale === 0 || Math.abs(most) > this.cost.magnitude) return;
    const spare = scale * most - this.least;
    for (let column = 0; column < reduced.length; column++) {
      const price = Math.abs(reduced[column]);
      if (price * (highs[column] - lows[column]) <= spare) continue;
      const reach = (spare - (spare % price)) / price;
      if (reduced[column] > 0) narrowed(column, lows[column], lows[column] + reach);
      else narrowed(column, highs[column] - reach, highs[column]);
    }
  }

  /** False if the sums might not be exact. */
  private combine(rows: readonly Row[], advice: readonly number[], stretch: number, costScale: number): boolean {
    const { reduced, cost } = this;
    const { lows, highs } = this.box;
    const multiples = advice.map((multiple) => Math.round(multiple * stretch));
    if (!(magnitudeOf(rows, multiples) + costScale * cost.magnitude <= SAFE_MAGNITUDE)) return false;
    reduced.fill(0);
    this.addRow(cost, costScale);
    let least = 0;
    for (let index = 0; index < rows.length; index++) {
      const multiple = multiples[index];
      if (multiple === 0) continue;
      this.addRow(rows[index], -multiple);
      least += multiple * (multiple > 0 ? rows[index].least : rows[index].most);
    }
    for (let column = 0; column < reduced.length; column++) {
      least += reduced[column] * (reduced[column] > 0 ? lows[column] : highs[column]);
    }
    this.least = least;
    this.work += 3 * reduced.length + 10 * rows.length;
    return true;
  }

  private addRow({ columns, factors }: Row, multiple: number): void {
    for (let at = 0; at < columns.length; at++) this.reduced[columns[at]] += multiple * factors[at];
    this.work += columns.length;
  }
}

/** A row that cannot hold may have limits beyond its own magnitude. */
export function magnitudeOf(rows: readonly Row[], multiples: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < rows.length; index++) {
    const { magnitude, least, most } = rows[index];
    sum += Math.abs(multiples[index]) * Math.max(magnitude, Math.abs(least), Math.abs(most));
  }
  return sum;
}

/** Dividing by a power of two is exact. Below 1, or for what is no number, this is 0. */
export function powerOfTwoUpTo(limit: number): number {
  if (!(limit >= 1)) return 0;
  let power = 1;
  while (power * 2 <= limit) power *= 2;
  return power;
}
