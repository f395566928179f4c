import { bitCount } from "../../base/counting.ts";
import { Differs, shifted } from "../arithmetic/pairs.ts";
import type { GlobalPropagators, Propagator } from "../propagator.ts";
import { ANY_CHANGE, FIXED, LARGEST_SMALL, type Store, type Variable } from "../store.ts";

/** The variables, each with its offset added, all differ. Exact once they are fixed. */
export function distinct(store: Store, variables: readonly Variable[], offsets: readonly number[]): Propagator[] {
  const low = variables.reduce((least, variable, at) => Math.min(least, store.min(variable) + offsets[at]), Infinity);
  const high = variables.reduce((most, variable, at) => Math.max(most, store.max(variable) + offsets[at]), -Infinity);
  const isTight = high - low + 1 <= variables.length;
  if (variables.every((variable) => store.mask(variable) !== 0) && new Set(variables).size === variables.length) {
    if (offsets.every((offset) => offset === 0)) return [new SmallDistinct(variables, isTight)];
    const shifts = offsets.map((offset) => offset - low);
    if (high - low <= LARGEST_SMALL) return [new ShiftedDistinct(variables, shifts)];
  }
  const values = new DistinctValues(store, variables, offsets);
  return isTight ? [values, new EveryValue(variables, offsets, low, high)] : [values];
}

export const allDifferent: GlobalPropagators<undefined> = (store, { slots, present }) => {
  if (present) return [new DistinctIfPresent(slots, present)];
  return distinct(store, slots, new Array(slots.length).fill(0));
};

/** Takes the values of fixed variables from the rest, and if every value is needed, places those with one place left. */
export class SmallDistinct implements Propagator {
  readonly wakesOn: number;
  readonly isIdempotent = true;

  constructor(
    readonly variables: readonly Variable[],
    isTight: boolean,
  ) {
    this.wakesOn = isTight ? ANY_CHANGE : FIXED;
  }

  propagate(store: Store): boolean {
    const { variables } = this;
    for (;;) {
      let taken = 0;
      let once = 0;
      let twice = 0;
      for (let at = 0; at < variables.length; at++) {
        const mask = store.mask(variables[at]);
        if ((mask & (mask - 1)) === 0) {
          if ((taken & mask) !== 0) return false;
          taken |= mask;
        } else {
          twice |= once & mask;
          once |= mask;
        }
      }
      const spare = bitCount(once | taken) - variables.length;
      if (spare < 0) return false;
      const lone = spare === 0 ? once & ~twice & ~taken : 0;
      if (lone === 0 && (once & taken) === 0) return true;
      let isSettled = true;
      for (let at = 0; at < variables.length; at++) {
        const mask = store.mask(variables[at]);
        if ((mask & (mask - 1)) === 0 || (mask & (taken | lone)) === 0) continue;
        const needed = mask & lone;
        const left = needed !== 0 ? needed : mask & ~taken;
        if ((needed & (needed - 1)) !== 0 || !store.keep(variables[at], left)) return false;
        if ((left & (left - 1)) === 0) isSettled = false;
      }
      if (isSettled) return true;
    }
  }
}

/** For diagonals: each variable's mask is shifted into one word. */
export class ShiftedDistinct implements Propagator {
  readonly wakesOn = FIXED;

  constructor(
    readonly variables: readonly Variable[],
    private readonly shifts: readonly number[],
  ) {}

  /** The same rule, pair by pair. */
  pairs(): Propagator[] {
    const { variables, shifts } = this;
    return variables.flatMap((x, at) =>
      variables.slice(0, at).map((y, other) => new Differs(x, shifts[at] - shifts[other], y)),
    );
  }

