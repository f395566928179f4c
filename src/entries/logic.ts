import { host } from "#host";
import { PuzzleError } from "../base/errors.ts";
import { kitVerbs } from "../jobs/kit-entry.ts";
import { logicCard } from "../kits/logic/card.ts";
import type { LogicSolution } from "../kits/logic/puzzle.ts";

export type { OtherReading } from "../api/results.ts";
export { type LogicSolution, PuzzleError };

export interface LogicPuzzle {
  title?: string;
  categories: Readonly<Record<string, readonly (string | number)[]>>;
  /** What a position is called, such as "house", if the positions stand in a row. */
  row?: string;
  /** In place of `row`: a size such as "3x3". */
  board?: string;
  /** The category whose values stand along the row in the order listed. */
  axis?: string;
  /** Sentences, or data such as `{kind: "before", items: ["pet:dog", "name:Ada"]}`. */
  clues: readonly (string | { kind: string; items: readonly string[]; k?: number })[];
  question?: string | readonly string[];
}

export const { solve, check, count, forced, explain, whyNot, grade, generate, convert, solutions, batch, print } =
  kitVerbs<LogicPuzzle, LogicSolution, object>(logicCard, host, (puzzle) => JSON.stringify(puzzle));
