// AssemblyScript. A 9x9 grid is nine vectors, one for each place within a box. A vector's lanes are the bands (the
// fourth repeats the first), and a lane has a 10-bit field for each stack: nine candidates, then a spare bit that
// catches carries. So one instruction acts on every digit in every box.

export const GRID_BYTES = 9 * 16;
export const FIELD_BITS = 10;
export const EVERY_DIGIT = 511;
/** The lowest bit of each field. */
export const FIELD_ONES = 1 | (1 << FIELD_BITS) | (1 << (2 * FIELD_BITS));

export function ones(): v128 {
  return i32x4.splat(FIELD_ONES);
}

export function everyDigit(): v128 {
  return i32x4.splat(FIELD_ONES * EVERY_DIGIT);
}

export function spareBits(): v128 {
  return i32x4.splat(FIELD_ONES << 9);
}

/** The spare bit of each field that is not empty. */
export function occupied(fields: v128): v128 {
  return v128.and(i32x4.add(fields, everyDigit()), spareBits());
}

/** Every digit, in each field that is not empty. */
export function widened(fields: v128): v128 {
  const spare = occupied(fields);
  return i32x4.sub(spare, i32x4.shr_u(spare, 9));
}

/** Where the lane for one band of one place is kept. */
export function laneAt(grid: usize, place: i32, band: i32): usize {
  return grid + place * 16 + band * 4;
}

/** The cell, counted row by row, that the first field of that lane holds. The others are 3 and 6 further on. */
export function firstCellOf(place: u32, band: u32): u32 {
  return band * 27 + (place / 3) * 9 + (place % 3);
}

/** Makes the fourth lane repeat the first. */
export function repeatFirstBand(grid: usize): void {
  for (let at = grid; at < grid + GRID_BYTES; at += 16) store<i32>(at, load<i32>(at), 12);
}
