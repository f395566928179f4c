import { PuzzleError } from "../../base/errors.ts";
import type { Context, Remarks } from "../kit.ts";
import type { Verb } from "../options.ts";
import type { Nonogram, NonogramSolution } from "./puzzle.ts";
import { findPictures } from "./solver/search.ts";

/** A verdict is about the whole file, so `check` looks past the clues, to its goal and its pre-filled cells. */
export async function remark(
  puzzle: Nonogram,
  verb: Verb,
  solutions: readonly NonogramSolution[],
  context: Context,
): Promise<Remarks> {
  const { goalFault, givens } = puzzle;
  const isUnique = verb === "check" && solutions.length === 1;
  if (goalFault && isUnique) throw new PuzzleError(goalFault.message, goalFault);
  if (goalFault) context.warn(goalFault.message, goalFault);
  if (!isUnique || givens.length === 0) return {};
  let found = 0;
  await findPictures({ ...puzzle, givens: [] }, 2, () => found++, context);
  if (found < 2) return {};
  const cells = givens.length === 1 ? "1 pre-filled cell" : `${givens.length} pre-filled cells`;
  return {
    notes: [`It is unique only with its ${cells} (\`saved\` in a .non). The clues alone have several solutions.`],
  };
}
