// Lines from centre to centre, for the plain checkers.
import { cellsOf, neighboursOf, piecesOf, range } from "./harness.ts";

/** How many lines cross the side between two cells. */
export const crossing = ({ h, v }, [r, c], [row, column]) =>
  Number(r === row ? v[r]?.[Math.max(c, column)] : h[Math.max(r, row)]?.[c]) || 0;

export const joinedTo = (lines, cell, size) => neighboursOf(cell, size).filter((near) => crossing(lines, cell, near));

export const usedCells = (lines, size) => cellsOf(size).filter((cell) => joinedTo(lines, cell, size).length > 0);

export const strands = (lines, size) => piecesOf(usedCells(lines, size), (cell) => joinedTo(lines, cell, size));

/** The cells in the order that a line passes them, from one of its cells. */
export function walk(lines, from, size) {
  const passed = [from];
  for (const cell of passed) {
    const next = joinedTo(lines, cell, size).find((near) => !passed.some((old) => String(old) === String(near)));
    if (next) passed.push(next);
  }
  return passed;
}

/** Every drawing in which `fits(up, left, down, right, cell)` at each cell. The rim has no lines. */
export function drawings(size, fits, values = [0, 1]) {
  const { width, height } = size;
  const h = range(height + 1).map(() => Array(width).fill(0));
  const v = range(height).map(() => Array(width + 1).fill(0));
  const found = [];
  const fill = ([cell, ...rest]) => {
    if (!cell) return found.push({ h: h.map((row) => row.join("")), v: v.map((row) => row.join("")) });
    const [row, column] = cell;
    for (const down of row + 1 < height ? values : [0]) {
      for (const right of column + 1 < width ? values : [0]) {
        [h[row + 1][column], v[row][column + 1]] = [down, right];
        if (fits(h[row][column], v[row][column], down, right, cell)) fill(rest);
      }
    }
  };
  fill(cellsOf(size));
  return found;
}

export const withDegrees = (size, degrees) => drawings(size, (a, b, c, d) => degrees.includes(a + b + c + d));

export const everyLoop = (size) => withDegrees(size, [0, 2]).filter((lines) => strands(lines, size).length === 1);
