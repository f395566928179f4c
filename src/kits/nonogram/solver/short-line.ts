import { type Line, type LineSolver, slideBackwards, slideForwards } from "./line.ts";

/** Lines of up to 31 cells, whose boundaries fit one word. */
export class ShortLineSolver implements LineSolver {
  readonly result: Int32Array;
  readonly starts = new Int32Array(32);
  /** For each gap, the boundaries in it that the blocks before can reach. */
  private readonly reached = new Int32Array(32);

  constructor(private readonly colours: number) {
    this.result = new Int32Array(colours);
  }

  solve({ lengths, inks, gaps, length }: Line, cells: Int32Array, at: number): boolean {
    const { result, starts, reached } = this;
    const blocks = lengths.length;
    const blank = cells[at];
    let reach = slideForwards(1, blank);
    for (let block = 0; block < blocks; block++) {
      const size = lengths[block];
      let fits = cells[at + inks[block]];
      let span = 1;
      for (; 2 * span <= size; span *= 2) fits &= fits >>> span;
      fits &= fits >>> (size - span);
      reached[block] = reach;
      const possible = (gaps[block] ? (reach & blank) << 1 : reach) & fits;
      starts[block] = possible;
      reach = slideForwards(possible << size, blank);
    }
    if (((reach >>> length) & 1) === 0) return false;

    for (let ink = 1; ink < this.colours; ink++) result[ink] = 0;
    let rest = slideBackwards(1 << length, blank);
    let blanks = reach & (rest >>> 1);
    for (let block = blocks - 1; block >= 0; block--) {
      const size = lengths[block];
      const ends = gaps[block + 1] ? (rest >>> 1) & blank : rest;
      let covered = starts[block] & (ends >>> size);
      starts[block] = covered;
      rest = slideBackwards(covered, blank);
      blanks |= reached[block] & (rest >>> 1);
      let span = 1;
      for (; 2 * span <= size; span *= 2) covered |= covered << span;
      result[inks[block]] |= covered | (covered << (size - span));
    }
    result[0] = blanks & blank;
    return true;
  }
}
