import { listed } from "../../base/english.ts";
import { PuzzleError, type Place as TextPlace } from "../../base/errors.ts";
import { placeClues } from "../../board/clues.ts";
import { clueLayersOf, type Genre } from "../../board/genre.ts";
import { type BoardPuzzle, type Clue, checkBoardSize } from "../../board/puzzle.ts";
import { didYouMean } from "../../language/suggest.ts";
import { genreOf } from "./rules.ts";

/** Where the parts of a puzzle were written. */
export interface Whereabouts {
  puzzle?: TextPlace;
  option?(name: string): TextPlace | undefined;
  clue?(layer: string, clue: Clue, index: number): TextPlace | undefined;
}

function lacking(genre: Genre, what: string, name: string, known: string[], place?: TextPlace): PuzzleError {
  const fix = didYouMean(name, known) ?? (known.length > 0 ? `it has ${listed(known)}` : "leave it out");
  return new PuzzleError(`${genre.title} has no ${what} "${name}"`, { ...place, fix });
}

/** A fault that the rules file finds with a size or an option is the puzzle's. */
function genreFor(puzzle: BoardPuzzle, place: TextPlace | undefined): Genre {
  try {
    return genreOf(puzzle);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { message, fix } = error.problem;
    const size = `${puzzle.width}x${puzzle.height}`;
    throw new PuzzleError(`this cannot be a ${size} ${puzzle.genre} puzzle: ${message}`, { ...place, fix });
  }
}

/** The puzzle, if its size, options and clues fit its genre. */
export function validated(puzzle: BoardPuzzle, where: Whereabouts = {}): BoardPuzzle {
  const usual = genreOf({ genre: puzzle.genre, rules: puzzle.rules });
  checkBoardSize(puzzle, usual.isSquare ? usual.title : undefined, where.puzzle);
  const options = Object.keys(usual.options);
  const stray = Object.keys(puzzle.options).find((name) => !options.includes(name));
  if (stray !== undefined) throw lacking(usual, "option", stray, options, where.option?.(stray) ?? where.puzzle);
  const layers = clueLayersOf(genreFor(puzzle, where.puzzle));
  const names = layers.map(({ name }) => name);
  for (const [name, clues] of Object.entries(puzzle.clues)) {
    const locate = (clue: Clue, index: number) => where.clue?.(name, clue, index) ?? where.puzzle;
    if (names.includes(name)) placeClues(layers[names.indexOf(name)], clues, puzzle, locate);
    else if (clues.length > 0) throw lacking(usual, "clues called", name, names, locate(clues[0], 0));
  }
  return puzzle;
}
