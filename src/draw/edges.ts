import type { Cell, Grid } from "./scene.ts";
import { largest } from "./text.ts";

/** No line, a thin one or a heavy one. */
export type Weight = 0 | 1 | 2;

export function columnCount(grid: Grid): number {
  return largest(grid.rows, (row) => row.length);
}

/** Undefined outside the puzzle's shape. */
export function cellAt(grid: Grid, row: number, column: number): Cell | undefined {
  const cell: Cell | undefined = grid.rows[row]?.[column];
  return cell?.absent ? undefined : cell;
}

/** The line along the top of a cell. The row may be one past the last. */
export function edgeAbove(grid: Grid, row: number, column: number): Weight {
  const [above, below] = [cellAt(grid, row - 1, column), cellAt(grid, row, column)];
  if (!above || !below) return above || below ? 2 : 0;
  const betweenBoxes = grid.boxes !== undefined && row % grid.boxes.height === 0;
  return betweenBoxes || above.bars?.includes("bottom") || below.bars?.includes("top") ? 2 : 1;
}

/** The line along the left of a cell. The column may be one past the last. */
export function edgeBefore(grid: Grid, row: number, column: number): Weight {
  const [left, right] = [cellAt(grid, row, column - 1), cellAt(grid, row, column)];
  if (!left || !right) return left || right ? 2 : 0;
  const betweenBoxes = grid.boxes !== undefined && column % grid.boxes.width === 0;
  return betweenBoxes || left.bars?.includes("right") || right.bars?.includes("left") ? 2 : 1;
}

export function someCell(grid: Grid, test: (cell: Cell) => unknown): boolean {
  return grid.rows.some((row) => row.some(test));
}
