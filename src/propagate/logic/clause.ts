import { deciders, falsifiers, isFalse, isTrue, type Literal } from "../literal.ts";
import type { Propagator } from "../propagator.ts";
import type { Store, Variable } from "../store.ts";

/** The same alternatives, with one literal for each variable. */
function merged(literals: readonly Literal[]): readonly Literal[] {
  if (literals.length === 2 && literals[0].variable !== literals[1].variable) return literals;
  const masks = new Map<Variable, number>();
  for (const { variable, mask } of literals) masks.set(variable, (masks.get(variable) ?? 0) | mask);
  return masks.size === literals.length ? literals : Array.from(masks, ([variable, mask]) => ({ variable, mask }));
}

/** Makes the last literal that can be true so. */
function requireOne(store: Store, literals: readonly Literal[]): boolean {
  let open: Literal | undefined;
  for (let at = 0; at < literals.length; at++) {
    if (isFalse(store, literals[at])) continue;
    if (open) return true;
    open = literals[at];
  }
  return open !== undefined && store.keep(open.variable, open.mask);
}

/** One of the literals is true. */
export class Clause implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn: number[];
  readonly isIdempotent = true;
  readonly cost: number;
  private readonly literals: readonly Literal[];

  constructor(store: Store, literals: readonly Literal[]) {
    this.literals = merged(literals);
    this.variables = this.literals.map(({ variable }) => variable);
    this.wakesOn = this.literals.map((literal) => falsifiers(store, literal));
    this.cost = 1 + (literals.length >> 1);
  }

  propagate(store: Store): boolean {
    return requireOne(store, this.literals);
  }
}

/** The result is true exactly when one of the literals is. It is on a variable of its own. */
export class AnyOf implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn: number[];
  readonly isIdempotent = true;
  readonly literals: readonly Literal[];

  constructor(
    store: Store,
    readonly result: Literal,
    literals: readonly Literal[],
  ) {
    this.literals = merged(literals);
    const all = [result, ...this.literals];
    this.variables = all.map(({ variable }) => variable);
    this.wakesOn = all.map((literal) => deciders(store, literal));
  }

  propagate(store: Store): boolean {
    const { result, literals } = this;
    if (isTrue(store, result)) return requireOne(store, literals);
    if (isFalse(store, result)) return literals.every(({ variable, mask }) => store.keep(variable, ~mask));
    let isPossible = false;
    for (let at = 0; at < literals.length; at++) {
      if (isTrue(store, literals[at])) return store.keep(result.variable, result.mask);
      isPossible ||= !isFalse(store, literals[at]);
    }
    return isPossible || store.keep(result.variable, ~result.mask);
  }
}
