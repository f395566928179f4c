// What all of puzz.link's genres share: the heading of a link, and its usual way with numbers.

import type { Size } from "../board/place.ts";
import { either, fixed, runs, sequence, span, spelt } from "./codes.ts";
import type { Cursor } from "./cursor.ts";

export const UNTOLD = spelt({ ".": "?" });

export const BLANKS = runs(span("g", "z"));

const HEX = either(
  fixed("", 1),
  fixed("-", 2),
  fixed("+", 3),
  fixed("=", 3, { least: 4096 }),
  fixed("@", 3, { least: 8192 }),
  fixed("%", 3, { least: 8192 }),
  fixed("*", 4, { least: 12240 }),
  fixed("$", 5, { least: 77776 }),
);

export const NUMBERS = sequence(either(HEX, UNTOLD), BLANKS);

/** Reads up to the clues. Each letter of `flags` is an option of the genre's, and must be among those `known`. */
export function readHeading(cursor: Cursor, most: number, known = ""): Size & { flags: string } {
  if (cursor.take(/\/v:/y)) throw cursor.unsupported("a variant rule of its own (v:)");
  const [, flags = "", width, height] = cursor.expect(/\/(?:([a-z]+)\/)?(\d+)\/(\d+)(?:\/|$)/y, "its width and height");
  const size = cursor.checkSize({ width: Number(width), height: Number(height) }, most);
  const strange = [...flags].find((flag) => !known.includes(flag));
  if (strange) throw cursor.unsupported(`the option "${strange}"`);
  return { ...size, flags };
}

export function puzzlinkOf(game: string, { width, height }: Size, body: string, flags = ""): string {
  return `https://puzz.link/p?${game}/${flags && `${flags}/`}${width}/${height}/${body}`;
}
