import type { Basis } from "./basis.ts";
import type { Column } from "./program.ts";

const WHOLE_ENOUGH = 1e-6;
const TRY_OUTS = { forEach: 3, atOnce: 6 };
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
  private readonly tryOuts: Uint8Array;

  constructor(
    private readonly basis: Basis,
    private readonly maySplit: readonly boolean[],
  ) {
    this.gains = new Float64Array(2 * basis.columnCount + 2).fill(1, -2);
    this.trials = this.gains.slice();
    this.tryOuts = new Uint8Array(basis.columnCount);
  }

  record({ column, last, value }: Split, isUp: boolean, gain: number): void {
    const distance = isUp ? last + 1 - value : value - last;
    if (!(distance > WHOLE_ENOUGH) || !Number.isFinite(gain)) return;
    for (const entry of [column, this.basis.columnCount]) {
      this.gains[2 * entry + Number(isUp)] += Math.max(gain, 0) / distance;
      this.trials[2 * entry + Number(isUp)]++;
    }
  }

  /** The split that should raise the bound most. Columns that are new to it are tried out first, if it has a way. */
  mostTelling(tryOut?: (split: Split, isUp: boolean) => number): Split | undefined {
    const splits = this.fractions();
    const score = ({ column, last, value }: Split) =>
      this.expected(2 * column, value - last) * this.expected(2 * column + 1, last + 1 - value);
    if (tryOut && splits.length > 1) {
      const untried = splits.filter(({ column }) => this.tryOuts[column] < TRY_OUTS.forEach);
      for (const split of untried.sort((a, b) => score(b) - score(a)).slice(0, TRY_OUTS.atOnce)) {
        this.tryOuts[split.column]++;
        for (const isUp of [false, true]) this.record(split, isUp, tryOut(split, isUp));
      }
    }
    return greatest(splits, score);
  }

  /** The split whose upper half is nearest to hand. Following these leads soonest to a solution. */
  mostHopeful(): Split | undefined {
    return greatest(this.fractions(), ({ last, value }) => value - last);
  }

  private fractions(): Split[] {
    const { lows, highs, values, variableAt, rows } = this.basis;
    const splits: Split[] = [];
    for (let position = 0; position < rows.length; position++) {
      const column = variableAt[position];
      const value = values[column];
      if (!this.maySplit[column] || !(value > lows[column] && value < highs[column])) continue;
      if (Math.abs(value - Math.round(value)) > WHOLE_ENOUGH) splits.push({ column, last: Math.floor(value), value });
    }
    return splits;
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

function greatest(splits: readonly Split[], score: (split: Split) => number): Split | undefined {
  let best = splits.at(0);
  let bestScore = 0;
  for (const split of splits) {
    const own = score(split);
    if (own <= bestScore) continue;
    best = split;
    bestScore = own;
  }
  return best;
}
