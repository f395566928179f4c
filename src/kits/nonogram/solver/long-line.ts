import { type Line, type LineSolver, slideBackwards, slideForwards } from "./line.ts";

/** Lines of any length: the method of the short solver, on sets of several words. */
export class LongLineSolver implements LineSolver {
  readonly result: Int32Array;
  readonly starts: Int32Array;
  private readonly reached: Int32Array;
  /** Working sets. Each has an empty margin after it, so that shifts need no test for the edge. */
  private readonly boundaries: Int32Array;
  private readonly scratch: Int32Array;

  constructor(
    colours: number,
    private readonly words: number,
  ) {
    this.result = new Int32Array(colours * words);
    this.starts = new Int32Array(32 * words * words);
    this.reached = new Int32Array(32 * words * words);
    this.boundaries = new Int32Array(2 * words + 1);
    this.scratch = new Int32Array(2 * words + 1);
  }

  solve(line: Line, cells: Int32Array, at: number): boolean {
    if (!this.forwards(line, cells, at)) return false;
    this.backwards(line, cells, at);
    return true;
  }

  private forwards({ lengths, inks, gaps, length }: Line, cells: Int32Array, at: number): boolean {
    const { words, starts, reached, boundaries, scratch } = this;
    for (let word = 0; word < words; word++) boundaries[word] = word === 0 ? 1 : 0;
    for (let block = 0; ; block++) {
      const base = block * words;
      for (let word = 0, carry = 0; word < words; word++) {
        const blank = cells[at + word];
        const reach = slideForwards(boundaries[word] | carry, blank);
        reached[base + word] = reach;
        boundaries[word] = gaps[block] ? ((reach & blank) << 1) | carry : reach;
        carry = (reach & blank) >>> 31;
      }
      if (block === lengths.length) return ((boundaries[length >> 5] >>> (length & 31)) & 1) === 1;

      const size = lengths[block];
      const plane = at + inks[block] * words;
      for (let word = 0; word < words; word++) scratch[word] = cells[plane + word];
      for (let span = 1; span < size; span *= 2) {
        const step = Math.min(span, size - span);
        for (let word = 0; word < words; word++) scratch[word] &= shiftedDown(scratch, word, step);
      }
      for (let word = 0; word < words; word++) {
        scratch[word] &= boundaries[word];
        starts[base + word] = scratch[word];
      }
      for (let word = 0; word < words; word++) boundaries[word] = shiftedUp(scratch, word, size);
    }
  }

  private backwards({ lengths, inks, gaps, length }: Line, cells: Int32Array, at: number): void {
    const { words, starts, reached, boundaries, scratch, result } = this;
    for (let word = 0; word < result.length; word++) result[word] = 0;
    for (let word = 0; word < words; word++) boundaries[word] = word === length >> 5 ? 1 << (length & 31) : 0;
    for (let gap = lengths.length; ; gap--) {
      for (let word = words - 1, carry = 0; word >= 0; word--) {
        const blank = cells[at + word];
        const seeds = boundaries[word] | (carry & blank);
        const rest = seeds === 0 ? 0 : slideBackwards(seeds, blank);
        const afterBlank = ((rest >>> 1) | carry) & blank;
        result[word] |= reached[gap * words + word] & afterBlank;
        scratch[word] = gaps[gap] ? afterBlank : rest;
        carry = rest << 31;
      }
      if (gap === 0) return;

      const size = lengths[gap - 1];
      const base = (gap - 1) * words;
      for (let word = 0; word < words; word++) {
        starts[base + word] &= shiftedDown(scratch, word, size);
        boundaries[word] = starts[base + word];
      }
      for (let word = 0; word < words; word++) scratch[word] = boundaries[word];
      for (let span = 1; span < size; span *= 2) {
        const step = Math.min(span, size - span);
        for (let word = words - 1; word >= 0; word--) scratch[word] |= shiftedUp(scratch, word, step);
      }
      const plane = inks[gap - 1] * words;
      for (let word = 0; word < words; word++) result[plane + word] |= scratch[word];
    }
  }
}

// Shifting in two parts keeps a shift by 32, which JavaScript would take for none, out of both.

function shiftedDown(set: Int32Array, word: number, by: number): number {
  const from = word + (by >> 5);
  return (set[from] >>> (by & 31)) | ((set[from + 1] << 1) << (31 - (by & 31)));
}

function shiftedUp(set: Int32Array, word: number, by: number): number {
  const from = word - (by >> 5);
  if (from <= 0) return from === 0 ? set[0] << (by & 31) : 0;
  return (set[from] << (by & 31)) | ((set[from - 1] >>> 1) >>> (31 - (by & 31)));
}
