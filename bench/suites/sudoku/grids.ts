import { readFileSync } from "node:fs";
import type { Random } from "../../../src/base/random.ts";
import { BOX_HEIGHTS, type Sudoku, textToCells, usualSymbols } from "../../../src/kits/sudoku/puzzle.ts";
import { geometryOf } from "../../../src/reason/sudoku/geometry.ts";

export function rowsOf(path: string): string[][] {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.map((line) => line.split(" "));
}

export function puzzleOf(grid: string): Sudoku {
  const size = Math.sqrt(grid.length);
  const symbols = usualSymbols(size);
  return { size, boxHeight: BOX_HEIGHTS[size], symbols, givens: textToCells(grid, symbols) };
}

/** The same 9x9 puzzle with its lines and digits in another order, so that no branch predictor can learn the list. */
export function disguised(grid: string, random: Random): string {
  const order = () => random.shuffle([0, 3, 6]).flatMap((first) => random.shuffle([first, first + 1, first + 2]));
  const [columns, digits] = [order(), random.shuffle([..."123456789"])];
  const cells = order().flatMap((row) => columns.map((column) => grid[row * 9 + column]));
  return cells.map((cell) => digits[Number(cell) - 1] ?? ".").join("");
}

/** The textbook encoding: exactly one value to a cell and one place in a unit, pair by pair, and a unit for each given. */
export function plainDimacs(puzzle: Sudoku): string {
  const { size, givens } = puzzle;
  const values = Array.from({ length: size }, (_, index) => index + 1);
  const groups = [
    ...Array.from(givens, (_, cell) => values.map((value) => cell * size + value)),
    ...geometryOf(puzzle).units.flatMap((cells) => values.map((value) => cells.map((cell) => cell * size + value))),
  ];
  const clauses = [
    ...[...givens].flatMap((value, cell) => (value ? [`${cell * size + value}`] : [])),
    ...groups.flatMap((group) => [
      group.join(" "),
      ...group.flatMap((a, index) => group.slice(0, index).map((b) => `-${a} -${b}`)),
    ]),
  ];
  return `p cnf ${size ** 3} ${clauses.length}\n${clauses.join(" 0\n")} 0\n`;
}
