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
  "around the solution",
  "all told",
  "may be untold",
] as const;

const SIZES = /^(\d+) to (\d+) cells$/;
const USUAL_SIZES = [2, 6] as const;

export interface Manner {
  layer: GenreLayer;
  says(word: (typeof WORDS)[number]): boolean;
  /** The fewest and the most cells of a region, cage or line. */
  sizes: readonly [number, number];
  /** Whether its places are chosen before the rules are run, because the rules are built around them. */
  isLaid: boolean;
}

export function mannerOf(layer: GenreLayer): Manner {
  const words = (layer.layout ?? "").split(",").flatMap((word) => word.trim() || []);
  const unknown = words.find((word) => !SIZES.test(word) && !WORDS.some((known) => known === word));
  if (unknown !== undefined) {
    throw new PuzzleError(`"${unknown}" is not a layout, in the clue layer ${layer.name}`, {
      fix: `use ${listed(
        [...WORDS, "2 to 5 cells"].map((word) => `"${word}"`),
        "or",
      )}`,
    });
  }
  const [, fewest, most] = SIZES.exec(words.find((word) => SIZES.test(word)) ?? "") ?? [];
  const says = (word: string) => words.includes(word);
  return {
    layer,
    says,
    sizes: most === undefined ? USUAL_SIZES : [Math.max(1, Number(fewest)), Math.max(1, Number(fewest), Number(most))],
    isLaid: holdsGroups(layer.on) || says("scattered") || says("crossword"),
  };
}
