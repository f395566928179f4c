import type { Network } from "../../propagate/network.ts";
import type { Variable } from "../../propagate/store.ts";

/** It looks ahead where the last subtree at that depth took this many times as long as looking does. */
const WORTHWHILE = 6;
/** A subtree's size is guessed as the eighth root of the ways left to fill the variables. Square roots are the same everywhere. */
const ROOTS = Array.from({ length: 32 }, (_, size) => Math.sqrt(Math.sqrt(Math.sqrt(size))));
const MOST_VARIABLES = 400;
/** For one choice. Bounds that creep could otherwise take for ever. */
const MOST_WORK = 5_000_000;

/**
 * Near the top of a large tree, a good choice of variable saves far more than it costs to try every value of each, and to
 * see which leaves the least to search.
 */
export class Lookahead {
  /** By depth, the work of the last subtree that was finished there. */
  private readonly subtreeWork: number[] = [];
  private lastCost = 200_000;

  /** Undefined unless the variables are few, and all are small. */
  static over(network: Network, variables: readonly Variable[]): Lookahead | undefined {
    const isSmall = variables.every((variable) => network.store.mask(variable) !== 0);
    return isSmall && variables.length <= MOST_VARIABLES ? new Lookahead(network, variables) : undefined;
  }

  private constructor(
    private readonly network: Network,
    private readonly variables: readonly Variable[],
  ) {}

  noteSubtree(depth: number, work: number): void {
    this.subtreeWork[depth] = (work + (this.subtreeWork[depth] ?? work)) / 2;
  }

  /** Undefined where it would not pay. The store must be stable. */
  choose(depth: number): Variable | undefined {
    const { network, variables, subtreeWork } = this;
    const { store } = network;
    const expected = subtreeWork[depth] ?? (depth < subtreeWork.length ? network.work / 4 : 0);
    if (expected < WORTHWHILE * this.lastCost) return undefined;
    const started = network.work;
    const mark = store.mark();
    let best: Variable | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const variable of variables) {
      if (store.isFixed(variable)) continue;
      let size = 0;
      for (const value of store.values(variable)) {
        store.fix(variable, value);
        if (network.propagate(started + MOST_WORK) !== "failed") size += this.sizeLeft();
        store.undo(mark);
        network.rest();
        if (size >= least) break;
      }
      if (size >= least) continue;
      least = size;
      best = variable;
    }
    this.lastCost = (this.lastCost + network.work - started) / 2;
    return best;
  }

  private sizeLeft(): number {
    const { network, variables } = this;
    let size = 1;
    for (const variable of variables) size *= ROOTS[network.store.size(variable)];
    network.work += variables.length;
    return size;
  }
}
