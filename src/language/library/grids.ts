import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { listWithHoles, makeList, times } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import type { List, Value } from "../values/value.ts";
import { type Builtin, type Library, plain } from "./builtin.ts";

type Cell = readonly [row: number, column: number];

export function rowOf(grid: List, row: number): List {
  return grid.at(row) as List;
}

function hasCell(grid: List, [row, column]: Cell): boolean {
  return row >= 0 && row < grid.length && column >= 0 && column < rowOf(grid, row).length;
}

export function cellPresent({ graph }: Elaboration, grid: List, [row, column]: Cell): Term {
  return graph.and([grid.presentAt(row), rowOf(grid, row).presentAt(column)]);
}

function gather(run: Elaboration, grid: List, cells: Cell[]): List {
  const items = cells.map(([row, column]) => rowOf(grid, row).at(column));
  const present = cells.map((cell) => cellPresent(run, grid, cell));
  return listWithHoles(run, items, grid.element.element ?? Shape.ANY, present);
}

function widthOf(run: Elaboration, grid: List): number {
  const widths = times(run, grid.length, (row) => rowOf(grid, row).length);
  if (widths.some((width) => width !== widths[0])) run.fail(`${run.subject} needs rows of one length`);
  return widths[0] ?? 0;
}

function blocks(run: Elaboration, value: Value, tall: Value, wide: Value): List {
  const grid = run.grid(value);
  const [height, width] = [Number(run.constant(tall)), Number(run.constant(wide))];
  const columns = widthOf(run, grid);
  if (height < 1 || width < 1 || grid.length % height !== 0 || columns % width !== 0) {
    run.fail(`blocks of ${tall} by ${wide} do not tile a grid of ${grid.length} by ${columns}`);
  }
  const across = columns / width;
  const boxes = times(run, (grid.length / height) * across, (box) => {
    const [top, left] = [Math.floor(box / across) * height, (box % across) * width];
    const cells = times(run, height * width, (at): Cell => [top + Math.floor(at / width), left + (at % width)]);
    return gather(run, grid, cells);
  });
  return makeList(run, boxes, grid.element);
}

function diagonals(run: Elaboration, value: Value): List {
  const grid = run.grid(value);
  const size = widthOf(run, grid);
  if (size !== grid.length) run.fail(`'diagonals' needs a square grid, but this one is ${grid.length} by ${size}`);
  const falling = times(run, size, (at): Cell => [at, at]);
  const rising = times(run, size, (at): Cell => [at, size - 1 - at]);
  return makeList(run, [gather(run, grid, falling), gather(run, grid, rising)]);
}

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right): Cell => [down, right]));

function nearby(steps: Cell[]): Builtin {
  return plain(3, (run, value, r, c) => {
    const grid = run.grid(value);
    const [row, column] = [Number(run.constant(r)), Number(run.constant(c))];
    if (!hasCell(grid, [row, column])) run.fail(`the grid has no cell at row ${r}, column ${c}`, "both count from 0");
    const cells = steps
      .map(([down, right]): Cell => [row + down, column + right])
      .filter((cell) => hasCell(grid, cell));
    return gather(run, grid, cells);
  });
}

export const GRID_FUNCTIONS: Library = {
  blocks: plain(3, blocks),
  diagonals: plain(1, diagonals),
  neighbours: nearby(AROUND.filter(([down, right]) => Math.abs(down) + Math.abs(right) === 1)),
  around: nearby(AROUND.filter(([down, right]) => down !== 0 || right !== 0)),
};
