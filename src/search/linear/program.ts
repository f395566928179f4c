// An integer linear program. Every number in it is an exact integer, small enough that its sums are exact too.
import { gcd, type Int } from "../../base/integer.ts";

export type Column = number;

/** A constant plus multiples of columns. */
export interface Sum {
  factors: ReadonlyMap<Column, number>;
  constant: number;
}

/** `least <= factors . columns <= most`. Both limits are within what the columns' bounds allow. */
export interface Row {
  columns: Int32Array;
  factors: Float64Array;
  least: number;
  most: number;
  /** No partial sum of the row is further from zero, nor is any factor. */
  magnitude: number;
}

/** Rows that every solution obeys, and the steps that it took to find them. */
export interface Cuts {
  rows: Row[];
  work: number;
}

/** The model is too large for this engine, or its numbers are. */
export class Unsuitable extends Error {}

const LARGEST_NUMBER = 2 ** 48;
const MOST_ENTRIES = 400_000;

export function exact(value: Int): number {
  if (value > LARGEST_NUMBER || value < -LARGEST_NUMBER) throw new Unsuitable();
  return Number(value);
}

export const constant = (value: Int): Sum => ({ factors: new Map(), constant: exact(value) });
export const single = (column: Column): Sum => ({ factors: new Map([[column, 1]]), constant: 0 });
export const total = (parts: readonly Sum[]): Sum => weighted(parts, () => 1);
export const minus = (a: Sum, b: Sum): Sum => weighted([a, b], (at) => (at === 0 ? 1 : -1));
export const times = (sum: Sum, factor: Int): Sum => weighted([sum], () => factor);
export const shifted = (sum: Sum, by: Int): Sum => ({ ...sum, constant: exact(sum.constant + exact(by)) });
/** Of a sum that is 0 or 1. */
export const opposite = (sum: Sum): Sum => minus(constant(1), sum);

export function weighted(parts: readonly Sum[], weightAt: (at: number) => Int): Sum {
  const factors = new Map<Column, number>();
  let offset = 0;
  for (let at = 0; at < parts.length; at++) {
    const weight = exact(weightAt(at));
    offset = exact(offset + weight * parts[at].constant);
    parts[at].factors.forEach((factor, column) => {
      const merged = exact((factors.get(column) ?? 0) + weight * factor);
      if (merged === 0) factors.delete(column);
      else factors.set(column, merged);
    });
  }
  return { factors, constant: offset };
}

export class Program {
  readonly lows: number[] = [];
  readonly highs: number[] = [];
  readonly rows: Row[] = [];
  isContradicted = false;
  private entries = 0;

  newColumn(low: Int, high: Int): Sum {
    this.spend(1);
    this.lows.push(exact(low));
    return single(this.highs.push(exact(high)) - 1);
  }

  range(sum: Sum): [number, number] {
    let low = sum.constant;
    let high = low;
    sum.factors.forEach((factor, column) => {
      low = exact(low + factor * (factor > 0 ? this.lows : this.highs)[column]);
      high = exact(high + factor * (factor > 0 ? this.highs : this.lows)[column]);
    });
    return [low, high];
  }

  atMost(a: Sum, b: Sum): void {
    this.confine(minus(a, b), Number.NEGATIVE_INFINITY, 0);
  }

  confine(sum: Sum, least: number, most: number): void {
    const [low, high] = this.range(sum);
    if (least <= low && high <= most) return;
    this.spend(sum.factors.size);
    const row = this.rowOf(sum, least, most);
    if (row.least > row.most) this.isContradicted = true;
    else if (row.columns.length > 1) this.rows.push(row);
    else {
      const [column] = row.columns;
      const ends = [row.least, row.most].map((end) => end * row.factors[0] + 0);
      this.lows[column] = Math.min(...ends);
      this.highs[column] = Math.max(...ends);
    }
  }

  /** In lowest terms, which rounds its limits inwards. */
  rowOf(sum: Sum, least = Number.NEGATIVE_INFINITY, most = Number.POSITIVE_INFINITY): Row {
    const [low, high] = this.range(sum);
    const divisor = divisorOf(sum);
    const columns = Int32Array.from(sum.factors.keys());
    const factors = Float64Array.from(sum.factors.values());
    let magnitude = 0;
    for (let at = 0; at < columns.length; at++) {
      factors[at] /= divisor;
      magnitude += Math.abs(factors[at]) * Math.max(1, -this.lows[columns[at]], this.highs[columns[at]]);
    }
    return {
      columns,
      factors,
      least: Math.ceil((Math.max(least, low) - sum.constant) / divisor),
      most: Math.floor((Math.min(most, high) - sum.constant) / divisor),
      magnitude: exact(magnitude),
    };
  }

  /** Counts work towards the size at which the engine declines. */
  spend(entries: number): void {
    this.entries += entries;
    if (this.entries > MOST_ENTRIES) throw new Unsuitable();
  }
}

/** The greatest common divisor of the factors, or 1 if there are none. */
export function divisorOf(sum: Sum): number {
  let divisor: Int = 0;
  for (const factor of sum.factors.values()) if (divisor !== 1) divisor = gcd(divisor, factor);
  return Number(divisor) || 1;
}

export function levelOf(sum: Sum, values: Float64Array): number {
  let level = sum.constant;
  for (const [column, factor] of sum.factors) level += factor * values[column];
  return level;
}

export function activityOf({ columns, factors }: Pick<Row, "columns" | "factors">, values: Float64Array): number {
  let activity = 0;
  for (let at = 0; at < columns.length; at++) activity += factors[at] * values[columns[at]];
  return activity;
}
