import type { Store, Variable } from "./store.ts";

/**
 * Removes values that one constraint rules out. It may be run alone on any state of its store, so whatever it remembers
 * is either kept in the store's cells or is only a guess at where to look first.
 */
export interface Propagator {
  readonly variables: readonly Variable[];
  /** The changes after which it should run again: one set of bits for all its variables, or one for each. */
  readonly wakesOn: number | readonly number[];
  /** Runs only when the quick ones have nothing left to do. */
  readonly isSlow?: boolean;
  /** It is one of several by which a rule gives its reasons. A hint shows each apart. */
  readonly isOneReason?: boolean;
  /** A second run straight after the first would find nothing, so its own changes do not wake it. */
  readonly isIdempotent?: boolean;
  /** About how many steps of an inner loop one run takes. The default is the number of its variables. */
  readonly cost?: number;
  /**
   * False if the constraint cannot hold, and the caller must then undo. It never removes a value that is part of a
   * solution, and with every variable fixed it is exact. It may give its reasons to `store.because?.(phrase, about)`,
   * where "{0}" in the phrase stands for the place of `about[0]`.
   */
  propagate(store: Store): boolean;
}

/** The arguments of a global constraint. A constant is a fixed variable, and one variable may stand in several slots. */
export interface GlobalArguments {
  slots: readonly Variable[];
  /** For a list with holes: whether each slot is present. */
  present?: readonly Variable[];
}

/**
 * Propagators for a global constraint that must hold. They need not be exact: the constraint's plain meaning is checked
 * as well once its arguments are fixed. This may make cells in the store, but narrows nothing.
 */
export type GlobalPropagators<Data> = (store: Store, args: GlobalArguments, data: Data) => Propagator[];
