// Subset sums and even splits. Bounds say nothing about which totals can be hit, so the search is over the total itself:
// its range is halved, and a half is dropped if it holds no reachable total, or if the simplifier refutes it.
import * as int from "../../base/integer.ts";
import { FALSE } from "../../model/graph.ts";
import type { Range } from "../../model/ranges.ts";
import { Simplified } from "../../model/simplify/simplify.ts";
import type { Term } from "../../model/term.ts";
import { offerIfSolution } from "../candidate.ts";
import type { Contender, Contest, Entrant } from "../contest.ts";
import { Rewrite } from "../presolve/rewrite.ts";
import { findOneSum, type OneSum } from "./one-sum.ts";
import { Reachable } from "./reachable.ts";

const MOST_RULES = 12;
const EFFORT_PER_BOX = 200;
const STEPS_PER_EFFORT = 300;
/** Where ranges decide the rules, a few hundred boxes are enough. */
const HOPEFUL_BOXES = 2000;
const SHARES = { hopeful: 8, otherwise: 0.1 };

/** The range of the total, then those of the other unknowns. */
interface Box {
  ranges: Range[];
  /** Nothing in it costs less. */
  bound: int.Int;
}

/** A box with one value in each range. */
interface Point {
  ways: Iterator<number[], void>;
  others: Range[];
}

export const reachableTotals: Entrant = {
  name: "reachable totals",
  enter(contest) {
    const { simplified, cost, wanted } = contest;
    const { graph, required, narrowed } = simplified.problem;
    if (required.length + narrowed.size > MOST_RULES) return undefined;
    const costs = cost === undefined ? [] : [simplified.imageOf(cost)];
    const sum = findOneSum(graph, [...costs, ...required, ...narrowed]);
    // An unknown that no rule reads would multiply the solutions.
    if (!sum || (wanted > 1 && graph.unknowns().length > sum.amounts.size + sum.others.length)) return undefined;
    const reachable = Reachable.of([...sum.amounts.values()]);
    return reachable && new Halving(contest, sum, reachable);
  },
};

class Halving implements Contender {
  /** The most promising last. */
  private readonly boxes: Box[] = [];
  private point: Point | undefined;
  private opened = 0;

  constructor(
    private readonly contest: Contest,
    private readonly sum: OneSum,
    private readonly reachable: Reachable,
  ) {
    const { graph } = contest.simplified.problem;
    const end = (pick: typeof Math.min) => [...sum.amounts.values()].reduce((total, list) => total + pick(...list), 0);
    this.add([[end(Math.min), end(Math.max)], ...sum.others.map((unknown) => graph.range(unknown))]);
  }

  get share(): number {
    return this.opened < HOPEFUL_BOXES ? SHARES.hopeful : SHARES.otherwise;
  }

  turn(effort: number): boolean {
    const { contest, boxes } = this;
    const spent = () => this.opened * EFFORT_PER_BOX + this.reachable.work / STEPS_PER_EFFORT;
    for (const until = spent() + effort; spent() < until && !contest.isOver; this.opened++) {
      contest.surroundings.budget.check();
      if (this.point) {
        this.offerNextWay(this.point);
        continue;
      }
      const box = boxes.pop();
      if (!box) return true;
      if (contest.cost !== undefined) contest.raiseFloor(box.bound);
      if (!contest.isOver) this.open(box);
    }
    return false;
  }

  /** The rules cannot tell the ways to one total apart, so if one fails, all do. */
  private offerNextWay({ ways, others }: Point): void {
    const way = ways.next();
    if (way.done || !this.offer(way.value, others) || this.contest.wanted === 1) this.point = undefined;
  }

  private open({ ranges: [[low, high], ...rest] }: Box): void {
    const total = this.reachable.atLeast(Number(low));
    if (total > high) return;
    const ranges: Range[] = [[total, high], ...rest];
    const wide = ranges.findIndex(([min, max]) => min < max);
    if (wide < 0) {
      this.point = { ways: this.reachable.waysTo(total), others: rest };
      return;
    }
    const [min, max] = ranges[wide];
    const middle = int.divide(int.add(min, max), 2);
    this.add(ranges.with(wide, [int.add(middle, 1), max]));
    this.add(ranges.with(wide, [min, middle]));
  }

  /** Narrows the box by the rules, and keeps what is left. */
  private add(ranges: readonly Range[]): void {
    const { contest, sum, boxes } = this;
    const { budget } = contest.surroundings;
    const rewrite = new Rewrite(contest.simplified.problem, budget);
    const { graph } = rewrite;
    const unknowns = ranges.map((range) => graph.newInt(...range));
    for (const [term, { factor, offset }] of sum.copies) {
      rewrite.replace(term, graph.add(graph.multiply(unknowns[0], graph.int(factor)), graph.int(offset)));
    }
    for (const [at, other] of sum.others.entries()) {
      const isBool = contest.simplified.problem.graph.isBool(other);
      rewrite.replace(other, isBool ? graph.equal(unknowns[at + 1], graph.int(1)) : unknowns[at + 1]);
    }
    const cost = contest.cost === undefined ? graph.int(0) : rewrite.imageOf(contest.simplified.imageOf(contest.cost));
    if (contest.ceiling !== undefined) rewrite.demand(graph.less(cost, graph.int(contest.ceiling)));
    const narrowed = new Simplified(graph, rewrite.finish(), budget);
    if (narrowed.problem.required.includes(FALSE)) return;
    const rangeOf = (term: Term) => narrowed.problem.graph.range(narrowed.imageOf(term));
    const [bound] = rangeOf(cost);
    boxes.splice(boxes.findLastIndex((box) => box.bound >= bound) + 1, 0, { ranges: unknowns.map(rangeOf), bound });
  }

  private offer(picks: readonly number[], others: readonly Range[]): boolean {
    const { graph } = this.contest.simplified.problem;
    const values = new Map(
      [...this.sum.amounts.keys()].map((unknown, at) => [unknown, int.add(graph.min(unknown), picks[at])]),
    );
    for (const [at, other] of this.sum.others.entries()) values.set(other, others[at][0]);
    return offerIfSolution(this.contest, (unknown) => values.get(unknown) ?? graph.min(unknown));
  }
}
