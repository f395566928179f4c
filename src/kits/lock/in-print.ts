import type { InPrint } from "../kit.ts";
import { DIGITS, LETTERS, type LockPuzzle, nounOf } from "./puzzle.ts";

export function inPrint(puzzle: LockPuzzle): InPrint {
  const { length, symbols, repeats } = puzzle;
  const noun = nounOf(puzzle);
  const range = symbols === DIGITS || symbols === LETTERS ? `, from ${symbols[0]} to ${symbols.at(-1)}` : "";
  const repeating = repeats ? ` A ${noun} may occur more than once.` : "";
  return {
    noun: "Lock",
    rules: `Find the code of ${length} ${noun}s${range}. Beside each guess is how near it came.${repeating}`,
  };
}
