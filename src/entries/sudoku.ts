import { host } from "#host";
import { PuzzleError } from "../base/errors.ts";
import { kitVerbs } from "../jobs/kit-entry.ts";
import { sudokuCard } from "../kits/sudoku/card.ts";
import type { SudokuOptions } from "../kits/sudoku/options.ts";

export { PuzzleError, type SudokuOptions };

/** Rows of cells: a number from 1 or a symbol, with 0, null or "." for an empty cell. A row may be a string. */
export type SudokuPuzzle = readonly (string | readonly (number | string | null)[])[];

function cellText(cell: unknown, size: number): string {
  if (cell === null || cell === undefined || cell === 0 || cell === "" || cell === " ") return ".";
  if (typeof cell === "string" && /^(\S|\d\d)$/.test(cell)) return cell;
  if (typeof cell === "number" && Number.isInteger(cell) && cell >= 1 && cell <= size) return String(cell);
  throw new PuzzleError(`a cell cannot hold ${String(cell)}`, {
    fix: `give a number from 0 to ${size}, or one symbol`,
  });
}

function asText(rows: SudokuPuzzle): string {
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string" && !Array.isArray(row))) {
    throw new PuzzleError("a Sudoku is text, or a list of rows");
  }
  return rows.map((row) => Array.from(row, (cell) => cellText(cell, rows.length)).join(" ")).join("\n");
}

export const { solve, check, count, forced, explain, whyNot, grade, generate, convert, solutions, batch, print } =
  kitVerbs<SudokuPuzzle, string, SudokuOptions>(sudokuCard, host, asText);
