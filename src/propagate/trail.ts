import { enlarged } from "../base/lists.ts";

const FIRST_CAPACITY = 1024;

/** A list of twice the length that starts with this one. */
export const doubled = <List extends Int32Array | Float64Array>(list: List): List => enlarged(list, 2 * list.length);

/** What a store needs to undo its changes: a stack of pairs of words, and beside it a stack of wide numbers. */
export class Trail {
  entries = new Int32Array(FIRST_CAPACITY);
  length = 0;
  private numbers = new Float64Array(FIRST_CAPACITY);
  private numberCount = 0;

  save(subject: number, detail: number): void {
    if (this.length === this.entries.length) this.entries = doubled(this.entries);
    this.entries[this.length] = subject;
    this.entries[this.length + 1] = detail;
    this.length += 2;
  }

  saveNumber(value: number): void {
    if (this.numberCount === this.numbers.length) this.numbers = doubled(this.numbers);
    this.numbers[this.numberCount++] = value;
  }

  takeNumber(): number {
    return this.numbers[--this.numberCount];
  }
}
