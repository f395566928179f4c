import { inRuns } from "../../base/lists.ts";
import { outside } from "../../board/place.ts";
import { marksByCell } from "../../draw/marks.ts";
import type { Board, Mark, Sketch } from "../../draw/scene.ts";
import { type LogicPuzzle, positionsOf, shortName } from "./puzzle.ts";

/** A staircase with more columns than this has cells too small to tick. */
const MOST_COLUMNS = 30;
const HOLE: Sketch = { look: "hole" };

function positionNames(puzzle: LogicPuzzle): string[][] {
  const { axis, row, board } = puzzle;
  if (axis !== undefined || !(row || board)) return [];
  const nameOf = (position: number) =>
    board
      ? `row ${Math.ceil(position / board.width)}, col ${((position - 1) % board.width) + 1}`
      : `${row} ${position}`;
  return [positionsOf(puzzle).map(nameOf)];
}

function gridOf(down: string[][], across: string[][], size: number): Board {
  const shape = { width: across.length * size, height: down.length * size };
  const headings = (side: "top" | "left", groups: string[][]): Mark[] =>
    groups.flat().map((name, index) => ({ look: "word", at: [outside(side, index)], texts: [name] }));
  const isPastStairs = (cell: number) =>
    Math.floor(cell / shape.width / size) + Math.floor((cell % shape.width) / size) >= across.length;
  const marks = [
    ...marksByCell(shape, (cell) => [isPastStairs(cell) && HOLE]),
    ...headings("top", across),
    ...headings("left", down),
  ];
  return { type: "board", grid: "picture", ...shape, boxes: { width: size, height: size }, marks };
}

/** A box for each pair of categories or, if that is too many, for the first with each of the others. */
export function tickGrids(puzzle: LogicPuzzle): Board[] {
  const { size, categories } = puzzle;
  const [first, ...rest] = [...positionNames(puzzle), ...categories.map(({ values }) => values.map(shortName))];
  if (rest.length === 0) return [];
  if (rest.length * size <= MOST_COLUMNS) return [gridOf([first, ...rest.slice(1).reverse()], rest, size)];
  const abreast = Math.max(1, Math.floor(20 / size));
  return inRuns(rest, abreast).map((strip) => gridOf([first], strip, size));
}
