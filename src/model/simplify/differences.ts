import { Op } from "../graph.ts";
import type { Term } from "../model.ts";
import type { Knowledge } from "./knowledge.ts";

/** The search from one term, and all of them together, stop after this many steps. */
const STEPS = { each: 2000, all: 1_000_000 };

/** Orders known between terms bound their differences, which their own bounds would not: `a < b < c` gives `c - a >= 2`. */
export function inferDifferences(known: Knowledge, live: Int32Array): void {
  const { graph } = known;
  const comparisons: Term[] = [];
  const differences: [difference: Term, a: Term, b: Term][] = [];
  for (const term of live) {
    const op = graph.op(term);
    if (op === Op.LessOrEqual && known.isFixed(term) && !graph.isConstant(graph.operand(term, 1)))
      comparisons.push(term);
    if (op !== Op.Sum || graph.arity(term) !== 2) continue;
    for (let side = 0; side < 2; side++) {
      const negated = graph.operand(term, side);
      if (!graph.hasConstantOperand(negated, Op.Multiply) || graph.min(graph.operand(negated, 1)) !== -1) continue;
      differences.push([term, graph.operand(term, 1 - side), graph.operand(negated, 0)]);
    }
  }
  if (comparisons.length === 0 || differences.length === 0) return;
  const orders = new Orders();
  for (const term of comparisons) {
    const [a, b] = graph.operands(term);
    if (known.min(term) === 1) orders.add(a, b, 0);
    else orders.add(b, a, 1);
  }
  for (const [difference, a, b] of differences) {
    const above = orders.gap(b, a);
    const below = orders.gap(a, b);
    if (above !== undefined) known.atLeast(difference, above);
    if (below !== undefined) known.atMost(difference, 0 - below);
  }
}

class Orders {
  private readonly uppers = new Map<Term, [upper: Term, gap: number][]>();
  private readonly reached = new Map<Term, Map<Term, number>>();
  private stepsLeft = STEPS.all;

  add(lower: Term, upper: Term, gap: number): void {
    const uppers = this.uppers.get(lower);
    if (uppers) uppers.push([upper, gap]);
    else this.uppers.set(lower, [[upper, gap]]);
  }

  /** How far the second is known to be above the first, if at all. */
  gap(lower: Term, upper: Term): number | undefined {
    if (!this.uppers.has(lower)) return undefined;
    const gaps = this.reached.get(lower) ?? this.search(lower);
    this.reached.set(lower, gaps);
    return gaps.get(upper);
  }

  private search(start: Term): Map<Term, number> {
    const gaps = new Map([[start, 0]]);
    const queue = [start];
    const stopAt = Math.max(this.stepsLeft - STEPS.each, 0);
    for (const lower of queue) {
      for (const [upper, step] of this.uppers.get(lower) ?? []) {
        this.stepsLeft--;
        const gap = (gaps.get(lower) as number) + step;
        if (gap <= (gaps.get(upper) ?? -1)) continue;
        gaps.set(upper, gap);
        queue.push(upper);
      }
      if (this.stepsLeft <= stopAt) break;
    }
    return gaps;
  }
}
