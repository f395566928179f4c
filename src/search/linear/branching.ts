import type { Basis } from "./basis.ts";
import type { Column } from "./program.ts";

const WHOLE_ENOUGH = 1e-6;
const LEAST_GAIN = 1e-6;

/** Splits a box in two: the column is at most `last`, or it is more. */
export interface Split {
  column: Column;
  last: number;
  /** Where the simplex method had the column. */
  value: number;
}

/** Chooses where to split, by how much splitting each column has raised the bound before (pseudo-costs). */
export class Branching {
  /** Two entries for each column, down and up, and then two for all columns together. */
  private readonly gains: Float64Array;
  private readonly trials: Float64Array;

  constructor(private readonly basis: Basis) {
    this.gains = new Float64Array(2 * basis.columnCount + 2).fill(1, -2);
    this.trials = this.gains.slice();
  }

  record({ column, last, value }: Split, isUp: boolean, gain: number): void {
    const distance = isUp ? last + 1 - value : value - last;
    if (!(distance > WHOLE_ENOUGH) || !Number.isFinite(gain)) return;
    for (const entry of [column, this.basis.columnCount]) {
      this.gains[2 * entry + Number(isUp)] += Math.max(gain, 0) / distance;
      this.trials[2 * entry + Number(isUp)]++;
    }
  }

  /** Undefined if every column has a whole value. */
  atFraction(): Split | undefined {
    const { lows, highs, values, variableAt, rows, columnCount } = this.basis;
    let best: Split | undefined;
    let bestScore = 0;
    for (let position = 0; position < rows.length; position++) {
      const column = variableAt[position];
      const value = values[column];
      if (column >= columnCount || !(value > lows[column] && value < highs[column])) continue;
      const last = Math.floor(value);
      const fraction = value - last;
      if (fraction < WHOLE_ENOUGH || fraction > 1 - WHOLE_ENOUGH) continue;
      const score = this.expected(2 * column, fraction) * this.expected(2 * column + 1, 1 - fraction);
      if (score <= bestScore) continue;
      bestScore = score;
      best = { column, last, value };
    }
    return best;
  }

  /** Halves the first of these columns that is open, preferring one off its least value. Undefined if none is open. */
  amongOpen(columns: readonly Column[]): Split | undefined {
    const { lows, highs, values } = this.basis;
    const open = columns.filter((each) => lows[each] < highs[each]);
    const column = open.find((each) => values[each] > lows[each] + 0.5) ?? open.at(0);
    if (column === undefined) return undefined;
    return { column, last: Math.floor((lows[column] + highs[column]) / 2), value: Math.round(values[column]) };
  }

  private expected(entry: number, distance: number): number {
    const known = this.trials[entry] > 0 ? entry : 2 * this.basis.columnCount + (entry & 1);
    return Math.max(this.gains[known] / this.trials[known], LEAST_GAIN) * distance;
  }
}
