import { PuzzleError } from "../../base/errors.ts";
import { parseCell } from "../../board/place.ts";
import type { Context } from "../kit.ts";
import { type Crossword, entriesOf, entryNamed, isEmpty } from "./crossword.ts";
import type { CrosswordOptions } from "./options.ts";
import type { Lexicon } from "./words/list.ts";
import { loadLexicon, wordsIn } from "./words/load.ts";

export type CrosswordContext = Context<CrosswordOptions>;

/** What a fill must respect besides the frame. */
export interface Terms {
  lexicon: Lexicon;
  maxShared?: number;
  /** The empty squares to fill. Absent means all of them. */
  region?: number[];
}

/** A crossword and the terms of its fill. They are loaded when it is first posed, so reading needs no word list. */
export interface Puzzle extends Crossword {
  terms?: Terms;
}

export const NO_WORDS: Lexicon = { lists: [], banned: [], preferred: [], minScore: 0, skipped: 0, notes: [] };

export async function termsFor(crossword: Crossword, context: CrosswordContext): Promise<Terms> {
  const { maxShared, region, words } = context.options;
  const needsWords = words !== undefined || crossword.squares.some(isEmpty);
  return {
    lexicon: needsWords ? await loadLexicon(context) : NO_WORDS,
    maxShared,
    region: region === undefined ? undefined : regionOf(crossword, wordsIn(region)),
  };
}

/** The empty squares of the named slots, and of every entry that has an empty square in a named rectangle. */
function regionOf(crossword: Crossword, parts: readonly string[]): number[] {
  const { width, height, squares } = crossword;
  const entries = entriesOf(crossword);
  const chosen = parts.flatMap((part) => {
    if (!/^r\d/i.test(part)) return entryNamed(entries, part);
    const corners = part.split(/[:-]/).map((corner) => parseCell(corner, crossword));
    if (corners.length > 2 || !corners.every((corner) => corner !== undefined)) {
      throw new PuzzleError(`"${part}" is not a rectangle of this grid`, {
        fix: `give two corners, within r1c1:r${height}c${width}`,
      });
    }
    const between = (square: number, along: (square: number) => number) =>
      corners.some((corner) => along(corner) <= along(square)) &&
      corners.some((corner) => along(corner) >= along(square));
    const inside = (square: number) =>
      between(square, (at) => at % width) && between(square, (at) => Math.floor(at / width));
    return entries.filter((entry) => entry.squares.some((square) => isEmpty(squares[square]) && inside(square)));
  });
  const region = new Set(chosen.flatMap((entry) => entry.squares.filter((square) => isEmpty(squares[square]))));
  if (region.size === 0) throw new PuzzleError(`the region ${parts.join(",")} has no empty square to fill`);
  return [...region];
}
