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

/** One of these cells that the first cannot reach through the others. Undefined if they are in one piece. */
export function strayAmong(cells: readonly number[], size: Size): number | undefined {
  const left = new Set(cells.slice(1));
  const reached = cells.slice(0, 1);
  for (const cell of reached) reached.push(...neighboursOf(cell, size).filter((near) => left.delete(near)));
  return [...left][0];
}
