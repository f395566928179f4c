import type { Propagator } from "../propagator.ts";
import { ANY_CHANGE, LARGEST_SMALL, type Masks, type Variable } from "../store.ts";
import { Claims } from "./claims.ts";
import type { Peers } from "./peers.ts";

/** Small variables that all differ hold consecutive values, in any order. */
export class Run implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly cost: number;
  private readonly claims: Claims;

  constructor(
    readonly variables: readonly Variable[],
    peers: Peers,
  ) {
    this.claims = new Claims(variables, peers);
    this.cost = 4 * variables.length;
  }

  propagate(store: Masks): boolean {
    const { variables } = this;
    const { length } = variables;
    // A bit for each value at which the run could start.
    let starts = -1 >>> (31 - LARGEST_SMALL);
    let open = 0;
    let fixed = 0;
    for (let at = 0; at < length; at++) {
      const mask = store.mask(variables[at]);
      let reach = mask;
      for (let step = 1; step < length; step++) reach |= mask >> step;
      starts &= reach;
      if ((mask & (mask - 1)) === 0) fixed |= mask;
      else open |= mask;
    }
    for (let step = 0; step < length; step++) starts &= (open | fixed) >> step;
    if (starts === 0) return false;
    let possible = 0;
    let needed = ~fixed;
    for (; starts !== 0; starts &= starts - 1) {
      const run = Math.imul(starts & -starts, 2 ** length - 1);
      possible |= run;
      needed &= run;
    }
    for (let at = 0; at < length; at++) if (!store.keep(variables[at], possible)) return false;
    for (; needed !== 0; needed &= needed - 1) if (!this.claims.place(store, needed & -needed)) return false;
    return true;
  }
}
