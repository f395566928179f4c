import { lowestBit } from "../../base/counting.ts";
import type { Store, Variable } from "../store.ts";

/** The table of pairs grows with the square of this. */
const MOST_MEMBERS = 4096;

/** Which small variables must differ from which, because they share a house. */
export class Peers {
  private readonly members: Variable[];
  /** Each member's place in `members`. */
  private readonly places = new Map<Variable, number>();
  private readonly words: number;
  /** For each member, its peers as a set of places. */
  private readonly bits: Int32Array;
  private readonly starts: number[] = [];

  constructor(store: Store, houses: readonly (readonly Variable[])[]) {
    const isMember = (variable: Variable) => store.mask(variable) !== 0 && !store.isFixed(variable);
    this.members = [...new Set(houses.flat())].filter(isMember).slice(0, MOST_MEMBERS);
    for (const [place, member] of this.members.entries()) this.places.set(member, place);
    this.words = Math.ceil(this.members.length / 32);
    this.bits = new Int32Array(this.members.length * this.words);
    for (const house of houses) {
      const places = house.flatMap((variable) => this.places.get(variable) ?? []);
      for (const a of places) for (const b of places) if (a !== b) this.bits[a * this.words + (b >> 5)] |= 1 << b;
    }
  }

  differ(a: Variable, b: Variable): boolean {
    const [row, column] = [this.places.get(a), this.places.get(b)];
    if (row === undefined || column === undefined) return false;
    return (this.bits[row * this.words + (column >> 5)] & (1 << column)) !== 0;
  }

  /** Each of the digits is in one of the first `count` holders, all members, so it is in no peer of all that could hold it. */
  claim(store: Store, holders: Int32Array, count: number, digits: number): boolean {
    const { bits, words, members, starts } = this;
    for (let at = 0; at < count; at++) starts[at] = (this.places.get(holders[at]) as number) * words;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      for (let word = 0; word < words; word++) {
        let common = -1;
        let isHeld = false;
        for (let at = 0; at < count && common !== 0; at++) {
          if ((store.mask(holders[at]) & digit) === 0) continue;
          common &= bits[starts[at] + word];
          isHeld = true;
        }
        if (!isHeld) return false;
        for (; common !== 0; common &= common - 1) {
          if (!store.keep(members[word * 32 + lowestBit(common)], ~digit)) return false;
        }
      }
    }
    return true;
  }
}
