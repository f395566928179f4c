// The kernel for digits in houses. A caller writes a problem from `problemAddress` on, describes it, and then advances.
import { addTo, clearCells, MASKS, peersOf, SEEN, work } from "./cells";
import { clearRules } from "./propagate";
import { clearSearch } from "./search";
import { clearWeights, weigh } from "./weights";

export { MASKS } from "./cells";
export { addRule, relate } from "./propagate";
export { advance, failures } from "./search";
export { listSets } from "./sets";

export function problemAddress(): usize {
  return (__heap_base + 15) & -16;
}

export function clear(cellCount: i32, ruleCount: i32, seed: u32, startsAtRandom: bool): void {
  clearCells(cellCount);
  clearRules(ruleCount);
  clearWeights();
  clearSearch(seed, startsAtRandom);
}

/** The weight is above 0. The more it is, the sooner the cell is guessed at. */
export function addCell(cell: i32, mask: i32, weight: f32): void {
  store<u16>(cell, mask, MASKS);
  store<u16>(cell, ~mask, SEEN);
  weigh(cell, weight);
}

/** For a list of cells. */
export function keepApart(list: usize): void {
  const end = list + 4 * load<i32>(list);
  for (let a = list; a < end; a += 4) {
    for (let b = list; b < end; b += 4) if (a !== b) addTo(peersOf(load<i32>(a, 4)), load<i32>(b, 4) >> 1);
  }
}

export function workDone(): f64 {
  return <f64>work;
}