  propagate(store: Store): boolean {
    const { variables, shifts } = this;
    let taken = 0;
    for (let at = 0; at < variables.length; at++) {
      const mask = store.mask(variables[at]);
      if ((mask & (mask - 1)) !== 0) continue;
      const value = shifted(mask, shifts[at]);
      if ((taken & value) !== 0) return false;
      taken |= value;
    }
    for (let at = 0; at < variables.length; at++) {
      const mask = store.mask(variables[at]);
      if ((mask & (mask - 1)) !== 0 && !store.keep(variables[at], ~shifted(taken, -shifts[at]))) return false;
    }
    return true;
  }
}

/** Takes each fixed value from the rest, once. */
class DistinctValues implements Propagator {
  readonly wakesOn = FIXED;
  readonly cost: number;
  /** The slots, with those that have been dealt with first. */
  private readonly order: number[];
  private readonly doneCount: number;
  /** An interval keeps a value that was removed, so it has to be compared with those done. */
  private readonly hasIntervals: boolean;

  constructor(
    store: Store,
    readonly variables: readonly Variable[],
    private readonly offsets: readonly number[],
  ) {
    this.order = variables.map((_, slot) => slot);
    this.doneCount = store.newCell(0);
    this.hasIntervals = !variables.every((variable) => store.holdsHoles(variable));
    this.cost = 2 * variables.length;
  }

  propagate(store: Store): boolean {
    const { variables, offsets, order } = this;
    let done = store.cell(this.doneCount) | 0;
    for (let at = done; at < order.length; at++) {
      const slot = order[at];
      if (!store.isFixed(variables[slot])) continue;
      order[at] = order[done];
      order[done++] = slot;
      const value = store.min(variables[slot]) + offsets[slot];
      for (let next = this.hasIntervals ? 0 : done; next < order.length; next++) {
        const other = order[next];
        if (other !== slot && !store.remove(variables[other], value - offsets[other])) return false;
      }
    }
    store.setCell(this.doneCount, done);
    return true;
  }
}

/** In a permutation each value occurs, so one with a single place left goes there. */
class EveryValue implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow = true;
  readonly cost: number;
  /** For each value, two slots that could take it when last seen. */
  private readonly guesses: Int32Array;

  constructor(
    readonly variables: readonly Variable[],
    private readonly offsets: readonly number[],
    private readonly low: number,
    private readonly high: number,
  ) {
    this.guesses = new Int32Array(2 * (high - low + 1));
    this.cost = 4 * variables.length;
  }

  propagate(store: Store): boolean {
    const { variables, offsets, guesses } = this;
    for (let value = this.low, at = 0; value <= this.high; value++, at += 2) {
      const first = this.placeFor(store, value, guesses[at], -1);
      if (first < 0) return false;
      guesses[at] = first;
      if (store.isFixed(variables[first])) continue;
      const second = this.placeFor(store, value, guesses[at + 1], first);
      if (second >= 0) guesses[at + 1] = second;
      else store.fix(variables[first], value - offsets[first]);
    }
    return true;
  }

  private placeFor(store: Store, value: number, from: number, except: number): number {
    const { variables, offsets } = this;
    let slot = from;
    do {
      if (slot !== except && store.has(variables[slot], value - offsets[slot])) return slot;
      if (++slot === variables.length) slot = 0;
    } while (slot !== from);
    return -1;
  }
}

class DistinctIfPresent implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn = FIXED;
  readonly cost: number;

  constructor(
    private readonly slots: readonly Variable[],
    private readonly present: readonly Variable[],
  ) {
    this.variables = [...slots, ...present];
    this.cost = (slots.length * slots.length) >> 1;
  }

  propagate(store: Store): boolean {
    const { slots, present } = this;
    for (let at = 0; at < slots.length; at++) {
      if (store.min(present[at]) === 0 || !store.isFixed(slots[at])) continue;
      const value = store.min(slots[at]);
      for (let other = 0; other < slots.length; other++) {
        if (other === at || !store.has(slots[other], value)) continue;
        if (store.min(present[other]) === 1 && !store.remove(slots[other], value)) return false;
        if (store.isFixed(slots[other]) && store.min(slots[other]) === value) store.fix(present[other], 0);
      }
    }
    return true;
  }
}
