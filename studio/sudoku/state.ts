import * as v from "valibot";
import { type Sudoku, TECHNIQUES } from "../../src/kits/sudoku/door.ts";
import { demand, wholes } from "../board/saved.ts";
import type { Position } from "./position.ts";

/** From the gentlest. */
export const STRENGTHS = ["where", "technique", "pattern"] as const;
export type Strength = (typeof STRENGTHS)[number];

const positionOfSize = (size: number) =>
  v.pipe(
    v.object({ entries: wholes(size), marks: wholes(2 ** size - 1), struck: wholes(2 ** size - 1) }),
    v.check(({ entries, marks, struck }) => marks.length === entries.length && struck.length === entries.length),
  );

const POSITION = positionOfSize(25);

/** An exercise in one technique. `to` is the position after the step that is to be found. */
const PRACTICE = v.object({ technique: v.picklist(TECHNIQUES.map(({ name }) => name)), from: POSITION, to: POSITION });
export type Practice = v.InferOutput<typeof PRACTICE>;

const STATE = v.object({
  version: v.literal(1),
  automaticMarks: v.boolean(),
  /** How much a hint gives away at first. */
  strength: v.picklist(STRENGTHS),
  /** Absent until the first move. */
  position: v.optional(POSITION),
  practice: v.optional(PRACTICE),
});
export type State = v.InferOutput<typeof STATE>;

export const FRESH: State = { version: 1, automaticMarks: false, strength: "where" };

export const SAVED_STATE = v.optional(STATE, FRESH);

/** The checks that must wait until the puzzle is read. */
export function demandFit({ size, givens }: Sudoku, position: Position): void {
  demand(position.entries.length === givens.length && v.is(positionOfSize(size), position));
}
