import { PuzzleError } from "../../../base/errors.ts";
import type { Sudoku } from "../puzzle.ts";
import { type CellSettings, fromLine } from "./cells.ts";

/** HoDoKu's `:technique:digits:grid:removed:...`. A `+` marks an entry, and each removal is digit, row, column. */
export function fromHodoku(line: string, settings: CellSettings): Sudoku {
  const [, , , grid, removed = ""] = line.split(":");
  const cells = grid.match(/\+?./g) ?? [];
  if (cells.length !== 81) throw new PuzzleError(`this grid has ${cells.length} cells, where a 9x9 grid has 81`);
  const puzzle = fromLine(
    cells.map((cell) => cell.replace("+", "u")),
    settings,
  );
  for (const item of removed.match(/\S+/g) ?? []) {
    if (!/^[1-9]{3}$/.test(item)) throw new PuzzleError(`"${item}" is not a removed candidate: digit, row, column`);
    const [value, row, column] = [...item].map(Number);
    const cell = (row - 1) * 9 + column - 1;
    puzzle.marks ??= new Int32Array(81);
    puzzle.marks[cell] = (puzzle.marks[cell] || 0x1ff) & ~(1 << (value - 1));
    if (puzzle.marks[cell] === 0) throw new PuzzleError(`every candidate of r${row}c${column} is removed`);
  }
  return puzzle;
}
