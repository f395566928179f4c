import { bitCount } from "../../base/counting.ts";
import type { Store, Variable } from "../store.ts";

/** A house that shares fewer cells with a cage seldom confines a digit to it. */
const FEWEST_SHARED = 3;

/** The full houses that a cage lies across. */
export class Overlaps {
  /** For each in turn: its digits, how many of its cells are outside the cage, and those cells. */
  private readonly rests: Int32Array;

  constructor(store: Store, cage: readonly Variable[], houses: readonly (readonly Variable[])[]) {
    const rests = houses.flatMap((house) => {
      const rest = house.filter((cell) => !cage.includes(cell));
      if (rest.length === 0 || house.length - rest.length < FEWEST_SHARED) return [];
      const digits = house.reduce((all, cell) => all | store.mask(cell), 0);
      const isFull = bitCount(digits) === house.length && house.every((cell) => store.mask(cell) !== 0);
      return isFull ? [digits, rest.length, ...rest] : [];
    });
    this.rests = Int32Array.from(rests);
  }

  /** The digits that some house has no place for outside the cage. */
  confined(store: Store): number {
    const { rests } = this;
    let confined = 0;
    for (let at = 0; at < rests.length; ) {
      let left = rests[at++];
      for (const end = rests[at++] + at; at < end; at++) left &= ~store.mask(rests[at]);
      confined |= left;
    }
    return confined;
  }
}
