import { type Place, PuzzleError } from "../../../base/errors.ts";
import { type Source, tidy } from "../../../base/intake.ts";
import type { SudokuOptions } from "../options.ts";
import { SIZES, type Sudoku } from "../puzzle.ts";
import { type Block, blocksIn } from "./blocks.ts";
import { CellError, type CellSettings, fromCells, fromLine } from "./cells.ts";
import { isSize } from "./lines.ts";
import { fromSolo } from "./links.ts";
import { fromHodoku } from "./saved-games.ts";
import { listedSymbols } from "./symbols.ts";

type Grid = Extract<Block, { type: "grid" }>;

/** Every puzzle in a text, with an error in the place of each damaged one. */
export function readText(
  source: Source,
  { symbols, box }: SudokuOptions,
  warn: (message: string, place: Place) => void = () => {},
): (Sudoku | PuzzleError)[] {
  const { name: file, firstLine } = source;
  const lines = source.text.split("\n");
  const puzzles: (Sudoku | PuzzleError)[] = [];
  let next = 0;
  for (const block of blocksIn(lines, listedSymbols(symbols)?.length)) {
    const settings = {
      symbols,
      box,
      warn: (message: string) => warn(message, { file, line: firstLine + block.first }),
    };
    try {
      const puzzle = puzzleIn(block, lines, settings);
      noteUnread(puzzle, unreadIn(block, lines, next));
      const previous = puzzles.at(-1);
      if (/^\[state\]$/i.test(block.title ?? "") && previous && "givens" in previous) addState(previous, puzzle);
      else puzzles.push(isTitle(block.title) ? { ...puzzle, title: block.title } : puzzle);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const inRow = error instanceof CellError && block.type === "grid";
      const line = inRow ? block.rows[Math.floor(error.cell / block.size)].line : block.first;
      const excerpt = tidy(lines[line]).slice(0, 1000);
      const column = block.type === "whole" ? block.column : excerpt.search(/\S/) + 1 || 1;
      puzzles.push(new PuzzleError(error.message, { ...error.problem, file, line: firstLine + line, column, excerpt }));
    }
    next = block.last + 1;
  }
  const last = puzzles.at(-1);
  if (last && "givens" in last && lines.slice(next).some(hasWords)) noteUnread(last, "the text around the grid");
  if (puzzles.length > 0 || source.preamble !== undefined) return puzzles;
  throw new PuzzleError("there is no Sudoku grid here", {
    file,
    line: firstLine,
    fix: "write a grid on one line or a row to a line, with . for an empty cell",
  });
}

/** As opposed to a section's name or a table's header. */
function isTitle(text: string | undefined): boolean {
  return text !== undefined && !/^\[puzzle\]$|\w[,;]"?\w.*[a-z]/i.test(text);
}

const MARK = /[^\s,;|"'[\]]/;
const hasWords = (line: string) => /[^\s!-/:-@[-`{-~¦\u2500-\u257f]/.test(line);

function noteUnread(puzzle: Sudoku, what: string | undefined): void {
  if (what !== undefined && !puzzle.unread?.includes(what)) puzzle.unread = puzzle.unread?.concat(what) ?? [what];
}

/** What the lines from `start` to the end of the block hold, besides the puzzle and its title. */
function unreadIn(block: Block, lines: readonly string[], start: number): string | undefined {
  if (block.type === "whole" && start === block.first && block.cells.length === lines[start].length) return undefined;
  if (block.type === "hodoku") return "the other fields on its line";
  if (block.type === "whole" && !block.isList) {
    const [text, { cells }] = [lines[block.first], block];
    const hasMore =
      typeof cells === "string" && text.startsWith(cells)
        ? MARK.test(text.slice(cells.length))
        : text.split(MARK).length - 1 > [...cells].join("").replaceAll(" ", "").length;
    if (hasMore) return "the other fields on its line";
  }
  const rows = block.type === "grid" ? block.rows : [];
  const end = block.type === "grid" ? block.last : block.first;
  let others = 0;
  for (let line = start, row = 0; line < end; line++) {
    if (rows[row]?.line === line) row++;
    else if (hasWords(lines[line])) others++;
  }
  const kept = isTitle(block.title) || /^\[(puzzle|state)\]$/i.test(block.title ?? "") ? 1 : 0;
  return others > kept || rows.some(({ hasAside }) => hasAside) ? "the text around the grid" : undefined;
}

function puzzleIn(block: Block, lines: readonly string[], settings: CellSettings): Sudoku {
  if (block.type === "whole" && block.fault) throw new PuzzleError(block.fault);
  if (block.type === "whole") return fromLine(block.cells, settings);
  if (block.type === "grid") return fromGrid(block, settings);
  return (block.type === "solo" ? fromSolo : fromHodoku)(tidy(lines[block.first]).trim(), settings);
}

function fromGrid({ size, rows }: Grid, settings: CellSettings): Sudoku {
  const fix = "write one symbol for each cell, with . for an empty one";
  if (rows.length === 1) {
    throw new PuzzleError(`this line has ${rows[0].cells.length} cells, and is neither a whole grid nor part of one`, {
      fix,
    });
  }
  const odd = rows.findIndex(({ cells }) => cells.length !== size);
  if (odd >= 0) {
    const cause = `this row has ${rows[odd].cells.length} cells, where the others have ${size}`;
    throw new CellError(odd * size, cause, fix);
  }
  if (!isSize(size)) throw new PuzzleError(`these rows have ${size} cells, and a grid has one of ${SIZES.join(", ")}`);
  if (rows.length !== size) {
    const cause = `this grid has ${rows.length} rows, where one that is ${size} wide has ${size}`;
    throw new CellError(Math.min(size, rows.length - 1) * size, cause);
  }
  const widths = new Set(rows.filter(({ filler }) => !filler).map(({ boxWidth }) => boxWidth));
  return fromCells(
    rows.flatMap(({ cells }) => cells),
    settings,
    widths.size === 1 ? [...widths][0] : undefined,
  );
}

/** An .sdk file may follow its `[Puzzle]` with a `[State]`: the same grid as the player left it. */
function addState(puzzle: Sudoku, state: Sudoku): void {
  if (state.size !== puzzle.size) throw new PuzzleError("this state is not the size of its puzzle");
  for (const what of state.unread ?? []) noteUnread(puzzle, what);
  puzzle.entries = state.givens.map((value, cell) => (value === puzzle.givens[cell] ? 0 : value));
}
