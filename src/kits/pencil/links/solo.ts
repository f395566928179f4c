// The killer, jigsaw and X puzzles of Simon Tatham's Solo. Its plain ones are the Sudoku kit's.

import type { BoardPuzzle } from "../../../board/puzzle.ts";
import { Cursor } from "../../../links/cursor.ts";
import type { Link } from "../../../links/link.ts";
import { boxNumbers, groupsOf, Sheet } from "../../../links/sudoku/sheet.ts";
import { readSettings, SPACED_NUMBERS } from "../../../links/tatham.ts";
import { regionsBetweenBorders } from "./tatham-steps.ts";

const LONGEST_BOX_SIDE = 25;

/** The size is a box's rows by columns, or else a jigsaw's side. Then come the givens, any regions, any cages and sums. */
export function readSolo(link: Link): BoardPuzzle {
  const cursor = new Cursor(link);
  const { width: rows, height: columns, settings } = readSettings(cursor, LONGEST_BOX_SIDE);
  const isJigsaw = settings.includes("j");
  const sheet = new Sheet(link, isJigsaw && !/^\d+x\d/.test(link.body) ? rows : rows * columns);
  const { size, puzzle } = sheet;
  const numbers = () => SPACED_NUMBERS(cursor, size * size);
  const comma = () => cursor.expect(/,/y, "a comma");
  for (const [cell, digit] of numbers().entries()) if (digit) sheet.allow(cell, [digit]);
  const regions = isJigsaw && comma() ? regionsBetweenBorders(cursor, puzzle) : groupsOf(boxNumbers(size, rows));
  if (regions.some(({ length }) => length !== size)) throw cursor.damaged(`each region must have ${size} cells`);
  sheet.setRegions(regions);
  if (settings.includes("x")) sheet.turnOn("diagonal");
  if (settings.includes("k")) {
    const cages = comma() && regionsBetweenBorders(cursor, puzzle);
    const sums = comma() && numbers();
    for (const cage of cages) {
      const [total, another] = cage.flatMap((cell) => sums[cell] || []);
      if (total === undefined || another !== undefined) throw cursor.damaged("each cage must have one sum");
      sheet.addGroup("cage", cage, total);
    }
  }
  cursor.end();
  return sheet.finish().puzzle;
}
