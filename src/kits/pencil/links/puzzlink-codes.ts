// The codes and parts that only one or two of puzz.link's genres use.

import type { BoardPuzzle, ClueValue } from "../../../board/puzzle.ts";
import { cannotHold, counted, either, fixed, runs, sequence, span, spelt, type Token } from "../../../links/codes.ts";
import type { Cursor } from "../../../links/cursor.ts";
import { BLANKS, NUMBERS, UNTOLD } from "../../../links/puzzlink.ts";
import { inTurn, layer, MARK, type Part, type Value } from "./parts.ts";
import { along, cells } from "./places.ts";

/** 0 to 4, each with up to two blanks after it. */
export const UP_TO_FOUR = sequence<Value>(
  UNTOLD,
  [...["05a", "16b", "27c", "38d", "49e"].flatMap((symbols, value) => runs(symbols, value)), ...BLANKS],
  { overshoots: true },
);

export const DOTS = sequence<Value>(
  undefined,
  [...runs("02468ace", "White"), ...runs("13579bdf", "Black"), ...BLANKS],
  {
    overshoots: true,
  },
);

export const TREES = sequence<Value>(undefined, [...runs(span("0", "h"), MARK), ...runs(span("i", "z"))]);

export const HITORI = sequence<Value>(
  either(fixed("", 1, { base: 36 }), fixed("-", 2, { base: 36 }), spelt({ "@": "?", "%": "?" })),
  runs("."),
);

const SHIP_PARTS = ["Water", "Top", "Bottom", "Leftmost", "Rightmost", "Middle", "Single"];

export const SHIPS = sequence<Value>(spelt({ ...Object.fromEntries(SHIP_PARTS.entries()), ".": "?" }), BLANKS);

/** Tapa's lists of two, three and four numbers are counted through in turn, from a0 in base 36. A 0 is "?". */
function tapaLists(): Record<string, Value> {
  const lists = [6, 4, 2].flatMap((base, index) =>
    Array.from({ length: base ** (index + 2) }, (_, number) => [...number.toString(base).padStart(index + 2, "0")]),
  );
  const entries = lists.map((list, index) => [(360 + index).toString(36), list.map((digit) => Number(digit) || "?")]);
  const singles = [...span("0", "8")].map((digit) => [digit, [Number(digit)]]);
  return Object.fromEntries([...singles, ["9", [1, 1, 1, 1]], [".", ["?"]], ...entries]);
}

export const TAPA = sequence(spelt(tapaLists()), BLANKS);

const WAYS = [null, "Up", "Down", "Left", "Right"];

/** A symbol for the way, which also tells how the count after it is spelt. */
function arrow(prefix: string, symbols: string, count: Token<ClueValue>): Token<Value> {
  const way = spelt(Object.fromEntries(WAYS.map((name, index) => [prefix + symbols[index], name])));
  return {
    read(cursor) {
      const name = way.read(cursor);
      return name === undefined ? undefined : [required(count, cursor, "an arrow's number"), name];
    },
    write(value) {
      const [number, name = null] = [value].flat();
      const digits = count.write(number ?? "?");
      return digits && way.write(name as string | null) + digits;
    },
  };
}

function required<T>(token: Token<T>, cursor: Cursor, wanted: string): T {
  const value = token.read(cursor);
  if (value === undefined) throw cursor.lacks(wanted);
  return value;
}

export const ARROWS = sequence<Value>(
  either(
    arrow("", "01234", either(fixed("", 1), UNTOLD)),
    arrow("", "56789", fixed("", 2)),
    arrow("-", "01234", fixed("", 3)),
  ),
  runs(span("a", "z")),
);

const SUM = counted(span("1", "j") + span("A", "Z"), 1);
const SUM_OR_NONE = either(SUM, spelt({ "-": null }), spelt({ 0: null, ".": null }));

/** The sum down, and then the sum across. */
const SUMS: Token<Value> = {
  read(cursor) {
    if (cursor.skip(".")) return [null, null];
    const down = SUM_OR_NONE.read(cursor);
    return down === undefined ? undefined : [down, required(SUM_OR_NONE, cursor, "a second sum")];
  },
  write(value) {
    const [down = "-", across = "-"] = [value].flat().map((sum) => SUM.write(sum as number));
    return down === "-" && across === "-" ? "." : down + across;
  },
};

/** The places outside whose row or column does not start with a block. */
function runsFromRim(puzzle: BoardPuzzle): string[] {
  const blocks = new Set(puzzle.clues.block?.map(({ at }) => at[0]));
  const firstCells = [...along("top")(puzzle).keys()].map((column) => `r1c${column + 1}`);
  for (let row = 1; row <= puzzle.height; row++) firstCells.push(`r${row}c1`);
  return along("top", "left")(puzzle).filter((_, index) => !blocks.has(firstCells[index]));
}

export const KAKURO = inTurn(
  layer("block", cells, sequence(SUMS, runs(span("k", "z")))),
  layer("sum", runsFromRim, sequence<Value>(SUM, [...runs("-"), ...runs("0")])),
);

/** Each row and column has its count of minus poles, which we keep at its far end, and then its count of plus poles. */
export const POLE_COUNTS = layer(
  (place) => (/^(top|left)/.test(place) ? "plus" : "minus"),
  (size) => {
    const near = along("top", "left")(size);
    return along("bottom", "right")(size).flatMap((far, index) => [far, near[index]]);
  },
  NUMBERS,
);

/** One ship of the longest length, two of the next, and so on. */
const fleetFrom = (longest: number) =>
  Array.from({ length: longest }, (_, index) => new Array<number>(index + 1).fill(longest - index)).flat();

const USUAL_FLEETS = spelt({ "//c": fleetFrom(3), "//d": fleetFrom(4), "//e": fleetFrom(5) });
const longestFirst = (fleet: number[]) => fleet.toSorted((a, b) => b - a);

/** A piece is its width and height in base 36, and a bit for each cell, five to a symbol. */
function straightPiece(length: number): string {
  if (length >= 36) throw cannotHold(`a ship of ${length} cells`);
  return `${length.toString(36)}1${"v".repeat(length / 5)}${["", "g", "o", "s", "u"][length % 5]}`;
}

function readShip(cursor: Cursor): number {
  const [, width, height, bits] = cursor.expect(/\/([1-9a-z])([1-9a-z])([0-9a-v]+)/y, "a ship");
  const length = Number.parseInt(width, 36) * Number.parseInt(height, 36);
  if ((width === "1" || height === "1") && straightPiece(length).slice(2) === bits) return length;
  throw cursor.unsupported("a ship that is not straight");
}

export const FLEET: Part = {
  read(cursor, { options }) {
    if (cursor.take(/\/\/[tp]/y)) throw cursor.unsupported("a fleet of tetrominoes or pentominoes");
    const count = () => Number(cursor.expect(/\/(\d{1,4})/y, "the fleet")[1]);
    options.fleet = longestFirst(USUAL_FLEETS.read(cursor) ?? Array.from({ length: count() }, () => readShip(cursor)));
  },
  write({ options }) {
    const fleet = longestFirst(options.fleet as number[]);
    return USUAL_FLEETS.write(fleet) ?? ["", fleet.length, ...fleet.toReversed().map(straightPiece)].join("/");
  },
};
