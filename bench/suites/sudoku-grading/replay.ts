import { Budget } from "../../../src/base/budget.ts";
import { trialAt } from "../../../src/kits/sudoku/techniques/trial.ts";
import { Board } from "../../../src/reason/sudoku/board.ts";
import { easiestMove, ladderFor, play } from "../../../src/reason/sudoku/ladder.ts";
import { contradicts, nineByNine } from "./cases.ts";

/** Checks each named step of a solve against the solution. Where they run out, a trial lets the check go on. */
export function replay(grid: string, solved: string): { steps: number; wrong: number; finished: boolean } {
  const [puzzle, solution] = [nineByNine(grid), nineByNine(solved).givens];
  const board = new Board(puzzle, puzzle.givens, new Budget());
  const ladder = ladderFor(puzzle.size, true);
  const tally = { steps: 0, wrong: 0, finished: true };
  while (board.empty > 0) {
    const move = easiestMove(board, ladder);
    if (move && contradicts(move.finding, solution)) return { ...tally, wrong: 1, finished: false };
    if (move) tally.steps++;
    else tally.finished = false;
    play(board, move?.finding ?? trialAt(board, solution));
  }
  return tally;
}
