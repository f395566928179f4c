import type { Geometry } from "../../../reason/sudoku/geometry.ts";
import type { Candidates } from "../puzzle.ts";

/**
 * Singles and locked candidates on bit masks, for a grid of any shape. Only units in which something changed are
 * looked at again.
 */
export class Deduction {
  private readonly size: number;
  private readonly peerCount: number;
  private readonly peers: Int16Array;
  private readonly unitCells: Int16Array;
  private readonly unitsOf: Uint8Array;
  /** Cells that are down to one candidate, which their peers have yet to lose. */
  private readonly fresh: Int16Array;
  private freshCount = 0;
  private readonly changed: Uint8Array;
  private readonly segments: Int32Array;
  private readonly repeatedInBox: Int32Array;

  constructor(readonly geometry: Geometry) {
    this.size = geometry.size;
    this.peerCount = geometry.peers[0].length;
    this.peers = flatten(geometry.peers);
    this.unitCells = flatten(geometry.units);
    this.unitsOf = Uint8Array.from(flatten(geometry.unitsOf));
    this.fresh = new Int16Array(geometry.cellCount);
    this.changed = new Uint8Array(3 * this.size);
    this.segments = new Int32Array(Math.max(geometry.boxHeight, geometry.boxWidth) ** 2);
    this.repeatedInBox = new Int32Array(this.size);
  }

  /** Draws every conclusion from candidates that it has not seen before. False if they contradict each other. */
  start(candidates: Candidates, locked: boolean): boolean {
    const { unitsOf } = this;
    const filled = new Int32Array(3 * this.size);
    for (let cell = 0; cell < candidates.length; cell++) {
      const mask = candidates[cell];
      if (mask === 0) return false;
      if (mask & (mask - 1)) continue;
      for (let at = 3 * cell; at < 3 * cell + 3; at++) {
        if (filled[unitsOf[at]] & mask) return false;
        filled[unitsOf[at]] |= mask;
      }
    }
    this.freshCount = 0;
    this.changed.fill(1);
    for (let cell = 0; cell < candidates.length; cell++) {
      const mask = candidates[cell];
      const seen = filled[unitsOf[3 * cell]] | filled[unitsOf[3 * cell + 1]] | filled[unitsOf[3 * cell + 2]];
      if (mask & (mask - 1) && !this.narrow(candidates, cell, ~seen)) return false;
    }
    return this.settle(candidates, locked);
  }

  /** Keeps only some candidates of one cell, in a grid whose conclusions have all been drawn. */
  assume(candidates: Candidates, cell: number, kept: number, locked: boolean): boolean {
    this.freshCount = 0;
    this.changed.fill(0);
    return this.narrow(candidates, cell, kept) && this.settle(candidates, locked);
  }

  private narrow(candidates: Candidates, cell: number, kept: number): boolean {
    const mask = candidates[cell] & kept;
    if (mask === candidates[cell]) return true;
    if (mask === 0) return false;
    candidates[cell] = mask;
    if ((mask & (mask - 1)) === 0) this.fresh[this.freshCount++] = cell;
    const { changed, unitsOf } = this;
    changed[unitsOf[3 * cell]] = changed[unitsOf[3 * cell + 1]] = changed[unitsOf[3 * cell + 2]] = 1;
    return true;
  }

  private settle(candidates: Candidates, locked: boolean): boolean {
    const { changed, size } = this;
    const { boxHeight, boxWidth } = this.geometry;
    do {
      for (let unit = 0; unit < 3 * size; unit++) {
        if (this.freshCount > 0 && !this.nakedSingles(candidates)) return false;
        if (changed[unit] === 0) continue;
        changed[unit] = 0;
        if (!this.hiddenSingles(candidates, unit)) return false;
      }
      if (!locked || changed.includes(1)) continue;
      for (let row = 0; row < size; row += boxHeight) if (!this.lockedIn(candidates, row, boxHeight)) return false;
      for (let column = 0; column < size; column += boxWidth) {
        if (!this.lockedIn(candidates, size + column, boxWidth)) return false;
      }
    } while (changed.includes(1));
    return true;
  }

  private nakedSingles(candidates: Candidates): boolean {
    const { peers, peerCount } = this;
    while (this.freshCount > 0) {
      const cell = this.fresh[--this.freshCount];
      const bit = candidates[cell];
      for (let at = cell * peerCount, end = at + peerCount; at < end; at++) {
        if (candidates[peers[at]] & bit && !this.narrow(candidates, peers[at], ~bit)) return false;
      }
    }
    return true;
  }

  private hiddenSingles(candidates: Candidates, unit: number): boolean {
    const { unitCells, size } = this;
    let anywhere = 0;
    let repeated = 0;
    let filled = 0;
    for (let at = unit * size, end = at + size; at < end; at++) {
      const mask = candidates[unitCells[at]];
      repeated |= anywhere & mask;
      anywhere |= mask;
      if ((mask & (mask - 1)) === 0) filled |= mask;
    }
    if (anywhere !== this.geometry.everyValue) return false;
    for (let at = unit * size, hidden = anywhere & ~repeated & ~filled; hidden; at++) {
      const own = candidates[unitCells[at]] & hidden;
      if (own === 0) continue;
      if (own & (own - 1)) return false;
      this.narrow(candidates, unitCells[at], own);
      hidden ^= own;
    }
    return true;
  }

  /** Pointing and claiming among `lines` rows or columns that share boxes. A segment is a line's part of a box. */
  private lockedIn(candidates: Candidates, firstLine: number, lines: number): boolean {
    const { unitCells, size, segments, repeatedInBox } = this;
    const length = size / lines;
    const first = firstLine * size;
    for (let segment = 0, at = first; segment < lines * lines; segment++) {
      let values = 0;
      for (const end = at + length; at < end; at++) values |= candidates[unitCells[at]];
      segments[segment] = values;
    }
    for (let box = 0; box < lines; box++) repeatedInBox[box] = repeatedAmong(segments, box, lines, lines);
    for (let line = 0; line < lines; line++) {
      const repeatedInLine = repeatedAmong(segments, line * lines, 1, lines);
      for (let box = 0; box < lines; box++) {
        const own = line * lines + box;
        const locked = segments[own] & (repeatedInLine ^ repeatedInBox[box]);
        if (locked === 0) continue;
        for (let other = 0; other < lines; other++) {
          if (other !== box && !this.strike(candidates, first, line * lines + other, length, locked)) return false;
          if (other !== line && !this.strike(candidates, first, other * lines + box, length, locked)) return false;
        }
      }
    }
    return true;
  }

  private strike(candidates: Candidates, first: number, segment: number, length: number, values: number): boolean {
    for (let at = first + segment * length, end = at + length; at < end; at++) {
      if (!this.narrow(candidates, this.unitCells[at], ~values)) return false;
    }
    return true;
  }
}

function repeatedAmong(masks: Int32Array, first: number, stride: number, count: number): number {
  let anywhere = 0;
  let repeated = 0;
  for (let at = first; at < first + stride * count; at += stride) {
    repeated |= anywhere & masks[at];
    anywhere |= masks[at];
  }
  return repeated;
}

function flatten(lists: readonly (readonly number[])[]): Int16Array {
  const width = lists[0].length;
  const flat = new Int16Array(lists.length * width);
  for (const [index, list] of lists.entries()) flat.set(list, index * width);
  return flat;
}
