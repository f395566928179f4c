import type { Budget } from "../../base/budget.ts";
import { lowestBit } from "../../base/counting.ts";
import { bitsOf } from "./bits.ts";
import { Geometry, geometryOf } from "./geometry.ts";
import type { Cells, Shape } from "./shape.ts";

/** A candidate as one number. Digits count from 0 here, so that a digit is also a bit of a mask. */
export const candidateAt = (cell: number, digit: number): number => (cell << 5) | digit;
export const cellOf = (candidate: number): number => candidate >> 5;
export const digitOf = (candidate: number): number => candidate & 31;

interface Sight {
  /** At `3 * cell + kind`: the cell's position in its row, column or box. */
  positions: Uint8Array;
  /** At `cell * unitCount + unit`: the positions in the unit that the cell sees. No cell sees itself. */
  seen: Int32Array;
}

const sights = new WeakMap<Geometry, Sight>();

function sightOf(geometry: Geometry): Sight {
  const { units, unitsOf, peers, cellCount } = geometry;
  const known = sights.get(geometry);
  if (known) return known;
  const positions = Uint8Array.from(unitsOf.flatMap((own, cell) => own.map((unit) => units[unit].indexOf(cell))));
  const seen = new Int32Array(cellCount * units.length);
  for (let cell = 0; cell < cellCount; cell++) {
    for (const peer of peers[cell]) {
      for (let kind = 0; kind < 3; kind++) {
        seen[cell * units.length + unitsOf[peer][kind]] |= 1 << positions[3 * peer + kind];
      }
    }
  }
  sights.set(geometry, { positions, seen });
  return { positions, seen };
}

/** A position as a player with full pencil marks sees it, indexed both by cell and by unit and digit. */
export class Board {
  readonly geometry: Geometry;
  readonly size: number;
  readonly units: number[][];
  readonly values: Cells;
  /** The candidates of each cell. A filled cell has none. */
  readonly masks: Int32Array;
  /** At `unit * size + digit`: the positions in the unit where the digit is a candidate. */
  readonly places: Int32Array;
  empty = 0;
  private readonly sight: Sight;
  private readonly derived = new Map<unknown, unknown>();

  /** The filled cells must not clash. */
  constructor(
    shape: Shape,
    filled: Cells,
    readonly budget: Budget,
  ) {
    this.geometry = shape instanceof Geometry ? shape : geometryOf(shape);
    this.sight = sightOf(this.geometry);
    const { size, units, unitsOf, cellCount, everyValue } = this.geometry;
    this.size = size;
    this.units = units;
    this.values = filled.slice();
    this.masks = new Int32Array(cellCount);
    this.places = new Int32Array(units.length * size);
    const taken = new Int32Array(units.length);
    for (let cell = 0; cell < cellCount; cell++) {
      if (filled[cell]) for (const unit of unitsOf[cell]) taken[unit] |= 1 << (filled[cell] - 1);
    }
    for (let cell = 0; cell < cellCount; cell++) {
      if (filled[cell]) continue;
      const own = unitsOf[cell];
      this.empty++;
      const open = everyValue & ~(taken[own[0]] | taken[own[1]] | taken[own[2]]);
      for (let rest = open; rest; rest &= rest - 1) this.toggle(cell, lowestBit(rest));
    }
  }

  has(cell: number, digit: number): boolean {
    return ((this.masks[cell] >> digit) & 1) === 1;
  }

  placesOf(unit: number, digit: number): number {
    return this.places[unit * this.size + digit];
  }

  /** 0 for a row, 1 for a column, 2 for a box. */
  kindOf(unit: number): number {
    return Math.floor(unit / this.size);
  }

  cellsAt(unit: number, positions: number): number[] {
    const cells: number[] = [];
    for (let rest = positions; rest; rest &= rest - 1) cells.push(this.units[unit][lowestBit(rest)]);
    return cells;
  }

  /** The digit's candidates in the unit, or in part of it. */
  candidatesIn(unit: number, digit: number, positions = -1): number[] {
    const candidates: number[] = [];
    for (let rest = this.placesOf(unit, digit) & positions; rest; rest &= rest - 1) {
      candidates.push(candidateAt(this.units[unit][lowestBit(rest)], digit));
    }
    return candidates;
  }

  /** The candidates of these cells, or those among some digits. */
  candidatesOf(cells: readonly number[], digits = -1): number[] {
    const candidates: number[] = [];
    for (const cell of cells) {
      for (const digit of bitsOf(this.masks[cell] & digits)) candidates.push(candidateAt(cell, digit));
    }
    return candidates;
  }

  /** The positions in the unit that the cell sees. */
  seenIn(unit: number, cell: number): number {
    return this.sight.seen[cell * this.units.length + unit];
  }

  positionIn(unit: number, cell: number): number {
    return this.sight.positions[3 * cell + this.kindOf(unit)];
  }

  sees(cell: number, other: number): boolean {
    return ((this.seenIn(this.geometry.unitsOf[other][0], cell) >> this.sight.positions[3 * other]) & 1) === 1;
  }

  /** The units that hold all these cells. */
  unitsHolding(cells: readonly number[]): number[] {
    const { unitsOf } = this.geometry;
    return unitsOf[cells[0]].filter((unit, kind) => cells.every((cell) => unitsOf[cell][kind] === unit));
  }

  /** The digit's candidates that see all these cells. */
  seeingAll(cells: readonly number[], digit: number): number[] {
    const found: number[] = [];
    const own = this.geometry.unitsOf[cells[0]];
    for (let kind = 0; kind < 3; kind++) {
      const unit = own[kind];
      let rest = this.placesOf(unit, digit);
      for (let index = 0; rest && index < cells.length; index++) rest &= this.seenIn(unit, cells[index]);
      for (; rest; rest &= rest - 1) {
        const candidate = candidateAt(this.units[unit][lowestBit(rest)], digit);
        if (!found.includes(candidate)) found.push(candidate);
      }
    }
    return found;
  }

  /** What `derive` makes of this position, worked out once however many techniques ask. */
  shared<T>(derive: (board: Board) => T): T {
    if (!this.derived.has(derive)) this.derived.set(derive, derive(this));
    return this.derived.get(derive) as T;
  }

  eliminate(cell: number, digit: number): void {
    if (this.has(cell, digit)) this.toggle(cell, digit);
    if (this.derived.size > 0) this.derived.clear();
  }

  place(cell: number, digit: number): void {
    if (this.values[cell]) return;
    this.values[cell] = digit + 1;
    this.empty--;
    while (this.masks[cell]) this.toggle(cell, lowestBit(this.masks[cell]));
    for (const unit of this.geometry.unitsOf[cell]) {
      for (let rest = this.placesOf(unit, digit); rest; rest &= rest - 1) {
        this.toggle(this.units[unit][lowestBit(rest)], digit);
      }
    }
    if (this.derived.size > 0) this.derived.clear();
  }

  private toggle(cell: number, digit: number): void {
    const own = this.geometry.unitsOf[cell];
    this.masks[cell] ^= 1 << digit;
    for (let kind = 0; kind < 3; kind++) {
      this.places[own[kind] * this.size + digit] ^= 1 << this.sight.positions[3 * cell + kind];
    }
  }
}
