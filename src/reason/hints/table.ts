import { lowestBit } from "../../base/counting.ts";

/** One option for each spot of a rule. */
export type Placement = readonly number[];

/** Every placement of a small rule. For each option it keeps a set of bits: the placements that use it. */
export class Table {
  private readonly words: number;
  private readonly users: Int32Array;
  private readonly all: Int32Array;
  private readonly alive: Int32Array;

  constructor(
    private readonly rows: readonly Placement[],
    optionCount: number,
  ) {
    this.words = (rows.length + 31) >> 5;
    this.users = new Int32Array(optionCount * this.words);
    this.all = new Int32Array(this.words);
    this.alive = new Int32Array(this.words);
    for (const [at, row] of rows.entries()) {
      this.all[at >> 5] |= 1 << at;
      for (const option of row) this.users[option * this.words + (at >> 5)] |= 1 << at;
    }
  }

  /** The open options that no placement among the open ones uses. Undefined if there is no such placement. */
  unused(open: Uint8Array): number[] | undefined {
    const { words, users, alive } = this;
    if (!this.sift(open)) return undefined;
    const unused: number[] = [];
    for (let option = 0; option < open.length; option++) {
      if (open[option] === 0) continue;
      let word = 0;
      while (word < words && (alive[word] & users[option * words + word]) === 0) word++;
      if (word === words) unused.push(option);
    }
    return unused;
  }

  among(open: Uint8Array): Placement[] {
    this.sift(open);
    const rows: Placement[] = [];
    for (const [word, all] of this.alive.entries()) {
      for (let bits = all; bits !== 0; bits &= bits - 1) rows.push(this.rows[32 * word + lowestBit(bits)]);
    }
    return rows;
  }

  private sift(open: Uint8Array): boolean {
    const { words, users, alive, all } = this;
    let any = 0;
    for (let word = 0; word < words; word++) {
      let bits = all[word];
      for (let option = 0; option < open.length; option++)
        if (open[option] === 0) bits &= ~users[option * words + word];
      alive[word] = bits;
      any |= bits;
    }
    return any !== 0;
  }
}
