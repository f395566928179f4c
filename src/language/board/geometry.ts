// The names and functions that say where things are on a board.
import { NOWHERE, type Offset } from "../../board/lattice.ts";
import { type Builtin, type Library, plain } from "../library/builtin.ts";
import { LIBRARY } from "../library/index.ts";
import { listWithHoles, makeList, times, withoutKnownHoles } from "../values/lists.ts";
import { Symbols } from "../values/symbols.ts";
import { List, Symbolic, type Value } from "../values/value.ts";
import type { Places } from "./places.ts";
import { type Group, LazyList } from "./values.ts";

/** The built-in enums. */
export const DIRECTIONS: Record<string, Record<string, Offset>> = {
  Way: { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] },
  Diagonal: { UpLeft: [-1, -1], UpRight: [-1, 1], DownLeft: [1, -1], DownRight: [1, 1] },
};

const WAYS = Object.values(DIRECTIONS.Way);
const DIAGONALS = Object.values(DIRECTIONS.Diagonal);
/** For each direction, the ordinal of the one that leads back. */
const OPPOSITES = new Map(
  [WAYS, DIAGONALS].flatMap((all) =>
    all.map((offset) => [offset, all.findIndex(([y, x]) => y === -offset[0] && x === -offset[1])]),
  ),
);
const AROUND = [...WAYS, ...DIAGONALS].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
const RING = [0, 1, 2, 4, 7, 6, 5, 3].map((at) => AROUND[at]);

function rectangle({ lattice }: Places, top: number, left: number, height: number, width: number): number[] {
  const ids: number[] = [];
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++) ids.push(lattice.cellAt(row, column));
  }
  return ids;
}

const row = (places: Places, index: number, order = (ids: number[]) => ids): Group =>
  places.group(order(rectangle(places, index, 0, 1, places.lattice.width)), () => `row ${index + 1}`);

const column = (places: Places, index: number, order = (ids: number[]) => ids): Group =>
  places.group(order(rectangle(places, 0, index, places.lattice.height, 1)), () => `column ${index + 1}`);

export function geometryNames(places: Places): Record<string, Value> {
  const { lattice } = places;
  const { width, height, all } = lattice;
  const lines = (count: number, line: typeof row) =>
    new LazyList(count, places.shape.list.list, () => times(places.run, count, (index) => line(places, index)));
  const innerSides = () => all.sides.filter((side) => !lattice.isOnRim(side)).map((side) => places.value(side));
  return {
    width,
    height,
    cells: places.lazyList(all.cells),
    sides: places.lazyList(all.sides),
    innerSides: new LazyList(all.sides.length - 2 * (width + height), places.shape.list, innerSides),
    corners: places.lazyList(all.corners),
    outside: places.lazyList(all.outside),
    rows: lines(height, row),
    columns: lines(width, column),
    nowhere: places.value(NOWHERE),
  };
}

/** Rectangles of one size: side by side if `tiles`, and otherwise in every position. */
function rectangles(places: Places, tiles: boolean): Builtin {
  return plain(2, (run, tall, wide) => {
    const { lattice } = places;
    const [height, width] = [Number(run.constant(tall)), Number(run.constant(wide))];
    if (height < 1 || width < 1 || (tiles && (lattice.height % height !== 0 || lattice.width % width !== 0))) {
      run.fail(`rectangles ${height} high and ${width} wide do not fit a ${lattice.width}x${lattice.height} board`);
    }
    const groups: Group[] = [];
    for (let top = 0; top + height <= lattice.height; top += tiles ? height : 1) {
      for (let left = 0; left + width <= lattice.width; left += tiles ? width : 1) {
        const ids = rectangle(places, top, left, height, width);
        const number = groups.length + 1;
        const name = () => (tiles ? `box ${number}` : `the ${width}x${height} block at ${places.name(ids[0])}`);
        groups.push(places.group(ids, name));
      }
    }
    return places.groups(groups);
  });
}

function offsetOf({ run }: Places, way: Value, only?: keyof typeof DIRECTIONS): Offset {
  const name = way instanceof Symbolic && way.sort instanceof Symbols ? way.sort.name : undefined;
  if (only ? name !== only : name !== "Way" && name !== "Diagonal") {
    run.needs(`a ${only ?? "Way or a Diagonal"}`, way);
  }
  const ordinal = run.graph.constantOf((way as Symbolic).term);
  if (ordinal !== undefined) return (name === "Way" ? WAYS : DIAGONALS)[Number(ordinal)];
  return run.fail(
    `${run.subject} needs a direction that is a constant`,
    "go through them: for way in Way { when ... };",
  );
}

function opposite(places: Places, way: Value): Value {
  const ordinal = OPPOSITES.get(offsetOf(places, way)) as number;
  return new Symbolic((way as Symbolic).sort, places.run.graph.int(ordinal));
}

/** Where these steps from a place lead, but for those that leave the board. */
function steps({ lattice }: Places, from: number, offsets: readonly Offset[], times: number): number[] {
  const ids: number[] = [];
  for (let at = 0; at < offsets.length; at++) {
    const id = lattice.move(from, offsets[at], times);
    if (id !== NOWHERE) ids.push(id);
  }
  return ids;
}

