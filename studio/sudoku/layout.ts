// Where things lie in the drawing of a grid.
import type { Candidate } from "../../src/kits/sudoku/door.ts";

export const CELL = 60;
/** As the shared drawing sets pencil marks. */
const PADDING = 0.08 * CELL;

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
  return {
    x: x + PADDING + (((value - 1) % across) + 0.5) * room,
    y: y + PADDING + (Math.floor((value - 1) / across) + 0.5) * room,
  };
}
