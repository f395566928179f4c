// What the simplex method minimises.
import * as int from "../../base/integer.ts";
import type { Contest } from "../contest.ts";
import { Bounder } from "./bounder.ts";
import type { Cost, Formulation } from "./formulate.ts";
import { constant, divisorOf, type Row } from "./program.ts";

const TRIAL_WORK = 5_000_000;

export interface Aim {
  bounder: Bounder;
  /** The most that the bounder's cost may be in a point that is still wanted. */
  most(): number;
  /** Is told that no such point costs less than this. */
  proved(bound: number): void;
}

/** The contest's cost, in lowest terms, so that each bound rounds up further. */
export function aimAtCost(contest: Contest, { program, cutter }: Formulation, cost: Cost): Aim {
  const row = program.rowOf(cost.sum);
  const step = int.multiply(cost.step, divisorOf(cost.sum));
  const offset = int.add(cost.offset, int.multiply(cost.step, cost.sum.constant));
  return {
    bounder: new Bounder(program, program.rows, row, cutter),
    most() {
      if (contest.ceiling === undefined) return row.most;
      return Math.min(row.most, Number(int.divide(int.subtract(contest.ceiling, int.add(offset, 1)), step)));
    },
    proved(bound) {
      if (Number.isFinite(bound)) contest.raiseFloor(int.add(int.multiply(Math.ceil(bound) + 0, step), offset));
    },
  };
}

/**
 * With no cost, the longest row serves as one: it is often a budget, or an optimum that has been pinned. Of its two
 * limits, the one that is harder to meet is aimed at. The other is left to the check of each solution.
 */
export function aimAtLongestRow({ program, cutter }: Formulation): Aim {
  const none = program.rowOf(constant(0));
  const longest = program.rows.reduce((a, b) => (b.columns.length >= a.columns.length ? b : a), none);
  const others = program.rows.filter((row) => row !== longest);
  const [forwards, backwards] = [longest, negated(longest)].map((cost) => {
    const bounder = new Bounder(program, others, cost, cutter);
    bounder.reset();
    bounder.begin(0);
    const spare = cost.most - (bounder.bound(cost.most, TRIAL_WORK) ?? cost.least);
    return { bounder, spare, most: () => cost.most, proved() {} };
  });
  return forwards.spare <= backwards.spare ? forwards : backwards;
}

function negated(row: Row): Row {
  return { ...row, factors: row.factors.map((factor) => -factor), least: -row.most, most: -row.least };
}
