// Sums of digits. The cells of a group differ, have the same factor, and are listed together.
import { cellAt, dataOf, has, isOpen, keep, maskOf, peersOf, sizeOf, spend } from "./cells";
import { MOST_DIGITS } from "./layout";
import { confineByRoom, FACTORS, GROUPS } from "./room";
import { applyFit, CELLS, DOMAINS, fitSum } from "./sets";

const TOP = MOST_DIGITS - 1;
/** Each byte back to front. */
const REVERSED = memory.data(256);

for (let byte = 1; byte < 256; byte++) {
  store<u8>(byte, (<i32>load<u8>(byte >> 1, REVERSED) >> 1) | ((byte & 1) << 7), REVERSED);
}

export function confineSum(rule: usize): bool {
  const size = sizeOf(rule);
  const data = dataOf(rule);
  const tail = data + 8 * size;
  let total = load<i32>(tail);
  let end = 0;
  // Each cell is written down, and is written over if it is fixed.
  for (let slot = 0; slot < size; slot++) {
    const cell = cellAt(rule, slot);
    const mask = maskOf(cell);
    const factor = load<i32>(data + 8 * slot);
    const ifFixed = <i32>isOpen(mask) - 1;
    store<i32>(end, cell, CELLS);
    store<i32>(end, mask, DOMAINS);
    store<i32>(end, factor, FACTORS);
    store<i32>(end, load<i32>(data + 8 * slot, 4), GROUPS);
    total -= (factor * ctz(mask)) & ifFixed;
    end += 4 & ~ifFixed;
  }
  spend(30 + 6 * size);
  const count = end >> 2;
  const slack = load<i32>(tail, 4);
  if (count === 0) return <u32>total <= <u32>slack;
  if (load<i32>(tail, 8) !== 0) return confineByRoom(count, total, slack, true);
  if (load<i32>(GROUPS) === load<i32>(end - 4, GROUPS)) {
    total *= load<i32>(FACTORS);
    if (count === 1) {
      keep(load<i32>(CELLS), digitOf(total));
      return true;
    }
    if (!fitSum(count, total)) return false;
    applyFit(count);
    return true;
  }
  if (count === 2) confineTwo(total);
  else if (count === 3) confineThree(total);
  else return confineByRoom(count, total, 0, false);
  return true;
}

function digitOf(value: i32): i32 {
  return select(1 << value, 0, <u32>value <= <u32>TOP);
}

/** Digit d becomes `TOP - d`. */
function mirrored(mask: i32): i32 {
  return ((<i32>load<u8>(mask & 0xff, REVERSED)) << 8) | load<u8>(mask >> 8, REVERSED);
}

/** Mirrors the digits of a cell that is subtracted, so that it can be added. */
function oriented(slot: i32, mask: i32): i32 {
  return select(mask, mirrored(mask), load<i32>(4 * slot, FACTORS) > 0);
}

function offsetOf(slot: i32): i32 {
  return TOP & (load<i32>(4 * slot, FACTORS) >> 31);
}

/** The digits that make up the total with one of those that were mirrored. It may have bits past the last digit. */
function partners(mirror: i32, total: i32): i32 {
  return select(<i32>(((<i64>mirror) << (<i64>total)) >> <i64>TOP), 0, <u32>total <= <u32>(2 * TOP));
}

/** All ones if the two slots have the same factor and must differ. */
function ifApart(a: i32, b: i32): i32 {
  const isAlike = load<i32>(4 * a, FACTORS) === load<i32>(4 * b, FACTORS);
  return -(<i32>isAlike & <i32>has(peersOf(load<i32>(4 * a, CELLS)), load<i32>(4 * b, CELLS)));
}

function halfOf(total: i32): i32 {
  return digitOf(total >> 1) & ((total & 1) - 1);
}

function confineTwo(total: i32): void {
  total += offsetOf(0) + offsetOf(1);
  const seconds = oriented(1, load<i32>(DOMAINS, 4));
  const first = oriented(0, load<i32>(DOMAINS)) & partners(mirrored(seconds), total) & ~(halfOf(total) & ifApart(0, 1));
  keep(load<i32>(CELLS), oriented(0, first));
  keep(load<i32>(CELLS, 4), oriented(1, seconds & partners(mirrored(first), total)));
  spend(60);
}

function confineThree(total: i32): void {
  total += offsetOf(0) + offsetOf(1) + offsetOf(2);
  const seconds = oriented(1, load<i32>(DOMAINS, 4));
  const thirds = oriented(2, load<i32>(DOMAINS, 8));
  const mirror = mirrored(thirds);
  const notSecond = ifApart(0, 1);
  const notThird = ifApart(0, 2);
  const notHalf = ifApart(1, 2);
  let keptFirst = 0;
  let keptSecond = 0;
  let keptMirror = 0;
  for (let rest = oriented(0, load<i32>(DOMAINS)); rest !== 0; rest &= rest - 1) {
    const digit = rest & -rest;
    const left = total - ctz(rest);
    const barred = (digit & notSecond) | (digitOf(left - ctz(rest)) & notThird) | (halfOf(left) & notHalf);
    const second = seconds & partners(mirror, left) & ~barred;
    keptFirst |= select(digit, 0, second !== 0);
    keptSecond |= second;
    keptMirror |= <i32>(((<i64>second) << (<i64>TOP)) >> <i64>left);
  }
  keep(load<i32>(CELLS), oriented(0, keptFirst));
  keep(load<i32>(CELLS, 4), oriented(1, keptSecond));
  keep(load<i32>(CELLS, 8), oriented(2, mirrored(keptMirror)));
  spend(150);
}
