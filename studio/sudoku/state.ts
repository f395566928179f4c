import * as v from "valibot";
import { cellName } from "../../src/board/place.ts";
import { SIZES, TECHNIQUES, valuesIn } from "../../src/kits/sudoku/door.ts";
import { wholes } from "../board/saved.ts";
import type { Position } from "../player/game.ts";
import { PLAY } from "../player/player.tsx";
import { POSITION } from "../player/position.ts";

const TECHNIQUE = v.picklist(TECHNIQUES.map(({ name }) => name));

const STATE = v.object({
  version: v.literal(2),
  ...PLAY.entries,
  /** The givens, while they are being typed in or corrected. */
  typed: v.optional(POSITION),
  /** An exercise in one technique, whose step is to be found from `start`. */
  practice: v.optional(v.object({ technique: TECHNIQUE, start: POSITION })),
});
export type State = v.InferOutput<typeof STATE>;
export type Practice = NonNullable<State["practice"]>;

export const FRESH: State = { version: 2 };

/** A number for each cell: its entry or 0, and bit masks of values. */
export function positionOfCells(cells: Record<"entries" | "marks" | "struck", ArrayLike<number>>): Position {
  const size = Math.sqrt(cells.entries.length);
  const named = <T>(numbers: ArrayLike<number>, read: (number: number) => T) =>
    Object.fromEntries(
      Array.from(numbers).flatMap((number, cell) => (number ? [[cellName(cell, size), read(number)]] : [])),
    );
  return {
    values: named(cells.entries, Number),
    marks: named(cells.marks, valuesIn),
    struck: named(cells.struck, valuesIn),
  };
}

const MASKS = wholes(2 ** 25 - 1);

const POSITION_1 = v.pipe(
  v.object({ entries: wholes(25), marks: MASKS, struck: MASKS }),
  v.check(({ entries }) => SIZES.some((size) => size * size === entries.length)),
  v.check(({ entries, marks, struck }) => marks.length === entries.length && struck.length === entries.length),
  v.transform((cells) => positionOfCells(cells)),
);

const STRENGTHS_1 = { where: "where", technique: "rule", pattern: "step" } as const;

const STATE_1 = v.pipe(
  v.object({
    version: v.literal(1),
    automaticMarks: v.boolean(),
    strength: v.picklist(["where", "technique", "pattern"]),
    position: v.optional(POSITION_1),
    practice: v.optional(v.object({ technique: TECHNIQUE, from: POSITION_1 })),
  }),
  v.transform(
    ({ automaticMarks, strength, position, practice }): State => ({
      version: 2,
      automaticMarks,
      strength: STRENGTHS_1[strength],
      play: position,
      practice: practice && { technique: practice.technique, start: practice.from },
    }),
  ),
);

export const SAVED_STATE: v.GenericSchema<unknown, State> = v.optional(v.union([STATE, STATE_1]), FRESH);
