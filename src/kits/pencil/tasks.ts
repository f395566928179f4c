// Work that the genres' screens have done in a worker.
import { intake } from "../../base/intake.ts";
import { type Genre, rulesInWords } from "../../board/genre.ts";
import type { BoardPuzzle } from "../../board/puzzle.ts";
import { genreBoard, genreScene } from "../../draw/genre/scene.ts";
import type { Context } from "../kit.ts";
import { housesOf } from "./houses.ts";
import { builtInGenres } from "./listing.ts";
import { exampleOf, readPuzzles } from "./read.ts";
import { genreOf, modelOf } from "./rules.ts";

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
