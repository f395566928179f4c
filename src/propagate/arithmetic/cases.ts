import type { Propagator } from "../propagator.ts";
import { ANY_CHANGE, maskBetween, type Store, type Variable } from "../store.ts";
import { setsOfDigits } from "./digit-sum.ts";

/** One way to meet a rule: some variables keep to masks, and groups that all differ have sums. */
export interface Case {
  limits: { variable: Variable; mask: number }[];
  sums: { variables: Variable[]; total: number }[];
}

interface Placed {
  /** By slot. */
  allowed: Int32Array;
  sums: { slots: number[]; total: number; sets: readonly number[] }[];
}

/** One of the cases holds, as in a sandwich. Each digit that no possible case has is removed. */
export class Cases implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow = true;
  readonly cost: number;
  readonly cases: Placed[];
  private readonly domains: Int32Array;
  private readonly left: Int32Array;
  private readonly kept: Int32Array;

  constructor(store: Store, cases: readonly Case[]) {
    const named = cases.flatMap(({ limits, sums }) => [
      limits.map(({ variable }) => variable),
      ...sums.map((sum) => sum.variables),
    ]);
    const variables = [...new Set(named.flat())];
    const digits = variables.reduce((all, variable) => all | store.mask(variable), 0);
    const range = maskBetween(digits & 1 ? 0 : 1, Math.max(9, 31 - Math.clz32(digits)));
    this.variables = variables;
    this.cost = (cases.length * variables.length) >> 1;
    [this.domains, this.left, this.kept] = [0, 1, 2].map(() => new Int32Array(variables.length));
    this.cases = cases.map(({ limits, sums }) => {
      const allowed = new Int32Array(variables.length).fill(-1);
      for (const { variable, mask } of limits) allowed[variables.indexOf(variable)] &= mask;
      const placed = sums.map((sum) => {
        const slots = sum.variables.map((variable) => variables.indexOf(variable));
        const usable = slots.reduce((all, slot) => all | allowed[slot], 0);
        const sets = setsOfDigits(range, slots.length, sum.total).filter((set) => (set & ~usable) === 0);
        return { slots, total: sum.total, sets };
      });
      return { allowed, sums: placed };
    });
  }

  propagate(store: Store): boolean {
    const { variables, cases, domains, left, kept } = this;
    const { length } = variables;
    for (let slot = 0; slot < length; slot++) {
      domains[slot] = store.mask(variables[slot]);
      kept[slot] = 0;
    }
    for (let at = 0; at < cases.length; at++) {
      if (this.fits(cases[at])) for (let slot = 0; slot < length; slot++) kept[slot] |= left[slot];
    }
    for (let slot = 0; slot < length; slot++) if (!store.keep(variables[slot], kept[slot])) return false;
    return true;
  }

  /** Leaves what the case allows in `left`. */
  private fits({ allowed, sums }: Placed): boolean {
    const { domains, left } = this;
    for (let slot = 0; slot < allowed.length; slot++) {
      left[slot] = domains[slot] & allowed[slot];
      if (left[slot] === 0) return false;
    }
    for (const { slots, sets } of sums) {
      let once = 0;
      for (let at = 0; at < slots.length; at++) once |= left[slots[at]];
      let possible = 0;
      for (let index = 0; index < sets.length; index++) {
        const set = sets[index];
        if ((set & ~once) !== 0 || (set & ~possible) === 0) continue;
        let at = 0;
        while (at < slots.length && (left[slots[at]] & set) !== 0) at++;
        if (at === slots.length) possible |= set;
      }
      if (possible === 0) return false;
      for (let at = 0; at < slots.length; at++) left[slots[at]] &= possible;
    }
    return true;
  }
}
