import type { Budget } from "../../../base/budget.ts";
import type { Move, Path } from "../../../reason/path.ts";
import { LEVELS, type Level } from "../../../reason/step.ts";
import { Board } from "../../../reason/sudoku/board.ts";
import { fillHiddenSingles, fillNakedSingles } from "../../../reason/sudoku/families/singles.ts";
import { easiestMove, ladderFor, play } from "../../../reason/sudoku/ladder.ts";
import { LEVEL_STARTS, levelOfRating } from "../../../reason/sudoku/scale.ts";
import type { Cells, Shape } from "../puzzle.ts";
import { TRIAL, trialAt } from "./trial.ts";

type Grid = Shape & { givens: Cells };

/** After its first trial a larger grid goes on by trials and singles, or it would take hundreds of fruitless searches. */
const LARGEST_FOLLOWED_PAST_A_TRIAL = 9;

export function ratingAbove(level: Level = "extreme"): number {
  return LEVEL_STARTS[LEVELS.indexOf(level)] ?? Number.POSITIVE_INFINITY;
}

/**
 * The path that sets the rating, which is that of its hardest move. `solution` is the only solution: where no technique
 * applies, it goes on by trials. Without one, the grade covers what the techniques can settle.
 */
export function ratingPath(puzzle: Grid, solution: Cells | undefined, budget: Budget): Path<Move> {
  const board = new Board(puzzle, puzzle.givens, budget);
  let ladder = ladderFor(puzzle.size, solution !== undefined);
  let rating = 0;
  const nextMove = (): Move | undefined => {
    const move = easiestMove(board, ladder);
    if (move) return { technique: move.technique.name, effort: move.rating, play: () => play(board, move.finding) };
    if (!solution) return undefined;
    const trial = trialAt(board, solution, rating);
    if (puzzle.size > LARGEST_FOLLOWED_PAST_A_TRIAL) ladder = ladder.filter(({ family }) => family === "singles");
    return { technique: TRIAL, effort: trial.rating, play: () => play(board, trial) };
  };
  return {
    next() {
      const move = board.empty > 0 ? nextMove() : undefined;
      rating = Math.max(rating, move?.effort ?? 0);
      return move;
    },
    isSolved: () => board.empty === 0,
    rate: () => ({ rating, level: levelOfRating(rating) }),
  };
}

/**
 * The level alone, for a puzzle with one solution; past the `ceiling`, just the next level up. Singles lead to the same
 * position in any order, so they are filled in bulk, and what only an extreme puzzle needs is never looked for.
 */
export function levelOf(puzzle: Grid, budget: Budget, { ceiling }: { ceiling?: Level } = {}): Level {
  const board = new Board(puzzle, puzzle.givens, budget);
  fillHiddenSingles(board);
  if (board.empty === 0) return "easy";
  if (ceiling === "easy") return "medium";
  const below = Math.min(ratingAbove(ceiling), ratingAbove("expert"));
  const ladder = ladderFor(puzzle.size, true).filter(({ family }) => family !== "singles");
  let rating: number = LEVEL_STARTS[0];
  for (;;) {
    do fillHiddenSingles(board);
    while (fillNakedSingles(board));
    if (board.empty === 0) return levelOfRating(rating);
    const move = easiestMove(board, ladder, below);
    if (!move) return levelOfRating(below);
    rating = Math.max(rating, move.rating);
    play(board, move.finding);
  }
}
