import { bitCount, type Cells } from "../puzzle.ts";
import { bitsOf, isSingle } from "./bits.ts";
import { Board } from "./board.ts";
import { fillHiddenSingles, fillNakedSingles } from "./families/singles.ts";
import { chainRating } from "./scale.ts";

/** What a grade calls a step that no named technique can take. */
export const TRIAL = "nested-trial";

const NESTED_RATING = 9.5;
/** A longer refutation rates the same. */
const LONGEST = 8192;

function tightestCell({ masks }: Board): number {
  let tightest = -1;
  for (const [cell, mask] of masks.entries()) {
    if (mask && !isSingle(mask) && (tightest < 0 || bitCount(mask) < bitCount(masks[tightest]))) tightest = cell;
  }
  return tightest;
}

/** How many candidates are settled, over all branches, in showing that a wrong digit fails. */
function refutationLength(board: Board, cell: number, digit: number, most: number): number {
  board.budget.check();
  const trial = new Board(board.geometry, board.values, board.budget);
  for (const [each, mask] of board.masks.entries()) {
    for (const gone of bitsOf(trial.masks[each] & ~mask)) trial.eliminate(each, gone);
  }
  trial.place(cell, digit);
  do fillHiddenSingles(trial);
  while (fillNakedSingles(trial));
  // As in a chain, each value placed counts with the elimination that forced it.
  let length = 2 * (board.empty - trial.empty);
  if (trial.masks.some((mask, each) => mask === 0 && !trial.values[each])) return length;
  const next = tightestCell(trial);
  for (const option of bitsOf(trial.masks[next] ?? 0)) {
    if (length < most) length += refutationLength(trial, next, option, most - length);
  }
  return length;
}

/** Rates settling the cell with the fewest candidates by suppositions within suppositions, as a nested chain. */
export function trialAt(board: Board, solution: Cells): { cell: number; rating: number } {
  const cell = tightestCell(board);
  const wrong = bitsOf(board.masks[cell]).filter((digit) => digit !== solution[cell] - 1);
  const length = Math.max(...wrong.map((digit) => refutationLength(board, cell, digit, LONGEST)));
  return { cell, rating: chainRating(NESTED_RATING, Math.min(length, LONGEST)) };
}
