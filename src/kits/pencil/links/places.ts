// The orders in which links list a board's places.

import { groupedBy } from "../../../base/lists.ts";
import { cell, corner, outside, type Place, placeName, type Side, type Size, sideOf } from "../../../board/place.ts";
import { piecesOf } from "../../../model/globals/pieces.ts";

export type Order = (size: Size) => string[];

function grid(height: number, width: number, place: (row: number, column: number) => Place): string[] {
  return Array.from({ length: height * width }, (_, index) =>
    placeName(place(Math.floor(index / width), index % width)),
  );
}

export const cells: Order = ({ width, height }) => grid(height, width, cell);

export const corners: Order = ({ width, height }) => grid(height + 1, width + 1, corner);

/** Cells, inner sides and inner corners together, in reading order. */
export const points: Order = (size) =>
  grid(2 * size.height - 1, 2 * size.width - 1, (y, x) => {
    const at = cell(Math.ceil(y / 2), Math.ceil(x / 2));
    if (y % 2 === 1) return x % 2 === 1 ? corner(at.row, at.column) : sideOf(at, "top", size);
    return x % 2 === 1 ? sideOf(at, "left", size) : at;
  });

/** The places outside, one side of the board after another. */
export function along(...sides: Side[]): Order {
  return ({ width, height }) =>
    sides.flatMap((side) =>
      grid(1, side === "top" || side === "bottom" ? width : height, (_, at) => outside(side, at)),
    );
}

export const allAround = along("top", "bottom", "left", "right");

/** Two cells that share a side, by their indices. */
export type Pair = readonly [number, number];

export function pairsAcross({ width, height }: Size): Pair[] {
  return Array.from({ length: (width - 1) * height }, (_, index) => {
    const first = index + Math.floor(index / (width - 1));
    return [first, first + 1];
  });
}

export function pairsDown({ width, height }: Size): Pair[] {
  return Array.from({ length: width * (height - 1) }, (_, first) => [first, first + width]);
}

/** The regions that these joins make: the indices of their cells, all in reading order. */
export function regionsOf({ width, height }: Size, joins: readonly Pair[]): number[][] {
  const pieces = piecesOf(width * height, joins);
  return [...groupedBy(pieces.keys(), (cell) => pieces[cell]).values()];
}
