import { type Clue, gapBefore } from "../puzzle.ts";

/**
 * A line's cells are bit planes, one for each colour: a set bit means that the cell may still take that colour.
 *
 * The solvers sweep sets of *boundaries* (0 is before the first cell, `length` after the last) through the clue. Going
 * forwards gives the starts that each block can reach; going backwards keeps those from which the rest still fits.
 * That is complete, and costs a few word operations a block however many placements there are.
 */
export class Line {
  readonly lengths: Int32Array;
  readonly inks: Int32Array;
  /** 1 where a blank must come before the block. There is one more entry than blocks. */
  readonly gaps: Int32Array;

  constructor(
    readonly clue: Clue,
    readonly length: number,
  ) {
    this.lengths = Int32Array.from(clue, (block) => block.length);
    this.inks = Int32Array.from(clue, (block) => block.ink);
    this.gaps = Int32Array.from({ length: clue.length + 1 }, (_, block) => gapBefore(clue, block));
  }
}

export interface LineSolver {
  /** The planes that the last successful `solve` left possible. */
  readonly result: Int32Array;
  /** For each block of that line, the set of cells at which it can start. */
  readonly starts: Int32Array;
  /** False if the clue cannot be placed on the planes that begin at `cells[at]`. */
  solve(line: Line, cells: Int32Array, at: number): boolean;
}

/** Adds each boundary that can be reached going forwards over possible blanks. The carry of an addition does it. */
export function slideForwards(boundaries: number, blank: number): number {
  return boundaries | (((boundaries & blank) + blank) ^ blank);
}

/** The same going backwards, where no carry helps, in five doubling steps. */
export function slideBackwards(boundaries: number, blank: number): number {
  let reached = boundaries | ((boundaries >>> 1) & blank);
  let open = blank & (blank >>> 1);
  reached |= (reached >>> 2) & open;
  open &= open >>> 2;
  reached |= (reached >>> 4) & open;
  open &= open >>> 4;
  reached |= (reached >>> 8) & open;
  open &= open >>> 8;
  return reached | ((reached >>> 16) & open);
}
