import { cellName } from "../../board/place.ts";
import type { Shape } from "./shape.ts";

/** Which cells see which. Cells count from 0, row by row. Units are the rows, then the columns, then the boxes. */
export class Geometry implements Shape {
  readonly boxWidth: number;
  readonly cellCount: number;
  /** The candidates of a cell that may hold anything. */
  readonly everyValue: number;
  /** The cells of each unit, in reading order. */
  readonly units: number[][];
  /** For each cell, its row, column and box as indexes into `units`. */
  readonly unitsOf: [row: number, column: number, box: number][] = [];
  private peerLists: number[][] | undefined;

  constructor(
    readonly size: number,
    readonly boxHeight: number,
    /** A jigsaw's, which take the place of the boxes. */
    private readonly regions?: readonly { name: string; cells: readonly number[] }[],
  ) {
    this.boxWidth = size / boxHeight;
    this.cellCount = size * size;
    this.everyValue = (1 << size) - 1;
    this.units = Array.from({ length: 3 * size }, () => []);
    for (let cell = 0; cell < this.cellCount; cell++) {
      this.unitsOf.push([this.rowOf(cell), size + this.columnOf(cell), 2 * size + this.boxOf(cell)]);
      for (const unit of this.unitsOf[cell]) this.units[unit].push(cell);
    }
  }

  /** For each cell, the other cells that share a unit with it. */
  get peers(): number[][] {
    this.peerLists ??= this.unitsOf.map(([row, column, box], cell) => [
      ...this.units[box].filter((other) => other !== cell),
      ...this.units[row].concat(this.units[column]).filter((other) => this.unitsOf[other][2] !== box),
    ]);
    return this.peerLists;
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.size);
  }

  columnOf(cell: number): number {
    return cell % this.size;
  }

  boxOf(cell: number): number {
    if (this.regions) return this.regions.findIndex(({ cells }) => cells.includes(cell));
    const band = Math.floor(this.rowOf(cell) / this.boxHeight);
    return band * this.boxHeight + Math.floor(this.columnOf(cell) / this.boxWidth);
  }

  /** Like `r4c7`, counted from 1. */
  cellName(cell: number): string {
    return cellName(cell, this.size);
  }

  /** Like `row 4`, `column 7` or `box 6`. This is also the label of the unit's rule. */
  unitName(unit: number): string {
    if (this.regions && unit >= 2 * this.size) return this.regions[unit - 2 * this.size].name;
    return `${["row", "column", "box"][Math.floor(unit / this.size)]} ${(unit % this.size) + 1}`;
  }
}

const geometries = new Map<number, Geometry>();

/** Shared by every puzzle of that shape. */
export function geometryOf({ size, boxHeight }: Shape): Geometry {
  const key = size * 32 + boxHeight;
  const geometry = geometries.get(key) ?? new Geometry(size, boxHeight);
  geometries.set(key, geometry);
  return geometry;
}
