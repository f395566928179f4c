import { PuzzleError } from "../../../base/errors.ts";
import { contentLines, errorAt, intake, type Source } from "../../../base/intake.ts";
import type { Fact } from "../../../model/model.ts";
import { geometryOf } from "../../../reason/sudoku/geometry.ts";
import { claimOf, factOf, factsOfCells, savedFacts } from "../facts.ts";
import { type Sudoku, textToCells } from "../puzzle.ts";
import { readText } from "./read.ts";

/** The facts in a part-filled grid in any form that a puzzle may have, in rows of data, or in notes like `r4c7=5`. */
export function factsInAnswer(puzzle: Sudoku, answer: { source: Source } | { data: unknown }): Fact[] {
  if ("source" in answer) return factsInText(puzzle, answer.source);
  const { data } = answer;
  if (typeof data === "string") return factsInText(puzzle, intake(data));
  if (Array.isArray(data)) return factsInList(puzzle, data);
  const { solution, solutions } = Object(data) as { solution?: unknown; solutions?: unknown[] };
  if (typeof (solution ?? solutions?.[0]) === "string")
    return factsInAnswer(puzzle, { data: solution ?? solutions?.[0] });
  if (typeof data !== "object" || data === null) {
    throw new PuzzleError("a Sudoku answer is one string, or a list of rows", { fix: "use . or null for an unknown" });
  }
  return Object.entries(data).flatMap(([name, value]) => factsOfCell(puzzle, name, value));
}

function factsInText(puzzle: Sudoku, source: Source): Fact[] {
  const { size, symbols, givens } = puzzle;
  if (source.text.length === givens.length && [...source.text].every((mark) => symbols.includes(mark))) {
    return factsOfCells(puzzle, textToCells(source.text, symbols));
  }
  if (/^ *r\d+c\d+ *(=|!=|<>)/im.test(source.text)) return factsInNotes(puzzle, source);
  const [grid, second] = readText(source, { symbols });
  const place = { file: source.name, line: source.firstLine };
  if (grid instanceof PuzzleError) {
    if (!grid.message.includes("symbols, and")) throw grid;
    throw new PuzzleError(`this answer is not a ${size}x${size} grid, as the puzzle is`, place);
  }
  if (second)
    throw second instanceof PuzzleError ? second : new PuzzleError("an answer is one grid, not several", place);
  const filled = { ...puzzle, givens: grid.givens, entries: grid.entries, marks: grid.marks };
  return [...factsOfCells(puzzle, grid.givens), ...savedFacts(filled)];
}

function factsInNotes(puzzle: Sudoku, source: Source): Fact[] {
  return contentLines(source).flatMap((line) =>
    (line.text.replace(/ *(=|!=|<>) */g, "$1").match(/[^ ,;]+/g) ?? []).map((note) => {
      const [, name, sign, value] = /^(\w+)(=|!=|<>)(.)$/.exec(note) ?? [];
      if (!name) throw errorAt(source, line, `"${note}" is not a fact`, { fix: "write r4c7=5 or r4c7<>5" });
      return factOf(puzzle, claimOf(puzzle, sign === "=" ? { name, is: value } : { name, not: value }));
    }),
  );
}

function factsInList(puzzle: Sudoku, list: readonly unknown[]): Fact[] {
  const { size, cellCount } = geometryOf(puzzle);
  const rows = list.map((row) => (typeof row === "string" ? [...row] : Array.isArray(row) ? row : [row]));
  const width = rows.length === size ? size : rows.length === 1 ? cellCount : 1;
  if (rows.length * width !== cellCount || rows.some((row) => row.length !== width)) {
    throw new PuzzleError(`this answer is not a ${size}x${size} grid, as the puzzle is`, {
      fix: `give ${size} rows of ${size} cells`,
    });
  }
  return rows.flat().flatMap((value, cell) => factsOfCell(puzzle, geometryOf(puzzle).cellName(cell), value));
}

/** A number counts the symbols from 1, and 0 is an unknown. */
function factsOfCell(puzzle: Sudoku, name: string, value: unknown): Fact[] {
  const symbol = typeof value === "number" ? (puzzle.symbols[value - 1] ?? String(value)) : String(value ?? "");
  if (value === 0 || (/^[._0 *?-]?$/.test(symbol) && !(symbol && puzzle.symbols.includes(symbol)))) return [];
  return [factOf(puzzle, claimOf(puzzle, { name, is: symbol }))];
}
