import { PuzzleError } from "../../../base/errors.ts";
import type { Size } from "../../../board/place.ts";
import type { CrosswordOptions } from "../options.ts";
import { foldWord } from "../words/fold.ts";
import { keptLetters, wordsIn } from "../words/load.ts";

export interface ThemeEntry {
  letters: string;
  /** Its words, if it was typed with spaces between them. */
  words?: string[];
}

export function themeOf(options: CrosswordOptions, { width }: Size): ThemeEntry[] {
  const fold = (text: string) => foldWord(text, keptLetters(options));
  const theme = wordsIn(options.theme).map((given): ThemeEntry => {
    const letters = fold(given);
    if (letters === undefined || letters.length < 3 || letters.length > width) {
      const cause = letters === undefined ? "is not made of letters" : `has ${letters.length} letters`;
      throw new PuzzleError(`the theme entry "${given}" ${cause}`, { fix: `give entries of 3 to ${width} letters` });
    }
    const words = given.split(/[\s-]+/).flatMap((word) => fold(word) || []);
    return words.length > 1 ? { letters, words } : { letters };
  });
  const twice = theme.find((entry, index) => theme.findIndex(({ letters }) => letters === entry.letters) !== index);
  if (twice) throw new PuzzleError(`the theme entry ${twice.letters} is given twice, and no entry may be`);
  return theme;
}
