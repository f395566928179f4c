// The state of a search, and the ways to narrow it. Rules only write masks: `spread` finds out what they changed.
import { MOST_CELLS, MOST_HOUSES } from "./layout";

export const VECTOR = 16;
export const MASK_BYTES = 2 * MOST_CELLS;
/** A bit for each cell, in two vectors. */
export const SET_BYTES = MOST_CELLS / 8;

/** The mask of each cell. Those past the last cell hold one digit, and never change. */
export const MASKS = memory.data(MASK_BYTES, VECTOR);
/** The masks as `spread` last saw them, but 0 for a cell that is fixed. */
export const OPEN = memory.data(MASK_BYTES, VECTOR);
/** The masks as `spread` last saw them. */
export const SEEN = memory.data(MASK_BYTES, VECTOR);
/** For each house, a byte for each digit: how many places it had when it last pointed. */
export const COUNTS = memory.data(MOST_HOUSES * VECTOR, VECTOR);
/** For each cell, the set of those that must differ from it. Then the set of all cells. */
export const PEERS = memory.data((MOST_CELLS + 1) * SET_BYTES, VECTOR);
export const NO_CELL = MASK_BYTES;
/** For each byte, eight bytes that are each all ones or all zeros. */
const LANES = memory.data(256 * 8, 8);
const COMMON = memory.data(SET_BYTES, VECTOR);

/** The bytes of masks that are in use: an even number of vectors. */
export let maskBytes = 0;
/** In about a processor's cycles. */
export let work: i64 = 0;
/** Not 0 if a mask may have changed since `spread` last looked. */
export let changes = 0;

for (let bit = 0; bit < 256 * 8; bit++) store<i8>(bit, -(((bit >> 3) >> (bit & 7)) & 1), LANES);

export function clearCells(count: i32): void {
  maskBytes = (2 * count + 2 * VECTOR - 1) & -(2 * VECTOR);
  work = 0;
  for (let cell = 0; cell < MASK_BYTES; cell += 2) store<u16>(cell, 1, MASKS);
  memory.copy(SEEN, MASKS, MASK_BYTES);
  memory.fill(COUNTS, 0, MOST_HOUSES * VECTOR);
  memory.fill(PEERS, 0, MOST_CELLS * SET_BYTES);
  memory.fill(peersOf(NO_CELL), 0xff, SET_BYTES);
}

export function spend(cycles: i32): void {
  work += cycles;
}

export function forgetChanges(): void {
  changes = 0;
}

export function maskOf(cell: i32): i32 {
  return load<u16>(cell, MASKS);
}

export function isOpen(mask: i32): bool {
  return (mask & (mask - 1)) !== 0;
}

export function highestOf(mask: i32): i32 {
  return 31 - clz(mask);
}

/** It may leave the mask empty, which `spread` will find. */
export function keep(cell: i32, allowed: i32): void {
  const mask = maskOf(cell);
  changes |= mask & ~allowed;
  store<u16>(cell, mask & allowed, MASKS);
}

export function peersOf(cell: i32): usize {
  return PEERS + cell * (SET_BYTES / 2);
}

export function has(set: usize, cell: i32): bool {
  return ((load<u8>(set + (cell >> 4)) >> (<u8>(cell >> 1) & 7)) & 1) !== 0;
}

export function addTo(set: usize, bit: i32): void {
  store<u8>(set + (bit >> 3), <i32>load<u8>(set + (bit >> 3)) | (1 << (bit & 7)));
}

/** Takes the digits from each cell of the set. */
export function removeFrom(set: usize, digits: i32): void {
  const lost = i16x8.splat(<i16>digits);
  const end = maskBytes;
  let hits = i16x8.splat(0);
  for (let at = 0; at < end; at += 2 * VECTOR, set += 2) {
    const first = v128.load(at, MASKS);
    const second = v128.load(at, MASKS + VECTOR);
    const firstHits = v128.and(v128.and(first, lost), v128.load8x8_s(<usize>load<u8>(set) * 8, LANES));
    const secondHits = v128.and(v128.and(second, lost), v128.load8x8_s(<usize>load<u8>(set, 1) * 8, LANES));
    v128.store(at, v128.xor(first, firstHits), MASKS);
    v128.store(at, v128.xor(second, secondHits), MASKS + VECTOR);
    hits = v128.or(hits, v128.or(firstHits, secondHits));
  }
  changes |= <i32>v128.any_true(hits);
  spend(end >> 2);
}

/** As `removeFrom`, for a set that is given as its two halves, and is often empty. */
export function removeFromAny(low: v128, high: v128, digits: i32): void {
  if (!v128.any_true(v128.or(low, high))) return;
  v128.store(COMMON, low);
  v128.store(COMMON, high, VECTOR);
  removeFrom(COMMON, digits);
}

/** All ones in each lane that has no more than one digit. */
export function fixedLanes(masks: v128): v128 {
  return emptyLanes(v128.and(masks, i16x8.sub(masks, i16x8.splat(1))));
}

export function emptyLanes(masks: v128): v128 {
  return i16x8.eq(masks, i16x8.splat(0));
}

export function unionOfLanes(masks: v128): i32 {
  const half = i64x2.extract_lane(masks, 0) | i64x2.extract_lane(masks, 1);
  const quarter = <i32>(half | (half >> 32));
  return (quarter | (quarter >> 16)) & 0xffff;
}

export function sizeOf(rule: usize): i32 {
  return load<i32>(rule, 4);
}

export function cellAt(rule: usize, slot: i32): i32 {
  return load<i32>(rule + 4 * slot, 8);
}

/** Where a rule's own data starts. */
export function dataOf(rule: usize): usize {
  return rule + 8 + 4 * sizeOf(rule);
}
