import { bitCount, lowestBit } from "../../base/counting.ts";
import { bitsOf, isSingle } from "./bits.ts";
import { type Board, candidateAt, cellOf, digitOf } from "./board.ts";
import { pairCells } from "./families/wings.ts";

/** Empty cells that, without the `extras`, could not have just one solution. In a unique puzzle, an extra is true. */
export interface Deadly {
  /** Those of a rectangle or loop are in order round it. */
  cells: number[];
  /** The two digits of a rectangle or loop. */
  digits?: number;
  extras: number[];
  /** The cells of the extras. */
  roof: number[];
  rating: number;
}

const RING_RATINGS: Readonly<Record<number, number>> = { 4: 4.5, 6: 4.6, 8: 4.7, 10: 5.0 };
const LONGEST_LOOP = 10;
const GRAVE_RATING = 5.6;

function ringOf(board: Board, cells: number[], digits: number): Deadly {
  const roof = cells.filter((cell) => board.masks[cell] & ~digits);
  return { cells, digits, roof, extras: board.candidatesOf(roof, ~digits), rating: RING_RATINGS[cells.length] };
}

/** The argument survives an earlier step having eliminated one of the two digits, so long as no filled cell did. */
function canBeCorner(board: Board, cell: number, digits: number): boolean {
  const missing = digits & ~board.masks[cell];
  if (missing === digits) return false;
  return missing === 0 || board.geometry.unitsOf[cell].every((unit) => board.placesOf(unit, lowestBit(missing)) !== 0);
}

/** Four cells in two rows, two columns and two boxes, at least one of them with the two digits alone. */
export function rectanglesOf(board: Board): Deadly[] {
  const { masks, units, geometry } = board;
  const rectangles: Deadly[] = [];
  for (const corner of board.shared(pairCells)) {
    const digits = masks[corner];
    const fits = (cell: number) => canBeCorner(board, cell, digits) && (cell > corner || masks[cell] !== digits);
    const [row, column, box] = geometry.unitsOf[corner];
    for (const across of units[row]) {
      if (!fits(across)) continue;
      for (const down of units[column]) {
        const far = down + across - corner;
        if (!fits(down) || !fits(far)) continue;
        if ((geometry.unitsOf[across][2] === box) === (geometry.unitsOf[down][2] === box)) continue;
        rectangles.push(ringOf(board, [corner, across, far, down], digits));
      }
    }
  }
  return rectangles;
}

/** Longer rings in which every unit has either no cell, or one at an even place and one at an odd place. */
export function loopsOf(board: Board): Deadly[] {
  const { masks, units, geometry } = board;
  const loops: Deadly[] = [];
  /** For each unit, bit 0 if the path has a cell there at an even place, and bit 1 at an odd place. */
  const visits = new Uint8Array(units.length);
  const path: number[] = [];

  // Rows and columns alternate, since each line of a loop holds two of its cells.
  const extend = (cell: number, digits: number, roofCells: number, extra: number): void => {
    const own = geometry.unitsOf[cell];
    const parity = 1 << (path.length % 2);
    if ((visits[own[0]] | visits[own[1]] | visits[own[2]]) & parity) return;
    for (const unit of own) visits[unit] |= parity;
    const line = own[path.length % 2];
    path.push(cell);
    if (visits[line] === 3) {
      const balanced = path.every((each) => visits[geometry.unitsOf[each][2]] === 3);
      if (path.length > 4 && balanced) loops.push(ringOf(board, [...path], digits));
    } else if (path.length < LONGEST_LOOP) {
      board.budget.tick();
      for (const next of units[line]) {
        const more = masks[next] & ~digits;
        if (next === cell || (masks[next] & digits) !== digits || (!more && next < path[0])) continue;
        if (!more || roofCells < 2 || isSingle(extra | more))
          extend(next, digits, roofCells + (more ? 1 : 0), extra | more);
      }
    }
    path.pop();
    for (const unit of own) visits[unit] &= ~parity;
  };
  for (const start of board.shared(pairCells)) extend(start, masks[start], 0, 0);
  return loops;
}

/** The whole position, if but for some extras each cell has two candidates and each digit two places in a unit. */
export function graveOf(board: Board): Deadly[] {
  const { masks, size, geometry } = board;
  const cells: number[] = [];
  const extras: number[] = [];
  for (let cell = 0; cell < masks.length; cell++) {
    if (masks[cell] === 0) continue;
    const spare = bitsOf(masks[cell]).filter((digit) =>
      geometry.unitsOf[cell].every((unit) => bitCount(board.placesOf(unit, digit)) > 2),
    );
    if (bitCount(masks[cell]) !== 2) {
      if (bitCount(masks[cell]) - spare.length !== 2) return [];
      extras.push(...spare.map((digit) => candidateAt(cell, digit)));
    }
    cells.push(cell);
  }
  const counts = board.places.map(bitCount);
  for (const extra of extras)
    for (const unit of geometry.unitsOf[cellOf(extra)]) counts[unit * size + digitOf(extra)]--;
  if (extras.length === 0 || counts.some((count, index) => count !== 2 && board.places[index] !== 0)) return [];
  return [{ cells, extras, roof: [...new Set(extras.map(cellOf))], rating: GRAVE_RATING }];
}
