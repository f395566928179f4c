// The parts of a link. Each puts a stretch of it into a puzzle's layers or options, and writes it again from them.

import { cellName } from "../../../board/place.ts";
import type { BoardPuzzle, Clue } from "../../../board/puzzle.ts";
import { type Code, packed, type Reading, type Slots } from "../../../links/codes.ts";
import type { Cursor } from "../../../links/cursor.ts";
import { NUMBERS } from "../../../links/puzzlink.ts";
import { cells, type Order, type Pair, pairsAcross, pairsDown, regionsOf } from "./places.ts";

export type Value = NonNullable<Clue["value"]>;

export type Step = (cursor: Cursor, puzzle: BoardPuzzle) => void;

export interface Part {
  read: Step;
  write(puzzle: BoardPuzzle): string;
}

/** In a code, the value of a clue that has none, such as a tree. */
export const MARK = "mark";

const MARKS = packed<Value>(5, [MARK]);

export function addClue(puzzle: BoardPuzzle, layer: string, at: string[], value: Value = MARK): void {
  puzzle.clues[layer] ??= [];
  puzzle.clues[layer].push(value === MARK ? { at } : { at, value });
}

/** Which layer a place's clue belongs to. */
type Layers = string | ((place: string) => string);
type Places = (puzzle: BoardPuzzle) => string[];

const layerAt = (layers: Layers, place: string) => (typeof layers === "string" ? layers : layers(place));

export function clues(layers: Layers, order: Places, reading: Reading<Value>): Step {
  return (cursor, puzzle) => {
    const places = order(puzzle);
    for (const [index, value] of reading(cursor, places.length).entries()) {
      if (value !== undefined) addClue(puzzle, layerAt(layers, places[index]), [places[index]], value);
    }
  };
}

/** `untold` stands in for the value of a clue that has none. */
export function layer(layers: Layers, order: Places, code: Code<Value>, untold: Value = "?"): Part {
  return {
    read: clues(layers, order, code.read),
    write(puzzle) {
      const entries = Object.entries(puzzle.clues).flatMap(([name, all]) =>
        all
          .filter(({ at }) => layerAt(layers, at[0]) === name)
          .map(({ at, value }) => [at[0], value ?? untold] as const),
      );
      const values = new Map(entries);
      return code.write(order(puzzle).map((place) => values.get(place)));
    },
  };
}

export const marks = (name: string, order: Order, code = MARKS) => layer(name, order, code, MARK);

export const numbers = (name: string, order = cells) => layer(name, order, NUMBERS);

export function inTurn(...parts: Part[]): Part {
  return {
    read(cursor, puzzle) {
      for (const part of parts) part.read(cursor, puzzle);
    },
    write: (puzzle) => parts.map((part) => part.write(puzzle)).join(""),
  };
}

/** A last part, which is left out if these layers are empty. */
export function ifAny(names: string[], part: Part): Part {
  return {
    read: (cursor, puzzle) => (cursor.isDone ? undefined : part.read(cursor, puzzle)),
    write: (puzzle) => (names.some((name) => puzzle.clues[name]?.length) ? part.write(puzzle) : ""),
  };
}

/** A last part that we have no rule for, unless it is all blank. */
export function refused(what: string): Part {
  return {
    read(cursor) {
      cursor.take(/0*/y);
      if (!cursor.isDone && cursor.take(/[0-9a-v]+\W*$/y)) throw cursor.unsupported(what);
    },
    write: () => "",
  };
}

export function option(name: string): Part {
  return {
    read(cursor, puzzle) {
      puzzle.options[name] = Number(cursor.expect(/([1-9]\d{0,2})\//y, `the number of ${name}`)[1]);
    },
    write: (puzzle) => `${puzzle.options[name]}/`,
  };
}

interface RoomSettings {
  /** What lies between the borders and the rooms' numbers. The cells of any `block` layer in it are in no room. */
  within?: Part;
  numbered?: boolean;
  /** The layer for borders inside a room, where they are a rule. */
  inner?: string;
}

/** A bit for each inner side: those between columns, and then those between rows. */
export function rooms(name: string, { within = inTurn(), numbered = false, inner }: RoomSettings = {}): Part {
  const pairsOf = (puzzle: BoardPuzzle) => [pairsAcross(puzzle), pairsDown(puzzle)];
  const sideBetween = ([a, b]: Pair, { width }: BoardPuzzle) =>
    `${cellName(b, width)}:${b === a + width ? "top" : "left"}`;
  return {
    read(cursor, puzzle) {
      const pairs = pairsOf(puzzle).flat();
      const borders = pairsOf(puzzle).flatMap(({ length }) => MARKS.read(cursor, length));
      within.read(cursor, puzzle);
      const blocks = new Set(puzzle.clues.block?.map(({ at }) => at[0]));
      const nameOf = (index: number) => cellName(index, puzzle.width);
      const isOpen = (index: number) => !blocks.has(nameOf(index));
      const joins = pairs.filter((pair, index) => !borders[index] && pair.every(isOpen));
      const regions = regionsOf(puzzle, joins).filter(([first]) => isOpen(first));
      const values: Slots<Value> = numbered ? NUMBERS.read(cursor, regions.length) : [];
      for (const [index, region] of regions.entries()) addClue(puzzle, name, region.map(nameOf), values[index]);

      const roomOf = roomsOfCells(puzzle, name);
      const loose = pairs.filter(([a, b], index) => borders[index] && roomOf[a] === roomOf[b]);
      if (inner) for (const pair of loose) addClue(puzzle, inner, [sideBetween(pair, puzzle)]);
    },
    write(puzzle) {
      const roomOf = roomsOfCells(puzzle, name);
      const walls = new Set(inner ? puzzle.clues[inner]?.map(({ at }) => at[0]) : []);
      const borders = pairsOf(puzzle).map((pairs) =>
        pairs.map(([a, b]) => (roomOf[a] === roomOf[b] && !walls.has(sideBetween([a, b], puzzle)) ? undefined : MARK)),
      );
      const values = [...new Set(roomOf)].map((room) => room?.value as number | string | undefined);
      return borders.map(MARKS.write).join("") + within.write(puzzle) + (numbered ? NUMBERS.write(values) : "");
    },
  };
}

function roomsOfCells(puzzle: BoardPuzzle, name: string): (Clue | undefined)[] {
  const byCell = new Map(puzzle.clues[name]?.flatMap((room) => room.at.map((place) => [place, room] as const)));
  return cells(puzzle).map((place) => byCell.get(place));
}
