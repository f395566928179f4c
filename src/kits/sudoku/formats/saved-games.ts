import { PuzzleError } from "../../../base/errors.ts";
import { DIGITS, SIZES, type Sudoku } from "../puzzle.ts";
import { type CellSettings, fromLine } from "./cells.ts";
import { boxHeightFor, chosenSymbols } from "./symbols.ts";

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

/** A game ID of Simon Tatham's Solo: the shape of a box, then numbers, with a letter for each run of empty cells. */
export function fromSolo(line: string, settings: CellSettings): Sudoku {
  const [, rows, columns, cells] = /^(\d+)x(\d+):([\da-z_]+)$/.exec(line.toLowerCase()) ?? [];
  if (cells === undefined) {
    throw new PuzzleError("this is a Solo seed or variant, and only a plain game ID can be read", {
      fix: "copy the ID from Game > Specific, such as 3x3:b8b9...",
    });
  }
  const size = Number(rows) * Number(columns);
  if (!SIZES.includes(size)) throw new PuzzleError(`a grid's side is one of ${SIZES.join(", ")}, not ${size}`);
  const values = (cells.match(/\d+|[a-z]/g) ?? []).flatMap((item) =>
    /\d/.test(item) ? [Number(item)] : new Array<number>(item.charCodeAt(0) - 96).fill(0),
  );
  if (values.length !== size * size) {
    throw new PuzzleError(`this ID has ${values.length} cells, where a ${size}x${size} grid has ${size * size}`);
  }
  const tooLarge = values.find((value) => value > size);
  if (tooLarge) throw new PuzzleError(`${tooLarge} is too large for a ${size}x${size} grid`);
  return {
    size,
    boxHeight: boxHeightFor(size, `${columns}x${rows}`),
    symbols: chosenSymbols(settings.symbols ?? DIGITS.slice(0, size), size),
    givens: Uint8Array.from(values),
  };
}
