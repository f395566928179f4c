import { host } from "#host";
import { PuzzleError } from "../base/errors.ts";
import { kitVerbs } from "../jobs/kit-entry.ts";
import { lockCard } from "../kits/lock/card.ts";
import type { LockOptions } from "../kits/lock/options.ts";

export { type LockOptions, PuzzleError };

/** An exact count, a range, or null if the clue does not say. */
type Count = number | { min: number; max: number } | null;

export interface LockPuzzle {
  title?: string;
  /** Every symbol that the code may hold. The default is 0 to 9, or A to Z for guesses of letters. */
  symbols?: string;
  /** In place of `symbols`: names such as "red". */
  colours?: readonly string[];
  repeats?: boolean;
  /** `correct` is the total of the other two. */
  clues: readonly {
    guess: string | readonly (string | number)[];
    placed?: Count;
    misplaced?: Count;
    correct?: Count;
  }[];
}

export const { solve, check, count, forced, explain, whyNot, grade, generate, convert, solutions, batch, print } =
  kitVerbs<LockPuzzle, string, LockOptions>(lockCard, host, (puzzle) => JSON.stringify(puzzle));
