import { PuzzleError } from "../../base/errors.ts";
import { allLines, type Source } from "../../base/intake.ts";
import type { Fact } from "../../model/model.ts";
import { BLANK, cellName, type Nonogram } from "./puzzle.ts";
import type { Board } from "./solver/board.ts";

/** A fact in the solver's terms. */
export interface Claim {
  cell: number;
  colour: number;
  holds: boolean;
}

export function claimOf(puzzle: Nonogram, fact: Fact): Claim {
  const { width, height, colours } = puzzle;
  const [, row, column] = (/^r(\d+)c(\d+)$/i.exec(fact.name) ?? []).map(Number);
  if (!(row >= 1 && row <= height && column >= 1 && column <= width)) {
    throw new PuzzleError(`"${fact.name}" is not a cell of this puzzle`, {
      fix: `use a name from r1c1 to r${height}c${width}`,
    });
  }
  const value = "is" in fact ? fact.is : fact.not;
  const colour = colours.findIndex(({ symbol }) => symbol === String(value));
  if (colour < 0) {
    throw new PuzzleError(`${fact.name} cannot be "${value}"`, {
      fix: `give one of ${colours.map(({ symbol }) => symbol).join(" ")}`,
    });
  }
  return { cell: (row - 1) * width + column - 1, colour, holds: "is" in fact };
}

export function apply(board: Board, { cell, colour, holds }: Claim): void {
  if (holds) board.assign(cell, colour);
  else board.exclude(cell, colour);
}

/** What the board knows of a cell: its colour, or else the colours that it cannot have. */
export function factsAt(puzzle: Nonogram, board: Board, cell: number): Fact[] {
  const name = cellName(puzzle, cell);
  const colour = board.colourOf(cell);
  if (colour >= 0) return [{ name, is: puzzle.colours[colour].symbol }];
  return puzzle.colours.flatMap(({ symbol }, other) => (board.allows(cell, other) ? [] : [{ name, not: symbol }]));
}

/** The progress that was saved with a puzzle. */
export function savedFacts(puzzle: Nonogram): Fact[] {
  return (puzzle.entries ?? []).flatMap(({ cell, colours }): Fact[] => {
    const name = cellName(puzzle, cell);
    if (colours.length === 1) return [{ name, is: puzzle.colours[colours[0]].symbol }];
    return puzzle.colours.flatMap(({ symbol }, colour) => (colours.includes(colour) ? [] : [{ name, not: symbol }]));
  });
}

/**
 * The facts in a part-filled grid. `?` and null are unknown, and `x` or `-` is a cell known to be blank. A `.` is
 * unknown too, except where it must mean blank as in a solution: beside `?`, or when all the ink is placed.
 */
export function factsOf(puzzle: Nonogram, answer: { source: Source } | { data: unknown }): Fact[] {
  const { width, height, colours } = puzzle;
  const rows = "source" in answer ? rowsInText(answer.source, puzzle) : rowsInData(answer.data, width);
  const file = "source" in answer ? answer.source.name : undefined;
  const fault = (line: number | undefined, message: string) =>
    new PuzzleError(message, {
      file,
      line,
      fix: `give ${height} rows of ${width} cells: ${colours.map(({ symbol }) => symbol).join(" ")}, x for a known blank, ? for unknown`,
    });
  if (rows.length !== height)
    throw fault(rows.at(-1)?.line, `the answer has ${rows.length} rows, and the puzzle ${height}`);

  const meanings = new Map<unknown, number | "unknown" | "dot">([
    ...[null, undefined, "?", "_"].map((mark) => [mark, "unknown"] as const),
    ...[false, 0, "0", "x", "X", "-"].map((mark) => [mark, BLANK] as const),
    ...(colours.length === 2 ? [true, 1, "1", "█", "■"] : []).map((mark) => [mark, 1] as const),
    ...colours.map(({ symbol }, colour) => [symbol, colour === BLANK ? "dot" : colour] as const),
  ]);
  const cells = rows.flatMap(({ marks, line }, row) => {
    if (marks.length !== width)
      throw fault(line, `row ${row + 1} of the answer has ${marks.length} cells, and the puzzle ${width}`);
    return marks.map((mark) => {
      const meaning = meanings.get(mark);
      if (meaning === undefined)
        throw fault(line, `"${mark}" in row ${row + 1} of the answer is no colour of this puzzle`);
      return meaning;
    });
  });
  const ink = puzzle.rows.flat().reduce((total, { length }) => total + length, 0);
  const inked = cells.filter((cell) => typeof cell === "number" && cell !== BLANK).length;
  const dotIsBlank = !cells.includes(BLANK) && (cells.includes("unknown") || inked >= ink);
  return cells.flatMap((meaning, cell) => {
    const colour = meaning === "dot" && dotIsBlank ? BLANK : meaning;
    return typeof colour === "number" ? [{ name: cellName(puzzle, cell), is: colours[colour].symbol }] : [];
  });
}

interface Row {
  marks: unknown[];
  line?: number;
}

function rowsInText(source: Source, { width, height }: Nonogram): Row[] {
  const rows = allLines(source).flatMap(({ text, number }) =>
    text.split(/[/,]/).map((row) => ({ marks: [...row.replace(/[\s|]/g, "")], line: number })),
  );
  // A row may begin with # and a space, so a title or a comment is told by its words.
  const grid = rows.filter(
    ({ marks }) => marks.length === width || (marks.length > 0 && !/[a-wyz]{3}/i.test(marks.join(""))),
  );
  if (grid.length === 1 && height > 1) return rowsInData(grid[0].marks.join(""), width);
  return grid.length === height ? grid : rows.filter(({ marks }) => marks.length > 0);
}

function rowsInData(data: unknown, width: number): Row[] {
  const rows: unknown = typeof data === "string" ? data.match(new RegExp(`.{1,${width}}`, "g")) : data;
  if (!Array.isArray(rows)) throw new PuzzleError("a nonogram's answer is a list of rows");
  return rows.map((row) => ({
    marks: row === null ? Array(width).fill(null) : Array.isArray(row) ? row : [...String(row)],
  }));
}
