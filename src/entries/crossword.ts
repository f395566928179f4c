import { host } from "#host";
import { kitVerbs } from "../jobs/kit-entry.ts";
import { crosswordCard } from "../kits/crossword/card.ts";
import type { CrosswordOptions } from "../kits/crossword/options.ts";

export { PuzzleError } from "../base/errors.ts";
export type { CrosswordOptions };

/** Rows as strings of `#`, `.` and letters; or as lists of 1 for a block, 0 for an empty square, and letters. */
export type Frame = readonly string[] | readonly (readonly (0 | 1 | string)[])[];

/** Rows of `#` and capitals. */
export type Fill = string[];

/** A row to a line, so that a fault's line is its row. */
const encode = (frame: Frame) =>
  Array.isArray(frame) ? `[${frame.map((row) => JSON.stringify(row)).join(",\n")}]` : JSON.stringify(frame);

export const {
  solve,
  check,
  count,
  forced,
  explain,
  whyNot,
  grade,
  generate,
  convert,
  candidates,
  solutions,
  batch,
  print,
} = kitVerbs<Frame, Fill, CrosswordOptions>(crosswordCard, host, encode);
