import type { Remarks } from "../kit.ts";
import { entriesOf, type Fill, filledWith, spelling } from "./crossword.ts";
import type { Puzzle } from "./puzzle.ts";
import { tableOf } from "./words/table.ts";

export interface ScoredEntry {
  slot: string;
  word: string;
  /** Null for an entry that was typed in full. */
  score: number | null;
}

/** A fill's whole entries, with the mean and the weakest score of those that came from the list. */
export function scoresOf(puzzle: Puzzle, fill: Fill) {
  const filled = filledWith(puzzle, fill);
  const entries = entriesOf(puzzle).flatMap((entry): ScoredEntry[] => {
    if (entry.squares.some((square) => filled.squares[square].text === "")) return [];
    const word = spelling(filled, entry);
    const chosen = entry.squares.some((square) => puzzle.squares[square].text === "");
    const table = chosen && puzzle.terms ? tableOf(puzzle.terms.lexicon, word.length) : undefined;
    return [{ slot: entry.name, word, score: table?.scores[table.find(word)] ?? null }];
  });
  const scores = entries.flatMap(({ score }) => score ?? []);
  if (scores.length === 0) return { entries };
  const meanScore = Math.round((100 * scores.reduce((a, b) => a + b)) / scores.length) / 100;
  return { entries, meanScore, weakestScore: Math.min(...scores) };
}

export function remarksOn(puzzle: Puzzle, fill: Fill | undefined): Remarks {
  const { skipped = 0, notes = [] } = puzzle.terms?.lexicon ?? {};
  return {
    ...(fill && scoresOf(puzzle, fill)),
    ...(skipped > 0 && { skippedLines: skipped }),
    ...(notes.length > 0 && { notes }),
  };
}
