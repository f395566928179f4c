// A clue that is typed as its places and its value: `r1c1 r1c2 = 12`, `r3c4:left`, `r1c1 < r1c2`.
import { holdsGroups } from "../../../board/clues.ts";
import type { GenreLayer } from "../../../board/genre.ts";
import { Lattice } from "../../../board/lattice.ts";
import { cell, type Position, parsePlace, placeName } from "../../../board/place.ts";
import { MAX_BOARD_SIDE } from "../../../board/puzzle.ts";
import type { Sheet, Word } from "./sheet.ts";

const PLACE = /^(r\d+c\d+(:[a-z]+)?|(top|left|bottom|right):[rc]\d+)$/i;
const MIRRORED: Record<string, string> = { "<": ">", ">": "<" };
/** Room for any board, since the size may not be known yet. Whether a place is on the board is checked later. */
const ANY_BOARD = { width: MAX_BOARD_SIDE + 1, height: MAX_BOARD_SIDE + 1 };

export const startsWithPlace = (text: string): boolean =>
  /^\s*(r\d+c\d+|(top|left|bottom|right):[rc]\d+)\b/i.test(text);

/** A word, or one of the marks that part clues and values. A comma inside a value belongs to it. */
export const LISTED_WORD =
  /(?:r\d+c\d+(?::[a-z]+)?)|(?:top|left|bottom|right):[rc]\d+|[;=]|[<>](?=r\d)|[^\s;=,]+(?:,[\d?]+)*/gi;

let lattice: Lattice | undefined;

/** The side or corner in the middle of cells that touch it. */
function between(sheet: Sheet, words: Word[]): string {
  lattice ??= new Lattice(ANY_BOARD);
  const cells = words.map(({ text }) => parsePlace(text, ANY_BOARD));
  const positions = cells.filter((place) => place?.on === "cell") as Position[];
  const [rows, columns] = [positions.map(({ row }) => row), positions.map(({ column }) => column)];
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  const [down, across] = [Math.max(...rows) - top, Math.max(...columns) - left];
  if (positions.length < words.length || down > 1 || across > 1) sheet.fail(words[1], "these are not cells that touch");
  return placeName(lattice.placeOf(lattice.move(lattice.idOf(cell(top, left)), [down, across])));
}

function isBackwards([first, second]: Word[]): boolean {
  const [a, b] = [first, second].map(({ text }) => parsePlace(text, ANY_BOARD) as Position);
  return a.row > b.row || a.column > b.column;
}

function addClue(sheet: Sheet, layer: GenreLayer, words: Word[]): void {
  const places = words.filter(({ text }) => PLACE.test(text));
  const others = words.filter((word) => !places.includes(word));
  const [value, extra] = others.length > 1 && others[0].text === "=" ? others.slice(1) : others;
  if (places.length === 0) sheet.fail(words[0], `"${words[0].text}" is not a place`, "write such as r1c2");
  if (extra) sheet.fail(extra, "a clue has one value", "put ; between clues");
  const names = places.map(({ text }) => text.toLowerCase());
  const isBetween = places.length > 1 && !holdsGroups(layer.on) && names.every((name) => !name.includes(":"));
  const spansPlaces = holdsGroups(layer.on) || (isBetween && layer.on !== "cells");
  const at = isBetween && spansPlaces ? [between(sheet, places)] : names;
  const isTurned = value && isBetween && spansPlaces && "<>".includes(value.text) && isBackwards(places);
  const told = value && sheet.told(layer, isTurned ? { ...value, text: MIRRORED[value.text] } : value);
  if (spansPlaces) sheet.add(layer, { at, ...told }, places[0]);
  else for (const [index, name] of at.entries()) sheet.add(layer, { at: [name], ...told }, places[index]);
}

/** Clues are parted by `;`. Several places are one clue's cells, the cells around it, or else each a clue. */
export function addListed(sheet: Sheet, layer: GenreLayer, words: Word[]): void {
  const clues: Word[][] = [[]];
  for (const word of words) {
    if (word.text === ";") clues.push([]);
    else clues[clues.length - 1].push(word);
  }
  for (const clue of clues) if (clue.length > 0) addClue(sheet, layer, clue);
}
