import { commonest } from "../../base/counting.ts";
import type { PuzzleError } from "../../base/errors.ts";
import { DIGITS, FEWEST_PLACES, LETTERS, type LockPuzzle, MOST_CLUES, MOST_PLACES } from "./puzzle.ts";
import type { Settings } from "./settings.ts";

export interface PlacedGuess {
  symbols: string;
  names?: Record<string, string>;
  /** An error that points at this guess. */
  fault(message: string, fix?: string): PuzzleError;
}

/** Works out the code's length and symbols from the guesses, and checks that each guess fits them. */
export function assemble(guesses: readonly PlacedGuess[], settings: Settings): Omit<LockPuzzle, "clues"> {
  if (guesses.length > MOST_CLUES) throw guesses[MOST_CLUES].fault(`a lock may have at most ${MOST_CLUES} clues`);
  const length = settings.length ?? commonest(guesses.map(({ symbols }) => symbols.length));
  const style = commonest(
    guesses.map(({ symbols, names }) => (names ? "colours" : /\d/.test(symbols) ? DIGITS : LETTERS)),
  );
  const seen: Record<string, string> = Object.assign({}, ...guesses.map(({ names }) => names));
  const names = settings.names ?? (style === "colours" ? seen : undefined);
  const symbols = settings.symbols ?? (names ? Object.keys(names).join("") : style);
  for (const guess of guesses) {
    const places = guess.symbols.length;
    if (places > MOST_PLACES || places < FEWEST_PLACES)
      throw guess.fault(`a lock has ${FEWEST_PLACES} to ${MOST_PLACES} places, and this guess has ${places}`);
    if (places !== length) throw guess.fault(`this guess has ${places} places, but the code has ${length}`);
    const stranger = [...guess.symbols].find((symbol) => !symbols.includes(symbol));
    if (stranger !== undefined) {
      const list = names ? "colours: red, green, blue" : "symbols: 0-9, A-F";
      const message = `"${guess.names?.[stranger] ?? stranger}" is not one of this lock's symbols`;
      throw guess.fault(message, `mend the guess, or list them all in a line like "${list}"`);
    }
  }
  return { length, symbols, ...(names && { names }), repeats: settings.repeats ?? true };
}
