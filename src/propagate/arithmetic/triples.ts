// Sums and distances of two variables, which are too common to leave to `Linear`.
import type { Refutable } from "../logic/reified.ts";
import type { Propagator } from "../propagator.ts";
import { ANY_CHANGE, BOUNDS, type Store, type Variable } from "../store.ts";
import { shifted } from "./pairs.ts";

/** `x + y + gap == z`, for three different variables. */
export class Adds implements Refutable {
  readonly variables: Variable[];
  readonly wakesOn = BOUNDS;
  readonly isIdempotent = true;

  constructor(
    private readonly x: Variable,
    private readonly y: Variable,
    readonly gap: number,
    private readonly z: Variable,
  ) {
    this.variables = [x, y, z];
  }

  isRefuted(store: Store): boolean {
    const { x, y, gap, z } = this;
    return store.min(x) + store.min(y) + gap > store.max(z) || store.max(x) + store.max(y) + gap < store.min(z);
  }

  /** Only a hole at a new bound calls for another round. */
  propagate(store: Store): boolean {
    const { x, y, gap, z } = this;
    for (let mark = -1; mark !== store.mark(); ) {
      if (!store.setMin(z, store.min(x) + store.min(y) + gap)) return false;
      if (!store.setMax(z, store.max(x) + store.max(y) + gap)) return false;
      mark = store.mark();
      const low = store.min(z) - gap;
      const high = store.max(z) - gap;
      if (!store.setMin(x, low - store.max(y)) || !store.setMax(x, high - store.min(y))) return false;
      if (!store.setMin(y, low - store.max(x)) || !store.setMax(y, high - store.min(x))) return false;
    }
    return true;
  }
}

/** `|x - y| == distance`, for three different small variables. It keeps exactly the values that go together. */
export class Distance implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly isIdempotent = true;
  readonly cost = 20;

  constructor(readonly variables: readonly [x: Variable, y: Variable, distance: Variable]) {}

  propagate(store: Store): boolean {
    const { variables } = this;
    const x = store.mask(variables[0]);
    const y = store.mask(variables[1]);
    let nearX = 0;
    let nearY = 0;
    let distances = 0;
    for (let left = store.mask(variables[2]); left !== 0; left &= left - 1) {
      const distance = 31 - Math.clz32(left & -left);
      const reached = shifted(x, distance) | shifted(x, -distance);
      if ((reached & y) === 0) continue;
      distances |= 1 << distance;
      nearX |= reached;
      nearY |= shifted(y, distance) | shifted(y, -distance);
    }
    return store.keep(variables[2], distances) && store.keep(variables[0], nearY) && store.keep(variables[1], nearX);
  }
}
