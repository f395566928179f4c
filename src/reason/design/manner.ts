// What the `layout` note of a clue layer asks of a generator.
import { listed } from "../../base/english.ts";
import { PuzzleError } from "../../base/errors.ts";
import { holdsGroups } from "../../board/clues.ts";
import type { GenreLayer } from "../../board/genre.ts";

const WORDS = [
  "none",
  "everywhere",
  "top and left",
  "bottom and right",
  "scattered",
  "crossword",
  "rectangles",
  "one for each row",
  "even",
  "may grow",
  "larger if expert",
  "around the solution",
  "slanting",
  "diagonals",
  "apart",
  "untold",
  "all told",
  "may be untold",
] as const;

const SIZES = /^(\d+) to (\d+) cells$/;
const CEILING = /^values up to (\d+)$/;
const COUNT = /^(\d+) of them$/;
const USUAL_SIZES = [2, 6] as const;

export interface Manner {
  layer: GenreLayer;
  says(word: (typeof WORDS)[number]): boolean;
  /** The fewest and the most cells of a region, cage or line. */
  sizes: readonly [number, number];
  /** The most groups that are laid. */
  count: number | undefined;
  /** Whether its places are chosen before the rules are run, because the rules are built around them. */
  isLaid: boolean;
  /** In a mix that was asked for by name, each kind of clue must appear. */
  isWanted?: boolean;
  /** Whether a clue that is not needed stays, without its value. */
  leavesUntold: boolean;
  /** No value is chosen above this. A wide range makes the rules costly to run with their clues unknown. */
  ceiling: number | undefined;
}

export function mannerOf(layer: GenreLayer): Manner {
  const words = (layer.layout ?? "").split(",").flatMap((word) => word.trim() || []);
  const unknown = words.find(
    (word) => !SIZES.test(word) && !CEILING.test(word) && !COUNT.test(word) && !WORDS.some((known) => known === word),
  );
  if (unknown !== undefined) {
    throw new PuzzleError(`"${unknown}" is not a layout, in the clue layer ${layer.name}`, {
      fix: `use ${listed(
        [...WORDS, "2 to 5 cells", "3 of them", "values up to 20"].map((word) => `"${word}"`),
        "or",
      )}`,
    });
  }
  const numbersIn = (form: RegExp) => words.flatMap((word) => form.exec(word)?.slice(1).map(Number) ?? []);
  const [fewest, most] = numbersIn(SIZES);
  const says = (word: string) => words.includes(word);
  const isLaid = holdsGroups(layer.on) || says("scattered") || says("crossword");
  const leavesUntold = !says("all told") && (isLaid || says("may be untold"));
  return {
    layer,
    says,
    sizes: most === undefined ? USUAL_SIZES : [Math.max(1, fewest), Math.max(1, fewest, most)],
    count: numbersIn(COUNT)[0],
    isLaid,
    leavesUntold,
    // An untold value may be any, in a rival.
    ceiling: leavesUntold ? undefined : numbersIn(CEILING)[0],
  };
}
