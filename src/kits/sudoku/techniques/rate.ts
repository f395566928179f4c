import type { Budget } from "../../../base/budget.ts";
import { type Grade, LEVELS, type Level } from "../../../reason/step.ts";
import type { Cells, Shape } from "../puzzle.ts";
import { Board } from "./board.ts";
import { fillHiddenSingles, fillNakedSingles } from "./families/singles.ts";
import { easiestMove, ladderFor, play } from "./ladder.ts";
import { LEVEL_STARTS, levelOfRating } from "./scale.ts";
import { TRIAL, trialAt } from "./trial.ts";

type Grid = Shape & { givens: Cells };

/** After its first trial a larger grid goes on by trials and singles, or it would take hundreds of fruitless searches. */
const LARGEST_FOLLOWED_PAST_A_TRIAL = 9;

export function ratingAbove(level: Level = "extreme"): number {
  return LEVEL_STARTS[LEVELS.indexOf(level)] ?? Number.POSITIVE_INFINITY;
}

/**
 * Solves by the easiest move at each turn; the hardest of them is the rating. `solution` is the only solution, and
 * without one the grade covers what the techniques can settle. Past the `ceiling`, it stops at the next level's start.
 */
export function gradeGrid(puzzle: Grid, solution: Cells | undefined, budget: Budget, ceiling?: Level): Grade {
  const board = new Board(puzzle, puzzle.givens, budget);
  let ladder = ladderFor(puzzle.size, solution !== undefined);
  const below = ratingAbove(ceiling);
  const techniques: Record<string, number> = {};
  let rating = 0;
  const count = (name: string, itsRating: number) => {
    techniques[name] = (techniques[name] ?? 0) + 1;
    rating = Math.max(rating, itsRating);
  };
  while (board.empty > 0) {
    const move = easiestMove(board, ladder, below);
    if (move) {
      count(move.technique.name, move.rating);
      play(board, move.finding);
    } else if (Number.isFinite(below)) {
      rating = below;
      break;
    } else if (solution) {
      const trial = trialAt(board, solution, rating);
      count(TRIAL, trial.rating);
      if (puzzle.size > LARGEST_FOLLOWED_PAST_A_TRIAL) ladder = ladder.filter(({ family }) => family === "singles");
      play(board, trial);
    } else break;
  }
  return { rating, level: levelOfRating(rating), techniques };
}

/** The level and techniques that `grade` gives a puzzle with this one solution. It stops once past the `ceiling`. */
export function rate(
  puzzle: Grid,
  solution: Cells,
  budget: Budget,
  { ceiling }: { ceiling?: Level } = {},
): { level: Level; techniques: Set<string> } {
  const { level, techniques } = gradeGrid(puzzle, solution, budget, ceiling);
  return { level, techniques: new Set(Object.keys(techniques)) };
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
