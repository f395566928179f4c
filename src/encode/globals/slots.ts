import { add, type Int } from "../../base/integer.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, type Target } from "../target.ts";

/** The terms of a list, and whether each is present if the list may have holes. */
export interface ListTerms {
  slots: readonly Term[];
  present?: readonly Term[];
}

/** One place in a list, as the encodings that read it value by value see it. */
export interface Slot {
  present: Literal;
  /** Every value it can hold, unless they are too many to list. */
  values: readonly Int[] | undefined;
  mayHold(value: Int): boolean;
  /** It is present and holds the value. */
  holds(value: Int): Literal;
  /** A clause saying that it is present and holds one of these values, which are in rising order. */
  holdsAny(values: readonly Int[]): Literal[];
}

export function integerSlots(target: Target, { slots, present }: ListTerms): Slot[] {
  return slots.map((term, at) => integerSlot(target, term, present ? target.literal(present[at]) : ALWAYS));
}

function integerSlot(target: Target, term: Term, present: Literal): Slot {
  const values = target.values(term);
  const listed = values && new Set(values);
  const [min, max] = target.graph.range(term);
  const ifPresent = (literal: Literal) => (present === ALWAYS ? literal : target.and([present, literal]));
  const holds = (value: Int) => ifPresent(target.equals(term, value));
  const within = ([low, high]: Int[]) =>
    low === high ? holds(low) : target.and([present, target.atLeast(term, low), -target.atLeast(term, add(high, 1))]);
  return {
    present,
    values,
    mayHold: (value) => (listed ? listed.has(value) : value >= min && value <= max),
    holds,
    holdsAny(some) {
      if (!values) return stretches(some).map(within);
      return some.length === values.length ? [present] : some.map(holds);
    },
  };
}

/** Booleans read as 0 and 1. */
export function booleanSlots(target: Target, { slots, present }: ListTerms): Slot[] {
  return slots.map((term, at) => {
    const here = present ? target.literal(present[at]) : ALWAYS;
    const holds = (value: Int) => target.and([here, value === 1 ? target.literal(term) : -target.literal(term)]);
    const known = target.graph.constantOf(term);
    const values = known === undefined ? [0, 1] : [known ? 1 : 0];
    return {
      present: here,
      values,
      mayHold: (value) => values.includes(Number(value)),
      holds,
      holdsAny: (some) => some.map(holds),
    };
  });
}

/** Rising values as the ends of their unbroken stretches. */
function stretches(values: readonly Int[]): Int[][] {
  const found: Int[][] = [];
  for (const value of values) {
    const last = found.at(-1);
    if (last && add(last[1], 1) === value) last[1] = value;
    else found.push([value, value]);
  }
  return found;
}
