import type { Int } from "../../base/integer.ts";

/** No value or partial sum may be larger, so that a few of them can be added or subtracted exactly. */
const LARGEST = 2 ** 50;

/** Lowering met a number that propagators could not handle exactly. */
class TooLarge extends Error {}

export function isExact(value: Int): value is number {
  return value <= LARGEST && value >= -LARGEST;
}

export function exact(value: Int): number {
  if (!isExact(value)) throw new TooLarge();
  return value;
}

/** Undefined if the work meets too large a number. */
export function unlessTooLarge<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}
