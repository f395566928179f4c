import type { Size } from "../../../board/place.ts";
import { cannotHold } from "../../../links/codes.ts";
import { Cursor } from "../../../links/cursor.ts";
import type { Link } from "../../../links/link.ts";
import { NUMBERS, puzzlinkOf, readHeading } from "../../../links/puzzlink.ts";
import { readSettings, twoTone } from "../../../links/tatham.ts";
import { BLANK, type Clue, LARGEST_SIDE, type Nonogram } from "../puzzle.ts";
import { Draft } from "./draft.ts";

/** On puzz.link each line has room for as many numbers as could fit in it, listed from the grid outwards. */
const roomIn = (length: number) => Math.ceil(length / 2);

/** The columns' clues, and then the rows'. */
function puzzlinkClues(cursor: Cursor, { width, height }: Size): number[][] {
  const slots = NUMBERS.read(cursor, width * roomIn(height) + height * roomIn(width));
  if (slots.includes("?")) throw cursor.unsupported('a "?" in a nonogram\'s clue');
  let end = 0;
  return Array.from({ length: width + height }, (_, line) => {
    const start = end;
    end += roomIn(line < width ? height : width);
    return slots.slice(start, end).reverse().map(Number);
  });
}

function patternClues(cursor: Cursor, { width, height }: Size): number[][] {
  return Array.from({ length: width + height }, (_, line) => {
    if (line > 0) cursor.expect(/\//y, "a clue for each row and column");
    return (cursor.take(/\d+(\.\d+)*/y)?.[0] ?? "").split(".").map(Number);
  });
}

/** A puzz.link link, or a game ID of Simon Tatham's Pattern. */
export function readNonogramLink(link: Link): Nonogram {
  const { file: name, line = 1, excerpt: text = "" } = link.place;
  const draft = new Draft({ name, text, firstLine: line });
  const ink = draft.addInk({ symbol: "#", rgb: "#000000" });
  const cursor = new Cursor(link);
  const isPattern = link.site === "tatham";
  const size = (isPattern ? readSettings : readHeading)(cursor, LARGEST_SIDE);
  const clues = (isPattern ? patternClues : puzzlinkClues)(cursor, size).map((lengths) => ({
    clue: lengths.filter((length) => length > 0).map((length) => ({ length, ink })),
    line,
  }));
  if (isPattern && !cursor.isDone && cursor.skip(",")) {
    draft.givens = { cells: twoTone([BLANK], [ink], false)(cursor, size.width * size.height + 1).slice(0, -1), line };
  }
  cursor.end();
  draft.columns = clues.slice(0, size.width);
  draft.rows = clues.slice(size.width);
  return draft.finish();
}

export function nonogramLink(puzzle: Nonogram): string {
  const { width, height, rows, columns, colours } = puzzle;
  if (colours.length > 2) throw cannotHold("a nonogram in several colours");
  const slotsOf = (clues: Clue[], length: number) =>
    clues.flatMap((clue) => Array.from({ length: roomIn(length) }, (_, index) => clue.at(-1 - index)?.length));
  return puzzlinkOf("nonogram", puzzle, NUMBERS.write([...slotsOf(columns, height), ...slotsOf(rows, width)]));
}
