import type { Random } from "../../../base/random.ts";
import type { Draft } from "./draft.ts";

/** Trades to try since the last gain before giving up on this solution. */
const PATIENCE = 150;
const GROUPS_PUT_BACK = 3;

/**
 * Trades a few givens for others at a time, and keeps each trade that does not raise the distance. The puzzle stays
 * unique, with no needless group. True if the distance reaches 0.
 */
export function climb(draft: Draft, groups: readonly number[][], distance: () => number, random: Random): boolean {
  const isGiven = ([cell]: number[]) => draft.givens[cell] > 0;
  let least = distance();
  for (let left = PATIENCE; left > 0 && least > 0 && Number.isFinite(least); left--) {
    const before = random.shuffle(groups.filter(isGiven));
    const added = random.shuffle(groups.filter((group) => !isGiven(group))).slice(0, GROUPS_PUT_BACK);
    for (const group of added) draft.putBack(group);
    draft.takeNeedless([...before, ...added]);
    if (!added.some(isGiven)) continue;
    const now = distance();
    if (now < least) left = PATIENCE;
    if (now <= least) least = now;
    else {
      for (const group of before) if (!isGiven(group)) draft.putBack(group);
      for (const group of added) draft.takeIf(group, () => true);
    }
  }
  return least === 0;
}
