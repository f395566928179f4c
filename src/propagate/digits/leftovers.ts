import type { Masks, Variable } from "../store.ts";

/** Two full houses hold the same digits outside what they share, as a box and a row do. */
export class Leftovers {
  readonly variables: Variable[];
  readonly isIdempotent = true;

  /** There are as many cells in the one as in the other. */
  constructor(one: readonly Variable[], other: readonly Variable[]) {
    this.variables = [...one, ...other];
  }

  propagate(store: Masks): boolean {
    const { variables } = this;
    const half = variables.length >> 1;
    let one = 0;
    let other = 0;
    for (let at = 0; at < half; at++) {
      one |= store.mask(variables[at]);
      other |= store.mask(variables[half + at]);
    }
    for (let at = 0; one !== other && at < variables.length; at++) {
      if (!store.keep(variables[at], one & other)) return false;
    }
    return true;
  }
}
