// Linear bounds, for packing, covering, assigning, routing and other costs that are weighted sums.
import { addStat, timed } from "../../base/stats.ts";
import { offerIfSolution } from "../candidate.ts";
import type { Contender, Contest, Entrant } from "../contest.ts";
import { type Aim, aimAtCost, aimAtLongestRow } from "./aim.ts";
import { type Formulation, formulate } from "./formulate.ts";
import { leadAt } from "./lead.ts";
import { levelOf, type Sum, Unsuitable } from "./program.ts";
import { hasWeightedSum, looksLinear, pricesChoices } from "./shape.ts";
import { Tree } from "./tree.ts";

const STEPS_PER_EFFORT = 200;
const STEPS_TO_CHECK_A_TERM = 100;
/** The clock is read after this many steps. */
const STRETCH = 2_000_000;
const MOST_TERMS = 100_000;
/** Problems that have no cost, or are far from linear, are seldom helped. They pay nothing unless they are hard. */
const WAITS = { withCost: 140_000, without: 1_000_000 };
const SHARES = { least: 0.03, loose: 0.1, doubtful: 0.5, narrowCost: 1, most: 4 };
const TOO_LOOSE = 0.2;
/** With tight rows, a bound within this share of the best solution keeps a fair turn, since a proof may be near. */
const NEAR = { gap: 0.1, share: 1 };
/** Closing this much of the gap between the bound and the best solution, in a usual turn, earns a usual turn. */
const FAIR_PROGRESS = 0.03;
const IDLE_NODES = 10;
const MOST_IDLE = 0.1;

export const linearBounds: Entrant = {
  name: "linear bounds",
  waitsFor(contest) {
    if (isPromising(contest)) return 0;
    if (contest.cost !== undefined) return WAITS.withCost;
    return hasWeightedSum(contest.simplified.problem.graph) ? WAITS.without : Number.POSITIVE_INFINITY;
  },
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

function isPromising({ cost, hasNarrowCost, model, simplified }: Contest): boolean {
  const { problem } = simplified;
  if (cost === undefined) return model.optimum !== undefined && looksLinear(problem);
  return looksLinear(problem) || (!hasNarrowCost && pricesChoices(problem.graph, simplified.imageOf(cost)));
}

class Bounding implements Contender {
  share: number;
  private readonly isTight: boolean;
  private readonly aim: Aim;
  private readonly tree: Tree;

  constructor(
    private readonly contest: Contest,
    formulation: Formulation,
  ) {
    const { program, cost, unknowns, looseness } = formulation;
    const isTight = looseness < TOO_LOOSE;
    this.isTight = isTight;
    this.share = isTight && isPromising(contest) ? this.mostShare : isTight && cost ? SHARES.doubtful : SHARES.loose;
    this.aim = cost ? aimAtCost(contest, formulation, cost) : aimAtLongestRow(formulation);
    const { bounder, most } = this.aim;
    this.tree = new Tree(program, bounder, {
      deciding: [...unknowns.values()].flatMap((sum) => [...sum.factors.keys()]),
      isListing: !cost && contest.wanted > 1,
      most,
      mayCutEarly: () => contest.ceiling !== undefined && !contest.hasNarrowCost,
      noteRoot: (bound) => {
        this.aim.proved(bound);
        if (cost) contest.lead = leadAt(contest, formulation, bounder, Math.ceil(bound));
      },
      consider(point) {
        bounder.spend(STEPS_TO_CHECK_A_TERM * contest.simplified.problem.graph.size);
        offerIfSolution(contest, (unknown) => levelOf(unknowns.get(unknown) as Sum, point));
        return !contest.isOver;
      },
    });
  }

  turn(effort: number): boolean {
    const { contest } = this;
    const before = { gap: this.gap, count: contest.count, restarts: this.tree.restarts };
    const isDone = timed(contest.surroundings.stats, "linearSeconds", () => this.work(effort * STEPS_PER_EFFORT));
    // A first bound is no sign of promise.
    const hasBetterRows = this.tree.restarts > before.restarts;
    if (!Number.isFinite(before.gap) && this.share <= 1 && !hasBetterRows) return isDone;
    const closed = hasBetterRows ? Number.POSITIVE_INFINITY : Math.abs(1 - this.gap / before.gap) || 0;
    const earned = Math.max(closed / this.share / FAIR_PROGRESS, contest.count > before.count ? SHARES.most : 0);
    const isNear = this.isTight && contest.best && this.gap < NEAR.gap * Math.abs(this.aim.most());
    const [least, most] = isNear ? [NEAR.share, SHARES.most] : [SHARES.least, this.mostShare];
    this.share = Math.min(Math.max(Math.sqrt(this.share * earned), this.share / 4, least), most);
    return isDone;
  }

  /** It stops early once a good part of the turn has gone on branching that brought nothing. */
  private work(steps: number): boolean {
    const { contest, tree, aim } = this;
    const until = aim.bounder.work + steps;
    let idle = 0;
    while (aim.bounder.work < until && !contest.isOver) {
      contest.surroundings.budget.check();
      const { gap } = this;
      const { nodes } = tree;
      if (tree.search(Math.min(until, aim.bounder.work + STRETCH))) return true;
      aim.proved(tree.bound);
      const isIdle = tree.nodes > nodes + IDLE_NODES && Math.abs(this.gap - gap) < 1e-3 && contest.cost !== undefined;
      idle = isIdle ? idle + STRETCH : 0;
      if (idle >= steps * MOST_IDLE) break;
    }
    return false;
  }

  dispose(): void {
    addStat(this.contest.surroundings.stats, "linearNodes", this.tree.nodes);
    addStat(this.contest.surroundings.stats, "pivots", this.aim.bounder.pivots);
    addStat(this.contest.surroundings.stats, "linearSteps", this.aim.bounder.work);
  }

  private get mostShare(): number {
    return this.contest.hasNarrowCost ? SHARES.narrowCost : SHARES.most;
  }

  private get gap(): number {
    return this.aim.most() - this.tree.bound;
  }
}
