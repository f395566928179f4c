// A designer's picture, and the puzzle that it makes.

import type { Size } from "../../src/board/place.ts";
import {
  BLANK,
  type Colour,
  type Design,
  INK_SYMBOLS,
  type Nonogram,
  puzzleOf,
  rowsOf,
  standInColour,
  writeNon,
} from "../../src/kits/nonogram/door.ts";
import { columnOf, rowOf } from "../board/cells.ts";
import type { Draft } from "../work/work.ts";
import type { Drawing, State } from "./state.ts";

export const blankDrawing = (side: number): Drawing => ({
  width: side,
  height: side,
  palette: ["#ffffff", "#000000"],
  cells: Array<number>(side * side).fill(BLANK),
});

const coloursOf = ({ palette }: Drawing): Colour[] =>
  palette.map((rgb, at) => ({ rgb, symbol: at === BLANK ? "." : palette.length === 2 ? "#" : INK_SYMBOLS[at - 1] }));

export const designOf = (drawing: Drawing): Design => ({
  width: drawing.width,
  height: drawing.height,
  colours: coloursOf(drawing),
  picture: Uint8Array.from(drawing.cells),
});

export function drawingOf({ width, height, colours }: Omit<Design, "picture">, cells: ArrayLike<number>): Drawing {
  return { width, height, palette: colours.map(({ rgb }) => rgb), cells: Array.from(cells) };
}

/** The colour of each cell in the picture that came with the clues, if it fits them. */
export function goalOf({ goal, goalFault, colours }: Nonogram): number[] | undefined {
  if (!goal || goalFault) return undefined;
  return Array.from(goal.join(""), (mark) => colours.findIndex(({ symbol }) => symbol === mark));
}

export const puzzleFrom = (drawing: Drawing): Nonogram =>
  puzzleOf(drawing, coloursOf(drawing), Uint8Array.from(drawing.cells));

/** As a `.non` file, with the picture as its goal. */
export function textOf(drawing: Drawing, title?: string): string {
  const puzzle = { ...puzzleFrom(drawing), credits: { title } };
  return writeNon(puzzle, rowsOf(puzzle, Uint8Array.from(drawing.cells)));
}

export const draftOf = (drawing: Drawing, title = "My nonogram"): Draft<State> => ({
  kind: "nonogram",
  title,
  text: textOf(drawing),
  isDesign: true,
  state: { version: 1, drawing },
});

/** Grows or shrinks at the right and the bottom. */
export function resized(drawing: Drawing, size: Size): Drawing {
  const cells = Array.from({ length: size.width * size.height }, (_, cell) => {
    const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
    return row < drawing.height && column < drawing.width ? drawing.cells[row * drawing.width + column] : BLANK;
  });
  return { ...drawing, ...size, cells };
}

export const withAnotherInk = (drawing: Drawing): Drawing => ({
  ...drawing,
  palette: [...drawing.palette, standInColour(drawing.palette.length - 2)],
});

export const withoutInk = (drawing: Drawing, ink: number): Drawing => ({
  ...drawing,
  palette: drawing.palette.toSpliced(ink, 1),
  cells: drawing.cells.map((colour) => (colour === ink ? BLANK : colour > ink ? colour - 1 : colour)),
});
