import { PuzzleError } from "../../base/errors.ts";
import { type Division, type Point, SHAPES } from "../globals/division.ts";
import { regions } from "../globals/regions.ts";
import { rectangleEdges, sizeOfRows } from "../globals/spec.ts";
import { FALSE, type Graph, TRUE } from "../graph.ts";
import { asBool, asInt, type BoolExpr, type BoolLike, condition, type IntLike, listOf } from "./expressions.ts";

type Grid = readonly (readonly BoolLike[])[];

export interface RegionClue {
  /** From 0. A half lies between two cells. */
  row: number;
  column: number;
  /** Every clue has one, or none has. */
  size?: IntLike;
}

export interface RegionSettings {
  shape?: Division["shape"];
  /** Whether a wall is to the right of each cell, and whether one is below it. */
  right?: Grid;
  below?: Grid;
}

export function regionsOf(graph: Graph, grid: Grid, clues: readonly RegionClue[], settings: RegionSettings): BoolExpr {
  const { shape = "any", right, below } = settings;
  if (!SHAPES.includes(shape)) throw new PuzzleError(`the shape must be one of ${SHAPES.join(", ")}`);
  const { width, height } = sizeOfRows(listOf(grid).map((row) => listOf(row)));
  const points = listOf(clues).map(({ row, column }): Point => {
    const fits = (at: number, count: number) => Number.isInteger(2 * at) && at >= 0 && at <= count - 1;
    if (fits(row, height) && fits(column, width)) return [2 * row, 2 * column];
    throw new PuzzleError(`the clue at row ${row}, column ${column} is not on the ${width}x${height} grid`);
  });
  const sizes = clues.flatMap(({ size }) => (size === undefined ? [] : [asInt(graph, size)]));
  if (sizes.length > 0 && sizes.length < clues.length) throw new PuzzleError("give every clue a size, or none");
  const walls = rectangleEdges({ width, height }).map(([a, b]) => {
    const layer = b === a + width ? below : right;
    return layer ? asBool(graph, layer[Math.floor(a / width)]?.[a % width]).term : FALSE;
  });
  const inside = grid.flat().map((cell) => asBool(graph, cell).term);
  const parts = { inside, walls, present: points.map(() => TRUE), sizes: sizes.map(({ term }) => term) };
  return condition(graph, regions(graph, parts, { width, height, shape, points }), sizes);
}
