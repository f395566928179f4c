import { PuzzleError } from "../../../base/errors.ts";
import { inRuns } from "../../../base/lists.ts";
import { geometryOf } from "../../../reason/sudoku/geometry.ts";
import type { Written } from "../../kit.ts";
import { BOX_HEIGHTS, cellsToText, DIGITS, type Sudoku, textToCells } from "../puzzle.ts";
import { fPuzzlesLink, sudokuLink } from "./links.ts";
import { readText } from "./read.ts";
import { areGuessable } from "./symbols.ts";

type Writer = (cells: string, puzzle: Sudoku, solution?: string) => string;

const oneLine: Writer = (cells) => cells;

function boxed(cells: string, puzzle: Sudoku, gap: string): string {
  const { size, boxWidth, boxHeight } = geometryOf(puzzle);
  const rows = inRuns(cells, size).map((row) =>
    inRuns(row, boxWidth)
      .map((part) => [...part].join(gap))
      .join(`${gap}|${gap}`),
  );
  const border = rows[0].replace(/./g, (mark) => (mark === "|" && gap ? "+" : "-"));
  return rows.flatMap((row, index) => (index > 0 && index % boxHeight === 0 ? [border, row] : [row])).join("\n");
}

const titled = (title: string | undefined, text: string) =>
  title ? `#D${title.replaceAll("#", "No. ").replace(/\p{Cc}/gu, " ")}\n${text}` : text;

const WRITERS: Record<string, Writer> = {
  txt: oneLine,
  line: oneLine,
  sdk: (cells, { size, title }) => titled(title, inRuns(cells, size).join("\n")),
  sdm: (cells, { symbols }) => (symbols.includes("0") ? cells : cells.replaceAll(".", "0")),
  csv: (cells, _, solution) => (solution === undefined ? cells : `${cells},${solution}`),
  ss: (cells, puzzle) => `${boxed(cells, puzzle, "")}\n`,
  grid: (cells, puzzle) => `${boxed(cells, puzzle, " ")}\n`,
  puzzlink: (cells, puzzle) => sudokuLink({ ...puzzle, givens: textToCells(cells, puzzle.symbols) }),
  fpuzzles: (cells, puzzle) => fPuzzlesLink({ ...puzzle, givens: textToCells(cells, puzzle.symbols) }),
};

export const FORMATS = Object.keys(WRITERS);

function titleReadBack(puzzle: Sudoku): string | undefined {
  const { symbols, givens } = puzzle;
  const text = WRITERS.sdk(cellsToText(givens, symbols), puzzle);
  const [again] = readText({ text, firstLine: 1 }, { symbols });
  return again instanceof PuzzleError ? undefined : again?.title;
}

export function writeSudoku(puzzle: Sudoku, format: string, solution?: string): Written {
  const { size, boxHeight, symbols, givens, entries, marks, title, unread = [] } = puzzle;
  // Only CSV has room for both.
  const cells = solution === undefined || format === "csv" ? cellsToText(givens, symbols) : solution;
  const losses = [...unread];
  if (title && format !== "sdk" && format !== "fpuzzles") losses.push("the title is left out");
  else if (title && format === "sdk" && titleReadBack(puzzle) !== title) losses.push("the title is respelt");
  if (entries) losses.push("the player's entries are left out");
  if (marks) losses.push("the pencil marks are left out");
  if (boxHeight !== BOX_HEIGHTS[size] && !["ss", "grid", "fpuzzles"].includes(format)) {
    losses.push(`the shape of the boxes is left out: read it with --box ${size / boxHeight}x${boxHeight}`);
  }
  const hidesSymbols =
    format === "puzzlink" || format === "fpuzzles"
      ? !DIGITS.startsWith(symbols)
      : symbols !== "123456789" && !areGuessable(cells, symbols);
  if (hidesSymbols) {
    losses.push(`the givens do not show what the symbols are: read it with --symbols ${symbols}`);
  }
  return {
    data: `${WRITERS[format](cells, puzzle, solution)}\n`,
    losses,
    ...(hidesSymbols && { readWith: { symbols } }),
  };
}
