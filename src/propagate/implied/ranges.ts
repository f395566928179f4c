// Sums pass on only bounds, so a house of their parts and results, such as distances, gains by reasoning on bounds too.
import type { Lowering } from "../lower/lowering.ts";
import type { Propagator } from "../propagator.ts";
import { BOUNDS, type Store, type Variable } from "../store.ts";

const MOST_VALUES = 2000;
const MOST_VARIABLES = 120;

export function rangesOf({ store, houses, rows }: Lowering): Propagator[] {
  const wide = houses.filter((house) => house.length <= MOST_VARIABLES && house.some((cell) => store.mask(cell) === 0));
  if (wide.length === 0) return [];
  const added = new Set(rows.flatMap((row) => (row.min === row.max ? row.integers : [])));
  return wide.flatMap((house) => {
    const low = Math.min(...house.map((variable) => store.min(variable)));
    const high = Math.max(...house.map((variable) => store.max(variable)));
    const isOfSums = house.every((variable) => added.has(variable));
    return isOfSums && high - low < MOST_VALUES ? new HallIntervals(house, low, high) : [];
  });
}

/**
 * For variables that all differ: where some of them fill a range of values, the bounds of the rest move out of it. Each
 * pass seats them by rising greatest value, at the first free seat. The second pass sees the values mirrored.
 */
class HallIntervals implements Propagator {
  readonly wakesOn = BOUNDS;
  readonly isSlow = true;
  readonly cost: number;
  private readonly firsts: Int32Array;
  private readonly lasts: Int32Array;
  /** For each pass, the order that it last found, which is nearly right. */
  private readonly orders: [Int32Array, Int32Array];
  /** By seat, from 1: 0 if it is free, or else a later seat with none free before it. */
  private readonly skips: Int32Array;
  /** By seat: 0, or the last seat of a full range that it is in. */
  private readonly fullUntil: Int32Array;

  constructor(
    readonly variables: readonly Variable[],
    private readonly low: number,
    private readonly high: number,
  ) {
    this.firsts = new Int32Array(variables.length);
    this.lasts = new Int32Array(variables.length);
    this.orders = [Int32Array.from(variables.keys()), Int32Array.from(variables.keys())];
    this.skips = new Int32Array(high - low + 3);
    this.fullUntil = new Int32Array(high - low + 3);
    this.cost = 12 * variables.length + ((high - low) >> 3);
  }

  propagate(store: Store): boolean {
    return this.pass(store, false) && this.pass(store, true);
  }

  private pass(store: Store, isMirrored: boolean): boolean {
    const { variables, firsts, lasts, skips, fullUntil, low, high } = this;
    for (let at = 0; at < variables.length; at++) {
      firsts[at] = 1 + (isMirrored ? high - store.max(variables[at]) : store.min(variables[at]) - low);
      lasts[at] = 1 + (isMirrored ? high - store.min(variables[at]) : store.max(variables[at]) - low);
    }
    const order = this.orders[isMirrored ? 1 : 0];
    sortBy(order, lasts);
    skips.fill(0);
    fullUntil.fill(0);
    for (let rank = 0; rank < order.length; rank++) {
      const at = order[rank];
      const first = firsts[at];
      const last = lasts[at];
      let seat = first;
      while (skips[seat] !== 0) seat = skips[seat];
      if (seat > last) return false;
      skips[first] = skips[seat] = seat + 1;
      const full = fullUntil[first];
      if (
        full !== 0 &&
        !(isMirrored ? store.setMax(variables[at], high - full) : store.setMin(variables[at], low + full))
      )
        return false;
      for (let taken = last; skips[taken] !== 0; taken--) fullUntil[taken] = last;
    }
    return true;
  }
}

function sortBy(order: Int32Array, keys: Int32Array): void {
  for (let next = 1; next < order.length; next++) {
    const item = order[next];
    let at = next;
    for (; at > 0 && keys[order[at - 1]] > keys[item]; at--) order[at] = order[at - 1];
    order[at] = item;
  }
}
