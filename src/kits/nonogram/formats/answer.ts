import { PuzzleError } from "../../../base/errors.ts";
import { allLines, type Source } from "../../../base/intake.ts";
import { type AnswerRow, checkShape } from "../../../board/layer.ts";
import type { Fact } from "../../../model/model.ts";
import { factOf } from "../facts.ts";
import { BLANK, type Nonogram } from "../puzzle.ts";

/**
 * The facts in a part-filled grid. `?` and null are unknown, and `x` or `-` is a cell known to be blank. A `.` is
 * unknown too, except where it must mean blank as in a solution: beside `?`, or when all the ink is placed.
 */
export function factsOf(puzzle: Nonogram, answer: { source: Source } | { data: unknown }): Fact[] {
  const { width, height, colours } = puzzle;
  const rows = "source" in answer ? rowsInText(answer.source, puzzle) : rowsInData(answer.data, width);
  const file = "source" in answer ? answer.source.name : undefined;
  const symbols = colours.map(({ symbol }) => symbol).join(" ");
  const fix = `give ${height} rows of ${width} cells: ${symbols}, x for a known blank, ? for unknown`;
  checkShape(puzzle, rows, { file, fix });

  const meanings = new Map<unknown, number | "unknown" | "dot">([
    ...[null, undefined, "?", "_"].map((mark) => [mark, "unknown"] as const),
    ...[false, 0, "0", "x", "X", "-"].map((mark) => [mark, BLANK] as const),
    ...(colours.length === 2 ? [true, 1, "1", "█", "■"] : []).map((mark) => [mark, 1] as const),
    ...colours.map(({ symbol }, colour) => [symbol, colour === BLANK ? "dot" : colour] as const),
  ]);
  const cells = rows.flatMap(({ marks, line }, row) => {
    return marks.map((mark) => {
      const meaning = meanings.get(mark);
      if (meaning === undefined)
        throw new PuzzleError(`"${mark}" in row ${row + 1} of the answer is no colour of this puzzle`, {
          file,
          line,
          fix,
        });
      return meaning;
    });
  });
  const ink = puzzle.rows.flat().reduce((total, { length }) => total + length, 0);
  const inked = cells.filter((cell) => typeof cell === "number" && cell !== BLANK).length;
  const dotIsBlank = !cells.includes(BLANK) && (cells.includes("unknown") || inked >= ink);
  return cells.flatMap((meaning, cell) => {
    const colour = meaning === "dot" && dotIsBlank ? BLANK : meaning;
    return typeof colour === "number" ? [factOf(puzzle, { cell, value: colour, holds: true })] : [];
  });
}

function rowsInText(source: Source, { width, height }: Nonogram): AnswerRow<unknown>[] {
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

function rowsInData(data: unknown, width: number): AnswerRow<unknown>[] {
  const rows: unknown = typeof data === "string" ? data.match(new RegExp(`.{1,${width}}`, "g")) : data;
  if (!Array.isArray(rows)) throw new PuzzleError("a nonogram's answer is a list of rows");
  return rows.map((row) => ({
    marks: row === null ? Array(width).fill(null) : Array.isArray(row) ? row : [...String(row)],
  }));
}
