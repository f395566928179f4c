// Cells that differ, and hold one of some sets of digits, as in a cage or a run. Eight sets are tried at a time.
import {
  cellAt,
  dataOf,
  emptyLanes,
  fixedLanes,
  isOpen,
  keep,
  maskOf,
  NO_CELL,
  peersOf,
  removeFromAny,
  sizeOf,
  spend,
  unionOfLanes,
  VECTOR,
} from "./cells";
import { MOST_DIGITS, MOST_SLOTS } from "./layout";

/** The cells of the rule that is running, and their masks, a word for each. */
export const CELLS = memory.data(4 * MOST_SLOTS + 4, 4);
export const DOMAINS = memory.data(4 * MOST_SLOTS + 4, 4);
/** For each slot, a vector: its digits under each of eight sets, and under all the sets so far. */
const TRIED = memory.data(MOST_DIGITS * VECTOR, VECTOR);
const KEPT = memory.data(MOST_DIGITS * VECTOR, VECTOR);

/** More than the greatest sum of different digits. */
const SUMS = 128;
const KEYS = (MOST_DIGITS + 1) * SUMS;
/** Every set of digits, by size and then sum. Each run of them is filled out to whole vectors with empty sets. */
const LISTED_BYTES = (2 << MOST_DIGITS) + KEYS * VECTOR;
const LISTED = memory.data(LISTED_BYTES, VECTOR);
const STARTS = memory.data(4 * (KEYS + 1), 4);
const FILLED = memory.data(4 * KEYS, 4);
let listedDigits = 0;

/** The digits that every fitting set has. */
let needed = 0;

function keyOf(set: i32): i32 {
  const sum = popcnt(set & 0xaaaa) + 2 * popcnt(set & 0xcccc) + 4 * popcnt(set & 0xf0f0) + 8 * popcnt(set & 0xff00);
  return 4 * (popcnt(set) * SUMS + sum);
}

export function listSets(digitCount: i32): void {
  if (digitCount === listedDigits) return;
  listedDigits = digitCount;
  memory.fill(FILLED, 0, 4 * KEYS);
  for (let set = 1; set < 1 << digitCount; set++) store<i32>(keyOf(set), load<i32>(keyOf(set), FILLED) + 2, FILLED);
  let end = <i32>LISTED;
  for (let key = 0; key < 4 * KEYS; key += 4) {
    const bytes = (load<i32>(key, FILLED) + VECTOR - 1) & -VECTOR;
    store<i32>(key, end, STARTS);
    store<i32>(key, end, FILLED);
    end += bytes;
  }
  store<i32>(4 * KEYS, end, STARTS);
  memory.fill(LISTED, 0, end - <i32>LISTED);
  for (let set = 1; set < 1 << digitCount; set++) {
    const at = load<i32>(keyOf(set), FILLED);
    store<u16>(at, set);
    store<i32>(keyOf(set), at + 2, FILLED);
  }
}

/** As `fitSets`, for the sets with this sum. */
export function fitSum(count: i32, sum: i32): bool {
  if (<u32>sum >= <u32>SUMS || count > MOST_DIGITS) return false;
  const key = 4 * (count * SUMS + sum);
  return fitSets(count, load<i32>(key, STARTS), load<i32>(key, STARTS + 4));
}

/** Matches the first domains to each set, as far as singles can. False if none fits. */
function fitSets(count: i32, from: usize, to: usize): bool {
  const none = i16x8.splat(0);
  const end = 4 * count;
  let lacked = none;
  let earlier = none;
  for (; from < to; from += VECTOR) {
    const sets = v128.load(from);
    let once = none;
    let twice = none;
    let singles = none;
    let faults = none;
    for (let at = 0; at < end; at += 4) {
      const masks = v128.and(v128.load16_splat(at, DOMAINS), sets);
      const single = v128.and(masks, fixedLanes(masks));
      faults = v128.or(faults, v128.or(emptyLanes(masks), v128.and(singles, single)));
      singles = v128.or(singles, single);
      twice = v128.or(twice, v128.and(once, masks));
      once = v128.or(once, masks);
    }
    faults = v128.or(faults, v128.xor(once, sets));
    spend(20 + 8 * count);
    if (i16x8.all_true(faults)) continue;
    const lone = v128.andnot(once, twice);
    for (let at = 0; at < end; at += 4) {
      const masks = v128.and(v128.load16_splat(at, DOMAINS), sets);
      const own = v128.and(masks, lone);
      const shared = v128.andnot(masks, v128.andnot(singles, fixedLanes(masks)));
      const left = v128.or(own, v128.and(shared, emptyLanes(own)));
      faults = v128.or(faults, v128.or(emptyLanes(left), v128.and(own, i16x8.sub(own, i16x8.splat(1)))));
      v128.store(4 * at, left, TRIED);
    }
    const fitting = emptyLanes(faults);
    for (let at = 0; at < 4 * end; at += VECTOR) {
      v128.store(at, v128.or(v128.and(v128.load(at, KEPT), earlier), v128.and(v128.load(at, TRIED), fitting)), KEPT);
    }
    spend(20 + 12 * count);
    if (v128.any_true(fitting)) earlier = i16x8.splat(-1);
    lacked = v128.or(lacked, v128.andnot(fitting, sets));
  }
  needed = ~unionOfLanes(lacked) & 0xffff;
  return v128.any_true(earlier);
}

/** After a fit, the digits that the slot can have. */
export function fittingAt(slot: i32): i32 {
  return unionOfLanes(v128.load(slot * VECTOR, KEPT));
}

/** After a fit, narrows the first cells, and claims each digit that every set needs. */
export function applyFit(count: i32): void {
  let fixed = 0;
  for (let slot = 0; slot < count; slot++) {
    const mask = fittingAt(slot);
    keep(load<i32>(4 * slot, CELLS), mask);
    store<i32>(4 * slot, mask, DOMAINS);
    fixed |= select(0, mask, isOpen(mask));
  }
  spend(20 + 8 * count);
  for (let digits = needed & ~fixed; digits !== 0; digits &= digits - 1) claim(0, count, digits & -digits);
}

/** The digit is in one of the cells at these slots whose domains have it, so it leaves those that see them all. */
export function claim(first: i32, end: i32, digit: i32): void {
  let low = i16x8.splat(-1);
  let high = low;
  for (let at = 4 * first; at < 4 * end; at += 4) {
    const peers = peersOf(select(load<i32>(at, CELLS), NO_CELL, (load<i32>(at, DOMAINS) & digit) !== 0));
    low = v128.and(low, v128.load(peers));
    high = v128.and(high, v128.load(peers, VECTOR));
  }
  spend(20 + 4 * (end - first));
  removeFromAny(low, high, digit);
}

export function confineToSets(rule: usize): bool {
  const count = sizeOf(rule);
  const data = dataOf(rule);
  for (let slot = 0; slot < count; slot++) {
    store<i32>(4 * slot, cellAt(rule, slot), CELLS);
    store<i32>(4 * slot, maskOf(cellAt(rule, slot)), DOMAINS);
  }
  if (!fitSets(count, data + 4, data + 4 + load<i32>(data) * VECTOR)) return false;
  applyFit(count);
  return true;
}
