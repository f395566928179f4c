// The grid and the clues are the work's text, as ipuz. This is what that format has no place for.
import * as v from "valibot";
import { LARGEST_SIDE } from "../../src/kits/crossword/door.ts";
import { whole } from "../board/saved.ts";
import { STRENGTHS } from "../hints/advice.ts";
import { SYMMETRIES } from "./frame.ts";
import type { AnsweredClue } from "./sheet.ts";

const SQUARE = whole(0, LARGEST_SIDE ** 2 - 1);

const CLUE = v.pipe(
  v.object({
    direction: v.picklist(["across", "down"]),
    start: SQUARE,
    text: v.string(),
    answer: v.optional(v.string()),
  }),
  v.transform((clue): AnsweredClue => ({ ...clue, label: "" })),
);

const STATE = v.object({
  version: v.literal(1),
  /** Which word lists to use. */
  source: v.picklist(["built-in", "own", "both"]),
  /** Until one is chosen, the frame's own. */
  symmetry: v.optional(v.picklist(SYMMETRIES)),
  /** Absent until the first change. */
  locked: v.optional(v.array(SQUARE)),
  shelved: v.array(CLUE),
  /** Until it is chosen, a finished puzzle that was never edited here is for solving. */
  isSolving: v.optional(v.boolean()),
  /** A solver's letters, square by square. */
  guesses: v.optional(v.array(v.string())),
  /** They came from "Show the solution", so they are no win. */
  isRevealed: v.optional(v.boolean()),
  /** How much a hint gives away at first. */
  strength: v.optional(v.picklist(STRENGTHS)),
});
export type State = v.InferOutput<typeof STATE>;
export type Source = State["source"];

export const FRESH = { version: 1, source: "built-in", shelved: [] } satisfies State;

export const SAVED_STATE = v.optional(STATE, FRESH);
