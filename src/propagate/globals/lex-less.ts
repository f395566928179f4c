import type { GlobalPropagators, Propagator } from "../propagator.ts";
import { BOUNDS, type Store, type Variable } from "../store.ts";

export const lexLess: GlobalPropagators<boolean> = (_, { slots }, tieHolds) => [new LexLess(slots, tieHolds)];

/** The first half of the variables comes before the second in dictionary order. */
class LexLess implements Propagator {
  readonly wakesOn = BOUNDS;

  constructor(
    readonly variables: readonly Variable[],
    private readonly tieHolds: boolean,
  ) {}

  propagate(store: Store): boolean {
    const { variables } = this;
    const half = variables.length / 2;
    for (let at = 0; at < half; at++) {
      const a = variables[at];
      const b = variables[half + at];
      if (store.isFixed(a) && store.isFixed(b) && store.min(a) === store.min(b)) continue;
      const gap = this.mayHoldFrom(store, at + 1) ? 0 : 1;
      return store.setMax(a, store.max(b) - gap) && store.setMin(b, store.min(a) + gap);
    }
    return this.tieHolds;
  }

  private mayHoldFrom(store: Store, first: number): boolean {
    const { variables } = this;
    const half = variables.length / 2;
    for (let at = first; at < half; at++) {
      const room = store.max(variables[half + at]) - store.min(variables[at]);
      if (room !== 0) return room > 0;
    }
    return this.tieHolds;
  }
}
