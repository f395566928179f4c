// Tables over small variables, all different ones. Each removes every value that no row supports.
import { lowestBit } from "../../base/counting.ts";
import type { Propagator } from "../propagator.ts";
import { ANY_CHANGE, LARGEST_SMALL, type Store, type Variable } from "../store.ts";

export type Tuples = readonly (readonly number[])[];

export const MOST_SMALL_ROWS = 1024;
const VALUES = LARGEST_SMALL + 1;
/** The rows that are still possible, while one table runs. */
const live = new Int32Array(MOST_SMALL_ROWS / 32);

/** For each column and value, the set of rows that have it there. Equal tables share one. */
export class RowSets {
  readonly words: number;
  readonly bits: Int32Array;

  constructor(rows: Tuples, columns: number) {
    this.words = Math.max(1, Math.ceil(rows.length / 32));
    this.bits = new Int32Array(columns * VALUES * this.words);
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < columns; column++) {
        this.bits[(column * VALUES + rows[row][column]) * this.words + (row >> 5)] |= 1 << row;
      }
    }
  }

  /** The rows with this value in the column. */
  having(column: number, value: number): Int32Array {
    const start = (column * VALUES + value) * this.words;
    return value < VALUES ? this.bits.subarray(start, start + this.words) : new Int32Array(this.words);
  }
}

export class SmallTable implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly isIdempotent = true;
  readonly isSlow: boolean;
  readonly cost: number;

  constructor(
    store: Store,
    readonly variables: readonly Variable[],
    readonly sets: RowSets,
  ) {
    this.cost = variables.reduce((sum, variable) => sum + store.size(variable), 0) * sets.words;
    this.isSlow = sets.words > 2;
  }

  propagate(store: Store): boolean {
    const { variables } = this;
    const { words, bits } = this.sets;
    for (let word = 0; word < words; word++) {
      let rows = -1;
      for (let column = 0; column < variables.length && rows !== 0; column++) {
        let matching = 0;
        for (let rest = store.mask(variables[column]); rest !== 0; rest &= rest - 1) {
          matching |= bits[(column * VALUES + lowestBit(rest)) * words + word];
        }
        rows &= matching;
      }
      live[word] = rows;
    }
    for (let column = 0; column < variables.length; column++) {
      let supported = 0;
      for (let rest = store.mask(variables[column]); rest !== 0; rest &= rest - 1) {
        const start = (column * VALUES + lowestBit(rest)) * words;
        let word = 0;
        while (word < words && (bits[start + word] & live[word]) === 0) word++;
        if (word < words) supported |= rest & -rest;
      }
      if (!store.keep(variables[column], supported)) return false;
    }
    return true;
  }
}

export class PairTable implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly isIdempotent = true;
  readonly cost = 5;
  /** For each value of the first variable, the mask of those of the second that go with it. */
  private readonly partners: number[] = new Array(VALUES).fill(0);

  constructor(
    readonly variables: readonly Variable[],
    rows: Tuples,
  ) {
    for (const row of rows) this.partners[row[0]] |= 1 << row[1];
  }

  propagate(store: Store): boolean {
    const { variables, partners } = this;
    const second = store.mask(variables[1]);
    let firsts = 0;
    let seconds = 0;
    for (let rest = store.mask(variables[0]); rest !== 0; rest &= rest - 1) {
      const partner = partners[lowestBit(rest)] & second;
      if (partner !== 0) firsts |= rest & -rest;
      seconds |= partner;
    }
    return store.keep(variables[0], firsts) && store.keep(variables[1], seconds);
  }
}
