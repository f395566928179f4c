import { bitCount } from "../../../base/counting.ts";
import { PuzzleError } from "../../../base/errors.ts";
import type { Size } from "../../../board/place.ts";
import { parseSize } from "../../../board/size.ts";
import { parseSymmetry, twinsOf } from "../../../board/symmetry.ts";
import { checkSize } from "../crossword.ts";
import { mostEntries } from "../flaws.ts";
import type { CrosswordContext } from "../puzzle.ts";
import type { Lexicon } from "../words/list.ts";
import { tableOf } from "../words/table.ts";

export type Style = "american" | "british";

export interface Plan {
  width: number;
  height: number;
  style: Style;
  /** The square that must be as this one is. */
  partner(square: number): number;
  entries: number;
  /** Whether the number of entries was asked for, or is only a guide. */
  exact: boolean;
  mostEntries: number;
  /** How many words of the list fit. The pattern has a letter, or an empty string, for each place. */
  fitting(pattern: readonly string[]): number;
}

type Options = CrosswordContext["options"];

const DEFAULT_SIDE = 15;
/** Entries for an area, as in the newspapers: 78 or 30 in a 15x15, and longer entries in an American 21x21. */
const USUAL_ENTRIES = {
  american: (area: number) => Math.min((area * 78) / 225, area * 0.3 + 10.5),
  british: (area: number) => (area * 30) / 225,
};

function sizeOf({ size = DEFAULT_SIDE }: Options): [number, number] {
  const parsed = parseSize(size);
  if (!parsed) throw new PuzzleError(`"${size}" is not a size`, { fix: "write it like 15 or 15x13" });
  const { width, height } = parsed;
  checkSize(width, height);
  if (width < 3 || height < 3) throw new PuzzleError(`a generated crossword must be at least 3x3, not ${size}`);
  return [width, height];
}

function partnerFor(name: string, size: Size): Plan["partner"] {
  const symmetry = parseSymmetry(name, size, "crossword", ["rotational", "mirror", "diagonal", "none"]);
  const partners = Array.from({ length: size.width * size.height }, (_, at) => twinsOf(at, size, symmetry)[1] ?? at);
  return (square) => partners[square];
}

function counterOf(lexicon: Lexicon): Plan["fitting"] {
  const counts = new Map<string, number>();
  const count = (pattern: readonly string[]) =>
    tableOf(lexicon, pattern.length)
      .matching(pattern)
      .reduce((sum, bits) => sum + bitCount(bits), 0);
  return (pattern) => {
    const key = pattern.join();
    const known = counts.get(key) ?? count(pattern);
    counts.set(key, known);
    return known;
  };
}

/** The frame that the options ask for. */
export function planOf(options: Options, lexicon: Lexicon): Plan {
  const [width, height] = sizeOf(options);
  const { style = "american" } = options;
  if (style === "british" && (width % 2 === 0 || height % 2 === 0)) {
    throw new PuzzleError(`a British lattice needs odd sides, not ${width}x${height}`, {
      fix: `try --size ${width | 1}x${height | 1}`,
    });
  }
  const { wordCount, symmetry = "rotational" } = options;
  const lines = (side: number) => (style === "british" ? (side + 1) / 2 : side);
  const fewest = style === "british" ? 4 : width + height;
  const most = lines(height) * Math.floor((width + 1) / 4) + lines(width) * Math.floor((height + 1) / 4);
  if (wordCount !== undefined && (wordCount < fewest || wordCount > most)) {
    throw new PuzzleError(`no ${width}x${height} frame of this style has ${wordCount} entries`, {
      fix: `use a --word-count from ${fewest} to ${most}`,
    });
  }
  const usual = Math.max(lines(width) + lines(height), Math.round(USUAL_ENTRIES[style](width * height)));
  const partner = partnerFor(symmetry, { width, height });
  const limit = wordCount ?? mostEntries(width, height) ?? Infinity;
  const entries = wordCount ?? Math.min(usual, limit);
  return {
    width,
    height,
    style,
    partner,
    entries,
    exact: wordCount !== undefined,
    mostEntries: limit,
    fitting: counterOf(lexicon),
  };
}

/** On a lattice, 0 is a junction of two entries, 1 a square of one entry, and 2 a block. */
export const oddSides = (square: number, { width }: Size) => ((square % width) & 1) + (Math.floor(square / width) & 1);
