// Chooses the cell with the fewest digits for its part in recent failures.
import { cellAt, MASK_BYTES, maskBytes, maskOf, NO_CELL, sizeOf, spend } from "./cells";
import { HOUSE, MOST_CELLS, MOST_DIGITS } from "./layout";
import { culprit } from "./propagate";

/** Each failure counts this much more than the one before. */
const GROWTH: f32 = 1.001;
/** The blame that a failing rule's cells share, where the cell that was guessed gets 1. */
const CULPRIT_BLAME: f32 = 3;
/** The least keeps every open cell's score above 0. */
const LEAST_WEIGHT: f32 = 1e-9;
const MOST_WEIGHT: f32 = 1e20;

const WEIGHTS = memory.data(4 * MOST_CELLS, 4);
/** By the number of digits. It is 0 for a fixed cell. */
const NARROWNESS = memory.data(4 * (MOST_DIGITS + 1), 4);
let increment: f32 = 1;

for (let size = 2; size <= MOST_DIGITS; size++) store<f32>(4 * size, <f32>1 / <f32>(size * size), NARROWNESS);

export function clearWeights(): void {
  increment = 1;
  memory.fill(WEIGHTS, 0, 4 * MOST_CELLS);
}

export function weigh(cell: i32, weight: f32): void {
  store<f32>(2 * cell, load<f32>(2 * cell, WEIGHTS) + weight, WEIGHTS);
}

/** For the failure that has just happened, after a guess at this cell or at `NO_CELL`. */
export function blame(guessed: i32): void {
  if (guessed !== NO_CELL) weigh(guessed, increment);
  if (culprit !== 0) {
    const share = (increment * CULPRIT_BLAME) / <f32>sizeOf(culprit);
    for (let slot = 0; slot < sizeOf(culprit); slot++) weigh(cellAt(culprit, slot), share);
  }
  if (culprit === 0 || load<i32>(culprit) === HOUSE) {
    for (let cell = 0; cell < maskBytes; cell += 2) if (maskOf(cell) === 0) weigh(cell, increment);
  }
  increment *= GROWTH;
  if (increment < MOST_WEIGHT) return;
  increment /= MOST_WEIGHT;
  for (let at = 0; at < 2 * maskBytes; at += 4) {
    store<f32>(at, load<f32>(at, WEIGHTS) / MOST_WEIGHT + LEAST_WEIGHT, WEIGHTS);
  }
}

/** `NO_CELL` if all are fixed. */
export function heaviestCell(): i32 {
  // A positive float orders as its bits do, and its last few make room for the cell.
  let best = 0;
  for (let cell = 0, end = maskBytes; cell < end; cell += 2) {
    const score = load<f32>(2 * cell, WEIGHTS) * load<f32>(4 * popcnt(maskOf(cell)), NARROWNESS);
    best = max(best, (reinterpret<i32>(score) | (MASK_BYTES - 1)) - cell);
  }
  spend(maskBytes);
  return best < MASK_BYTES ? NO_CELL : ~best & (MASK_BYTES - 1);
}
