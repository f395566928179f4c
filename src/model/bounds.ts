import type { Int } from "../base/integer.ts";
import type { Term } from "./term.ts";

/** The least and the greatest value of each term. Booleans count as 0 and 1. */
export class Bounds {
  constructor(
    /** Two entries for each term. NaN stands for an entry in `huge`. */
    public plain: Float64Array,
    readonly huge = new Map<number, bigint>(),
  ) {}

  min(term: Term): Int {
    return this.at(term * 2);
  }

  max(term: Term): Int {
    return this.at(term * 2 + 1);
  }

  set(term: Term, min: Int, max: Int): void {
    if (term * 2 >= this.plain.length) {
      const larger = new Float64Array(term * 4);
      larger.set(this.plain);
      this.plain = larger;
    }
    this.put(term * 2, min);
    this.put(term * 2 + 1, max);
  }

  copy(terms: number): Bounds {
    return new Bounds(this.plain.slice(0, terms * 2), new Map(this.huge));
  }

  private at(index: number): Int {
    const value = this.plain[index];
    // Until code is optimised, a float from an array stays boxed through all later arithmetic.
    if ((value | 0) === value) return value | 0;
    return Number.isNaN(value) ? (this.huge.get(index) as bigint) : value;
  }

  private put(index: number, value: Int): void {
    if (typeof value === "bigint") this.huge.set(index, value);
    this.plain[index] = typeof value === "bigint" ? Number.NaN : value;
  }
}
