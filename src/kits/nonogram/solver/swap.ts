import { BLANK, cellOnLine, type Picture } from "../puzzle.ts";
import type { Board } from "./board.ts";

/** A second solution made by swapping the diagonals of a 2x2 square in the first, if any square allows it. */
export function swapped(board: Board, solution: Picture): Picture | undefined {
  const { width, height } = board;
  const picture = solution.slice();
  for (const cell of board.openCells()) {
    const [row, column] = [Math.floor(cell / width), cell % width];
    if (row + 1 === height || column + 1 === width) continue;
    const [near, far] = [solution[cell], solution[cell + 1]];
    if (near === far || solution[cell + width] !== far || solution[cell + width + 1] !== near) continue;
    const square = [cell, cell + 1, cell + width, cell + width + 1];
    for (const corner of square) picture[corner] = near + far - solution[corner];
    const lines = [row, row + 1, height + column, height + column + 1];
    if (
      square.every((corner) => board.allows(corner, picture[corner])) &&
      lines.every((line) => fits(board, picture, line))
    ) {
      return picture;
    }
    for (const corner of square) picture[corner] = solution[corner];
  }
  return undefined;
}

function fits(board: Board, picture: Picture, line: number): boolean {
  const { clue, length } = board.lines[line];
  const at = (place: number) => picture[cellOnLine(board, line, place)];
  let block = 0;
  for (let start = 0, end = 0; start < length; start = end) {
    while (end < length && at(end) === at(start)) end++;
    if (at(start) === BLANK) continue;
    if (clue[block]?.ink !== at(start) || clue[block].length !== end - start) return false;
    block++;
  }
  return block === clue.length;
}
