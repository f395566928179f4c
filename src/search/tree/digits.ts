// Lists the solutions of a problem that is all digits in houses, through the kernel for those.
import { lowestBit } from "../../base/counting.ts";
import type { Variable } from "../../propagate/store.ts";
import { EXHAUSTED, FOUND } from "../digits/assembly/layout.ts";
import { type Kernel, loadKernel, releaseKernel } from "../digits/kernel.ts";
import { type Parts, partsOf } from "../digits/parts.ts";
import type { Space, Work } from "./space.ts";

/** The kernel's units of work in one of a network's. */
const CYCLES_PER_STEP = 25;

export class DigitSearch {
  /** Undefined if the problem does not suit it. Every unknown must be one that tells solutions apart. */
  static of(space: Space): DigitSearch | undefined {
    const { store, problem, contest, branching } = space;
    const shown = new Set(contest.wanted > 1 ? problem.watched : branching.deciding);
    const isShown = (variable: Variable) => shown.has(variable) || store.isFixed(variable);
    if (problem.orders.length > 0 || !branching.deciding.every(isShown)) return undefined;
    const parts = partsOf(store, problem.propagators);
    const kernel = parts && loadKernel(parts, space.random.word(), Boolean(contest.surroundings.seed));
    return kernel && new DigitSearch(space, parts, kernel);
  }

  private constructor(
    private readonly space: Space,
    private readonly parts: Parts,
    private readonly kernel: Kernel,
  ) {}

  *run(): Work<void> {
    const { space, kernel } = this;
    const { network } = space;
    for (;;) {
      const before = kernel.workDone();
      const stop = kernel.advance((space.untilWork - network.work) * CYCLES_PER_STEP);
      network.work += Math.ceil((kernel.workDone() - before) / CYCLES_PER_STEP);
      space.tree.failures = kernel.failures.value;
      if (stop === EXHAUSTED) return;
      if (stop === FOUND) this.offer();
      if (stop !== FOUND || space.contest.isOver) yield;
    }
  }

  dispose(): void {
    releaseKernel(this.kernel);
  }

  private offer(): void {
    const { space, kernel } = this;
    const { variables, bases } = this.parts.cells;
    const { store } = space;
    const masks = new Uint16Array(kernel.memory.buffer, kernel.MASKS.value, variables.length);
    const mark = store.mark();
    for (const [cell, variable] of variables.entries()) store.fix(variable, bases[cell] + lowestBit(masks[cell]));
    space.offer();
    store.undo(mark);
  }
}
