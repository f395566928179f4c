// The pattern of blocks: its symmetry, and what an editor would object to.

import { someOf } from "../../src/base/english.ts";
import { cellName } from "../../src/board/place.ts";
import { symmetriesFor, twinsOf } from "../../src/board/symmetry.ts";
import type { Crossword, Entry } from "../../src/kits/crossword/door.ts";

export const SYMMETRIES = ["rotational", "mirror", "diagonal", "none"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

const MOST_NAMED = 6;

const hasSymmetry = (crossword: Crossword, symmetry: Symmetry) =>
  crossword.squares.every(({ block }, at, all) =>
    twinsOf(at, crossword, symmetry).every((twin) => !block === !all[twin].block),
  );

/** The chosen one if a frame of this shape can have it, and otherwise the first that the frame has. */
export function symmetryOf(crossword: Crossword, chosen: Symmetry | undefined): Symmetry {
  const possible = symmetriesFor(crossword, SYMMETRIES);
  return possible.find((one) => one === chosen) ?? possible.find((one) => hasSymmetry(crossword, one)) ?? "none";
}

function isConnected(entries: readonly Entry[]): boolean {
  const through: Entry[][] = [];
  for (const entry of entries) for (const at of entry.squares) through[at] = [...(through[at] ?? []), entry];
  const reached = new Set(entries.slice(0, 1));
  for (const { squares } of reached) for (const entry of squares.flatMap((at) => through[at])) reached.add(entry);
  return reached.size === entries.length;
}

export const fewOf = (names: readonly string[]) => someOf(names, "and", MOST_NAMED);

export function faultsIn(crossword: Crossword, entries: readonly Entry[], symmetry: Symmetry): string[] {
  const covered = new Set(entries.flatMap(({ squares }) => squares));
  const strays = crossword.squares.flatMap(({ block }, at) =>
    block || covered.has(at) ? [] : cellName(at, crossword.width),
  );
  const short = entries.filter(({ squares }) => squares.length === 2).map(({ name }) => name);
  return [
    !hasSymmetry(crossword, symmetry) && `The blocks do not have ${symmetry} symmetry.`,
    !isConnected(entries) && "The blocks cut the grid into separate parts.",
    strays.length > 0 && `In no entry: ${fewOf(strays)}.`,
    short.length > 0 && `Only two letters long: ${fewOf(short)}.`,
  ].filter((fault) => fault !== false);
}
