import { bitCount } from "../../../base/counting.ts";
import { bitsOf } from "../../../reason/sudoku/bits.ts";
import { type Board, candidateAt, cellOf, digitOf } from "../../../reason/sudoku/board.ts";
import { plusTenths } from "../../../reason/sudoku/scale.ts";
import type { Candidates, Cells } from "../puzzle.ts";
import { Deduction } from "../search/deduction.ts";

/** What a grade calls a step that no named technique can take. */
export const TRIAL = "nested-trial";

/** The scale's nested chains run from here to 11.9. */
const NESTED_RATING = 9.5;
const TOP_RATING = 11.9;
const TENTHS_PER_DOUBLING = 7;
/** The allowances of splits to try in turn. What needs more has the top rating. */
const SPLITS = [0, 1, 2, 3, 4, 5, 7];

function ratingOf(splits: number): number {
  return plusTenths(NESTED_RATING, TENTHS_PER_DOUBLING * Math.log2(1 + splits));
}

/** Refutes suppositions by singles and locked candidates, splitting into cases where those run out. */
class Refuter {
  private readonly deduction: Deduction;
  private readonly start: Candidates;
  private splitsLeft = 0;

  constructor(private readonly board: Board) {
    this.deduction = new Deduction(board.geometry);
    this.start = board.masks.map((mask, cell) => mask || 1 << (board.values[cell] - 1));
    this.deduction.start(this.start, true);
  }

  refutes(cell: number, digit: number, splits: number): boolean {
    this.splitsLeft = splits;
    return this.fails(this.start, cell, digit);
  }

  private fails(before: Candidates, cell: number, digit: number): boolean {
    this.board.budget.tick(this.board.size);
    const candidates = before.slice();
    if (!this.deduction.assume(candidates, cell, 1 << digit, true)) return true;
    if (this.splitsLeft-- <= 0) return false;
    const next = this.cellToSplit(candidates);
    return bitsOf(candidates[next]).every((option) => this.fails(candidates, next, option));
  }

  /** Of the cells with the fewest candidates, the one that shares the most of them with its peers. */
  private cellToSplit(candidates: Candidates): number {
    let [best, fewest, mostShared] = [0, Number.POSITIVE_INFINITY, 0];
    for (let cell = 0; cell < candidates.length; cell++) {
      const count = bitCount(candidates[cell]);
      if (count < 2 || count > fewest) continue;
      let shared = 0;
      for (const peer of this.board.geometry.peers[cell]) shared += bitCount(candidates[peer] & candidates[cell]);
      if (count < fewest || shared > mostShared) [best, fewest, mostShared] = [cell, count, shared];
    }
    return best;
  }
}

/**
 * The false candidates that suppositions within suppositions refute most easily, rated by the cases that it takes.
 * Up to `reached`, the puzzle's rating so far, harder ones cost nothing and so are taken at the same time.
 */
export function trialAt(board: Board, solution: Cells, reached = 0): { eliminations: number[]; rating: number } {
  const refuter = new Refuter(board);
  const wrong = [...board.masks].flatMap((mask, cell) =>
    bitsOf(mask & ~(1 << (solution[cell] - 1))).map((digit) => candidateAt(cell, digit)),
  );
  const free = SPLITS.findLastIndex((splits) => ratingOf(splits) <= reached);
  for (const splits of reached < TOP_RATING ? SPLITS.slice(Math.max(0, free)) : []) {
    const eliminations = wrong.filter((candidate) => refuter.refutes(cellOf(candidate), digitOf(candidate), splits));
    if (eliminations.length > 0) return { eliminations, rating: ratingOf(splits) };
  }
  return { eliminations: wrong, rating: TOP_RATING };
}
