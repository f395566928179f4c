import { chooseSpot, fieldOf, offsetOf, withoutLowest } from "./choose";
import { deduce } from "./deduce";
import { GRID_BYTES } from "./grid";

export const FOUND = 0;
export const PAUSED = 1;
export const EXHAUSTED = 2;

/** A grid, then the number of guesses that led to it. */
const FRAME_BYTES = GRID_BYTES + 16;
/** The positions that are yet to be searched, as a stack. Each guess fills a cell, so 82 frames always suffice. */
export const FIRST_GRID = memory.data(82 * FRAME_BYTES, 16);

let end = FIRST_GRID;

/** What the latest `advance` added. */
export let found = 0;
export let guesses = 0;
/** The most guesses that stood at once since `begin`. */
export let depth = 0;

/** Starts on the grid at `FIRST_GRID`. */
export function begin(): void {
  store<i32>(FIRST_GRID, 0, GRID_BYTES);
  end = FIRST_GRID + FRAME_BYTES;
  depth = 0;
}

export function isFinished(): bool {
  return end === FIRST_GRID;
}

/** Valid after `FOUND`, until the next `advance`. */
export function solvedGrid(): usize {
  return end;
}

/** Stacks a copy of the grid in which the cell has its lowest candidate, and leaves it the others here. */
function guess(grid: usize, spot: i32): void {
  const copy = grid + FRAME_BYTES;
  for (let offset: usize = 0; offset < <usize>GRID_BYTES; offset += 16) {
    v128.store(copy + offset, v128.load(grid + offset));
  }
  const cells = v128.load(grid + offsetOf(spot));
  const others = v128.and(withoutLowest(cells), fieldOf(spot));
  v128.store(copy + offsetOf(spot), v128.xor(cells, others));
  v128.store(grid + offsetOf(spot), v128.or(v128.andnot(cells, fieldOf(spot)), others));
  const standing = load<i32>(grid, GRID_BYTES) + 1;
  store<i32>(grid, standing, GRID_BYTES);
  store<i32>(copy, standing, GRID_BYTES);
  depth = max(depth, standing);
}

/** Goes on until `wanted` more solutions are found or `allowed` more guesses are made. */
export function advance(wanted: i32, allowed: i32): i32 {
  found = 0;
  guesses = 0;
  while (end !== FIRST_GRID) {
    const grid = end - FRAME_BYTES;
    if (!deduce(grid)) {
      end = grid;
      continue;
    }
    const spot = chooseSpot(grid);
    if (spot === 0) {
      end = grid;
      if (++found === wanted) return FOUND;
    } else {
      if (guesses === allowed) return PAUSED;
      guesses++;
      guess(grid, spot);
      end += FRAME_BYTES;
    }
  }
  return EXHAUSTED;
}
