import { bitCount } from "../../base/counting.ts";
import type { Random } from "../../base/random.ts";
import type { Cells, Shape } from "../../reason/sudoku/shape.ts";

export { BOX_HEIGHTS, type Cells, type Shape, SIZES } from "../../reason/sudoku/shape.ts";

/** Row by row: bit `value - 1` is set where the cell may hold that value. */
export type Candidates = Int32Array;

export interface Sudoku extends Shape {
  /** One character for each value, in order. */
  symbols: string;
  givens: Cells;
  /** A player's entries, saved in the puzzle's file. */
  entries?: Cells;
  /** A player's pencil marks, saved in the puzzle's file. 0 where a cell has none. */
  marks?: Candidates;
  title?: string;
  /** What the file held that is not kept. */
  unread?: string[];
}

export const DIGITS = "123456789ABCDEFGHIJKLMNOP";
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY";

export function usualSymbols(size: number): string {
  return (size > 9 ? LETTERS : DIGITS).slice(0, size);
}

/** One string, row by row, with `.` for an empty cell. */
export function cellsToText(cells: ArrayLike<number>, symbols: string): string {
  const codes = new Array<number>(cells.length);
  for (let cell = 0; cell < cells.length; cell++) codes[cell] = cells[cell] ? symbols.charCodeAt(cells[cell] - 1) : 46;
  return String.fromCharCode(...codes);
}

/** The reverse of `cellsToText`: whatever is no symbol is an empty cell. */
export function textToCells(text: string, symbols: string): Cells {
  const cells = new Uint8Array(text.length);
  for (let cell = 0; cell < text.length; cell++) cells[cell] = symbols.indexOf(text[cell]) + 1;
  return cells;
}

/** One candidate where a cell is filled, and every candidate elsewhere. Nothing is eliminated. */
export function startingCandidates(cells: Cells, size: number): Candidates {
  const candidates = new Int32Array(cells.length);
  const every = (1 << size) - 1;
  for (let cell = 0; cell < cells.length; cell++) candidates[cell] = cells[cell] ? 1 << (cells[cell] - 1) : every;
  return candidates;
}

/** The values in a cell's candidates, in order. */
export function valuesIn(mask: number): number[] {
  const values: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) values.push(32 - Math.clz32(rest & -rest));
  return values;
}

export function randomBit(mask: number, random: Random): number {
  let rest = mask;
  for (let skipped = random.below(bitCount(mask)); skipped > 0; skipped--) rest &= rest - 1;
  return rest & -rest;
}
