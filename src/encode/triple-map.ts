import { SCATTER } from "../model/store.ts";

const SLOT = 4;

/** From three 32-bit integers to a fourth that is never 0. A `Map` would need a string for each key. */
export class TripleMap {
  private slots = new Int32Array(SLOT * 256);
  private count = 0;

  /** 0 if there is no entry. */
  get(a: number, b: number, c: number): number {
    return this.slots[this.find(a, b, c) + 3];
  }

  set(a: number, b: number, c: number, value: number): void {
    this.put(a, b, c, value);
    if (++this.count * SLOT * 3 < this.slots.length * 2) return;
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 3] !== 0) this.put(old[at], old[at + 1], old[at + 2], old[at + 3]);
    }
  }

  private put(a: number, b: number, c: number, value: number): void {
    const at = this.find(a, b, c);
    this.slots[at] = a;
    this.slots[at + 1] = b;
    this.slots[at + 2] = c;
    this.slots[at + 3] = value;
  }

  private find(a: number, b: number, c: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT;
    const hash = Math.imul(Math.imul(Math.imul(a, SCATTER) ^ b, SCATTER) ^ c, SCATTER);
    let at = ((hash ^ (hash >>> 15)) << 2) & mask;
    while (slots[at + 3] !== 0 && (slots[at] !== a || slots[at + 1] !== b || slots[at + 2] !== c)) {
      at = (at + SLOT) & mask;
    }
    return at;
  }
}
