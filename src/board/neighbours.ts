import { cellAt, indexOf, isWithin, type Size } from "./place.ts";

/** Rows down, and columns across. */
type Step = readonly [down: number, across: number];

export const ACROSS_SIDES: readonly Step[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** Undefined past the rim. */
export function stepFrom(cell: number, [down, across]: Step, size: Size): number | undefined {
  const { row, column } = cellAt(cell, size.width);
  const next = { row: row + down, column: column + across };
  return isWithin(next, size) ? indexOf(next, size.width) : undefined;
}

/** The cells that share a side with this one, or that these steps reach. */
export function neighboursOf(cell: number, size: Size, steps = ACROSS_SIDES): number[] {
  return steps.flatMap((step) => stepFrom(cell, step, size) ?? []);
}

/** The cells, parted into the pieces that touch along sides, in the order of their first cells. */
export function piecesOf(cells: readonly number[], size: Size): number[][] {
  const left = new Set(cells);
  const pieces: number[][] = [];
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const cell of piece) piece.push(...neighboursOf(cell, size).filter((near) => left.delete(near)));
    pieces.push(piece);
  }
  return pieces;
}

/** One of these cells that the first cannot reach through the others. Undefined if they are in one piece. */
export const strayAmong = (cells: readonly number[], size: Size): number | undefined => piecesOf(cells, size)[1]?.[0];
