import type { Budget } from "../../../base/budget.ts";
import type { Level } from "../../../reason/step.ts";
import { Board } from "../../../reason/sudoku/board.ts";
import type { Technique } from "../../../reason/sudoku/catalogue.ts";
import { fillHiddenSingles, fillNakedSingles } from "../../../reason/sudoku/families/singles.ts";
import { easiestMove, ladderFor, play } from "../../../reason/sudoku/ladder.ts";
import { ratingAbove } from "../techniques/rate.ts";
import type { Draft } from "./draft.ts";

/** Outweighed by any gap in rating, since a puzzle that uses the technique is easily made to end sooner. */
const TOO_HARD = 0.05;

/**
 * How far a puzzle is from needing a technique, for a search to lower. Where the technique applies but an easier step
 * is taken, it is the least gap between their ratings. It is infinite if the technique never applies once singles run
 * out, and 0 if it is used and the puzzle ends within the `ceiling`.
 */
export function distanceFromNeeding(draft: Draft, wanted: Technique, ceiling: Level, budget: Budget): number {
  const board = new Board(draft, draft.givens, budget);
  const ladder = ladderFor(draft.size, true).filter(({ family }) => family !== "singles");
  const below = ratingAbove(ceiling);
  let distance = Number.POSITIVE_INFINITY;
  for (;;) {
    do fillHiddenSingles(board);
    while (fillNakedSingles(board));
    if (board.empty === 0) return distance;
    const move = easiestMove(board, ladder, below);
    if (!move) return distance + TOO_HARD;
    const gap = move.technique.name === wanted.name ? 0 : 0.1 + Math.max(0, wanted.rating - move.rating);
    if (gap < distance && (gap === 0 || easiestMove(board, [wanted], below))) distance = gap;
    play(board, move.finding);
  }
}
