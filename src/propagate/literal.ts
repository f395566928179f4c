import { ANY_CHANGE, MAX_FELL, MIN_ROSE, type Store, type Variable } from "./store.ts";

/** True when a small variable takes a value in the mask. So `x == 5` or `x.even?` needs no boolean of its own. */
export interface Literal {
  readonly variable: Variable;
  readonly mask: number;
}

/** The mask of a boolean that is true. */
export const WHEN_TRUE = 2;

export function negated({ variable, mask }: Literal): Literal {
  return { variable, mask: ~mask };
}

export function isTrue(store: Store, { variable, mask }: Literal): boolean {
  return (store.mask(variable) & ~mask) === 0;
}

export function isFalse(store: Store, { variable, mask }: Literal): boolean {
  return (store.mask(variable) & mask) === 0;
}

/** The changes that can make the literal false. */
export function falsifiers(store: Store, { variable, mask }: Literal): number {
  const domain = store.mask(variable);
  const [inside, outside] = [domain & mask, domain & ~mask];
  if (inside < (outside & -outside)) return MIN_ROSE;
  return outside < (inside & -inside) ? MAX_FELL : ANY_CHANGE;
}

/** The changes that can make the literal true or false. */
export function deciders(store: Store, literal: Literal): number {
  return falsifiers(store, literal) | falsifiers(store, negated(literal));
}

/** The same for two literals exactly when they say the same in the store's present state. */
export function literalKey(store: Store, { variable, mask }: Literal): string {
  return `${variable} ${mask & store.mask(variable)}`;
}
