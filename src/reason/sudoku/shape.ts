/** The sides that a grid may have, and the height of a box in each. */
export const BOX_HEIGHTS: Readonly<Record<number, number>> = { 4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4, 25: 5 };
export const SIZES = Object.keys(BOX_HEIGHTS).map(Number);

/** Row by row: 0 for an empty cell, else a value from 1 to the size. */
export type Cells = Uint8Array;

export interface Shape {
  size: number;
  /** Rows in a box. It has `size / boxHeight` columns. */
  boxHeight: number;
}
