// Comparisons of two different variables, which are too common to leave to `Linear`.
import type { Refutable } from "../logic/reified.ts";
import { ANY_CHANGE, FIXED, LARGEST_SMALL, MAX_FELL, MIN_ROSE, type Store, type Variable } from "../store.ts";

/** The values of a mask, each with an amount added. Those that are no longer small are lost. */
export function shifted(mask: number, amount: number): number {
  if (amount > LARGEST_SMALL || amount < -LARGEST_SMALL) return 0;
  return amount >= 0 ? (mask << amount) & 0x7fffffff : mask >> -amount;
}

abstract class Pair {
  readonly variables: Variable[];

  constructor(
    protected readonly x: Variable,
    readonly gap: number,
    protected readonly y: Variable,
  ) {
    this.variables = [x, y];
  }
}

const PRECEDENCE_WAKES = [MIN_ROSE, MAX_FELL];

/** `x + gap <= y` */
export class Precedes extends Pair implements Refutable {
  readonly wakesOn = PRECEDENCE_WAKES;
  readonly isIdempotent = true;

  isRefuted(store: Store): boolean {
    return store.min(this.x) + this.gap > store.max(this.y);
  }

  propagate(store: Store): boolean {
    const { x, gap, y } = this;
    return store.setMin(y, store.min(x) + gap) && store.setMax(x, store.max(y) - gap);
  }
}

/** `x + gap == y` */
export class Equal extends Pair implements Refutable {
  readonly wakesOn = ANY_CHANGE;

  isRefuted(store: Store): boolean {
    return !canMeet(store, this.x, this.gap, this.y);
  }

  propagate(store: Store): boolean {
    return follow(store, this.x, this.gap, this.y) && follow(store, this.y, -this.gap, this.x);
  }
}

/** `x + gap != y` */
export class Differs extends Pair implements Refutable {
  readonly wakesOn = FIXED;

  isRefuted(store: Store): boolean {
    const { x, gap, y } = this;
    return store.isFixed(x) && store.isFixed(y) && store.min(x) + gap === store.min(y);
  }

  propagate(store: Store): boolean {
    const { x, gap, y } = this;
    if (store.isFixed(x)) return store.remove(y, store.min(x) + gap);
    return !store.isFixed(y) || store.remove(x, store.min(y) - gap);
  }
}

/** False only if `x + gap` cannot equal `y`. */
export function canMeet(store: Store, x: Variable, gap: number, y: Variable): boolean {
  if (store.mask(x) !== 0 && store.mask(y) !== 0) return (shifted(store.mask(x), gap) & store.mask(y)) !== 0;
  if (store.isFixed(x)) return store.has(y, store.min(x) + gap);
  if (store.isFixed(y)) return store.has(x, store.min(y) - gap);
  return store.min(x) + gap <= store.max(y) && store.min(y) <= store.max(x) + gap;
}

/** Holes are copied one by one, so only into a domain of at most this size. */
const MOST_COPIED = 256;

/** Leaves `y` only the values of `x + gap`. */
export function follow(store: Store, x: Variable, gap: number, y: Variable): boolean {
  if (store.mask(x) !== 0 && store.mask(y) !== 0) return store.keep(y, shifted(store.mask(x), gap));
  if (!store.setMin(y, store.min(x) + gap) || !store.setMax(y, store.max(x) + gap)) return false;
  if (store.size(x) > store.max(x) - store.min(x) || store.size(y) > MOST_COPIED) return true;
  for (let value = store.min(y); value <= store.max(y); value = store.next(y, value)) {
    if (!store.has(x, value - gap) && !store.remove(y, value)) return false;
  }
  return true;
}
