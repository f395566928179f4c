// Linear bounds, for packing, covering, assigning, routing and other costs that are weighted sums.
import { addStat, timed } from "../../base/stats.ts";
import { offerIfSolution } from "../candidate.ts";
import type { Contender, Contest, Entrant } from "../contest.ts";
import { type Aim, aimAtCost, aimAtLongestRow } from "./aim.ts";
import { type Formulation, formulate } from "./formulate.ts";
import { levelOf, type Sum, Unsuitable } from "./program.ts";
import { looksLinear } from "./shape.ts";
import { Tree } from "./tree.ts";

const STEPS_PER_EFFORT = 200;
const STEPS_TO_CHECK_A_TERM = 100;
/** The clock is read after this many steps. */
const STRETCH = 4_000_000;
const MOST_TERMS = 100_000;
/** Problems that have no cost, or are far from linear, are seldom helped. They pay nothing unless they are hard. */
const WAIT_IF_UNPROMISING = 1_000_000;
const SHARES = { least: 0.03, loose: 0.1, most: 4 };
const TOO_LOOSE = 0.2;
/** A turn that closes this much of the gap between the bound and the best solution earns a longer one. */
const GOOD_PROGRESS = 0.04;

export const linearBounds: Entrant = {
  name: "linear bounds",
  waitsFor: ({ cost, model, simplified }) =>
    (cost !== undefined || model.optimum) && looksLinear(simplified.problem) ? 0 : WAIT_IF_UNPROMISING,
  enter(contest) {
    const { simplified, cost } = contest;
    if (simplified.problem.graph.size > MOST_TERMS) return undefined;
    try {
      return timed(contest.surroundings.stats, "linearSeconds", () => {
        return new Bounding(
          contest,
          formulate(simplified.problem, cost === undefined ? cost : simplified.imageOf(cost)),
        );
      });
    } catch (error) {
      if (error instanceof Unsuitable) return undefined;
      throw error;
    }
  },
};

class Bounding implements Contender {
  share: number;
  private readonly aim: Aim;
  private readonly tree: Tree;

  constructor(
    private readonly contest: Contest,
    formulation: Formulation,
  ) {
    const { program, cost, unknowns, looseness } = formulation;
    this.share = looseness < TOO_LOOSE && looksLinear(contest.simplified.problem) ? SHARES.most : SHARES.loose;
    this.aim = cost ? aimAtCost(contest, formulation, cost) : aimAtLongestRow(formulation);
    const { bounder, most } = this.aim;
    this.tree = new Tree(program, bounder, {
      deciding: [...unknowns.values()].flatMap((sum) => [...sum.factors.keys()]),
      isListing: !cost && contest.wanted > 1,
      most,
      consider(point) {
        bounder.spend(STEPS_TO_CHECK_A_TERM * contest.simplified.problem.graph.size);
        offerIfSolution(contest, (unknown) => levelOf(unknowns.get(unknown) as Sum, point));
        return !contest.isOver;
      },
    });
  }

  turn(effort: number): boolean {
    const { contest, tree, aim } = this;
    const { budget, stats } = contest.surroundings;
    const until = aim.bounder.work + effort * STEPS_PER_EFFORT;
    const before = { gap: this.gap, count: contest.count };
    const isDone = timed(stats, "linearSeconds", () => {
      while (aim.bounder.work < until && !contest.isOver) {
        budget.check();
        if (tree.search(Math.min(until, aim.bounder.work + STRETCH))) return true;
        aim.proved(tree.bound);
      }
      return false;
    });
    const hasGained = contest.count > before.count || this.gap < before.gap * (1 - GOOD_PROGRESS);
    if (hasGained) this.share = Math.min(this.share * 2, SHARES.most);
    else this.share = Math.max(this.share / 4, SHARES.least);
    return isDone;
  }

  dispose(): void {
    addStat(this.contest.surroundings.stats, "linearNodes", this.tree.nodes);
    addStat(this.contest.surroundings.stats, "pivots", this.aim.bounder.pivots);
    addStat(this.contest.surroundings.stats, "linearSteps", this.aim.bounder.work);
  }

  private get gap(): number {
    return this.aim.most() - this.tree.bound;
  }
}
