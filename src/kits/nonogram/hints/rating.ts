import { LEVELS } from "../../../reason/step.ts";
import type { Nonogram } from "../puzzle.ts";

/** A solver who needs more steps than this for each line keeps coming back to it. Longer lines take more in any case. */
const easyStepsPerLine = ({ width, height }: Nonogram) => 1.5 + (width + height) / 25;
/** What a hard puzzle's contradictions may add up to, in lines followed. Beyond it, the puzzle is expert. */
const HARD_LINES_FOLLOWED = 30;

/**
 * The whole part of the rating is the level, from 1; the fraction grows with the work that the level is set by.
 * `linesFollowed` has an entry for each step.
 */
export function ratingOf(puzzle: Nonogram, linesFollowed: readonly number[], searches: number, solved: boolean) {
  const visits = linesFollowed.length / (puzzle.width + puzzle.height) / easyStepsPerLine(puzzle);
  const following = linesFollowed.reduce((a, b) => a + b, 0) / HARD_LINES_FOLLOWED;
  let rating = visits <= 1 ? 1 + 0.9 * visits : 3 - 1 / visits;
  if (following > 0) rating = following <= 1 ? 3 + 0.9 * following : 5 - 1 / following;
  if (searches > 0) rating = 6 - 1 / searches;
  const lineSolvable = solved && rating < 3;
  const notes = [`Line logic alone is ${lineSolvable ? "" : "not "}enough.`];
  return { rating: Math.floor(10 * rating) / 10, level: LEVELS[Math.floor(rating) - 1], lineSolvable, notes };
}
