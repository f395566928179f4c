// A player's position, and the moves that change it.

import type { Claim } from "../../src/board/layer.ts";
import { cellName, type Size } from "../../src/board/place.ts";
import {
  BLANK,
  type Clue,
  cellOnLine,
  lineLength,
  type Nonogram,
  rowsOf,
  verify,
} from "../../src/kits/nonogram/door.ts";
import type { Fact } from "../engine/core.ts";

export const UNKNOWN = -1;

export interface Position {
  /** Each cell's colour, or `UNKNOWN`. */
  cells: number[];
  /** Colours that hints have ruled out of cells that are still unknown. */
  ruledOut: [cell: number, colour: number][];
}

export function openingPosition({ width, height, givens }: Nonogram): Position {
  const cells = Array<number>(width * height).fill(UNKNOWN);
  for (const { cell, colours } of givens) if (colours.length === 1) cells[cell] = colours[0];
  return { cells, ruledOut: [] };
}

export function positionOf({ colours }: Nonogram, rows: readonly string[]): Position {
  const cells = Array.from(rows.join(""), (mark) => colours.findIndex(({ symbol }) => symbol === mark));
  return { cells, ruledOut: [] };
}

/** The picture so far, in which an unknown cell is blank. */
export const pictureOf = ({ cells }: Position) => cells.map((colour) => Math.max(BLANK, colour));

/** By the clues alone, so that any solution wins, and blanks need no crosses. */
export const isSolved = (puzzle: Nonogram, position: Position) =>
  verify(puzzle, rowsOf(puzzle, Uint8Array.from(pictureOf(position))));

/** The same list if nothing changes. */
export function painted(cells: number[], chosen: readonly number[], colour: number): number[] {
  if (chosen.every((cell) => cells[cell] === colour)) return cells;
  const next = [...cells];
  for (const cell of chosen) next[cell] = colour;
  return next;
}

export function follow(position: Position, learned: readonly Claim[]): Position {
  const [cells, ruledOut] = [[...position.cells], [...position.ruledOut]];
  for (const { cell, value: colour, holds } of learned) {
    if (holds) cells[cell] = colour;
    else ruledOut.push([cell, colour]);
  }
  return { cells, ruledOut: ruledOut.filter(([cell]) => cells[cell] === UNKNOWN) };
}

export function mend({ cells, ruledOut }: Position, wrong: readonly Claim[]): Position {
  const [entered, excluded] = [true, false].map((wanted) =>
    wrong.filter(({ holds }) => holds === wanted).map(({ cell }) => cell),
  );
  return { cells: painted(cells, entered, UNKNOWN), ruledOut: ruledOut.filter(([cell]) => !excluded.includes(cell)) };
}

export function knownIn(puzzle: Nonogram, { cells, ruledOut }: Position): Fact[] {
  const symbolOf = (colour: number) => puzzle.colours[colour].symbol;
  return [
    ...cells.flatMap((colour, cell) =>
      colour === UNKNOWN ? [] : { name: cellName(cell, puzzle.width), is: symbolOf(colour) },
    ),
    ...ruledOut.flatMap(([cell, colour]) =>
      cells[cell] === UNKNOWN ? { name: cellName(cell, puzzle.width), not: symbolOf(colour) } : [],
    ),
  ];
}

export const cellsOnLine = (size: Size, line: number) =>
  Array.from({ length: lineLength(size, line) }, (_, place) => cellOnLine(size, line, place));

/** How many of the clue's blocks are drawn in order from the line's start, before any unknown cell. */
function blocksFromStart(clue: Clue, line: readonly number[]): number {
  let at = 0;
  for (const [done, { length, ink }] of clue.entries()) {
    while (line[at] === BLANK) at++;
    const start = at;
    while (line[at] === ink) at++;
    if (at - start !== length) return done;
  }
  return clue.length;
}

/** Whether the line reads as its clue and, if not, how many blocks at each end are in place. */
export function progressOf(clue: Clue, line: readonly number[]) {
  const picture = line.map((colour) => Math.max(BLANK, colour));
  const inked = picture.filter((colour) => colour !== BLANK).length;
  const wanted = clue.reduce((total, { length }) => total + length, 0);
  if (inked === wanted && blocksFromStart(clue, picture) === clue.length) {
    return { isFinished: true, first: clue.length, last: 0 };
  }
  const first = blocksFromStart(clue, line);
  const last = Math.min(clue.length - first, blocksFromStart(clue.toReversed(), line.toReversed()));
  // Every block crossed off would pass for a finished line, and this one has too much ink.
  return first + last === clue.length ? { isFinished: false, first: 0, last: 0 } : { isFinished: false, first, last };
}
