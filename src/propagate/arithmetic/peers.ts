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

  /** The variables that must differ from all of these. */
  sharedBy(variables: readonly Variable[]): Variable[] {
    const { bits, words, members, places } = this;
    if (!variables.every((variable) => places.has(variable))) return [];
    const shared: Variable[] = [];
    for (let word = 0; word < words; word++) {
      let common = -1;
      for (const variable of variables) common &= bits[(places.get(variable) as number) * words + word];
      for (; common !== 0; common &= common - 1) shared.push(members[word * 32 + lowestBit(common)]);
    }
    return shared;
  }
}
