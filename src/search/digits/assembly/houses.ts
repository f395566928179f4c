// Cells that must hold each of their digits once.
import {
  addTo,
  COUNTS,
  cellAt,
  dataOf,
  emptyLanes,
  has,
  highestOf,
  keep,
  maskOf,
  OPEN,
  peersOf,
  removeFromAny,
  SET_BYTES,
  sizeOf,
  spend,
  VECTOR,
} from "./cells";
import { MOST_DIGITS, MOST_HOUSES } from "./layout";

/** The first, the second and the last. More seldom all see one cell. */
const FEW_PLACES: i8 = 3;
/** For each digit, the slots that lack it. */
const LACKING = memory.data(2 * MOST_DIGITS, VECTOR);
/** For each house, the set of its cells. */
const MEMBERS = memory.data(MOST_HOUSES * SET_BYTES, VECTOR);

export function prepareHouse(rule: usize, house: i32): void {
  const members = MEMBERS + house * SET_BYTES;
  memory.fill(members, 0, SET_BYTES);
  for (let slot = 0; slot < sizeOf(rule); slot++) addTo(members, cellAt(rule, slot) >> 1);
}

/** A digit with one place left goes there. */
export function placeLoneDigits(rule: usize): bool {
  const size = sizeOf(rule);
  let all = 0;
  let once = 0;
  let twice = 0;
  for (let slot = 0; slot < size; slot++) {
    const cell = cellAt(rule, slot);
    const open = <i32>load<u16>(cell, OPEN);
    all |= maskOf(cell);
    twice |= once & open;
    once |= open;
  }
  spend(20 + 3 * size);
  if (all !== load<i32>(dataOf(rule))) return false;
  const lone = once & ~twice;
  if (lone === 0) return true;
  let crowded = 0;
  for (let slot = 0; slot < size; slot++) {
    const own = maskOf(cellAt(rule, slot)) & lone;
    crowded |= own & (own - 1);
    keep(cellAt(rule, slot), select(own, -1, own !== 0));
  }
  return crowded === 0;
}

/** A digit that has just come down to a few places leaves the cells that see them all. */
export function pointDigits(rule: usize, house: i32): void {
  const lowDigits = i16x8(1, 2, 4, 8, 16, 32, 64, 128);
  const highDigits = i16x8.shl(lowDigits, 8);
  let low = i16x8.splat(-1);
  let high = low;
  for (let slot = sizeOf(rule) - 1; slot >= 0; slot--) {
    const open = v128.load16_splat(cellAt(rule, slot), OPEN);
    low = i16x8.sub(i16x8.add(low, low), emptyLanes(v128.and(open, lowDigits)));
    high = i16x8.sub(i16x8.add(high, high), emptyLanes(v128.and(open, highDigits)));
  }
  spend(40 + 5 * sizeOf(rule));
  const counts = i8x16.narrow_i16x8_u(placesIn(low), placesIn(high));
  const isFew = i8x16.lt_u(i8x16.sub(counts, i8x16.splat(2)), i8x16.splat(FEW_PLACES - 1));
  let digits = i8x16.bitmask(v128.andnot(isFew, i8x16.eq(counts, v128.load(house * VECTOR, COUNTS))));
  v128.store(house * VECTOR, counts, COUNTS);
  v128.store(LACKING, low);
  v128.store(LACKING, high, VECTOR);
  const members = MEMBERS + house * SET_BYTES;
  for (; digits !== 0; digits &= digits - 1) {
    const slots = ~(<i32>load<i16>(2 * ctz(digits), LACKING)) & 0xffff;
    const first = peersOf(cellAt(rule, ctz(slots)));
    const second = peersOf(cellAt(rule, ctz(slots & (slots - 1))));
    const last = peersOf(cellAt(rule, highestOf(slots)));
    spend(30);
    removeFromAny(
      seenByAll(first, second, last, members, 0),
      seenByAll(first, second, last, members, VECTOR),
      digits & -digits,
    );
  }
}

function placesIn(lacking: v128): v128 {
  return i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.not(lacking)));
}

function seenByAll(first: usize, second: usize, last: usize, except: usize, half: i32): v128 {
  const seen = v128.and(v128.and(v128.load(first + half), v128.load(second + half)), v128.load(last + half));
  return v128.andnot(seen, v128.load(except + half));
}

/** In some house of the cell. */
export function digitsWithTwoPlaces(cell: i32, houseCount: i32): i32 {
  let digits = 0;
  for (let house = 0; house < houseCount; house++) {
    const paired = i8x16.bitmask(i8x16.eq(v128.load(house * VECTOR, COUNTS), i8x16.splat(2)));
    digits |= select(paired, 0, has(MEMBERS + house * SET_BYTES, cell));
  }
  spend(4 * houseCount);
  return digits;
}
