import type { Genre } from "../../board/genre.ts";
import { type FigureName, parseLook } from "../../board/look.ts";
import { cell, sideOf } from "../../board/place.ts";
import type { BoardPuzzle } from "../../board/puzzle.ts";
import type { Board, Mark } from "../scene.ts";
import { clueSketch, looksOf } from "./sketch.ts";

/** Figures that do not explain themselves. */
const PICTURES: readonly FigureName[] = ["star", "bulb", "tent", "tree", "mine", "water", "maximum", "minimum"];
/** In cells. */
const WIDTH = 18;
const LETTER_WIDTH = 0.42;

/** The pictures and lines that a puzzle uses, each beside its name. Undefined if it has none. */
export function keyOf(genre: Genre, puzzle: BoardPuzzle): Board | undefined {
  const used = genre.layers.flatMap((layer) => {
    const clues = layer.role === "clue" && !layer.gives ? (puzzle.clues[layer.name] ?? []) : [];
    const looks = layer.role === "answer" ? looksOf(layer) : clues.map(({ value }) => clueSketch(layer, value).look);
    return [...new Set(looks)].map((look) => ({ layer, look }));
  });
  const marks: Mark[] = [];
  const size = { width: WIDTH, height: Number.POSITIVE_INFINITY };
  let [row, column] = [0, 0];
  for (const { layer, look } of used) {
    const [figure] = parseLook(look).figures;
    const isLine = layer.on === "lines";
    if (!figure || figure.name === "ray" || !(isLine || PICTURES.includes(figure.name))) continue;
    const layerName = layer.name
      .replace(/(?<=[a-z])[A-Z]|_/g, " $&")
      .replaceAll("_", "")
      .toLowerCase();
    const name = !isLine ? figure.name : figure.colour ? `${figure.colour} line (${layerName})` : layerName;
    const length = !isLine ? 1 : figure.name === "pill" ? 3 : 2;
    const room = length + Math.ceil(name.length * LETTER_WIDTH) + 1;
    if (column > 0 && column + room > WIDTH) [row, column] = [row + 1, 0];
    const at = Array.from({ length }, (_, step) => cell(row, column + step));
    marks.push(
      { look: look.replace(/\btag\b/, ""), at },
      { look: "word", at: [sideOf(at[length - 1], "right", size)], texts: [name] },
    );
    column += room;
  }
  return marks.length > 0
    ? { type: "board", grid: "bare", width: row > 0 ? WIDTH : column - 1, height: row + 1, marks }
    : undefined;
}
