// Work that the genres' screens have done in a worker.
import { PuzzleError } from "../../base/errors.ts";
import { intake } from "../../base/intake.ts";
import { type Genre, rulesInWords } from "../../board/genre.ts";
import type { BoardPuzzle, OptionValue } from "../../board/puzzle.ts";
import { genreBoard, genreScene } from "../../draw/genre/scene.ts";
import type { Context } from "../kit.ts";
import { housesOf } from "./houses.ts";
import { builtInGenres } from "./listing.ts";
import { exampleOf, inRulesFile, readPuzzles } from "./read.ts";
import { genreOf, modelOf } from "./rules.ts";
import { SOURCES } from "./sources.generated.ts";
import { optionIn } from "./text/body.ts";
import { validated } from "./validate.ts";
import { writePuzzle } from "./write.ts";

/** What it takes to play a puzzle: its picture, and the places of each answer and note layer. */
export function table(context: Context, puzzle: BoardPuzzle) {
  const genre = genreOf(puzzle);
  const model = modelOf(puzzle, context, { withHints: true });
  const layers = model.board.layers.map(({ layer, slots }) => ({
    layer,
    sites: slots.map(({ name, place }) => ({ name, at: place })),
  }));
  return {
    genre,
    layers,
    houses: housesOf(model),
    rules: rulesInWords(genre, puzzle),
    parts: genreScene(genre, puzzle).parts,
  };
}

/** Each built-in genre, with its example and a picture of that. */
export function catalogue(context: Context) {
  return builtInGenres().map((genre: Genre) => {
    const text = exampleOf({ genre: genre.name });
    const [puzzle] = [...readPuzzles(intake(text), context)] as BoardPuzzle[];
    return { genre, text, board: genreBoard(genreOf(puzzle), puzzle) };
  });
}

/** The genre as it is for this puzzle's size and options. Throws if it cannot have them. */
export const genreFor = (_: Context, puzzle: BoardPuzzle) => genreOf(validated({ ...puzzle, clues: {} }));

/** What is typed for an option, as a value of the kind that `usual` is. */
export function optionTyped(_: Context, name: string, text: string, usual: OptionValue): OptionValue {
  const value = optionIn(text, usual);
  if (value !== undefined) return value;
  throw new PuzzleError(`${name} cannot be "${text}"`, { fix: `give such as ${[usual].flat().join(" ")}` });
}

/** The puzzle that a rules file stands for. Its rules are run on it, so that their faults are found as they are typed. */
export function draft(context: Context, source: string): BoardPuzzle {
  const puzzle = inRulesFile(intake(source), context);
  if (puzzle instanceof PuzzleError) throw puzzle;
  modelOf(puzzle, context, { withHints: true });
  return puzzle;
}

/** Rules files to start from, each with its example, and the shared rules with what they define. */
export function shelf(context: Context) {
  const genres = builtInGenres().map(({ name, title }) => {
    const [puzzle] = [...readPuzzles(intake(exampleOf({ genre: name })), context)] as BoardPuzzle[];
    return { title, source: String(writePuzzle(puzzle, "snt").data) };
  });
  const shared = [...SOURCES].filter(([path]) => path.startsWith("rules/")).map(([path, source]) => ({ path, source }));
  return { genres, shared };
}
