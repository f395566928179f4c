// What Simon Tatham's game IDs share: settings, a colon, and a description in a few usual codes. They are only read.

import type { Size } from "../board/place.ts";
import { type Reading, runs, type Slots, sequence, span, type Token } from "./codes.ts";
import type { Cursor } from "./cursor.ts";
import { linkError } from "./link.ts";

/** Reads up to the description. `settings` is what follows the size, such as "t0de". */
export function readSettings(cursor: Cursor, most: number): Size & { settings: string } {
  const [, width, height = width, settings] = cursor.expect(/(\d+)(?:x(\d+))?([\w.]*)/y, "its size");
  if (cursor.peek() === "#") {
    throw linkError(cursor.link, "this is a random seed, which only the game itself can turn into a puzzle", {
      fix: 'copy the "game ID" instead, which has a colon where the seed has #',
    });
  }
  cursor.expect(/:/y, "a colon");
  return { ...cursor.checkSize({ width: Number(width), height: Number(height) }, most), settings };
}

/** A number as the pattern's first group. */
export function decimal(pattern = /(\d+)/y): Token<number> {
  return {
    read(cursor) {
      const match = cursor.take(pattern);
      return match && Number(match[1] ?? match[2]);
    },
    write: String,
  };
}

/** Tokens, with a small letter for each run of blanks. */
export const spaced = <T>(token: Token<T>): Reading<T> => sequence(token, runs(span("a", "z"))).read;

/** Numbers of any length. An underscore parts two in a row. */
export const SPACED_NUMBERS = spaced(decimal(/_?(\d+)/y));

/**
 * Each symbol is so many blanks and then a value, counting from its place in one of the `alphabets`; z is 25 blanks
 * alone. If `closed`, a last value lies just past the end.
 */
export function gapped<T>(
  alphabets: [symbols: string, value: T][],
  { closed = true, repeats = false } = {},
): Reading<T> {
  const pattern = repeats ? /([a-zA-Z_])(\d*)/y : /([a-zA-Z_])/y;
  return (cursor, count) => {
    const slots: Slots<T> = [];
    const most = closed ? count + 1 : count;
    while (slots.length < most) {
      const [, symbol, times] = cursor.take(pattern) ?? [];
      if (!symbol && !closed) break;
      if (!symbol) throw cursor.lacks("the rest of the clues");
      const [symbols, value] = alphabets.find(([symbols]) => symbols.includes(symbol)) ?? [];
      if (!symbols && symbol.toLowerCase() !== "z") throw cursor.damaged(`"${symbol}" means nothing here`);
      const run = symbols ? [...new Array(symbols.indexOf(symbol)), value] : [...new Array(25)];
      for (let left = Number(times || 1); left > 0 && slots.length <= most; left--) slots.push(...run);
    }
    if (slots.length > most) throw cursor.damaged("it runs off the board");
    return Array.from({ length: count }, (_, index) => slots[index]);
  };
}

/** Small letters are one value, and capitals the other. */
export function twoTone<T>(small: T, capital: T, closed: boolean): Reading<T> {
  const alphabets: [string, T][] = [
    [span("a", "y"), small],
    [span("A", "Y"), capital],
  ];
  return gapped(alphabets, { closed });
}
