// A puzzle's clues as marks.

import { lettered } from "../../base/english.ts";
import type { Genre, GenreLayer } from "../../board/genre.ts";
import { hasFigure } from "../../board/look.ts";
import { cell, outside, type Place, parsePlace } from "../../board/place.ts";
import type { BoardPuzzle, Clue } from "../../board/puzzle.ts";
import type { Board, Mark, Sketch } from "../scene.ts";
import { answerSketch, clueSketch, looksOf } from "./sketch.ts";

function givenSketch(answer: GenreLayer, { value = 1 }: Clue): Sketch {
  const [field] = answer.fields;
  const number = field.type === "enum" && typeof value === "string" ? field.members.indexOf(value) : value;
  if (typeof number !== "number" || number < 0) return { look: "text:?" };
  return answerSketch(answer, number) ?? { look: "cross" };
}

/** Kakuro's top row and left column are blocks from end to end, if any of them holds a sum. */
function rimOfBlocks({ width, height }: BoardPuzzle): Mark {
  const along = (side: "top" | "left", length: number) => Array.from({ length }, (_, index) => outside(side, index));
  return { look: "sums", at: [cell(-1, -1), ...along("top", width), ...along("left", height)] };
}

/** A tag is a told value in a group's first cell, or else a letter in all its cells that tells it from the others. */
function withTag(layer: GenreLayer, mark: Mark, index: number): Mark[] {
  if (!hasFigure(mark.look, "tag")) return [mark];
  const body = { ...mark, look: mark.look.replace(/\btag\b/, "") };
  if (layer.fields.length === 0) return [body, { look: "tag", at: mark.at, texts: [lettered(index).toLowerCase()] }];
  const isTold = mark.texts?.some((text) => text && text !== "?");
  return isTold ? [body, { ...mark, look: "tag", at: mark.at.slice(0, 1) }] : [body];
}

export function clueMarks(genre: Genre, puzzle: BoardPuzzle): Mark[] {
  const placesOf = (names: string[]) => names.flatMap((name): Place | [] => parsePlace(name, puzzle) ?? []);
  const drawn = (genre.drawings ?? []).map(({ look, at }): Mark => ({ look, at: placesOf(at) }));
  const clued = genre.layers.flatMap((layer) => {
    const clues = layer.role === "clue" && Object.hasOwn(puzzle.clues, layer.name) ? puzzle.clues[layer.name] : [];
    const answer = layer.looks.length === 0 && genre.layers.find(({ name }) => name === layer.gives);
    const marks = clues.flatMap((clue, index) => {
      const sketch = answer ? givenSketch(answer, clue) : clueSketch(layer, clue.value);
      return withTag(layer, { ...sketch, at: placesOf(clue.at) }, index);
    });
    const needsRim = layer.on === "outside" && marks.some(({ look }) => hasFigure(look, "sums"));
    return needsRim ? [rimOfBlocks(puzzle), ...marks] : marks;
  });
  return [...drawn, ...clued];
}

/** The ships to be found, if the answer is ships and an option lists their lengths. */
export function fleetOf(genre: Genre, puzzle: BoardPuzzle): Board[] {
  const hasShips = genre.layers.some((layer) => layer.role === "answer" && hasFigure(looksOf(layer)[0], "ship"));
  const lengths = Object.values({ ...genre.options, ...puzzle.options }).find(Array.isArray);
  if (!hasShips || !lengths?.length) return [];
  const width = Math.max(2 * puzzle.width, ...lengths);
  let [row, column] = [0, 0];
  const at = lengths.flatMap((length: number) => {
    if (column + length > width) [row, column] = [row + 2, 0];
    column += length + 1;
    return Array.from({ length }, (_, part) => cell(row, column - 1 - length + part));
  });
  return [{ type: "board", grid: "bare", width, height: row + 1, marks: [{ look: "ship", at }] }];
}
