// Checks a printed solution against the printed puzzle, sharing nothing with the search.

const ZERO: i8 = 0x30;
/** Row lanes 0 to 8 count. */
const NINE_LANES = 0x1ff;

/** In each of the three boxes that a row crosses, the union of its cells, at lanes 0, 3 and 6. */
function byThrees(row: v128): v128 {
  const second = v128.shuffle<u8>(row, row, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0);
  const third = v128.shuffle<u8>(row, row, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1);
  return v128.or(row, v128.or(second, third));
}

function wholeRow(threes: v128): v128 {
  const second = v128.shuffle<u8>(threes, threes, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2);
  const third = v128.shuffle<u8>(threes, threes, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5);
  return v128.or(threes, v128.or(second, third));
}

function lanesFull(digits: v128, lanes: i32): bool {
  return (i8x16.bitmask(i8x16.eq(digits, i8x16.splat(-1))) & lanes) === lanes;
}

/** Whether every row, column and box has each of the eight digits from `lowest` up. */
function holdsEightFrom(solution: usize, lowest: i8): bool {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  let columns = i8x16.splat(0);
  let everyRow = i8x16.splat(-1);
  let everyBox = everyRow;
  for (let band = solution; band < solution + 81; band += 27) {
    let boxes = i8x16.splat(0);
    for (let row = band; row < band + 27; row += 9) {
      const digits = v128.swizzle(bits, i8x16.sub(v128.load(row), i8x16.splat(lowest)));
      const threes = byThrees(digits);
      columns = v128.or(columns, digits);
      boxes = v128.or(boxes, threes);
      everyRow = v128.and(everyRow, wholeRow(threes));
    }
    everyBox = v128.and(everyBox, boxes);
  }
  return lanesFull(columns, NINE_LANES) && lanesFull(everyBox, 0b1001001) && lanesFull(everyRow, 1);
}

function keepsGivens(puzzle: usize, solution: usize): bool {
  let changed = i8x16.splat(0);
  for (let row: usize = 0; row < 81; row += 9) {
    const givens = v128.load(puzzle + row);
    changed = v128.or(
      changed,
      v128.and(i8x16.gt_s(givens, i8x16.splat(ZERO)), i8x16.ne(givens, v128.load(solution + row))),
    );
  }
  return (i8x16.bitmask(changed) & NINE_LANES) === 0;
}

/** Reads up to 7 bytes past the end of each. A byte has room for only eight digits, so it looks at 1-8, then 2-9. */
export function solves(puzzle: usize, solution: usize): bool {
  return keepsGivens(puzzle, solution) && holdsEightFrom(solution, ZERO + 1) && holdsEightFrom(solution, ZERO + 2);
}
