// Where things lie in the drawing of a grid.
import type { Candidate } from "../../src/kits/sudoku/door.ts";

export const CELL = 60;
const PADDING = 3;

export interface Point {
  x: number;
  y: number;
}

export const cornerOf = (size: number, cell: number): Point => ({
  x: (cell % size) * CELL,
  y: Math.floor(cell / size) * CELL,
});

const marksAcross = (size: number) => Math.ceil(Math.sqrt(size));

/** The room that one pencil mark has. */
export const markRoom = (size: number) => (CELL - 2 * PADDING) / marksAcross(size);

export function centreOfMark(size: number, { cell, value }: Candidate): Point {
  const [across, room, { x, y }] = [marksAcross(size), markRoom(size), cornerOf(size, cell)];
  const rows = Math.ceil(size / across);
  return {
    x: x + PADDING + (((value - 1) % across) + 0.5) * room,
    y: y + CELL / 2 + (Math.floor((value - 1) / across) + 0.5 - rows / 2) * room,
  };
}

/** Marks set side by side, as large as their number allows. In a large grid, fixed places would be too small to read. */
export function packedMarks(size: number, cell: number, count: number): { centres: Point[]; room: number } {
  const across = Math.max(2, marksAcross(count));
  const [room, rows, { x, y }] = [(CELL - 2 * PADDING) / across, Math.ceil(count / across), cornerOf(size, cell)];
  const centres = Array.from({ length: count }, (_, at) => ({
    x: x + PADDING + ((at % across) + 0.5) * room,
    y: y + CELL / 2 + (Math.floor(at / across) + 0.5 - rows / 2) * room,
  }));
  return { centres, room };
}

/** The rectangle from the first of these cells to the last, drawn in by `inset`. */
export function boxAround(size: number, cells: readonly number[], inset = 0) {
  const [first, last] = [cornerOf(size, cells[0]), cornerOf(size, cells[cells.length - 1])];
  const side = CELL - 2 * inset;
  return { x: first.x + inset, y: first.y + inset, width: last.x - first.x + side, height: last.y - first.y + side };
}
