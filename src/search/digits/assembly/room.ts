// The bounds of a sum whose open cells are in several groups.
import { highestOf, keep, spend } from "./cells";
import { MOST_DIGITS, MOST_SLOTS } from "./layout";
import { CELLS, claim, DOMAINS } from "./sets";

/** For each open cell of the sum that is running. */
export const FACTORS = memory.data(4 * MOST_SLOTS + 4, 4);
export const GROUPS = memory.data(4 * MOST_SLOTS + 4, 4);
/** For each group: the digits of its open cells, and the least and the greatest sets of them that it could take. */
const UNIONS = memory.data(4 * MOST_SLOTS, 4);
const LOW_SETS = memory.data(4 * MOST_SLOTS, 4);
const HIGH_SETS = memory.data(4 * MOST_SLOTS, 4);
const TOP = MOST_DIGITS - 1;

/** No digit can be further from its group's least or greatest set than the total leaves room for. */
export function confineByRoom(count: i32, total: i32, slack: i32, isWeighted: bool): bool {
  let rise = total;
  let fall = slack - total;
  let widest = 0;
  let lows = 0;
  let highs = 0;
  for (let at = 0, before = -1, union = 0; at < 4 * count; at += 4) {
    const group = load<i32>(at, GROUPS);
    union = select(union, 0, group === before) | load<i32>(at, DOMAINS);
    before = group;
    store<i32>(4 * group, union, UNIONS);
  }
  for (let at = 0, before = -1; at < 4 * count; at += 4) {
    const mask = load<i32>(at, DOMAINS);
    const factor = load<i32>(at, FACTORS);
    const group = load<i32>(at, GROUPS);
    const union = load<i32>(4 * group, UNIONS);
    const ifSame = -(<i32>(group === before));
    before = group;
    lows &= ifSame;
    highs &= ifSame;
    const low = ctz(union & ~lows & (mask | -mask));
    const high = highestOf(union & ~highs & (-1 >>> clz(mask)));
    if (low > TOP || high < 0) return false;
    lows |= 1 << low;
    highs |= 1 << high;
    store<i32>(4 * group, lows, LOW_SETS);
    store<i32>(4 * group, highs, HIGH_SETS);
    rise -= factor * select(low, high, factor > 0);
    fall += factor * select(high, low, factor > 0);
    widest = max(widest, highestOf(mask) - ctz(mask));
  }
  spend(20 + 15 * count);
  if ((rise | fall) < 0) return false;
  if (min(rise, fall) >= widest && !isWeighted) return true;
  for (let at = 0; at < 4 * count; at += 4) {
    const mask = load<i32>(at, DOMAINS);
    const factor = load<i32>(at, FACTORS);
    const group = load<i32>(at, GROUPS);
    let up = select(rise, fall, factor > 0);
    let down = select(fall, rise, factor > 0);
    if (isWeighted) {
      up /= abs(factor);
      down /= abs(factor);
    }
    const union = load<i32>(4 * group, UNIONS);
    const lowSet = load<i32>(4 * group, LOW_SETS);
    const highSet = load<i32>(4 * group, HIGH_SETS);
    // Without this cell, a set would lose at most the far end of the run of digits that holds its own bound.
    const freeAbove = union & ~lowSet & (mask | -mask);
    const freeBelow = union & ~highSet & (-1 >>> clz(mask));
    const lowRunEnd = highestOf(lowSet & ((freeAbove & -freeAbove) - 1));
    const highRunEnd = ctz(highSet & (-1 << (32 - clz(freeBelow))));
    keep(load<i32>(at, CELLS), ((2 << min(TOP, lowRunEnd + up)) - 1) & (-1 << max(0, highRunEnd - down)));
  }
  spend(20 + 12 * count);
  if (!isWeighted) claimNeeded(count, rise, fall);
  return true;
}

/** A group needs a digit if the next one that is free would take more room than there is. */
function claimNeeded(count: i32, rise: i32, fall: i32): void {
  for (let first = 0, end = 0; first < count; first = end) {
    const group = load<i32>(4 * first, GROUPS);
    while (end < count && load<i32>(4 * end, GROUPS) === group) end++;
    if (end - first < 2) continue;
    const up = select(rise, fall, load<i32>(4 * first, FACTORS) > 0);
    const down = rise + fall - up;
    const union = load<i32>(4 * group, UNIONS);
    const lowSet = load<i32>(4 * group, LOW_SETS);
    const highSet = load<i32>(4 * group, HIGH_SETS);
    let needed = 0;
    for (let rest = lowSet; rest !== 0; rest &= rest - 1) {
      const next = ctz(union & ~lowSet & (rest | -rest));
      needed |= select(rest & -rest, 0, next - ctz(rest) > up);
    }
    for (let rest = highSet; rest !== 0; rest &= rest - 1) {
      const next = highestOf(union & ~highSet & ((rest & -rest) - 1));
      needed |= select(rest & -rest, 0, ctz(rest) - next > down);
    }
    spend(10 * (end - first));
    for (; needed !== 0; needed &= needed - 1) claim(first, end, needed & -needed);
  }
}
