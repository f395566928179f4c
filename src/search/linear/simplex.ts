// The bounded dual simplex method, in floating point. Nothing that it says is trusted: see proof.ts.
import { Basis, NOT_BASIC } from "./basis.ts";
import type { Row } from "./program.ts";

/** "stuck" is a pivot too small to take. */
export type Step = "moved" | "optimal" | "infeasible" | "stuck";

const PRIMAL_TOLERANCE = 1e-7;
const PIVOT_TOLERANCE = 1e-9;
const RATIO_TIE = 1e-11;
/** Costs are nudged apart, so that the method does not stall on ties. This is the most that it may lose of a bound. */
const WHOLE_NUDGE = 0.01;
const GOLDEN_RATIO = 0.6180339887498949;

export class Simplex {
  readonly basis: Basis;
  pivots = 0;
  private steps = 0;
  private readonly costScale: number;
  /** How the leaving variable changes with each of the others. */
  private readonly slopes: Float64Array;
  private readonly candidates: Int32Array;
  private readonly ratios: Float64Array;
  private leaving = 0;
  /** 1 if the leaving variable must fall, and -1 if it must rise. */
  private side = 1;

  constructor(cost: Row, lows: readonly number[], highs: readonly number[]) {
    this.costScale = cost.factors.reduce((largest, factor) => Math.max(largest, Math.abs(factor)), 1);
    const costs = new Float64Array(lows.length);
    for (const [at, column] of cost.columns.entries()) costs[column] = cost.factors[at];
    for (let column = 0; column < costs.length; column++) {
      const nudge = (WHOLE_NUDGE * (1 + ((column * GOLDEN_RATIO) % 1))) / (2 * costs.length);
      costs[column] = (costs[column] + nudge / Math.max(1, highs[column] - lows[column])) / this.costScale;
    }
    this.basis = new Basis(costs);
    this.slopes = new Float64Array(this.basis.values.length);
    this.ratios = new Float64Array(this.slopes.length);
    this.candidates = new Int32Array(this.slopes.length);
  }

  /** In steps of an inner loop. */
  get work(): number {
    return this.steps + this.basis.inverse.work;
  }

  /** For each row in use, its price in units of the cost. */
  duals(): number[] {
    const { scales, reducedCosts, columnCount } = this.basis;
    return scales.map((scale, index) => -reducedCosts[columnCount + index] * scale * this.costScale);
  }

  /** After "infeasible": the multiples of the rows that seem to contradict the bounds. */
  ray(): number[] {
    const line = this.basis.inverse.lines[this.leaving];
    return this.basis.scales.map((scale, index) => this.side * line[index] * scale);
  }

  step(): Step {
    const { basis, slopes } = this;
    const { values, reducedCosts } = basis;
    const excess = this.chooseLeaving();
    if (excess === 0) return "optimal";
    const count = basis.columnCount + basis.rows.length;
    slopes.fill(0, 0, count);
    this.steps += basis.subtractRows(basis.inverse.lines[this.leaving], slopes) + 4 * count + 100;
    const entering = this.chooseEntering(excess);
    if (entering === NOT_BASIC) return "infeasible";
    basis.solveFor(entering);
    const pivot = basis.solved[this.leaving];
    if (!(Math.abs(pivot + slopes[entering]) < 1e-4 * Math.abs(pivot))) return "stuck";

    const price = reducedCosts[entering] / slopes[entering];
    if (price !== 0) subtractMultiple(reducedCosts, price, slopes, count);
    reducedCosts[entering] = 0;
    const leaver = basis.variableAt[this.leaving];
    const bound = this.side > 0 ? basis.highs[leaver] : basis.lows[leaver];
    const distance = (values[leaver] - bound) / pivot;
    basis.shiftBasics(distance);
    values[entering] += distance;
    values[leaver] = bound;
    basis.exchange(this.leaving, entering);
    this.pivots++;
    return "moved";
  }

  /** How far the chosen variable is outside its bounds, or 0 if none is. */
  private chooseLeaving(): number {
    const { lows, highs, values, variableAt, inverse } = this.basis;
    let bestScore = 0;
    let bestExcess = 0;
    for (let position = 0; position < inverse.size; position++) {
      const variable = variableAt[position];
      const value = values[variable];
      const excess = Math.max(value - highs[variable], lows[variable] - value);
      if (excess <= PRIMAL_TOLERANCE + Math.abs(value) * 1e-13) continue;
      const score = (excess * excess) / inverse.lengths[position];
      if (!(score > bestScore)) continue;
      bestScore = score;
      bestExcess = excess;
      this.leaving = position;
      this.side = value > highs[variable] ? 1 : -1;
    }
    return bestExcess;
  }

  /** The long-step ratio test: variables too short to take up the excess cross to their other bound instead. */
  private chooseEntering(excess: number): number {
    const { basis, slopes, candidates, ratios } = this;
    const { lows, highs } = basis;
    const all = this.listCandidates();
    let left = excess;
    for (let count = all; count > 0; count--) {
      let best = 0;
      for (let at = 1; at < count; at++) {
        const lead = ratios[best] - ratios[at];
        if (lead < -RATIO_TIE) continue;
        if (lead > RATIO_TIE || Math.abs(slopes[candidates[at]]) > Math.abs(slopes[candidates[best]])) best = at;
      }
      this.steps += count;
      const variable = candidates[best];
      left -= Math.abs(slopes[variable]) * (highs[variable] - lows[variable]);
      if (left <= PRIMAL_TOLERANCE) {
        if (count < all) basis.cross(candidates.subarray(count, all));
        return variable;
      }
      candidates[best] = candidates[count - 1];
      candidates[count - 1] = variable;
      ratios[best] = ratios[count - 1];
    }
    return NOT_BASIC;
  }

  /** The variables that can move so as to bring the leaving one towards its bound. */
  private listCandidates(): number {
    const { slopes, side } = this;
    const { lows, highs, values, reducedCosts, positionOf } = this.basis;
    let count = 0;
    for (let variable = this.basis.columnCount + this.basis.rows.length - 1; variable >= 0; variable--) {
      const slope = side * slopes[variable];
      if (slope === 0 || positionOf[variable] !== NOT_BASIC) continue;
      // A gentle slope still counts if the variable can go a long way.
      if (Math.abs(slope) * Math.max(1, highs[variable] - lows[variable]) < PIVOT_TOLERANCE) continue;
      if (values[variable] === (slope < 0 ? highs[variable] : lows[variable])) continue;
      this.candidates[count] = variable;
      this.ratios[count++] = Math.max(0, -reducedCosts[variable] / slope);
    }
    return count;
  }
}

function subtractMultiple(from: Float64Array, times: number, other: Float64Array, count: number): void {
  for (let at = 0; at < count; at++) from[at] -= times * other[at];
}
