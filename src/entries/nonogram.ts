import { host } from "#host";
import { kitVerbs } from "../jobs/kit-entry.ts";
import { nonogramCard } from "../kits/nonogram/card.ts";
import type { NonogramOptions } from "../kits/nonogram/options.ts";

export { PuzzleError } from "../base/errors.ts";

/** A block's length, with its colour's symbol if there are several. */
type Block = number | readonly [length: number, symbol: string];

export interface NonogramPuzzle {
  rows: readonly (readonly Block[])[];
  columns: readonly (readonly Block[])[];
  /** Each ink's symbol and its `#rrggbb`. The default is `#` for black. */
  colours?: Readonly<Record<string, string>>;
  /** Pre-filled cells, as a solution's rows with `?` for the rest. */
  givens?: readonly string[];
  title?: string;
}

export const { solve, check, count, forced, explain, whyNot, grade, generate, convert, solutions, batch, print } =
  kitVerbs<NonogramPuzzle, string[], NonogramOptions>(
    nonogramCard,
    host,
    ({ rows = [], columns = [], givens, ...rest }) =>
      JSON.stringify({ rowNumbers: rows, columnNumbers: columns, grid: givens, ...rest }),
  );
