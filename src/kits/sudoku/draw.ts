import type { Cell, Scene } from "../../draw/scene.ts";
import type { View } from "../kit.ts";
import { claimOf } from "./facts.ts";
import { geometryOf } from "./geometry.ts";
import type { Sudoku } from "./puzzle.ts";

export function drawSudoku(puzzle: Sudoku, { solution, other, facts }: View<string>): Scene {
  const { size, symbols, givens, title } = puzzle;
  const { units, boxWidth, boxHeight } = geometryOf(puzzle);
  const claims = facts?.map((fact) => claimOf(puzzle, fact));
  const settled = new Map(claims?.filter(({ holds }) => holds).map(({ cell, value }) => [cell, symbols[value - 1]]));
  const cellAt = (cell: number): Cell => {
    if (givens[cell]) return { text: symbols[givens[cell] - 1], given: true };
    if (facts) return settled.has(cell) ? { text: settled.get(cell) } : { marked: true };
    if (solution === undefined) return {};
    return other && other[cell] !== solution[cell] ? { text: solution[cell], marked: true } : { text: solution[cell] };
  };
  const rows = units.slice(0, size).map((row) => row.map(cellAt));
  return { title, parts: [{ type: "grid", style: "ruled", rows, boxes: { width: boxWidth, height: boxHeight } }] };
}
