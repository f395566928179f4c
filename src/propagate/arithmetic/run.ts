import type { Propagator } from "../propagator.ts";
import { ANY_CHANGE, LARGEST_SMALL, type Store, type Variable } from "../store.ts";
import { Claims } from "./claims.ts";
import type { Peers } from "./peers.ts";

/** Small variables that all differ hold consecutive values, in any order. */
export class Run implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly cost: number;
  private readonly claims: Claims;
  /** A bit for each of its values, from 0. */
  private readonly run: number;

  constructor(
    readonly variables: readonly Variable[],
    peers: Peers,
  ) {
    this.claims = new Claims(variables, peers);
    this.run = -1 >>> (32 - variables.length);
    this.cost = 4 * variables.length;
  }

  propagate(store: Store): boolean {
    const { length } = this.variables;
    let starts = length === 3 ? this.confineThree(store) : this.confine(store);
    if (starts === 0) return false;
    let needed = -1;
    for (; starts !== 0 && needed !== 0; starts &= starts - 1) needed &= Math.imul(starts & -starts, this.run);
    for (let at = 0; at < length && needed !== 0; at++) {
      const mask = store.mask(this.variables[at]);
      if ((mask & (mask - 1)) === 0) needed &= ~mask;
    }
    for (; needed !== 0; needed &= needed - 1) if (!this.claims.place(store, needed & -needed)) return false;
    return true;
  }

  /** Gives a bit for each value at which the run could start. */
  private confine(store: Store): number {
    const { variables } = this;
    const { length } = variables;
    let starts = -1 >>> (31 - LARGEST_SMALL);
    let all = 0;
    for (let at = 0; at < length; at++) {
      const mask = store.mask(variables[at]);
      let reach = mask;
      for (let step = 1; step < length; step++) reach |= mask >> step;
      starts &= reach;
      all |= mask;
    }
    for (let step = 0; step < length; step++) starts &= all >> step;
    let possible = 0;
    for (let step = 0; step < length; step++) possible |= starts << step;
    for (let at = 0; at < length && possible !== all; at++) if (!store.keep(variables[at], possible)) return 0;
    return starts;
  }

  /** The same, and leaves only values that are part of a solution. */
  private confineThree(store: Store): number {
    const { variables } = this;
    const a = store.mask(variables[0]);
    const b = store.mask(variables[1]);
    const c = store.mask(variables[2]);
    const isKept =
      store.keep(variables[0], completing(b, c)) &&
      store.keep(variables[1], completing(a, c)) &&
      store.keep(variables[2], completing(a, b));
    return isKept ? (a & (pairs(b, c, 1) >> 1)) | ((a >> 1) & pairs(b, c, 2)) | ((a >> 2) & pairs(b, c, 1)) : 0;
  }
}

/** The lesser of each two values, one from each mask, that are this far apart. */
const pairs = (a: number, b: number, gap: number) => (a & (b >> gap)) | (b & (a >> gap));

/** The values that make a run with one from each mask. */
function completing(a: number, b: number): number {
  const near = pairs(a, b, 1);
  return (near >> 1) | (near << 2) | (pairs(a, b, 2) << 1);
}
