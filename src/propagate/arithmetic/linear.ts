import { falsifiers, type Literal, negated } from "../literal.ts";
import type { Refutable } from "../logic/reified.ts";
import { MAX_FELL, MIN_ROSE, type Store, type Variable } from "../store.ts";

/**
 * A sum lies from `min` to `max`, either of which may be infinite. It adds up integers times their factors, and the
 * weights of the literals that are true. Weights are positive, the largest first. No partial sum may pass 2^50.
 */
export interface Row {
  integers: readonly Variable[];
  factors: readonly number[];
  literals: readonly Literal[];
  weights: readonly number[];
  min: number;
  max: number;
}

/** Keeps a row's bounds. */
export class Linear implements Refutable {
  readonly variables: Variable[];
  readonly wakesOn: number[];
  /** What `measure` found: the sum's bounds, and the most that one of its parts can vary. */
  protected least = 0.5;
  protected most = 0.5;
  protected widest = 0.5;

  constructor(
    store: Store,
    readonly row: Row,
  ) {
    const { integers, factors, literals, min, max } = row;
    const wakes = (raisers: number, lowerers: number) =>
      (Number.isFinite(max) ? raisers : 0) | (Number.isFinite(min) ? lowerers : 0);
    this.variables = integers.concat(literals.map(({ variable }) => variable));
    this.wakesOn = factors
      .map((factor) => (factor > 0 ? wakes(MIN_ROSE, MAX_FELL) : wakes(MAX_FELL, MIN_ROSE)))
      .concat(literals.map((literal) => wakes(falsifiers(store, negated(literal)), falsifiers(store, literal))));
  }

  isRefuted(store: Store): boolean {
    this.measure(store);
    return this.least > this.row.max || this.most < this.row.min;
  }

  propagate(store: Store): boolean {
    this.measure(store);
    const { integers, factors, literals, weights, min, max } = this.row;
    const rise = max - this.least;
    const fall = this.most - min;
    const slack = Math.min(rise, fall);
    if (slack < 0) return false;
    if (slack >= this.widest) return true;
    for (let at = 0; at < integers.length; at++) {
      const variable = integers[at];
      const low = store.min(variable);
      const high = store.max(variable);
      const size = Math.abs(factors[at]);
      if ((high - low) * size <= slack) continue;
      if (!store.setMax(variable, low + Math.floor((factors[at] > 0 ? rise : fall) / size))) return false;
      if (!store.setMin(variable, high - Math.floor((factors[at] > 0 ? fall : rise) / size))) return false;
    }
    for (let at = 0; at < literals.length && weights[at] > slack; at++) {
      const { variable, mask } = literals[at];
      const domain = store.mask(variable);
      if ((domain & mask) === 0 || (domain & ~mask) === 0) continue;
      store.keep(variable, weights[at] > rise ? ~mask : mask);
    }
    return true;
  }

  protected measure(store: Store): void {
    const { integers, factors, literals, weights } = this.row;
    let least = 0;
    let range = 0;
    let widest = 0;
    for (let at = 0; at < integers.length; at++) {
      const low = store.min(integers[at]) * factors[at];
      const high = store.max(integers[at]) * factors[at];
      const width = Math.abs(high - low);
      least += factors[at] > 0 ? low : high;
      range += width;
      if (width > widest) widest = width;
    }
    for (let at = 0; at < literals.length; at++) {
      const { variable, mask } = literals[at];
      const domain = store.mask(variable);
      if ((domain & mask) === 0) continue;
      if ((domain & ~mask) === 0) least += weights[at];
      else {
        range += weights[at];
        if (weights[at] > widest) widest = weights[at];
      }
    }
    this.least = least;
    this.most = least + range;
    this.widest = widest;
  }
}

/** The sum is anything but the one value of a row whose `min` and `max` are equal. */
export class LinearOtherThan extends Linear {
  override isRefuted(store: Store): boolean {
    this.measure(store);
    return this.least === this.most && this.least === this.row.min;
  }

  override propagate(store: Store): boolean {
    if (this.isRefuted(store)) return false;
    const { integers, factors, literals, weights, min } = this.row;
    const excess = min - this.least;
    if (this.most - this.least > this.widest || excess < 0 || excess > this.widest) return true;
    // At most one part is open.
    for (let at = 0; at < integers.length; at++) {
      if (store.isFixed(integers[at])) continue;
      const start = factors[at] > 0 ? store.min(integers[at]) : store.max(integers[at]);
      return excess % factors[at] !== 0 || store.remove(integers[at], start + excess / factors[at]);
    }
    for (let at = 0; at < literals.length; at++) {
      const { variable, mask } = literals[at];
      if ((store.mask(variable) & mask) === 0 || (store.mask(variable) & ~mask) === 0) continue;
      if (excess === 0) return store.keep(variable, mask);
      return excess !== weights[at] || store.keep(variable, ~mask);
    }
    return true;
  }
}
