// Cells count from 0, row by row, on every board.
import type { Size } from "../../src/board/place.ts";

export const rowOf = ({ width }: Size, cell: number) => Math.floor(cell / width);
export const columnOf = ({ width }: Size, cell: number) => cell % width;

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** The cell at this place, or the nearest one if the place is off the board. */
const cellNear = ({ width, height }: Size, row: number, column: number) =>
  clamp(Math.floor(row), 0, height - 1) * width + clamp(Math.floor(column), 0, width - 1);

const MOVES: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

/** How far a key moves the cursor. Undefined if it is not a key that moves. */
export const stepOfKey = (key: string): [down: number, across: number] | undefined => MOVES[key];

/** Where a key takes the cursor. Undefined if it is not a key that moves. */
export function movedBy(key: string, size: Size, cell: number): number | undefined {
  const move = MOVES[key];
  return move && cellNear(size, rowOf(size, cell) + move[0], columnOf(size, cell) + move[1]);
}

/** The rectangle that has these two cells at opposite corners. */
export function cellsBetween(size: Size, a: number, b: number): number[] {
  const [top, bottom] = [rowOf(size, a), rowOf(size, b)].sort((x, y) => x - y);
  const [left, right] = [columnOf(size, a), columnOf(size, b)].sort((x, y) => x - y);
  const cells: number[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) cells.push(row * size.width + column);
  }
  return cells;
}

/** The cell under the pointer, for an event heard by an element that the board fills. */
export function cellUnder(size: Size, event: MouseEvent & { currentTarget: Element }): number {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  return cellNear(size, ((event.clientY - top) / height) * size.height, ((event.clientX - left) / width) * size.width);
}
