import { plainDigits } from "../../../base/digits.ts";
import { PuzzleError } from "../../../base/errors.ts";
import type { SudokuOptions } from "../options.ts";
import { DIGITS, SIZES, type Sudoku, textToCells } from "../puzzle.ts";
import { isCellCount } from "./lines.ts";
import { boxHeightFor, chosenSymbols, guessSymbols } from "./symbols.ts";

/** How to read cells. The errors thrown here have no place: the caller knows it. */
export interface CellSettings extends Pick<SudokuOptions, "symbols" | "box"> {
  warn(message: string): void;
}

/** A fault in one cell, counted from 0. */
export class CellError extends PuzzleError {
  constructor(
    readonly cell: number,
    message: string,
    fix?: string,
  ) {
    super(message, { fix });
  }
}

/** A whole puzzle from one line. */
export function fromLine(cells: string | readonly string[], settings: CellSettings): Sudoku {
  const { length } = cells;
  if (length === 729) return fromCandidateString([...cells].join(""), settings);
  if (isCellCount(length)) return fromCells(cells, settings);
  const size = SIZES.reduce((best, side) =>
    Math.abs(side ** 2 - length) < Math.abs(best ** 2 - length) ? side : best,
  );
  if (length > 729) throw new PuzzleError(`this line has ${length} cells, and the largest grid is 25x25`);
  throw new PuzzleError(`this line has ${length} cells, where a ${size}x${size} grid has ${size * size}`, {
    fix: "write one character for each cell, with . for an empty one",
  });
}

/** From the cells of a square grid of a known size: each a symbol, a blank, a number or pencil marks. */
export function fromCells(cells: string | readonly string[], settings: CellSettings, boxWidth?: number): Sudoku {
  const size = Math.sqrt(cells.length);
  const boxHeight = boxHeightFor(size, settings.box, boxWidth);
  if (typeof cells === "string" && settings.symbols === undefined && size === 9 && /^[\d.]+$/.test(cells)) {
    return { size, boxHeight, symbols: "123456789", givens: textToCells(cells, "123456789") };
  }
  const words = [...cells].map((cell) => (/^u.$/.test(cell) ? cell : upper(cell)));
  if (size > 9 && words.some((word) => /^\d\d$/.test(word)) && words.every((word) => /^(\d\d?|\W+|_+|X)$/.test(word))) {
    return fromNumbers(words, size, boxHeight, settings);
  }
  const marks = words.map((word) => word.replace(/^u/, "")).join("");
  const symbols = settings.symbols === undefined ? guessSymbols(marks, size) : chosenSymbols(settings.symbols, size);
  const puzzle: Sudoku = { size, boxHeight, symbols, givens: new Uint8Array(words.length) };
  const plain = plainDigits(symbols);
  for (const [cell, word] of words.entries()) {
    if ([...word].length === 1) puzzle.givens[cell] = plain.indexOf(word) + 1;
    else if (!/^[._*-]+$/.test(word)) notePlay(puzzle, cell, word);
  }
  checkBlanks({ ...puzzle, symbols: plain }, words, settings);
  return puzzle;
}

function upper(cell: string): string {
  return cell.toUpperCase().length === cell.length ? cell.toUpperCase() : cell;
}

function fromNumbers(words: readonly string[], size: number, boxHeight: number, settings: CellSettings): Sudoku {
  const numbers = words.map((word) => (/^\d/.test(word) ? Number(word) : -1));
  const zeros = numbers.filter((number) => number === 0).length;
  const lowest = zeros > 0 && zeros <= size && !numbers.includes(size) ? 0 : 1;
  const tooLarge = numbers.findIndex((number) => number > size);
  if (tooLarge >= 0) throw new CellError(tooLarge, `${words[tooLarge]} is too large for a ${size}x${size} grid`);
  const symbols = chosenSymbols(settings.symbols ?? `0${DIGITS}`.slice(lowest, lowest + size), size);
  return { size, boxHeight, symbols, givens: Uint8Array.from(numbers, (number) => Math.max(0, number + 1 - lowest)) };
}

/** A player's entry, written `u5`, or pencil marks. */
function notePlay(puzzle: Sudoku, cell: number, word: string): void {
  const values = [...word.replace(/^u/, "").toUpperCase()].map((mark) => puzzle.symbols.indexOf(mark) + 1);
  if (values.includes(0) || new Set(values).size < values.length) {
    throw new CellError(cell, `"${word}" is neither a symbol nor a cell's pencil marks`);
  }
  if (values.length === 1) {
    puzzle.entries ??= new Uint8Array(puzzle.givens.length);
    puzzle.entries[cell] = values[0];
  } else {
    puzzle.marks ??= new Int32Array(puzzle.givens.length);
    puzzle.marks[cell] = values.reduce((mask, value) => mask | (1 << (value - 1)), 0);
  }
}

/** Any mark may be a blank, but an odd one out is more likely a slip. */
function checkBlanks({ symbols, marks }: Sudoku, words: readonly string[], { warn }: CellSettings): void {
  const blanks = words.filter((word) => word.length === 1 && !symbols.includes(word));
  const marked = marks?.filter(Boolean).length ?? 0;
  if (marks && marked < 3 && blanks.length > 0) {
    const cell = marks.findIndex(Boolean);
    throw new CellError(cell, `"${words[cell]}" is more than one symbol`, "put one symbol in each cell");
  }
  const strays = [...new Set(blanks)].filter((blank) => /[1-9\p{L}]/u.test(blank));
  if (strays.length > 0 && new Set(blanks).size > 1) {
    warn(`read as blank, since the symbols are ${symbols}: ${strays.join(", ")} (--symbols names others)`);
  }
}

/** Nine characters for each cell, each its digit or a blank. */
function fromCandidateString(text: string, settings: CellSettings): Sudoku {
  const words = Array.from({ length: 81 }, (_, cell) => text.slice(cell * 9, cell * 9 + 9));
  const damaged = words.findIndex((word) => !/[1-9]/.test(word) || [...word].some(isMisplaced));
  if (damaged >= 0) {
    throw new PuzzleError(
      `729 characters are the candidates of a 9x9 grid, and "${words[damaged]}" lists none in order`,
      {
        fix: "give each cell nine characters, such as 1.3.....9; the largest grid is 25x25",
      },
    );
  }
  return fromCells(
    words.map((word) => word.replace(/[^1-9]/g, "")),
    settings,
  );
}

function isMisplaced(mark: string, at: number): boolean {
  return /[1-9a-z]/i.test(mark) && mark !== String(at + 1);
}
