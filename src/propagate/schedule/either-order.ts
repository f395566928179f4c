import type { Propagator } from "../propagator.ts";
import { BOUNDS, type Store, type Variable } from "../store.ts";

/** Either `first + firstLength <= second`, when the boolean is true, or `second + secondLength <= first`. Never both. */
export class EitherOrder implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn = BOUNDS;
  readonly isIdempotent = true;
  readonly cost = 1;

  constructor(
    readonly isInOrder: Variable,
    readonly first: Variable,
    readonly firstLength: number,
    readonly second: Variable,
    readonly secondLength: number,
  ) {
    this.variables = [isInOrder, first, second];
  }

  propagate(store: Store): boolean {
    const { isInOrder, first, firstLength, second, secondLength } = this;
    if (!store.isFixed(isInOrder)) {
      if (store.min(first) + firstLength > store.max(second)) store.fix(isInOrder, 0);
      else if (store.min(second) + secondLength > store.max(first)) store.fix(isInOrder, 1);
      else return true;
    }
    if (store.min(isInOrder) === 1) {
      return (
        store.setMin(second, store.min(first) + firstLength) && store.setMax(first, store.max(second) - firstLength)
      );
    }
    return (
      store.setMin(first, store.min(second) + secondLength) && store.setMax(second, store.max(first) - secondLength)
    );
  }
}
