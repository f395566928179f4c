import type { Int } from "../../base/integer.ts";

/** A finite automaton over integers. A state may have several transitions on one value, or none. */
export interface Automaton {
  start: number;
  accepting: readonly number[];
  transitions: readonly (readonly [from: number, value: number, to: number])[];
}

export type Edge = readonly [number, number];

/** With `holes`, the arguments are the slots followed by one presence boolean for each. */
interface MayHaveHoles {
  holes: boolean;
}

type Shape =
  /** Integers. */
  | ({ kind: "allDifferent" } & MayHaveHoles)
  /** Integers. The rows are distinct and in dictionary order. */
  | { kind: "table"; rows: readonly (readonly Int[])[] }
  /** Integers. */
  | ({ kind: "automaton"; automaton: Automaton } & MayHaveHoles)
  /** Booleans. Every length is positive. */
  | ({ kind: "runs"; lengths: readonly number[] } & MayHaveHoles)
  /** Booleans. An edge joins two of them by index, in both directions. */
  | { kind: "connected"; edges: readonly Edge[] }
  /** Integers: each slot's successor. */
  | { kind: "circuit" }
  /** Integers: two lists of one length, one after the other. */
  | { kind: "lexLess"; orEqual: boolean };

/** What a global constraint says about its arguments, as plain data. Specs with one `key` say the same. */
export type GlobalSpec = Shape & { key: string };

export type SpecOf<Kind extends GlobalSpec["kind"]> = Extract<GlobalSpec, { kind: Kind }>;

/** The arguments of a constraint that may have holes, taken apart. */
export function splitHoles<T>(spec: MayHaveHoles, args: readonly T[]): { slots: readonly T[]; present?: readonly T[] } {
  if (!spec.holes) return { slots: args };
  return { slots: args.slice(0, args.length / 2), present: args.slice(args.length / 2) };
}

const HOLES_MARK = "?";

/** The same constraint, over slots that may or may not have holes. */
export function withHoles<Spec extends GlobalSpec & MayHaveHoles>(spec: Spec, holes: boolean): Spec {
  if (spec.holes === holes) return spec;
  return { ...spec, holes, key: holes ? HOLES_MARK + spec.key : spec.key.slice(HOLES_MARK.length) };
}

/** Dictionary order on rows of one length. */
export function compareRows(a: readonly Int[], b: readonly Int[]): number {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return a[at] < b[at] ? -1 : 1;
  return 0;
}
