import type { Problem } from "../../base/errors.ts";
import { cellName, type Size } from "../../board/place.ts";

export const LARGEST_SIDE = 500;
export const MOST_INKS = 32;

/** The number of the background among a puzzle's colours. Inks count from 1. */
export const BLANK = 0;

export interface Colour {
  /** Stands for the colour in a solution. */
  symbol: string;
  /** As `#rrggbb`. */
  rgb: string;
  name?: string;
}

export interface Block {
  length: number;
  /** An index into `colours`. */
  ink: number;
}

export type Clue = Block[];

/** A pre-filled cell. It usually has one possible colour. */
export interface Given {
  /** Counted row by row, from 0. */
  cell: number;
  colours: number[];
}

export const CREDITS = [
  "title",
  "author",
  "copyright",
  "licence",
  "catalogue",
  "description",
  "source",
  "note",
] as const;
export type Credits = Partial<Record<(typeof CREDITS)[number], string>>;

export interface Nonogram {
  width: number;
  height: number;
  rows: Clue[];
  columns: Clue[];
  /** The background, then each ink. */
  colours: Colour[];
  givens: Given[];
  credits: Credits;
  /** The designer's picture, if the file has one. It is carried along, and plays no part in solving. */
  goal?: NonogramSolution;
  /** Where the file's goal departs from its clues. */
  goalFault?: Problem;
  /** A player's progress, saved in the puzzle's file. It is no part of the puzzle. */
  entries?: Given[];
  /** What the file held that is not kept. */
  unread?: string[];
}

/** A string for each row: `.` is blank and `#` ink; with several inks, each has its own symbol. */
export type NonogramSolution = string[];

/** A colour's number for each cell, row by row. */
export type Picture = Uint8Array;

export const BLACK_AND_WHITE: readonly Colour[] = [
  { symbol: ".", rgb: "#ffffff" },
  { symbol: "#", rgb: "#000000" },
];

// Lines are numbered through the rows and then on through the columns.

export function lineName({ height }: Size, line: number): string {
  return line < height ? `row ${line + 1}` : `column ${line - height + 1}`;
}

export function lineLength({ width, height }: Size, line: number): number {
  return line < height ? width : height;
}

export function cellOnLine({ width, height }: Size, line: number, place: number): number {
  return line < height ? line * width + place : place * width + line - height;
}

/** Two blocks of one ink need a blank between them; different inks may touch. */
export function gapBefore(clue: Clue, block: number): number {
  return block > 0 && block < clue.length && clue[block - 1].ink === clue[block].ink ? 1 : 0;
}

/** Where each block starts when all are pushed to the front, and last, where the final one then ends. */
export function earliestStarts(clue: Clue): number[] {
  const starts = [0];
  for (const [block, { length }] of clue.entries()) starts.push(starts[block] + length + gapBefore(clue, block + 1));
  return starts;
}

export function cluesOf(shape: Size, picture: Picture): Pick<Nonogram, "rows" | "columns"> {
  const clues = Array.from({ length: shape.height + shape.width }, (_, line) => {
    const clue: Clue = [];
    for (let place = 0, before = BLANK; place < lineLength(shape, line); place++) {
      const ink = picture[cellOnLine(shape, line, place)];
      if (ink !== BLANK && ink === before) clue[clue.length - 1].length++;
      else if (ink !== BLANK) clue.push({ length: 1, ink });
      before = ink;
    }
    return clue;
  });
  return { rows: clues.slice(0, shape.height), columns: clues.slice(shape.height) };
}

export function rowsOf(
  { width, height, colours }: Size & Pick<Nonogram, "colours">,
  picture: Picture,
): NonogramSolution {
  return Array.from({ length: height }, (_, row) =>
    Array.from(picture.subarray(row * width, (row + 1) * width), (colour) => colours[colour].symbol).join(""),
  );
}

/** The puzzle whose answer is this picture. */
export function puzzleOf(shape: Size, colours: readonly Colour[], picture: Picture): Nonogram {
  const { width, height } = shape;
  return { width, height, ...cluesOf(shape, picture), colours: [...colours], givens: [], credits: {} };
}

export function givenLabel(puzzle: Nonogram, { cell, colours }: Given): string {
  return `${cellName(cell, puzzle.width)} = ${colours.map((colour) => puzzle.colours[colour].symbol).join(" or ")}`;
}
