// The data of the `regions` constraint, and its geometry.
import type { Size } from "../../board/place.ts";

export const SHAPES = ["any", "rectangle", "symmetric"] as const;

/** In half cells from the middle of the first cell, so that an odd number lies between two rows or columns. */
export type Point = readonly [down: number, across: number];

export interface Division extends Size {
  /** A symmetric region is unchanged by a half turn about its clue. */
  shape: (typeof SHAPES)[number];
  /** Where each clue is, or may be. */
  points: readonly Point[];
}

export interface DivisionParts<T> {
  /** For each cell. */
  inside: readonly T[];
  /** For each of the `gridEdges`. */
  walls: readonly T[];
  /** For each point. */
  present: readonly T[];
  /** For each point, or for none. */
  sizes: readonly T[];
}

export const OFF_BOARD = -1;

export function splitDivision<T>(args: readonly T[], { width, height, points }: Division): DivisionParts<T> {
  const firstWall = width * height;
  const firstClue = firstWall * 3 - width - height;
  return {
    inside: args.slice(0, firstWall),
    walls: args.slice(firstWall, firstClue),
    present: args.slice(firstClue, firstClue + points.length),
    sizes: args.slice(firstClue + points.length),
  };
}

/** The one, two or four cells that a point touches, in reading order. */
export function cellsAt([down, across]: Point, { width }: Size): number[] {
  const halves = (at: number) => (at % 2 === 0 ? [at / 2] : [(at - 1) / 2, (at + 1) / 2]);
  return halves(down).flatMap((row) => halves(across).map((column) => row * width + column));
}

export function mirrorOf(cell: number, [down, across]: Point, { width, height }: Size): number {
  const row = down - Math.floor(cell / width);
  const column = across - (cell % width);
  return row >= 0 && row < height && column >= 0 && column < width ? row * width + column : OFF_BOARD;
}

/** The cells of each rectangle that covers the point, has only free cells, and whose area is within the bounds. */
export function rectanglesOver(
  [down, across]: Point,
  { width, height }: Size,
  isFree: (cell: number) => boolean,
  [least, most]: readonly [number, number],
): number[][] {
  const found: number[][] = [];
  const [lastTop, firstBottom] = [down >> 1, (down + 1) >> 1];
  const [lastLeft, firstRight] = [across >> 1, (across + 1) >> 1];
  for (let top = lastTop; top >= 0 && lastTop - top < most && isFree(top * width + lastLeft); top--) {
    let [from, to] = [Math.max(lastLeft - most + 1, 0), Math.min(lastLeft + most - 1, width - 1)];
    for (let bottom = top; bottom < height && bottom - top < most && isFree(bottom * width + lastLeft); bottom++) {
      for (let at = lastLeft; at >= from; at--) if (!isFree(bottom * width + at)) from = at + 1;
      for (let at = lastLeft; at <= to; at++) if (!isFree(bottom * width + at)) to = at - 1;
      if (bottom < firstBottom) continue;
      const rows = bottom - top + 1;
      for (let columns = Math.ceil(least / rows); columns * rows <= most && columns <= to - from + 1; columns++) {
        const lastStart = Math.min(lastLeft, to - columns + 1);
        for (let left = Math.max(from, firstRight - columns + 1); left <= lastStart; left++) {
          found.push(block(top * width + left, rows, columns, width));
        }
      }
    }
  }
  return found;
}

function block(first: number, rows: number, columns: number, width: number): number[] {
  const cells: number[] = [];
  for (let row = 0; row < rows; row++) for (let at = 0; at < columns; at++) cells.push(first + row * width + at);
  return cells;
}
