// How far a row or a column has come.
import type { Size } from "../../src/board/place.ts";
import { BLANK, type Clue, cellOnLine, lineLength } from "../../src/kits/nonogram/door.ts";

export const UNKNOWN = -1;

export const cellsOnLine = (size: Size, line: number) =>
  Array.from({ length: lineLength(size, line) }, (_, place) => cellOnLine(size, line, place));

/** How many of the clue's blocks are drawn in order from the line's start, before any unknown cell. */
function blocksFromStart(clue: Clue, line: readonly number[]): number {
  let at = 0;
  for (const [done, { length, ink }] of clue.entries()) {
    while (line[at] === BLANK) at++;
    const start = at;
    while (line[at] === ink) at++;
    if (at - start !== length) return done;
  }
  return clue.length;
}

/** Whether the line reads as its clue and, if not, how many blocks at each end are in place. */
export function progressOf(clue: Clue, line: readonly number[]) {
  const picture = line.map((colour) => Math.max(BLANK, colour));
  const inked = picture.filter((colour) => colour !== BLANK).length;
  const wanted = clue.reduce((total, { length }) => total + length, 0);
  if (inked === wanted && blocksFromStart(clue, picture) === clue.length) {
    return { isFinished: true, first: clue.length, last: 0 };
  }
  const first = blocksFromStart(clue, line);
  const last = Math.min(clue.length - first, blocksFromStart(clue.toReversed(), line.toReversed()));
  // Every block crossed off would pass for a finished line, and this one has too much ink.
  return first + last === clue.length ? { isFinished: false, first: 0, last: 0 } : { isFinished: false, first, last };
}
