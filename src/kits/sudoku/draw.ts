import { parsePlace } from "../../board/place.ts";
import { DIFFERS, DOUBT, entryMarks, marksByCell, type Slot } from "../../draw/marks.ts";
import type { Scene, Sketch, Tone } from "../../draw/scene.ts";
import { geometryOf } from "../../reason/sudoku/geometry.ts";
import type { View } from "../kit.ts";
import { claimOf } from "./facts.ts";
import type { Sudoku } from "./puzzle.ts";

const digit = (text: unknown, tone?: Tone): Sketch => ({ look: "number", texts: [String(text)], tone });

export function drawSudoku(puzzle: Sudoku, { solution, other, facts, entries = [] }: View<string>): Scene {
  const { size, symbols, givens, title } = puzzle;
  const { boxWidth, boxHeight } = geometryOf(puzzle);
  const board = { width: size, height: size };
  const claims = facts?.map((fact) => claimOf(puzzle, fact));
  const settled = new Map(claims?.filter(({ holds }) => holds).map(({ cell, value }) => [cell, symbols[value - 1]]));
  const sketchesAt = (cell: number): Sketch[] => {
    if (givens[cell]) return [digit(symbols[givens[cell] - 1])];
    if (facts) return [settled.has(cell) ? digit(settled.get(cell), "answer") : DOUBT];
    if (solution === undefined) return [];
    return other && other[cell] !== solution[cell]
      ? [digit(solution[cell], "differs"), DIFFERS]
      : [digit(solution[cell], "answer")];
  };
  const slotOf = (name: string): Slot | undefined => {
    const at = parsePlace(name, board);
    return at?.on === "cell" && !givens[at.row * size + at.column]
      ? { at, values: [...symbols], sketch: digit }
      : undefined;
  };
  const marks = [...marksByCell(board, sketchesAt), ...entryMarks(entries, slotOf)];
  return {
    title,
    parts: [{ type: "board", ...board, grid: "ruled", boxes: { width: boxWidth, height: boxHeight }, marks }],
  };
}
