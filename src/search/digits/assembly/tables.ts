// Rules that list the ways to meet them.
import { cellAt, dataOf, emptyLanes, keep, maskOf, sizeOf, spend, VECTOR } from "./cells";
import { MOST_DIGITS, MOST_ROW_VECTORS, MOST_SLOTS } from "./layout";
import { DOMAINS, fitSum, fittingAt } from "./sets";

const LIVE_ROWS = memory.data(MOST_ROW_VECTORS * VECTOR, VECTOR);
/** Masks by slot: as they are, under one case, and under any. */
const GIVEN = memory.data(2 * MOST_SLOTS, VECTOR);
const LEFT = memory.data(2 * MOST_SLOTS, VECTOR);
const KEPT = memory.data(2 * MOST_SLOTS, VECTOR);

/** Keeps the digits of the rows that are still possible. */
export function confineToRows(rule: usize): bool {
  const size = sizeOf(rule);
  const bytes = load<i32>(dataOf(rule)) * VECTOR;
  const columns = load<i32>(dataOf(rule), 4);
  for (let at = 0; at < bytes; at += VECTOR) {
    let rows = i16x8.splat(-1);
    for (let slot = 0; slot < size; slot++) {
      let matching = i16x8.splat(0);
      for (let rest = maskOf(cellAt(rule, slot)); rest !== 0; rest &= rest - 1) {
        matching = v128.or(matching, v128.load(columns + (slot * MOST_DIGITS + ctz(rest)) * bytes + at));
      }
      rows = v128.and(rows, matching);
    }
    v128.store(at, rows, LIVE_ROWS);
  }
  for (let slot = 0; slot < size; slot++) {
    let supported = 0;
    for (let rest = maskOf(cellAt(rule, slot)); rest !== 0; rest &= rest - 1) {
      const having = columns + (slot * MOST_DIGITS + ctz(rest)) * bytes;
      let rows = i16x8.splat(0);
      for (let at = 0; at < bytes; at += VECTOR) {
        rows = v128.or(rows, v128.and(v128.load(having + at), v128.load(at, LIVE_ROWS)));
      }
      supported |= (<i32>v128.any_true(rows)) << ctz(rest);
    }
    if (supported === 0) return false;
    keep(cellAt(rule, slot), supported);
  }
  spend(size * (30 + 2 * bytes));
  return true;
}

/** Keeps the digits that some possible case allows. */
export function confineToCases(rule: usize): bool {
  const size = sizeOf(rule);
  const bytes = (2 * size + VECTOR - 1) & -VECTOR;
  v128.store(bytes - VECTOR, i16x8.splat(1), GIVEN);
  for (let at = 0; at < bytes; at += VECTOR) v128.store(at, i16x8.splat(0), KEPT);
  for (let slot = 0; slot < size; slot++) store<u16>(2 * slot, maskOf(cellAt(rule, slot)), GIVEN);
  let one = dataOf(rule) + 4;
  for (let left = load<i32>(dataOf(rule)); left > 0; left--, one += load<i32>(one)) {
    if (!fitsCase(one + 4, bytes)) continue;
    for (let at = 0; at < bytes; at += VECTOR) v128.store(at, v128.or(v128.load(at, KEPT), v128.load(at, LEFT)), KEPT);
  }
  for (let slot = 0; slot < size; slot++) keep(cellAt(rule, slot), load<u16>(2 * slot, KEPT));
  return true;
}

/** Leaves what the case allows in `LEFT`. Each of its sums is a total, and a list of slots that differ. */
function fitsCase(limits: usize, bytes: i32): bool {
  let empty = i16x8.splat(0);
  let fresh = empty;
  for (let at = 0; at < bytes; at += VECTOR) {
    const masks = v128.and(v128.load(at, GIVEN), v128.load(limits + at));
    v128.store(at, masks, LEFT);
    empty = v128.or(empty, emptyLanes(masks));
    fresh = v128.or(fresh, v128.andnot(masks, v128.load(at, KEPT)));
  }
  spend(15);
  if (v128.any_true(empty) || !v128.any_true(fresh)) return false;
  let sum = limits + bytes + 4;
  for (let left = load<i32>(limits + bytes); left > 0; left--, sum += 8 + 4 * load<i32>(sum, 4)) {
    const count = load<i32>(sum, 4);
    for (let at = 0; at < 4 * count; at += 4) store<i32>(at, load<u16>(2 * load<i32>(sum + at, 8), LEFT), DOMAINS);
    if (!fitSum(count, load<i32>(sum))) return false;
    for (let at = 0; at < count; at++) store<u16>(2 * load<i32>(sum + 4 * at, 8), fittingAt(at), LEFT);
  }
  return true;
}
