// Tries every digit of every cell, to find the guess that leaves the least to search.
import { cellAt, dataOf, isOpen, keep, MASKS, maskBytes, maskOf, NO_CELL, sizeOf, spend, VECTOR } from "./cells";
import { MOST_CELLS, MOST_DIGITS } from "./layout";
import { houseCount, propagate, ruleAt } from "./propagate";
import { restore, save } from "./saved";

/** A subtree's size is guessed as this root of the number of ways left to fill the cells. */
const ROOT: u64 = 6;
/** For each cell and digit, the size of the subtree under that guess. */
const SIZES = memory.data(8 * MOST_DIGITS * MOST_CELLS, 8);

/** What `chooseBySize` chose. */
export let chosenCell = NO_CELL;
export let chosenDigit = 0;
let leastTotal: f64 = 0;

/** Measures each guess, and drops the digits that fail. False if the state itself fails. */
export function tryAll(depth: i32): bool {
  save(depth);
  for (let cell = 0; cell < maskBytes; cell += 2) {
    const mask = maskOf(cell);
    if (!isOpen(mask)) continue;
    let possible = mask;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      keep(cell, rest & -rest);
      if (propagate()) store<f64>(placeOf(cell, rest), sizeLeft());
      else possible ^= rest & -rest;
      restore(depth);
    }
    if (possible === mask) continue;
    keep(cell, possible);
    if (!propagate()) return false;
    save(depth);
  }
  return true;
}

/** Among the digits of each cell, and the places of each digit in a house, takes the smallest guess of the least total. */
export function chooseBySize(): void {
  chosenCell = NO_CELL;
  leastTotal = Infinity;
  for (let cell = 0; cell < maskBytes; cell += 2) if (isOpen(maskOf(cell))) weighDigits(cell);
  for (let house = 0; house < houseCount; house++) {
    const rule = ruleAt(house);
    for (let rest = load<i32>(dataOf(rule)); rest !== 0; rest &= rest - 1) weighPlaces(rule, rest & -rest);
  }
}

function weighDigits(cell: i32): void {
  let total: f64 = 0;
  let smallest = maskOf(cell);
  for (let rest = smallest; rest !== 0; rest &= rest - 1) {
    total += sizeUnder(cell, rest);
    if (sizeUnder(cell, rest) < sizeUnder(cell, smallest)) smallest = rest;
  }
  offer(total, cell, smallest & -smallest);
}

function weighPlaces(house: usize, digit: i32): void {
  let total: f64 = 0;
  let smallest = NO_CELL;
  for (let slot = 0; slot < sizeOf(house); slot++) {
    const cell = cellAt(house, slot);
    if ((maskOf(cell) & digit) === 0 || !isOpen(maskOf(cell))) continue;
    total += sizeUnder(cell, digit);
    if (smallest === NO_CELL || sizeUnder(cell, digit) < sizeUnder(smallest, digit)) smallest = cell;
  }
  if (smallest !== NO_CELL) offer(total, smallest, digit);
}

function offer(total: f64, cell: i32, digit: i32): void {
  if (total >= leastTotal) return;
  leastTotal = total;
  chosenCell = cell;
  chosenDigit = digit;
}

/** For the lowest of the digits. */
function placeOf(cell: i32, digits: i32): usize {
  return SIZES + 8 * ((MOST_DIGITS / 2) * cell + ctz(digits));
}

function sizeUnder(cell: i32, digits: i32): f64 {
  return load<f64>(placeOf(cell, digits));
}

function sizeLeft(): f64 {
  // The binary logarithms of 1 to 16, in sixteenths.
  const logarithms = i8x16(0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64);
  let sums = i16x8.splat(0);
  for (let at = 0; at < maskBytes; at += VECTOR) {
    const sizes = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(at, MASKS)));
    sums = i16x8.add(sums, i8x16.swizzle(logarithms, i16x8.sub(sizes, i16x8.splat(1))));
  }
  const halves = <u64>(i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1));
  const sixteenths = (halves * 0x0001000100010001) >> 48;
  spend(maskBytes >> 1);
  // The bits of a float are nearly its logarithm.
  return reinterpret<f64>(reinterpret<u64>(<f64>1) + (sixteenths << 48) / ROOT);
}
