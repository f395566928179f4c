import type { Remarks } from "../kit.ts";
import type { Verb } from "../options.ts";
import { entriesOf, type Fill, filledWith, spelling } from "./crossword.ts";
import type { CrosswordContext, Puzzle } from "./puzzle.ts";
import { tableOf } from "./words/table.ts";

export interface ScoredEntry {
  slot: string;
  word: string;
  /** Null for an entry that was typed in full. */
  score: number | null;
}

const pending = new WeakMap<object, Remarks>();

/** Lets the work of a verb add to the result that is made afterwards. */
export function addRemarks(context: CrosswordContext, fields: Remarks, note?: string): void {
  const earlier = pending.get(context);
  pending.set(context, { ...earlier, ...fields, notes: [...(earlier?.notes ?? []), ...(note ? [note] : [])] });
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

export function remarksOn(puzzle: Puzzle, verb: Verb, fills: readonly Fill[], context: CrosswordContext): Remarks {
  const { notes: own = [], ...fields } = pending.get(context) ?? {};
  pending.delete(context);
  const { skipped = 0, notes: aboutLists = [] } = puzzle.terms?.lexicon ?? {};
  const notes = [...own, ...aboutLists];
  return {
    ...(verb === "solve" && fills.length > 0 && scoresOf(puzzle, fills[0])),
    ...fields,
    ...(skipped > 0 && { skippedLines: skipped }),
    ...(notes.length > 0 && { notes }),
  };
}
