// Bounds for the operators that are not linear. Every variable is within 2^50, so a product that is too large to be
// exact is also beyond any bound that it is compared with, and a quotient rounds to the right integer.
import type { Propagator } from "../propagator.ts";
import { BOUNDS, type Store, type Variable } from "../store.ts";

/** `x * y == product` */
export class Product implements Propagator {
  readonly wakesOn = BOUNDS;
  readonly cost = 12;

  constructor(readonly variables: readonly [x: Variable, y: Variable, product: Variable]) {}

  propagate(store: Store): boolean {
    const x = this.variables[0];
    const y = this.variables[1];
    const product = this.variables[2];
    const a = store.min(x) * store.min(y);
    const b = store.min(x) * store.max(y);
    const c = store.max(x) * store.min(y);
    const d = store.max(x) * store.max(y);
    if (!store.setMin(product, Math.min(a, b, c, d)) || !store.setMax(product, Math.max(a, b, c, d))) return false;
    return confineFactor(store, x, y, product) && confineFactor(store, y, x, product);
  }
}

function confineFactor(store: Store, factor: Variable, other: Variable, product: Variable): boolean {
  const low = store.min(product);
  const high = store.max(product);
  if (!store.has(product, 0) && !store.remove(other, 0)) return false;
  const first = store.min(other);
  const last = store.max(other);
  if (first <= 0 && last >= 0) {
    const size = Math.max(-low, high);
    return store.has(product, 0) || (store.setMin(factor, -size) && store.setMax(factor, size));
  }
  return (
    store.setMin(factor, Math.ceil(Math.min(low / first, low / last, high / first, high / last))) &&
    store.setMax(factor, Math.floor(Math.max(low / first, low / last, high / first, high / last)))
  );
}

/** `|x| ** power == result`, for the powers 1 and 2. */
export class Magnitude implements Propagator {
  readonly wakesOn = BOUNDS;
  readonly variables: Variable[];

  constructor(
    private readonly x: Variable,
    private readonly power: 1 | 2,
    private readonly result: Variable,
  ) {
    this.variables = [x, result];
  }

  propagate(store: Store): boolean {
    const { x, result } = this;
    const nearest = Math.max(0, store.min(x), -store.max(x));
    const farthest = Math.max(-store.min(x), store.max(x));
    if (!store.setMin(result, this.raised(nearest)) || !store.setMax(result, this.raised(farthest))) return false;
    const least = store.min(result) === 0 ? 0 : this.root(store.min(result) - 1) + 1;
    const most = this.root(store.max(result));
    if (!store.setMin(x, -most) || !store.setMax(x, most)) return false;
    if (store.min(x) > -least && !store.setMin(x, least)) return false;
    return store.max(x) >= least || store.setMax(x, -least);
  }

  private raised(size: number): number {
    return this.power === 1 ? size : size * size;
  }

  /** Rounded down. */
  private root(value: number): number {
    if (this.power === 1) return value;
    const root = Math.round(Math.sqrt(value));
    return root * root > value ? root - 1 : root;
  }
}

/** The result is the greatest of the items, or with a sign of -1 the least. */
export class Extreme implements Propagator {
  readonly wakesOn = BOUNDS;
  readonly variables: Variable[];

  constructor(
    private readonly items: readonly Variable[],
    private readonly sign: 1 | -1,
    private readonly result: Variable,
  ) {
    this.variables = [result, ...items];
  }

  propagate(store: Store): boolean {
    const { items, result } = this;
    const ceiling = this.high(store, result);
    let low = this.low(store, result);
    let high = Number.NEGATIVE_INFINITY;
    let rivals = 0;
    let rival = result;
    for (const item of items) {
      if (!this.atMost(store, item, ceiling)) return false;
      low = Math.max(low, this.low(store, item));
      high = Math.max(high, this.high(store, item));
      if (this.high(store, item) < low) continue;
      rivals++;
      rival = item;
    }
    if (!this.atLeast(store, result, low) || !this.atMost(store, result, high)) return false;
    return rivals > 1 || this.atLeast(store, rival, low);
  }

  private low(store: Store, variable: Variable): number {
    return this.sign > 0 ? store.min(variable) : -store.max(variable);
  }

  private high(store: Store, variable: Variable): number {
    return this.sign > 0 ? store.max(variable) : -store.min(variable);
  }

  private atLeast(store: Store, variable: Variable, low: number): boolean {
    return this.sign > 0 ? store.setMin(variable, low) : store.setMax(variable, -low);
  }

  private atMost(store: Store, variable: Variable, high: number): boolean {
    return this.sign > 0 ? store.setMax(variable, high) : store.setMin(variable, -high);
  }
}
