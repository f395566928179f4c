// A segment is three cells that a box shares with a row or a column. Within a band, a digit takes one segment in each
// row and each box, and likewise within a stack. Keeping only segments that fit such an arrangement covers pointing
// and claiming, and carries every single along its row and column. A sweep applies that, then hidden and naked singles,
// to the whole grid without a branch. Counting the digits of each segment saves a quarter of the sweeps, but costs more.
import { everyDigit, ones, spareBits, widened } from "./grid";

function any3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

function sum3(a: v128, b: v128, c: v128): v128 {
  return i32x4.add(i32x4.add(a, b), c);
}

function only(own: v128, second: v128, third: v128): v128 {
  return v128.andnot(own, v128.or(second, third));
}

// These two leave stray bits above the third field, which their callers mask.
function nextStack(fields: v128): v128 {
  return v128.or(i32x4.shr_u(fields, 10), i32x4.shl(fields, 20));
}

function previousStack(fields: v128): v128 {
  return v128.or(i32x4.shr_u(fields, 20), i32x4.shl(fields, 10));
}

function nextBand(lanes: v128): v128 {
  return v128.shuffle<i32>(lanes, lanes, 1, 2, 0, 1);
}

function previousBand(lanes: v128): v128 {
  return v128.shuffle<i32>(lanes, lanes, 2, 0, 1, 2);
}

/** The digits of a segment for which the other two lines can serve the other two boxes, one way round or the other. */
function arranged(own: v128, nextA: v128, previousA: v128, nextB: v128, previousB: v128): v128 {
  return v128.and(own, v128.or(v128.and(nextA, previousB), v128.and(previousA, nextB)));
}

/** A digit held to one row and one column of its box is a hidden single, and drives out the cell's other digits. */
function narrowed(cell: v128, row: v128, column: v128, onlyRow: v128, onlyColumn: v128): v128 {
  const hidden = v128.and(onlyRow, onlyColumn);
  const allowed = v128.and(cell, v128.and(row, column));
  return v128.andnot(allowed, v128.xor(widened(hidden), hidden));
}

/** An empty cell borrows from its spare bit. */
function lessOne(cell: v128): v128 {
  return i32x4.sub(cell, ones());
}

function nakedSingle(cell: v128): v128 {
  return v128.andnot(cell, widened(v128.and(cell, lessOne(cell))));
}

/** `singles` is a sum, so a digit that two cells of a box both claim leaves them empty. */
function withoutSingles(cell: v128, singles: v128, own: v128): v128 {
  return v128.andnot(cell, i32x4.sub(singles, own));
}

/** Sweeps until nothing changes. False, with the grid left as it was, if it has no solution. */
export function deduce(grid: usize): bool {
  // A letter is a row of the box, and a number is a column.
  let a0 = v128.load(grid, 0);
  let a1 = v128.load(grid, 16);
  let a2 = v128.load(grid, 32);
  let b0 = v128.load(grid, 48);
  let b1 = v128.load(grid, 64);
  let b2 = v128.load(grid, 80);
  let c0 = v128.load(grid, 96);
  let c1 = v128.load(grid, 112);
  let c2 = v128.load(grid, 128);
  // Candidates are only ever removed, so their sum shows any change.
  let total = sum3(sum3(a0, a1, a2), sum3(b0, b1, b2), sum3(c0, c1, c2));
  let before: v128;
  do {
    const inA = any3(a0, a1, a2);
    const inB = any3(b0, b1, b2);
    const inC = any3(c0, c1, c2);
    const rowA = arranged(inA, nextStack(inB), previousStack(inB), nextStack(inC), previousStack(inC));
    const rowB = arranged(inB, nextStack(inA), previousStack(inA), nextStack(inC), previousStack(inC));
    const rowC = arranged(inC, nextStack(inA), previousStack(inA), nextStack(inB), previousStack(inB));

    const in0 = any3(a0, b0, c0);
    const in1 = any3(a1, b1, c1);
    const in2 = any3(a2, b2, c2);
    const column0 = arranged(in0, nextBand(in1), previousBand(in1), nextBand(in2), previousBand(in2));
    const column1 = arranged(in1, nextBand(in0), previousBand(in0), nextBand(in2), previousBand(in2));
    const column2 = arranged(in2, nextBand(in0), previousBand(in0), nextBand(in1), previousBand(in1));
    const homeless = v128.xor(v128.and(any3(rowA, rowB, rowC), any3(column0, column1, column2)), everyDigit());
    if (v128.any_true(homeless)) return false;

    const onlyA = only(rowA, rowB, rowC);
    const onlyB = only(rowB, rowA, rowC);
    const onlyC = only(rowC, rowA, rowB);
    const only0 = only(column0, column1, column2);
    const only1 = only(column1, column0, column2);
    const only2 = only(column2, column0, column1);
    a0 = narrowed(a0, rowA, column0, onlyA, only0);
    a1 = narrowed(a1, rowA, column1, onlyA, only1);
    a2 = narrowed(a2, rowA, column2, onlyA, only2);
    b0 = narrowed(b0, rowB, column0, onlyB, only0);
    b1 = narrowed(b1, rowB, column1, onlyB, only1);
    b2 = narrowed(b2, rowB, column2, onlyB, only2);
    c0 = narrowed(c0, rowC, column0, onlyC, only0);
    c1 = narrowed(c1, rowC, column1, onlyC, only1);
    c2 = narrowed(c2, rowC, column2, onlyC, only2);
    const borrowed = any3(
      any3(lessOne(a0), lessOne(a1), lessOne(a2)),
      any3(lessOne(b0), lessOne(b1), lessOne(b2)),
      any3(lessOne(c0), lessOne(c1), lessOne(c2)),
    );
    if (v128.any_true(v128.and(borrowed, spareBits()))) return false;

    const singles = sum3(
      sum3(nakedSingle(a0), nakedSingle(a1), nakedSingle(a2)),
      sum3(nakedSingle(b0), nakedSingle(b1), nakedSingle(b2)),
      sum3(nakedSingle(c0), nakedSingle(c1), nakedSingle(c2)),
    );
    // The compiler works out each repeated expression once.
    a0 = withoutSingles(a0, singles, nakedSingle(a0));
    a1 = withoutSingles(a1, singles, nakedSingle(a1));
    a2 = withoutSingles(a2, singles, nakedSingle(a2));
    b0 = withoutSingles(b0, singles, nakedSingle(b0));
    b1 = withoutSingles(b1, singles, nakedSingle(b1));
    b2 = withoutSingles(b2, singles, nakedSingle(b2));
    c0 = withoutSingles(c0, singles, nakedSingle(c0));
    c1 = withoutSingles(c1, singles, nakedSingle(c1));
    c2 = withoutSingles(c2, singles, nakedSingle(c2));
    before = total;
    total = sum3(sum3(a0, a1, a2), sum3(b0, b1, b2), sum3(c0, c1, c2));
  } while (v128.any_true(v128.xor(total, before)));

  v128.store(grid, a0, 0);
  v128.store(grid, a1, 16);
  v128.store(grid, a2, 32);
  v128.store(grid, b0, 48);
  v128.store(grid, b1, 64);
  v128.store(grid, b2, 80);
  v128.store(grid, c0, 96);
  v128.store(grid, c1, 112);
  v128.store(grid, c2, 128);
  return true;
}
