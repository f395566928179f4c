import { isFalse, isTrue, type Literal } from "../literal.ts";
import type { Propagator } from "../propagator.ts";
import { ANY_CHANGE, BOUNDS, type Store, type Variable } from "../store.ts";

/** A propagator that can tell, without narrowing anything, that it would fail. With all fixed this is exact. */
export interface Refutable extends Propagator {
  isRefuted(store: Store): boolean;
}

/** The literal is true exactly when `holds` does. `fails` is its opposite, over the same variables. */
export class Reified implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn: number;

  constructor(
    private readonly literal: Literal,
    private readonly holds: Refutable,
    private readonly fails: Refutable,
  ) {
    this.variables = [literal.variable, ...holds.variables];
    const changes = [holds.wakesOn, fails.wakesOn].flat();
    this.wakesOn = changes.includes(ANY_CHANGE) ? ANY_CHANGE : BOUNDS;
  }

  propagate(store: Store): boolean {
    const { literal, holds, fails } = this;
    if (isTrue(store, literal)) return holds.propagate(store);
    if (isFalse(store, literal)) return fails.propagate(store);
    if (holds.isRefuted(store)) return store.keep(literal.variable, ~literal.mask);
    return !fails.isRefuted(store) || store.keep(literal.variable, literal.mask);
  }
}

/** The constraint holds if the guard does. While the guard is open, the constraint is tried and undone. */
export class Guarded implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow: boolean | undefined;
  readonly cost: number | undefined;

  constructor(
    private readonly guard: Literal,
    private readonly constraint: Propagator,
  ) {
    this.variables = [guard.variable, ...constraint.variables];
    this.isSlow = constraint.isSlow;
    this.cost = constraint.cost;
  }

  propagate(store: Store): boolean {
    const { guard, constraint } = this;
    if (isTrue(store, guard)) return constraint.propagate(store);
    if (isFalse(store, guard)) return true;
    const { because } = store;
    const mark = store.mark();
    store.because = undefined;
    const isPossible = constraint.propagate(store);
    store.because = because;
    store.undo(mark);
    return isPossible || store.keep(guard.variable, ~guard.mask);
  }
}
