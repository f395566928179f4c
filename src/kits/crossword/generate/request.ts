import { PuzzleError } from "../../../base/errors.ts";
import type { Size } from "../../../board/place.ts";
import { parseSize } from "../../../board/size.ts";
import { parseSymmetry, twinsOf } from "../../../board/symmetry.ts";
import { checkSize } from "../crossword.ts";
import type { CrosswordContext } from "../puzzle.ts";
import { foldWord } from "../words/fold.ts";
import { keptLetters, wordsIn } from "../words/load.ts";
import type { Plan } from "./pattern.ts";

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

/** The frame that the options ask for. */
export function planOf(options: Options, hasWords: Plan["hasWords"]): Plan {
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
  return { width, height, style, partner, entries: wordCount ?? usual, exact: wordCount !== undefined, hasWords };
}

export function themeOf(options: Options, { width }: Plan): string[] {
  const theme = wordsIn(options.theme).map((given) => {
    const word = foldWord(given, keptLetters(options));
    if (word !== undefined && word.length >= 3 && word.length <= width) return word;
    const cause = word === undefined ? "is not made of letters" : `has ${word.length} letters`;
    throw new PuzzleError(`the theme entry "${given}" ${cause}`, { fix: `give entries of 3 to ${width} letters` });
  });
  const twice = theme.find((word, index) => theme.indexOf(word) !== index);
  if (twice) throw new PuzzleError(`the theme entry ${twice} is given twice, and no entry may be`);
  return theme;
}
