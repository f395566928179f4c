import { Stopped } from "../../base/budget.ts";
import { counted } from "../../base/english.ts";
import { PuzzleError } from "../../base/errors.ts";
import type { Context, Remarks } from "../kit.ts";
import type { Verb } from "../options.ts";
import type { Nonogram, NonogramSolution } from "./puzzle.ts";
import { backtrack } from "./solver/backtrack.ts";
import { deducedBoard } from "./solver/search.ts";

const DEAD_ENDS = 300;

/** A verdict is about the whole file, so `check` looks past the clues, to its goal and its pre-filled cells. */
export function remark(
  puzzle: Nonogram,
  verb: Verb,
  solutions: readonly NonogramSolution[],
  context: Context,
): Remarks {
  const { goalFault, givens } = puzzle;
  const isUnique = verb === "check" && solutions.length === 1;
  if (goalFault && isUnique) throw new PuzzleError(goalFault.message, goalFault);
  if (goalFault) context.warn(goalFault.message, goalFault);
  if (!isUnique || givens.length === 0) return {};
  const cells = `its ${counted(givens.length, "pre-filled cell")} (\`saved\` in a .non)`;
  const alone = withoutGivens(puzzle, context);
  if (alone === "several")
    return { notes: [`It is unique only with ${cells}. The clues alone have several solutions.`] };
  return alone === "one" ? {} : { notes: [`It is unique with ${cells}. The clues alone may have several solutions.`] };
}

/** The verdict is in already, and the bare clues can be far harder, so they get only a short search. */
function withoutGivens(puzzle: Nonogram, context: Context): "one" | "several" | "unknown" {
  try {
    const board = deducedBoard({ ...puzzle, givens: [] }, context);
    if (!board || board.openCells().length === 0) return "one";
    let found = 0;
    const { finished } = backtrack(board, DEAD_ENDS, () => ++found < 2);
    if (found > 1) return "several";
    return finished ? "one" : "unknown";
  } catch (error) {
    if (error instanceof Stopped && error.reason === "timeout") return "unknown";
    throw error;
  }
}
