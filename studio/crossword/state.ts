// The grid and the clues are the work's text, as ipuz. This is what that format has no place for.
import { type Clue, LARGEST_SIDE } from "../../src/kits/crossword/door.ts";
import { areWhole, demand, isOneOf, isWhole, recordOfVersion } from "../board/saved.ts";
import { isRecord } from "../work/work.ts";
import { SYMMETRIES, type Symmetry } from "./frame.ts";

const SOURCES = ["built-in", "own", "both"] as const;
export type Source = (typeof SOURCES)[number];

export interface State {
  version: 1;
  /** Which word lists to use. */
  source: Source;
  /** Until one is chosen, the frame's own. */
  symmetry?: Symmetry;
  /** Absent until the first change. */
  locked?: number[];
  shelved: Clue[];
  /** Until it is chosen, a finished puzzle that was never edited here is for solving. */
  isSolving?: boolean;
  /** A solver's letters, square by square. */
  guesses?: string[];
}

export const FRESH: State = { version: 1, source: "built-in", shelved: [] };

const LAST_SQUARE = LARGEST_SIDE ** 2 - 1;

function readClue(saved: unknown): Clue {
  demand(isRecord(saved));
  const { direction, start, text } = saved;
  demand(isOneOf(direction, ["across", "down"] as const) && isWhole(start, 0, LAST_SQUARE) && typeof text === "string");
  return { direction, start, text, label: "" };
}

export function readState(saved: unknown): State {
  if (saved === undefined) return FRESH;
  const { source, symmetry, locked, shelved, isSolving, guesses } = recordOfVersion(1, saved);
  demand(isOneOf(source, SOURCES) && (symmetry === undefined || isOneOf(symmetry, SYMMETRIES)));
  demand((locked === undefined || areWhole(locked, LAST_SQUARE)) && Array.isArray(shelved));
  demand(isSolving === undefined || typeof isSolving === "boolean");
  demand(guesses === undefined || (Array.isArray(guesses) && guesses.every((guess) => typeof guess === "string")));
  return { version: 1, source, symmetry, locked, shelved: shelved.map(readClue), isSolving, guesses };
}
