import { type Grade, LEVELS } from "../../../reason/step.ts";
import type { Context } from "../../kit.ts";
import type { Nonogram } from "../puzzle.ts";
import { Path } from "./path.ts";

/** A solver who needs more steps than this for each line keeps coming back to it. Longer lines take more in any case. */
const easyStepsPerLine = ({ width, height }: Nonogram) => 1.5 + (width + height) / 25;
/** What a hard puzzle's contradictions may add up to, in lines followed. Beyond it, the puzzle is expert. */
const HARD_LINES_FOLLOWED = 30;

/** The whole part of the rating is the level, from 1; the fraction grows with the work that the level is set by. */
export async function grade(
  puzzle: Nonogram,
  context: Context,
): Promise<Grade & { lineSolvable: boolean; notes: string[] }> {
  const path = new Path(puzzle, [], context);
  const techniques: Record<string, number> = {};
  let [steps, linesFollowed] = [0, 0];
  for (let hint = await path.next(); hint; hint = await path.next()) {
    techniques[hint.technique] = (techniques[hint.technique] ?? 0) + 1;
    steps++;
    if (hint.technique === "contradiction") linesFollowed += new Set(hint.lines).size;
    path.take(hint);
  }
  const visits = steps / (puzzle.width + puzzle.height) / easyStepsPerLine(puzzle);
  const following = linesFollowed / HARD_LINES_FOLLOWED;
  let rating = visits <= 1 ? 1 + 0.9 * visits : 3 - 1 / visits;
  if (following > 0) rating = following <= 1 ? 3 + 0.9 * following : 5 - 1 / following;
  if (techniques.search) rating = 6 - 1 / techniques.search;
  const lineSolvable = path.solved && rating < 3;
  const notes = [`Line logic alone is ${lineSolvable ? "" : "not "}enough.`];
  return {
    rating: Math.floor(10 * rating) / 10,
    level: LEVELS[Math.floor(rating) - 1],
    techniques,
    lineSolvable,
    notes,
  };
}
