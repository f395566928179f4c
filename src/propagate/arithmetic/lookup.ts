import type { Propagator } from "../propagator.ts";
import { ANY_CHANGE, LARGEST_SMALL, maskBetween, type Store, type Variable } from "../store.ts";
import { canMeet, follow } from "./pairs.ts";

/** The result is the item at the index, or the fallback where there is none. */
export class Lookup implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly variables: Variable[];
  readonly cost: number;

  constructor(
    private readonly index: Variable,
    private readonly items: readonly Variable[],
    private readonly fallback: Variable,
    private readonly result: Variable,
  ) {
    this.variables = [...new Set([index, result, fallback, ...items])];
    this.cost = 2 * items.length;
  }

  propagate(store: Store): boolean {
    const { index, items, fallback, result } = this;
    const last = items.length - 1;
    if (!canMeet(store, fallback, 0, result) && !(store.setMin(index, 0) && store.setMax(index, last))) return false;
    const mayMiss = store.min(index) < 0 || store.max(index) > last;
    let low = mayMiss ? store.min(fallback) : Number.POSITIVE_INFINITY;
    let high = mayMiss ? store.max(fallback) : Number.NEGATIVE_INFINITY;
    let values = mayMiss ? smallValues(store, fallback) : 0;
    for (let at = store.next(index, -1); at <= last; at = store.next(index, at)) {
      const item = items[at];
      if (canMeet(store, item, 0, result)) {
        low = Math.min(low, store.min(item));
        high = Math.max(high, store.max(item));
        values |= smallValues(store, item);
      } else if (!store.remove(index, at)) return false;
    }
    if (store.isFixed(index)) {
      const item = items[store.min(index)] ?? fallback;
      return follow(store, item, 0, result) && follow(store, result, 0, item);
    }
    return store.mask(result) !== 0
      ? store.keep(result, values)
      : store.setMin(result, low) && store.setMax(result, high);
  }
}

/** A mask with at least the small values of any variable. */
function smallValues(store: Store, variable: Variable): number {
  if (store.mask(variable) !== 0) return store.mask(variable);
  const low = Math.max(store.min(variable), 0);
  const high = Math.min(store.max(variable), LARGEST_SMALL);
  return low > high ? 0 : maskBetween(low, high);
}

/** `y == images[x - first]`, where the images cover all values of `x`. */
export class Mapping implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly variables: Variable[];
  readonly cost: number;

  constructor(
    private readonly x: Variable,
    private readonly first: number,
    private readonly images: ArrayLike<number>,
    private readonly y: Variable,
  ) {
    this.variables = [x, y];
    this.cost = images.length;
  }

  propagate(store: Store): boolean {
    const { x, first, images, y } = this;
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    let values = 0;
    for (let value = store.min(x); value <= store.max(x); value = store.next(x, value)) {
      const image = images[value - first];
      if (store.has(y, image)) {
        low = Math.min(low, image);
        high = Math.max(high, image);
        values |= 1 << image;
      } else if (!store.remove(x, value)) return false;
    }
    return store.mask(y) !== 0 ? store.keep(y, values) : store.setMin(y, low) && store.setMax(y, high);
  }
}
