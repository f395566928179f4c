import type { Int } from "../../base/integer.ts";

/** A 128-bit digest of rows of integers, so that a large table is named by a short key. */
export function fingerprint(rows: readonly (readonly (Int | boolean)[])[]): string {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x299f31d0;
  let d = 0x082efa98;
  const absorb = (word: number): void => {
    a = Math.imul(a ^ word, 0x85ebca6b);
    a ^= a >>> 15;
    b = Math.imul(b + a + word, 0xc2b2ae35);
    b ^= b >>> 13;
    c = Math.imul(c ^ b ^ word, 0x27d4eb2f);
    c ^= c >>> 16;
    d = Math.imul(d + c + word, 0x165667b1);
    d ^= d >>> 14;
    a = (a + d) | 0;
  };
  for (const row of rows) {
    absorb(row.length);
    for (const value of row) {
      // The lowest bit tells a small value from the digit count that opens a wide one.
      if (typeof value !== "bigint" && Math.abs(+value) < 2 ** 30) absorb(+value << 1);
      else {
        const digits = String(value);
        absorb((digits.length << 1) | 1);
        for (let at = 0; at < digits.length; at++) absorb(digits.charCodeAt(at));
      }
    }
  }
  return [rows.length, a, b, c, d].map((word) => (word >>> 0).toString(36)).join(".");
}
