// A board's geometry for the builder. Places are their names: `r3c4`, `r3c4:top`, `r3c4:corner`.

import { PuzzleError } from "../../base/errors.ts";
import { inRuns } from "../../base/lists.ts";
import { Lattice } from "../../board/lattice.ts";
import { parsePlace, placeName, type Size } from "../../board/place.ts";
import { checkBoardSize } from "../../board/puzzle.ts";
import type { Edge } from "../globals/spec.ts";
import { expected, smallInteger } from "./expressions.ts";

type Ground = "cells" | "sides" | "corners";

/** Something for each of a board's places of one kind, by the place's name. It can be exposed as it is. */
type BoardLayer<Item> = Record<string, Item>;

export class Board implements Size {
  readonly width: number;
  readonly height: number;
  /** Each in reading order. */
  readonly cells: string[];
  readonly sides: string[];
  readonly corners: string[];
  readonly rows: string[][];
  readonly columns: string[][];
  private readonly lattice: Lattice;

  constructor(width: number, height: number) {
    this.width = smallInteger(width);
    this.height = smallInteger(height);
    checkBoardSize(this);
    this.lattice = new Lattice(this);
    const { cells, sides, corners } = this.lattice.all;
    [this.cells, this.sides, this.corners] = [cells, sides, corners].map((ids) => this.names(ids));
    this.rows = inRuns(this.cells, width);
    this.columns = this.rows[0].map((_, column) => this.rows.map((row) => row[column]));
  }

  /** What `make` returns for each of the places. */
  layer<Item>(places: readonly string[], make: (place: string) => Item): BoardLayer<Item> {
    if (typeof make !== "function") throw expected("a function that makes each place's item", make);
    return Object.fromEntries(places.map((place) => [place, make(place)]));
  }

  /** The places of one kind that a place touches, in reading order: a cell's sides, a side's cells, a corner's sides. */
  touching(place: string, ground: Ground): string[] {
    return this.names(this.lattice.touching(this.idOf(place), ground));
  }

  /** The cells that share a side with this one. */
  neighbours(cell: string): string[] {
    const near = this.touching(cell, "sides").flatMap((side) => this.touching(side, "cells"));
    return near.filter((other) => this.idOf(other) !== this.idOf(cell));
  }

  /** For `loop` and its like: the two cells that each side parts, or the two corners that it joins, by their index. */
  ends(sides: readonly string[], ground: "cells" | "corners"): Edge[] {
    return sides.map((side) => {
      const [a, b, more] = this.lattice.touching(this.idOf(side), ground).map((id) => this.lattice.indexOf(id));
      if (b !== undefined && more === undefined) return [a, b];
      throw new PuzzleError(`${side} does not lie between two ${ground}`);
    });
  }

  /** Those between two cells. */
  get innerSides(): string[] {
    return this.names(this.lattice.all.sides.filter((side) => !this.lattice.isOnRim(side)));
  }

  private names(ids: readonly number[]): string[] {
    return ids.map((id) => placeName(this.lattice.placeOf(id)));
  }

  private idOf(name: string): number {
    const place = typeof name === "string" ? parsePlace(name, this) : undefined;
    if (place) return this.lattice.idOf(place);
    throw expected(`a place on the ${this.width}x${this.height} board, such as "r1c1"`, name);
  }
}
