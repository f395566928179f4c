import type { Budget } from "../../../base/budget.ts";
import type { Random } from "../../../base/random.ts";
import type { Geometry } from "../../../reason/sudoku/geometry.ts";
import { type Cells, randomBit, startingCandidates } from "../puzzle.ts";
import { PlainSearcher } from "../search/plain.ts";

/** In a small empty grid, deduction costs more than the dead ends that it saves. */
function fillInOrder({ size, cellCount, unitsOf, everyValue }: Geometry, random: Random): Cells {
  const cells = new Uint8Array(cellCount);
  const used = new Array<number>(3 * size).fill(0);
  const toggle = (units: readonly number[], bit: number) => {
    for (let at = 0; at < 3; at++) used[units[at]] ^= bit;
  };
  const fillFrom = (cell: number): boolean => {
    if (cell === cellCount) return true;
    const units = unitsOf[cell];
    for (let untried = everyValue & ~(used[units[0]] | used[units[1]] | used[units[2]]); untried; ) {
      const bit = randomBit(untried, random);
      untried ^= bit;
      cells[cell] = 32 - Math.clz32(bit);
      toggle(units, bit);
      if (fillFrom(cell + 1)) return true;
      toggle(units, bit);
    }
    return false;
  };
  fillFrom(0);
  return cells;
}

/** A large search that has wandered into a dead end seldom finds its way out, so it starts again with more patience. */
function fillBySearch(geometry: Geometry, random: Random, budget: Budget): Cells {
  const searcher = new PlainSearcher(geometry, random);
  const empty = startingCandidates(new Uint8Array(geometry.cellCount), geometry.size);
  for (let guesses = geometry.cellCount; ; guesses += geometry.size) {
    budget.check();
    searcher.start(empty);
    if (searcher.advance(1, guesses) === "found") return searcher.solution();
  }
}

export function randomSolution(geometry: Geometry, random: Random, budget: Budget): Cells {
  return geometry.size <= 9 ? fillInOrder(geometry, random) : fillBySearch(geometry, random, budget);
}
