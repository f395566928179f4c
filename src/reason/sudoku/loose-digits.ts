import { lowestBit } from "../../base/counting.ts";
import type { Board } from "./board.ts";

/** A larger grid has too many placements to search. */
const LARGEST_SEARCHED = 9;

/** The ways to place one digit once in each row, column and box that lacks it. */
class Placements {
  /** The rows that lack the digit, with the columns in which each has it as a candidate. */
  private readonly rows = new Int32Array(LARGEST_SEARCHED);
  private readonly columns = new Int32Array(LARGEST_SEARCHED);
  /** For each of those rows, the columns that no placement found so far uses. */
  private readonly unused = new Int32Array(LARGEST_SEARCHED);
  private count = 0;

  useEveryCandidate(board: Board, digit: number): boolean {
    const { rows, columns, unused } = this;
    this.count = 0;
    for (let row = 0; row < board.size; row++) {
      const places = board.placesOf(row, digit);
      if (places === 0) continue;
      rows[this.count] = row;
      columns[this.count] = unused[this.count] = places;
      this.count++;
    }
    for (let at = 0; at < this.count; at++) {
      const all = columns[at];
      while (unused[at]) {
        columns[at] = unused[at] & -unused[at];
        if (!this.complete(board, 0, 0, 0)) return false;
      }
      columns[at] = all;
    }
    return true;
  }

  private complete(board: Board, at: number, takenColumns: number, takenBoxes: number): boolean {
    if (at === this.count) return true;
    for (let rest = this.columns[at] & ~takenColumns; rest; rest &= rest - 1) {
      const column = rest & -rest;
      const box = 1 << board.geometry.unitsOf[this.rows[at] * board.size + lowestBit(rest)][2];
      if (takenBoxes & box || !this.complete(board, at + 1, takenColumns | column, takenBoxes | box)) continue;
      this.unused[at] &= ~column;
      return true;
    }
    return false;
  }
}

const placements = new Placements();

/**
 * The digits about which a pattern on one digit might prove something. It proves nothing if each candidate of the
 * digit is part of some complete placement, and that is far quicker to see than that there is no such pattern.
 */
export function looseDigits(board: Board): number {
  if (board.size > LARGEST_SEARCHED) return board.geometry.everyValue;
  let loose = 0;
  for (let digit = 0; digit < board.size; digit++) if (!placements.useEveryCandidate(board, digit)) loose |= 1 << digit;
  return loose;
}
