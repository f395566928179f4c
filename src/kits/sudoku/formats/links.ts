import { orError, PuzzleError } from "../../../base/errors.ts";
import { cellName, parseCell } from "../../../board/place.ts";
import { cannotHold } from "../../../links/codes.ts";
import { Cursor } from "../../../links/cursor.ts";
import { type Link, linkError, linksIn } from "../../../links/link.ts";
import { NUMBERS, puzzlinkOf, readHeading } from "../../../links/puzzlink.ts";
import { readVariant } from "../../../links/sudoku/read.ts";
import { boxNumbers, groupsOf, VARIANT_SUDOKU } from "../../../links/sudoku/sheet.ts";
import { writeFPuzzles } from "../../../links/sudoku/write.ts";
import { readSettings, SPACED_NUMBERS } from "../../../links/tatham.ts";
import type { Context } from "../../kit.ts";
import type { SudokuOptions } from "../options.ts";
import { BOX_HEIGHTS, DIGITS, SIZES, type Sudoku } from "../puzzle.ts";
import { isPlainLink } from "./plain-link.ts";
import { boxHeightFor, chosenSymbols } from "./symbols.ts";

/** A puzz.link link, or a game ID of Simon Tatham's Solo, whose size is that of a box: rows by columns. */
export function readSudokuLink(link: Link, { symbols }: SudokuOptions): Sudoku {
  const cursor = new Cursor(link);
  const isSolo = link.site === "tatham";
  const { width, height } = (isSolo ? readSettings : readHeading)(cursor, DIGITS.length);
  const size = isSolo ? width * height : width;
  if (!isSolo && width !== height) throw cursor.unsupported(`a Sudoku grid of ${width}x${height}`);
  if (!SIZES.includes(size)) throw linkError(link, `a grid's side is one of ${SIZES.join(", ")}, not ${size}`);
  const values = (isSolo ? SPACED_NUMBERS : NUMBERS.read)(cursor, size * size);
  cursor.end();
  const givens = values.map((value) => (typeof value === "number" ? value : 0));
  const tooLarge = givens.find((value) => value > size);
  if (tooLarge) throw linkError(link, `${tooLarge} is too large for a ${size}x${size} grid`);
  const boxHeight = isSolo ? orError(() => boxHeightFor(size, `${height}x${width}`)) : BOX_HEIGHTS[size];
  if (boxHeight instanceof PuzzleError) throw linkError(link, boxHeight.message);
  return {
    size,
    boxHeight,
    symbols: chosenSymbols(symbols ?? DIGITS.slice(0, size), size),
    givens: Uint8Array.from(givens),
  };
}

/** From a variant's format, which has givens and no other clue. */
export function fromVariant(link: Link, context: Context<SudokuOptions>): Sudoku {
  const puzzle = readVariant(link, context);
  const { width: size, title, author, unread } = puzzle;
  const givens = new Uint8Array(size * size);
  for (const { at, value } of puzzle.clues.given ?? []) givens[parseCell(at[0], puzzle) as number] = Number(value);
  const symbols = chosenSymbols(context.options.symbols ?? DIGITS.slice(0, size), size);
  const lost = [author && "the author", unread && "the rule text"].flatMap((words) => words || []);
  return { size, boxHeight: BOX_HEIGHTS[size], symbols, givens, title, ...(lost.length > 0 && { unread: lost }) };
}

export function fPuzzlesLink({ size, boxHeight, givens, title }: Sudoku): string {
  const nameOf = (cell: number) => cellName(cell, size);
  const given = [...givens].flatMap((value, cell) => (value ? { at: [nameOf(cell)], value } : []));
  const jigsaw = groupsOf(boxNumbers(size, boxHeight)).map((box) => ({ at: box.map(nameOf) }));
  const clues = { given, jigsaw };
  return writeFPuzzles({ genre: VARIANT_SUDOKU, width: size, height: size, options: {}, clues, title });
}

/** A line that is a game ID without its game's name. */
export function fromSolo(text: string, options: SudokuOptions): Sudoku {
  const [link] = linksIn({ text: `solo:${text.toLowerCase()}`, number: 1 }, undefined, false);
  if (isPlainLink(link)) return readSudokuLink(link, options);
  throw new PuzzleError("this is a Solo variant, or an ID of another of Simon Tatham's games", {
    fix: `put the name of the game and a colon before it, as in "solo:${text.slice(0, 8)}..."`,
  });
}

export function sudokuLink({ size, boxHeight, givens }: Sudoku): string {
  if (boxHeight !== BOX_HEIGHTS[size]) throw cannotHold("boxes of this shape");
  const values = Array.from(givens, (value) => value || undefined);
  return puzzlinkOf("sudoku", { width: size, height: size }, NUMBERS.write(values));
}
