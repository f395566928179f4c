// The state of the simplex method. Its variables are the columns, then a slack for each row in use, which is minus that
// row's scaled activity. All have two bounds, so every basis is dual feasible once each variable is on the right one.
import { Inverse } from "./inverse.ts";
import { activityOf, type Row } from "./program.ts";

export const MOST_ROWS = 1500;
export const NOT_BASIC = -1;
const DUAL_TOLERANCE = 1e-11;
const SOUND_PIVOT = 1e-7;

export class Basis {
  rows: Row[] = [];
  /** What each row is multiplied by, to bring its largest factor to 1. */
  scales: number[] = [];
  readonly inverse = new Inverse(MOST_ROWS);
  readonly lows: Float64Array;
  readonly highs: Float64Array;
  readonly values: Float64Array;
  readonly reducedCosts: Float64Array;
  readonly positionOf: Int32Array;
  readonly variableAt = new Int32Array(MOST_ROWS);
  /** The column that `solveFor` was last asked for, in terms of the basis. */
  readonly solved = new Float64Array(MOST_ROWS);
  /** For each column, pairs of a row's index and its scaled factor. */
  private entries: number[][];
  private readonly gathered = new Float64Array(MOST_ROWS);

  constructor(private readonly costs: Float64Array) {
    const most = costs.length + MOST_ROWS;
    [this.lows, this.highs, this.values, this.reducedCosts] = [0, 0, 0, 0].map(() => new Float64Array(most));
    this.reducedCosts.set(costs);
    this.positionOf = new Int32Array(most).fill(NOT_BASIC);
    this.entries = Array.from(costs, () => []);
  }

  get columnCount(): number {
    return this.costs.length;
  }

  /** Its slack starts in the basis. */
  add(row: Row): void {
    const index = this.rows.push(row) - 1;
    const scale = 1 / row.factors.reduce((largest, factor) => Math.max(largest, Math.abs(factor)), 1);
    const slack = this.columnCount + index;
    const basic: [number, number][] = [];
    for (let at = 0; at < row.columns.length; at++) {
      const column = row.columns[at];
      this.entries[column].push(index, row.factors[at] * scale);
      if (this.positionOf[column] !== NOT_BASIC) basic.push([this.positionOf[column], row.factors[at] * scale]);
    }
    this.scales.push(scale);
    this.inverse.grow(basic);
    this.lows[slack] = -row.most * scale;
    this.highs[slack] = -row.least * scale;
    this.values[slack] = -activityOf(row, this.values) * scale;
    this.reducedCosts[slack] = 0;
    this.positionOf[slack] = index;
    this.variableAt[index] = slack;
  }

  /** Puts each variable outside the basis on the bound that its reduced cost asks for. */
  settle(): void {
    const { lows, highs, values, reducedCosts, positionOf } = this;
    for (let variable = this.columnCount + this.rows.length - 1; variable >= 0; variable--) {
      if (positionOf[variable] !== NOT_BASIC) continue;
      const reduced = reducedCosts[variable];
      const isHigh =
        Math.abs(reduced) < DUAL_TOLERANCE ? 2 * values[variable] > lows[variable] + highs[variable] : reduced < 0;
      const bound = isHigh ? highs[variable] : lows[variable];
      if (bound !== values[variable]) this.move(variable, bound);
    }
    this.followMoves();
  }

  /** Moves variables that are outside the basis to their other bounds. */
  cross(variables: Int32Array): void {
    const { lows, highs, values } = this;
    for (const variable of variables)
      this.move(variable, values[variable] === lows[variable] ? highs[variable] : lows[variable]);
    this.followMoves();
  }

  /** `followMoves` must come next. */
  private move(variable: number, to: number): void {
    this.gather(variable, to - this.values[variable]);
    this.values[variable] = to;
  }

  private followMoves(): void {
    this.inverse.solve(this.gathered, this.solved);
    this.shiftBasics(1);
  }

  solveFor(variable: number): void {
    this.gather(variable, 1);
    this.inverse.solve(this.gathered, this.solved);
  }

  shiftBasics(step: number): void {
    const { values, variableAt, solved } = this;
    for (let position = this.rows.length - 1; position >= 0; position--) {
      values[variableAt[position]] -= step * solved[position];
    }
  }

  /** The variable that was just solved for takes this position. */
  exchange(position: number, variable: number): void {
    this.inverse.replace(position, this.solved);
    this.positionOf[this.variableAt[position]] = NOT_BASIC;
    this.positionOf[variable] = position;
    this.variableAt[position] = variable;
  }

  /** Subtracts multiples of the scaled rows, slacks included, from a vector over the variables. It gives its steps. */
  subtractRows(multiples: Float64Array, from: Float64Array): number {
    let steps = 0;
    for (let index = 0; index < this.rows.length; index++) {
      if (multiples[index] === 0) continue;
      const { columns, factors } = this.rows[index];
      const multiple = multiples[index] * this.scales[index];
      for (let at = 0; at < columns.length; at++) from[columns[at]] -= multiple * factors[at];
      from[this.columnCount + index] -= multiples[index];
      steps += columns.length;
    }
    return steps;
  }

  /** Works the same basis out afresh, to shed rounding errors, and drops the rows that are slack and not wanted. */
  renew(isWanted: (row: Row) => boolean): void {
    const { columnCount, positionOf, values, variableAt, solved } = this;
    const tight = new Set(this.rows.filter((_, index) => positionOf[columnCount + index] === NOT_BASIC));
    const kept = this.rows.filter((row) => tight.has(row) || isWanted(row));
    const basic = variableAt.slice(0, this.rows.length).filter((variable) => variable < columnCount);
    if (!values.every(Number.isFinite)) values.fill(0);
    this.rows = [];
    this.scales = [];
    this.entries = this.entries.map(() => []);
    this.inverse.size = 0;
    positionOf.fill(NOT_BASIC);
    for (const row of kept) this.add(row);
    for (const column of basic) {
      this.solveFor(column);
      let best = NOT_BASIC;
      for (let position = 0; position < kept.length; position++) {
        if (variableAt[position] < columnCount || !tight.has(kept[position])) continue;
        if (Math.abs(solved[position]) > (best === NOT_BASIC ? SOUND_PIVOT : Math.abs(solved[best]))) best = position;
      }
      if (best !== NOT_BASIC) this.exchange(best, column);
    }
    this.reprice();
    this.settle();
  }

  private reprice(): void {
    const { costs, rows, variableAt, reducedCosts } = this;
    const duals = new Float64Array(rows.length);
    for (let position = 0; position < rows.length; position++) {
      const cost = variableAt[position] < costs.length ? costs[variableAt[position]] : 0;
      const line = this.inverse.lines[position];
      if (cost !== 0) for (let index = 0; index < rows.length; index++) duals[index] += cost * line[index];
    }
    reducedCosts.fill(0).set(costs);
    this.subtractRows(duals, reducedCosts);
    for (let position = 0; position < rows.length; position++) reducedCosts[variableAt[position]] = 0;
  }

  private gather(variable: number, amount: number): void {
    if (variable >= this.columnCount) {
      this.gathered[variable - this.columnCount] += amount;
      return;
    }
    const entries = this.entries[variable];
    for (let at = 0; at < entries.length; at += 2) this.gathered[entries[at]] += amount * entries[at + 1];
  }
}
