// A set of words is a run of pairs in an arena: a block's number, then its 32 bits. Empty blocks are left out, so the
// work shrinks with the set. These are the search's inner loops; each takes the run as `start` and `end`.
import { bitCount, lowestBit } from "../../../base/counting.ts";
import type { Table } from "../words/table.ts";

const rows = new Int32Array(32);

/** Writes at `to` the words that have, or with `flip` -1 that lack, one of the digits there. Returns the new end. */
export function filterBlocks(
  arena: Int32Array,
  start: number,
  end: number,
  to: number,
  table: Table,
  position: number,
  digits: number,
  flip: number,
): number {
  const { holders, blocks } = table;
  let rowCount = 0;
  for (let rest = digits; rest !== 0; rest &= rest - 1) rows[rowCount++] = (position * 32 + lowestBit(rest)) * blocks;
  const firstRow = rows[0];
  let next = to;
  for (let at = start; at < end; at += 2) {
    const block = arena[at];
    let held = holders[firstRow + block];
    for (let row = 1; row < rowCount; row++) held |= holders[rows[row] + block];
    const bits = arena[at + 1] & (held ^ flip);
    // Writing always, and moving on only past a block that is kept, spares a branch that cannot be predicted.
    arena[next] = block;
    arena[next + 1] = bits;
    next += ((bits | -bits) >>> 31) << 1;
  }
  return next;
}

/** As `filterBlocks`, a word at a time, which is faster when the blocks are nearly empty. */
export function filterWords(
  arena: Int32Array,
  start: number,
  end: number,
  to: number,
  table: Table,
  position: number,
  allowed: number,
): number {
  const { digits, width } = table;
  let next = to;
  for (let at = start; at < end; at += 2) {
    const block = arena[at];
    const first = block * 32 * width + position;
    let bits = 0;
    for (let rest = arena[at + 1]; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      bits |= ((allowed >>> digits[first + bit * width]) & 1) << bit;
    }
    arena[next] = block;
    arena[next + 1] = bits;
    next += ((bits | -bits) >>> 31) << 1;
  }
  return next;
}

export function countWords(arena: Int32Array, start: number, end: number): number {
  let count = 0;
  for (let at = start + 1; at < end; at += 2) count += bitCount(arena[at]);
  return count;
}

/** Those of the `wanted` digits that some word has at the position. */
export function digitsInBlocks(
  arena: Int32Array,
  start: number,
  end: number,
  table: Table,
  position: number,
  wanted: number,
): number {
  const { holders, blocks } = table;
  let found = 0;
  for (let rest = wanted; rest !== 0; rest &= rest - 1) {
    const row = (position * 32 + lowestBit(rest)) * blocks;
    let at = start;
    while (at < end && (holders[row + arena[at]] & arena[at + 1]) === 0) at += 2;
    if (at < end) found |= rest & -rest;
  }
  return found;
}

/** Writes where each word's digits begin. */
export function listWords(arena: Int32Array, start: number, end: number, width: number, into: Int32Array): void {
  let count = 0;
  for (let at = start; at < end; at += 2) {
    for (let rest = arena[at + 1]; rest !== 0; rest &= rest - 1)
      into[count++] = (arena[at] * 32 + lowestBit(rest)) * width;
  }
}

/** Writes, from `sums[first]` on, the words' weights by their digit at the position. */
export function weighDigits(
  arena: Int32Array,
  start: number,
  end: number,
  table: Table,
  position: number,
  sums: Float64Array,
  first: number,
): void {
  const { digits, width, weights } = table;
  for (let digit = 0; digit < 32; digit++) sums[first + digit] = 0;
  for (let at = start; at < end; at += 2) {
    for (let rest = arena[at + 1]; rest !== 0; rest &= rest - 1) {
      const word = arena[at] * 32 + lowestBit(rest);
      sums[first + digits[word * width + position]] += weights[word];
    }
  }
}

/** Adds each word's weight, times its `support` at the first `open` positions, to the sum for its digit at the next. */
export function weighSupported(
  arena: Int32Array,
  start: number,
  end: number,
  table: Table,
  positions: Int32Array,
  open: number,
  support: Float64Array,
  sums: Float64Array,
): void {
  const { digits, width, weights } = table;
  for (let at = start; at < end; at += 2) {
    for (let rest = arena[at + 1]; rest !== 0; rest &= rest - 1) {
      const word = arena[at] * 32 + lowestBit(rest);
      let weight = weights[word];
      for (let index = 0; index < open; index++)
        weight *= support[index * 32 + digits[word * width + positions[index]]];
      sums[digits[word * width + positions[open]]] += weight;
    }
  }
}
