import type { Fact } from "../../model/model.ts";
import type { Lesson, Move, Path } from "../../reason/path.ts";
import { Board } from "../../reason/sudoku/board.ts";
import { easiestMove, ladderFor, play } from "../../reason/sudoku/ladder.ts";
import type { Context } from "../kit.ts";
import { claimOf } from "./facts.ts";
import type { SudokuOptions } from "./options.ts";
import { type Cells, type Sudoku, startingCandidates } from "./puzzle.ts";
import { findSolutions } from "./search/solve.ts";
import { lessonOf } from "./techniques/lesson.ts";
import { allowedBy } from "./techniques/names.ts";
import { ratingPath } from "./techniques/rate.ts";

/** Undefined unless the givens are proved to have exactly one solution. */
async function onlySolution(puzzle: Sudoku, context: Context<SudokuOptions>): Promise<Cells | undefined> {
  const solutions: Cells[] = [];
  const candidates = startingCandidates(puzzle.givens, puzzle.size);
  await findSolutions(puzzle, candidates, 2, (cells) => solutions.push(cells.slice()), context);
  return solutions.length === 1 ? solutions[0] : undefined;
}

function enter(puzzle: Sudoku, board: Board, facts: readonly Fact[]): void {
  for (const fact of facts) {
    const { cell, value, holds } = claimOf(puzzle, fact);
    if (holds) board.place(cell, value - 1);
    else board.eliminate(cell, value - 1);
  }
}

/**
 * The easiest step at each turn, from a position that agrees with some solution. A uniqueness pattern shows a second
 * solution of the givens, so it is sound whatever the player has entered or crossed out.
 */
export function sudokuPath(puzzle: Sudoku, known: readonly Fact[], context: Context<SudokuOptions>): Path {
  const { named, general } = allowedBy(context.options.techniques);
  const board = new Board(puzzle, puzzle.givens, context.budget);
  enter(puzzle, board, known);
  const ladderIf = (unique: boolean) => ladderFor(puzzle.size, unique).filter((technique) => named.has(technique));
  let ladder = ladderIf(true);
  let unique: boolean | undefined;
  const next = (): ReturnType<Path["next"]> => {
    if (board.empty === 0) return undefined;
    const move = easiestMove(board, ladder);
    if (!move) return general ? generalLesson(puzzle, board, context) : undefined;
    if (move.technique.family === "uniqueness" && unique === undefined) {
      // The proof can be slow on a large grid, so it waits until a step depends on it.
      return onlySolution(puzzle, context).then((solution) => {
        unique = solution !== undefined;
        ladder = ladderIf(unique);
        return next();
      });
    }
    const step = lessonOf(puzzle, board, move);
    play(board, move.finding);
    return { technique: move.technique.name, effort: move.rating, teach: () => step };
  };
  return { next, isSolved: () => board.empty === 0 };
}

async function generalLesson(puzzle: Sudoku, board: Board, context: Context): Promise<Lesson | undefined> {
  const step = await (await import("./techniques/general.ts")).generalStep(puzzle, board, context);
  if (step) enter(puzzle, board, step.learns);
  return step && { technique: "general", effort: Number.POSITIVE_INFINITY, teach: () => step };
}

export async function gradingPath(puzzle: Sudoku, context: Context<SudokuOptions>): Promise<Path<Move>> {
  return ratingPath(puzzle, await onlySolution(puzzle, context), context.budget);
}
