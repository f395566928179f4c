import type { Fact } from "../../model/model.ts";
import type { Grade, StepListener } from "../../reason/step.ts";
import type { Context } from "../kit.ts";
import { claimOf } from "./facts.ts";
import type { SudokuOptions } from "./options.ts";
import { type Cells, type Sudoku, startingCandidates } from "./puzzle.ts";
import { findSolutions } from "./search/solve.ts";
import { Board } from "./techniques/board.ts";
import { easiestMove, ladderFor, play } from "./techniques/ladder.ts";
import { lessonOf } from "./techniques/lesson.ts";
import { allowedBy } from "./techniques/names.ts";
import { gradeGrid } from "./techniques/rate.ts";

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
export async function explain(
  puzzle: Sudoku,
  known: readonly Fact[],
  onStep: StepListener,
  context: Context<SudokuOptions>,
): Promise<boolean> {
  const { named, general } = allowedBy(context.options.techniques);
  const board = new Board(puzzle, puzzle.givens, context.budget);
  enter(puzzle, board, known);
  const ladderIf = (unique: boolean) => ladderFor(puzzle.size, unique).filter((technique) => named.has(technique));
  let ladder = ladderIf(true);
  let unique: boolean | undefined;
  for (let goOn = true; goOn && board.empty > 0; ) {
    const move = easiestMove(board, ladder);
    if (move?.technique.family === "uniqueness" && unique === undefined) {
      // The proof can be slow on a large grid, so it waits until a step depends on it.
      unique = (await onlySolution(puzzle, context)) !== undefined;
      ladder = ladderIf(unique);
    } else if (move) {
      goOn = onStep(lessonOf(puzzle, board, move));
      play(board, move.finding);
    } else {
      const step = general && (await (await import("./techniques/general.ts")).generalStep(puzzle, board, context));
      if (!step) break;
      goOn = onStep(step);
      enter(puzzle, board, step.learns);
    }
  }
  return board.empty === 0;
}

export async function grade(puzzle: Sudoku, context: Context<SudokuOptions>): Promise<Grade> {
  return gradeGrid(puzzle, await onlySolution(puzzle, context), context.budget);
}
