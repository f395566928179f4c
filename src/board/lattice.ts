import { cell, corner, outside, type Place, type Size, sideOf } from "./place.ts";

/** Half cells down, and half cells across. */
export type Offset = readonly [down: number, across: number];

/** What a step off the board gives. */
export const NOWHERE = 0;

export type PlaceKind = "cells" | "sides" | "corners" | "outside";

/** By how many of its coordinates are odd. */
const KINDS_WITHIN = ["corners", "sides", "cells"] as const;

/**
 * Every place of a board as a number, for geometry that is only arithmetic. Coordinates count half cells: a corner's
 * are both even, a cell's both odd, and a place outside lies one past the rim.
 */
export class Lattice implements Size {
  readonly width: number;
  readonly height: number;
  /** Each in reading order. */
  readonly all: Record<PlaceKind, number[]> = { cells: [], sides: [], corners: [], outside: [] };
  private readonly stride: number;
  private readonly kinds: (PlaceKind | undefined)[] = [];
  private readonly indexes: number[] = [];
  private readonly places: (Place | undefined)[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.stride = 2 * width + 3;
    const { all, kinds, indexes } = this;
    for (let y = -1; y <= 2 * height + 1; y++) {
      for (let x = -1; x <= 2 * width + 1; x++) {
        const isWithin = y >= 0 && y <= 2 * height && x >= 0 && x <= 2 * width;
        const kind = isWithin ? KINDS_WITHIN[(y & 1) + (x & 1)] : this.kindBeyond(y, x);
        indexes.push(kind ? all[kind].push(kinds.length) - 1 : -1);
        kinds.push(kind);
      }
    }
    this.places = new Array(kinds.length);
  }

  /** Every id is below it. */
  get idCount(): number {
    return this.kinds.length;
  }

  /** Undefined for `NOWHERE`. */
  kindOf(id: number): PlaceKind | undefined {
    return this.kinds[id];
  }

  /** Its position among the places of its kind. */
  indexOf(id: number): number {
    return this.indexes[id];
  }

  y(id: number): number {
    return (id - (id % this.stride)) / this.stride - 1;
  }

  x(id: number): number {
    return (id % this.stride) - 1;
  }

  /** `NOWHERE` past the rim. */
  at(y: number, x: number): number {
    return y >= 0 && y <= 2 * this.height && x >= 0 && x <= 2 * this.width ? this.idAt(y, x) : NOWHERE;
  }

  cellAt(row: number, column: number): number {
    return this.at(2 * row + 1, 2 * column + 1);
  }

  move(id: number, offset: Offset, times = 1): number {
    return id === NOWHERE ? NOWHERE : this.at(this.y(id) + offset[0] * times, this.x(id) + offset[1] * times);
  }

  /** How many times a place within the rim can move by an offset of single steps. */
  room(id: number, { 0: down, 1: across }: Offset): number {
    const rows = down > 0 ? 2 * this.height - this.y(id) : this.y(id);
    const columns = across > 0 ? 2 * this.width - this.x(id) : this.x(id);
    return down === 0 ? columns : across === 0 ? rows : Math.min(rows, columns);
  }

  /** The places of one kind that a place touches, in reading order. A place touches itself. */
  touching(id: number, kind: PlaceKind): number[] {
    const found: number[] = [];
    if (id === NOWHERE) return found;
    const y = this.y(id);
    const x = this.x(id);
    for (let down = y > 0 ? y - 1 : 0; down <= y + 1 && down <= 2 * this.height; down++) {
      for (let across = x > 0 ? x - 1 : 0; across <= x + 1 && across <= 2 * this.width; across++) {
        const near = id + (down - y) * this.stride + across - x;
        if (this.kinds[near] === kind) found.push(near);
      }
    }
    return found;
  }

  isOnRim(id: number): boolean {
    return this.y(id) % (2 * this.height) === 0 || this.x(id) % (2 * this.width) === 0;
  }

  idOf(place: Place): number {
    if (place.on === "outside") {
      const along = 2 * place.index + 1;
      if (place.side === "top" || place.side === "bottom") {
        return this.idAt(place.side === "top" ? -1 : 2 * this.height + 1, along);
      }
      return this.idAt(along, place.side === "left" ? -1 : 2 * this.width + 1);
    }
    const centre = this.idAt(2 * place.row + 1, 2 * place.column + 1);
    if (place.on === "cell") return centre;
    if (place.on === "corner") return centre - this.stride - 1;
    return centre + { top: -this.stride, bottom: this.stride, left: -1, right: 1 }[place.side];
  }

  /** Of any but `NOWHERE`. */
  placeOf(id: number): Place {
    this.places[id] ??= this.newPlace(id);
    return this.places[id];
  }

  private newPlace(id: number): Place {
    const row = this.y(id) >> 1;
    const column = this.x(id) >> 1;
    switch (this.kinds[id]) {
      case "cells":
        return cell(row, column);
      case "corners":
        return corner(row, column);
      case "sides":
        if (row === this.height) return sideOf(cell(row - 1, column), "bottom", this);
        if (column === this.width) return sideOf(cell(row, column - 1), "right", this);
        return { on: "side", side: this.y(id) % 2 === 0 ? "top" : "left", row, column };
      default:
        if (row < 0 || row === this.height) return outside(row < 0 ? "top" : "bottom", column);
        return outside(column < 0 ? "left" : "right", row);
    }
  }

  private idAt(y: number, x: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  private kindBeyond(y: number, x: number): PlaceKind | undefined {
    const isDiagonal = (y < 0 || y > 2 * this.height) && (x < 0 || x > 2 * this.width);
    return !isDiagonal && y & x & 1 ? "outside" : undefined;
  }
}
