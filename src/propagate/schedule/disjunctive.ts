import type { Propagator } from "../propagator.ts";
import { BOUNDS, type Store, type Variable } from "../store.ts";

/** Edge finding for tasks of positive lengths, no two of which overlap. */
export function disjunctive(starts: readonly Variable[], lengths: readonly number[]): Propagator {
  return new EdgeFinder(starts, lengths);
}

/**
 * For each deadline, takes the tasks that are due by then. They must fit, and another task that would not fit among
 * them must come after them. The same is then done with time reversed.
 */
class EdgeFinder implements Propagator {
  readonly wakesOn = BOUNDS;
  readonly isSlow = true;
  readonly cost: number;
  private readonly releases: Float64Array;
  private readonly deadlines: Float64Array;
  /** By position in the order: when the due tasks from there on can all be done. */
  private readonly finishes: Float64Array;
  /** The tasks by release, forwards and backwards in time. They are kept since they seldom change much. */
  private readonly orders: number[][];

  constructor(
    readonly variables: readonly Variable[],
    private readonly lengths: readonly number[],
  ) {
    this.releases = new Float64Array(lengths.length);
    this.deadlines = new Float64Array(lengths.length);
    this.finishes = new Float64Array(lengths.length);
    this.orders = [[...lengths.keys()], [...lengths.keys()]];
    this.cost = 2 * lengths.length * lengths.length;
  }

  propagate(store: Store): boolean {
    return this.sweep(store, false) && this.sweep(store, true);
  }

  private sweep(store: Store, isReversed: boolean): boolean {
    const { variables, lengths, releases, deadlines, finishes } = this;
    const order = this.measure(store, isReversed);
    for (let due = 0; due < order.length; due++) {
      const deadline = deadlines[due];
      let load = 0;
      let finish = Number.NEGATIVE_INFINITY;
      for (let at = order.length - 1; at >= 0; at--) {
        const task = order[at];
        if (deadlines[task] <= deadline) {
          load += lengths[task];
          if (releases[task] + load > finish) finish = releases[task] + load;
        }
        finishes[at] = finish;
      }
      if (finish > deadline) return false;
      let earlierFinish = Number.NEGATIVE_INFINITY;
      for (let at = 0; at < order.length && releases[order[at]] < finish; at++) {
        const task = order[at];
        if (deadlines[task] <= deadline) {
          if (releases[task] + load > earlierFinish) earlierFinish = releases[task] + load;
          load -= lengths[task];
          continue;
        }
        let release = releases[task];
        if (earlierFinish + lengths[task] > deadline) release = finish;
        else if (release + load + lengths[task] > deadline) release = finishes[at];
        if (release <= releases[task]) continue;
        const start = variables[task];
        if (!(isReversed ? store.setMax(start, -release - lengths[task]) : store.setMin(start, release))) return false;
      }
    }
    return true;
  }

  /** Reads the tasks' windows, and gives their order. */
  private measure(store: Store, isReversed: boolean): number[] {
    const { variables, lengths, releases, deadlines } = this;
    const order = this.orders[isReversed ? 1 : 0];
    for (let at = 0; at < order.length; at++) {
      const task = order[at];
      const earliest = store.min(variables[task]);
      const latest = store.max(variables[task]) + lengths[task];
      releases[task] = isReversed ? -latest : earliest;
      deadlines[task] = isReversed ? -earliest : latest;
      let place = at;
      for (; place > 0 && releases[order[place - 1]] > releases[task]; place--) order[place] = order[place - 1];
      order[place] = task;
    }
    return order;
  }
}
