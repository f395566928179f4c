import * as v from "valibot";
import { LARGEST_SIDE, MOST_INKS, type Nonogram } from "../../src/kits/nonogram/door.ts";
import { demand, whole, wholes } from "../board/saved.ts";
import { PLAY } from "../player/player.tsx";
import { UNKNOWN } from "./lines.ts";

const POSITION_1 = v.object({
  cells: v.array(whole(UNKNOWN, MOST_INKS)),
  ruledOut: v.array(v.tuple([whole(0, LARGEST_SIDE ** 2), whole(0, MOST_INKS)])),
});

const DRAWING = v.pipe(
  v.object({
    width: whole(1, LARGEST_SIDE),
    height: whole(1, LARGEST_SIDE),
    /** The background and then each ink. */
    palette: v.pipe(v.array(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/))), v.minLength(2), v.maxLength(MOST_INKS + 1)),
    cells: wholes(MOST_INKS),
  }),
  v.check(({ width, height, cells }) => cells.length === width * height),
  v.check(({ palette, cells }) => cells.every((colour) => colour < palette.length)),
);
export type Drawing = v.InferOutput<typeof DRAWING>;

const TRACING = v.object({
  /** Its key among the pictures that are kept. */
  picture: v.string(),
  inks: whole(1, MOST_INKS),
  /** Cells along the longer side. Without it, pixel art keeps its size. */
  side: v.optional(whole(1, LARGEST_SIDE)),
});
export type Tracing = v.InferOutput<typeof TRACING>;

const STATE = v.object({
  version: v.picklist([1, 2]),
  ...PLAY.entries,
  /** Version 1's game. Its cells can be named only once the puzzle is read, and the next move replaces it. */
  position: v.optional(POSITION_1),
  /** Present if the work is a design, and not a game. */
  drawing: v.optional(DRAWING),
  /** How a design was traced from a picture. */
  tracing: v.optional(TRACING),
});
export type State = v.InferOutput<typeof STATE>;

export const FRESH: State = { version: 2 };

export const SAVED_STATE = v.optional(STATE, FRESH);

/** The checks that must wait until the puzzle is read. */
export function demandFit(
  { width, height, colours }: Nonogram,
  { cells, ruledOut }: v.InferOutput<typeof POSITION_1>,
): void {
  demand(cells.length === width * height && cells.every((colour) => colour < colours.length));
  demand(ruledOut.every(([cell, colour]) => cell < cells.length && colour < colours.length));
}
