// Moves grids between the vectors and the row-by-row forms that callers use.
import { EVERY_DIGIT, FIELD_BITS, firstCellOf, laneAt, repeatFirstBand } from "./grid";
import { begin, FIRST_GRID, solvedGrid } from "./search";

/** Where a caller puts 81 masks for `start`. */
export const CANDIDATES = memory.data(81 * 4, 16);

const ONE = 0x31;
const DOT = 0x2e;
const NO_CELL = 1 << 9;
/** For each character, the candidates of a cell written so. */
const MASKS = memory.data(256 * 2, 2);

for (let code = 0; code < 256; code++) {
  const digit = code >= ONE && code < ONE + 9 ? 1 << (code - ONE) : NO_CELL;
  store<u16>(MASKS + code * 2, code === DOT || code === ONE - 1 ? EVERY_DIGIT : digit);
}

function packed(first: i32, second: i32, third: i32): i32 {
  return first | (second << FIELD_BITS) | (third << (2 * FIELD_BITS));
}

export function start(): void {
  for (let place = 0; place < 9; place++) {
    for (let band = 0; band < 3; band++) {
      const at = CANDIDATES + firstCellOf(place, band) * 4;
      store<i32>(laneAt(FIRST_GRID, place, band), packed(load<i32>(at), load<i32>(at, 12), load<i32>(at, 24)));
    }
  }
  repeatFirstBand(FIRST_GRID);
  begin();
}

function maskAt(character: usize): i32 {
  return load<u16>((<usize>load<u8>(character)) << 1, MASKS);
}

function laneFromText(text: usize): i32 {
  return packed(maskAt(text), maskAt(text + 3), maskAt(text + 6));
}

/** Starts on 81 characters. False if one is neither a digit nor a dot. */
export function startFromText(text: usize): bool {
  let seen = i32x4.splat(0);
  for (let place = 0; place < 9; place++) {
    const at = text + firstCellOf(place, 0);
    const outer = i32x4.splat(laneFromText(at));
    const lanes = i32x4.replace_lane(i32x4.replace_lane(outer, 1, laneFromText(at + 27)), 2, laneFromText(at + 54));
    v128.store(laneAt(FIRST_GRID, place, 0), lanes);
    seen = v128.or(seen, lanes);
  }
  begin();
  return !v128.any_true(v128.and(seen, i32x4.splat(packed(NO_CELL, NO_CELL, NO_CELL))));
}

function writeLane(lane: i32, target: usize, lowest: i32): void {
  store<u8>(target, lowest + ctz(lane));
  store<u8>(target, lowest + ctz(lane >> FIELD_BITS), 3);
  store<u8>(target, lowest + ctz(lane >> (2 * FIELD_BITS)), 6);
}

/** Writes the latest solution as 81 bytes, in which `lowest` stands for the digit 1. */
export function writeSolution(target: usize, lowest: i32): void {
  for (let place = 0; place < 9; place++) {
    const lanes = laneAt(solvedGrid(), place, 0);
    const at = target + firstCellOf(place, 0);
    writeLane(load<i32>(lanes), at, lowest);
    writeLane(load<i32>(lanes, 4), at + 27, lowest);
    writeLane(load<i32>(lanes, 8), at + 54, lowest);
  }
}