/** The cells beside a cell or a group. With three values, it is the function of that name for grids. */
function nearby(places: Places, name: string, offsets: readonly Offset[]): Builtin {
  const forGrids = LIBRARY.get(name) as Extract<Builtin, { apply: unknown }>;
  return {
    least: 1,
    most: 3,
    apply(run, args) {
      if (args.length === 3) return forGrids.apply(run, args);
      if (args.length === 2) run.fail(`${run.subject} takes a cell, a group, or a grid with a row and a column`);
      if (!(args[0] instanceof List)) return places.list(steps(places, places.id(args[0]), offsets, 2));
      const own = new Set(places.ids(args[0]));
      const near = new Set([...own].flatMap((id) => offsets.map((offset) => places.lattice.move(id, offset, 2))));
      return places.list([...near].filter((id) => id !== NOWHERE && !own.has(id)));
    },
  };
}

/** Most rays are read only as far as the first block. */
class Ray extends LazyList {
  constructor(
    private readonly places: Places,
    private readonly first: number,
    private readonly step: number,
    length: number,
  ) {
    super(length, places.shape.list, () => times(places.run, length, (slot) => this.at(slot)));
  }

  override at(slot: number): Value {
    return this.places.value(this.first + slot * this.step);
  }
}

function ray(places: Places, from: number, offset: Offset): List {
  const { lattice } = places;
  const first = lattice.move(from, offset, 2);
  if (first === NOWHERE) return places.list([]);
  // Ids are linear in the coordinates.
  return new Ray(places, first, first - from, 1 + (lattice.room(first, offset) >> 1));
}

function lineFrom(places: Places, id: number): Group {
  const place = places.lattice.kindOf(id) && places.lattice.placeOf(id);
  if (place?.on !== "outside") return places.run.fail("'line' needs a place outside the grid");
  const order = (ids: number[]) => (place.side === "bottom" || place.side === "right" ? ids.reverse() : ids);
  return (place.side === "left" || place.side === "right" ? row : column)(places, place.index, order);
}

/** The sides that so many of the group's cells have. */
function sidesShared(places: Places, sharers: number): Builtin {
  return plain(1, (_, group) => {
    const counts = new Map<number, number>();
    for (const id of new Set(places.ids(group))) {
      for (const side of places.lattice.touching(id, "sides")) counts.set(side, (counts.get(side) ?? 0) + 1);
    }
    return places.list([...counts.keys()].filter((side) => counts.get(side) === sharers));
  });
}

const pairs = plain(1, (run, value) => {
  const list = withoutKnownHoles(run, run.list(value));
  if (list.holes && !list.holes.trailing) run.fail("'pairs' needs an array whose holes are constants, or come last");
  const items = times(run, Math.max(0, list.length - 1), (at) => makeList(run, [list.at(at), list.at(at + 1)]));
  const present = items.map((_, at) => list.presentAt(at + 1));
  return listWithHoles(run, items, list.shape, present, true);
});

export function geometryFunctions(places: Places): Library {
  const { lattice, run } = places;
  const number = (value: Value) => Number(run.constant(value));
  const ofPlace = (more: number, apply: (id: number, a: Value, b: Value) => Value) =>
    plain(1 + more, (_, place, a, b) => apply(places.id(place), a, b));
  const toPlace = (more: number, apply: (id: number, a: Value, b: Value) => number) =>
    ofPlace(more, (id, a, b) => places.value(apply(id, a, b)));
  const between = (a: number, b: number): Offset => [lattice.y(b) - lattice.y(a), lattice.x(b) - lattice.x(a)];
  const distance = (a: number, b: number) => between(a, b).reduce((sum, part) => sum + Math.abs(part), 0) >> 1;
  const diagonal = toPlace(1, (id, way) => lattice.move(id, offsetOf(places, way, "Diagonal")));
  const sidesOf = (id: number) => steps(places, id, WAYS, 1).filter((side) => lattice.kindOf(side) === "sides");

  return {
    boxes: rectangles(places, true),
    windows: rectangles(places, false),
    cellAt: plain(2, (_, down, across) => places.value(lattice.cellAt(number(down), number(across)))),
    opposite: plain(1, (_, way) => opposite(places, way)),
    row: ofPlace(0, (id) => lattice.y(id) >> 1),
    column: ofPlace(0, (id) => lattice.x(id) >> 1),
    step: toPlace(1, (id, way) => lattice.move(id, offsetOf(places, way), 2)),
    shift: toPlace(2, (id, down, across) => lattice.move(id, [number(down), number(across)], 2)),
    ray: ofPlace(1, (id, way) => ray(places, id, offsetOf(places, way))),
    neighbours: nearby(places, "neighbours", WAYS),
    around: nearby(places, "around", AROUND),
    ring: ofPlace(0, (id) => places.list(RING.map((offset) => lattice.move(id, offset, 2)))),
    sides: ofPlace(0, (id) => places.list(sidesOf(id))),
    side: toPlace(1, (id, way) => lattice.move(id, offsetOf(places, way, "Way"))),
    corners: ofPlace(0, (id) => places.list(lattice.touching(id, "corners"))),
    corner: diagonal,
    cells: ofPlace(0, (id) => places.list(lattice.touching(id, "cells"))),
    cell: diagonal,
    sideTo: toPlace(1, (id, to) =>
      distance(id, places.id(to)) === 1 ? lattice.move(id, between(id, places.id(to)), 1 / 2) : NOWHERE,
    ),
    distance: ofPlace(1, (id, to) => distance(id, places.id(to))),
    "horizontal?": ofPlace(0, (id) => lattice.y(id) % 2 === 0),
    mirror: toPlace(1, (id, point) => lattice.move(id, between(id, places.id(point)), 2)),
    line: ofPlace(0, (id) => lineFrom(places, id)),
    rim: sidesShared(places, 1),
    within: sidesShared(places, 2),
    pairs,
  };
}
