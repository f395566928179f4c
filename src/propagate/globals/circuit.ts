import type { GlobalPropagators, Propagator } from "../propagator.ts";
import { ANY_CHANGE, FIXED, type Store, type Variable } from "../store.ts";
import { allDifferent } from "./all-different.ts";

export const circuit: GlobalPropagators<undefined> = (store, args) => [
  new NoShortTour(args.slots),
  ...allDifferent(store, args, undefined),
  new AllReached(store, args.slots),
];

/** A path of fixed steps may not return to its start before it has visited every slot. */
class NoShortTour implements Propagator {
  readonly wakesOn = FIXED;
  readonly cost: number;
  private readonly isEntered: Uint8Array;

  constructor(readonly variables: readonly Variable[]) {
    this.cost = 8 * variables.length;
    this.isEntered = new Uint8Array(variables.length);
  }

  propagate(store: Store): boolean {
    const { variables: next, isEntered } = this;
    isEntered.fill(0);
    for (let at = 0; at < next.length; at++) {
      if (!store.setMin(next[at], 0) || !store.setMax(next[at], next.length - 1)) return false;
      if (store.isFixed(next[at]) && isEntered[store.min(next[at])]++ > 0) return false;
    }
    let onPaths = 0;
    for (let start = 0; start < next.length; start++) {
      if (isEntered[start] !== 0) continue;
      let end = start;
      let length = 1;
      for (; store.isFixed(next[end]); length++) end = store.min(next[end]);
      onPaths += length;
      if (length === next.length || !store.has(next[end], start)) continue;
      store.because?.("this would close the tour early", []);
      store.remove(next[end], start);
      // The paths have changed, and this runs again.
      if (store.isFixed(next[end])) return true;
    }
    return onPaths === next.length || (onPaths === 0 && this.firstTourLength(store) === next.length);
  }

  private firstTourLength(store: Store): number {
    let length = 1;
    for (let at = store.min(this.variables[0]); at !== 0; at = store.min(this.variables[at])) length++;
    return length;
  }
}

/** Every slot can be reached from the first. */
class AllReached implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow = true;
  readonly cost: number;
  private readonly isReached: Uint8Array;

  constructor(
    store: Store,
    readonly variables: readonly Variable[],
  ) {
    this.isReached = new Uint8Array(variables.length);
    this.cost = variables.reduce((sum, variable) => sum + store.size(variable) / 4 + 8, 0);
  }

  propagate(store: Store): boolean {
    const { variables: next, isReached } = this;
    isReached.fill(0);
    isReached[0] = 1;
    const reached = [0];
    for (let at = 0; at < reached.length && reached.length < next.length; at++) {
      const variable = next[reached[at]];
      for (let slot = store.next(variable, -1); slot < next.length; slot = store.next(variable, slot)) {
        if (isReached[slot] === 0) reached.push(slot);
        isReached[slot] = 1;
      }
    }
    if (reached.length === next.length) return true;
    store.because?.("this would cut off {0}", [next[isReached.indexOf(0)]]);
    return false;
  }
}
