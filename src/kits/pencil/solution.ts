// A solution's shape, to and from facts.
import { counted } from "../../base/english.ts";
import { PuzzleError, type Place as TextPlace } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import { type GenreLayer, solutionPartOf } from "../../board/genre.ts";
import { cell, type Place, parsePlace, placeName, type Size, sideOf } from "../../board/place.ts";
import type { BoardPuzzle, BoardSolution } from "../../board/puzzle.ts";
import type { Fact, Values } from "../../model/model.ts";
import { genreOf } from "./rules.ts";

const UNKNOWN = [null, undefined, ".", "?", "_"];

const table = <Item>(height: number, width: number, make: (row: number, column: number) => Item) =>
  Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => make(row, column)));

export const answerLayers = (puzzle: BoardPuzzle): GenreLayer[] =>
  genreOf(puzzle).layers.filter(({ role }) => role === "answer");

/** The places of each table of a solution, row by row. */
function placeTables(size: Size): Record<"cells" | "h" | "v", Place[][]> {
  const { width, height } = size;
  return {
    cells: table(height, width, cell),
    h: table(height + 1, width, (row, column) => sideOf(cell(row - 1, column), "bottom", size)).with(
      0,
      table(1, width, (_, column) => sideOf(cell(0, column), "top", size))[0],
    ),
    v: table(height, width + 1, (row, column) =>
      column === 0 ? sideOf(cell(row, 0), "left", size) : sideOf(cell(row, column - 1), "right", size),
    ),
  };
}

export function solutionOf(puzzle: BoardPuzzle, values: Values): BoardSolution {
  const { cells, h, v } = placeTables(puzzle);
  const solution: BoardSolution = {};
  for (const layer of answerLayers(puzzle)) {
    const valueAt = (place: Place) => Number(values[placeName(place)] ?? layer.rim ?? 0);
    const digits = (rows: Place[][]) => rows.map((row) => row.map(valueAt).join(""));
    const part = solutionPartOf(layer);
    if (part === "cells") solution.cells = cells.map((row) => row.map(valueAt));
    else solution[part] = { h: digits(h), v: digits(v) };
  }
  return solution;
}

/** A row as text has a character for each place, unless spaces part them. */
function marksIn(row: unknown, width: number): unknown[] {
  if (typeof row !== "string") return Array.isArray(row) ? row : [row];
  const words = row.trim().split(/[\s,]+/);
  return words.length === 1 && width > 1 ? [...words[0]] : words;
}

function factsInTable(data: unknown, places: Place[][], what: string, where: TextPlace): (Fact & { is: number })[] {
  if (data === undefined || data === null) return [];
  const fail = (cause: string): never => {
    const fix = `give ${counted(places.length, "row")} of ${counted(places[0].length, "number")}, with . for an unknown`;
    throw new PuzzleError(`the answer's ${what} ${cause}`, { ...where, fix });
  };
  const rows: unknown[] = Array.isArray(data) ? data : fail("are not a list of rows");
  if (rows.length !== places.length) fail(`have ${counted(rows.length, "row")}`);
  return rows.flatMap((row, index) => {
    const marks = row === null ? places[index].map(() => null) : marksIn(row, places[index].length);
    if (marks.length !== places[index].length) fail(`have ${counted(marks.length, "value")} in row ${index + 1}`);
    return marks.flatMap((mark, column) => {
      if (UNKNOWN.includes(mark as string)) return [];
      const is = typeof mark === "boolean" || /^-?\d+$/.test(String(mark)) ? Number(mark) : undefined;
      const name = placeName(places[index][column]);
      return { name, is: is ?? fail(`have ${JSON.stringify(mark)} at ${name}`) };
    });
  });
}

/** The places of a layer that hold no answer: its blocks, or its rim. */
function fixedPlaces(puzzle: BoardPuzzle, layer: GenreLayer): Set<string> {
  const blocks = (layer.except ?? []).flatMap((name) => puzzle.clues[name] ?? []).flatMap(({ at }) => at);
  const { h, v } = placeTables(puzzle);
  const rim = layer.rim === undefined ? [] : [h[0], h[puzzle.height], ...v.map((row) => [row[0], row[puzzle.width]])];
  return new Set([...blocks.map((name) => parsePlace(name, puzzle) as Place), ...rim.flat()].map(placeName));
}

/** The facts in something shaped like a solution. Bare rows are its cells. */
export function factsInSolution(puzzle: BoardPuzzle, data: unknown, where: TextPlace = {}): Fact[] {
  const layers = answerLayers(puzzle);
  const parts = layers.map(solutionPartOf);
  const isBareSides = isRecord(data) && ("h" in data || "v" in data);
  const answer = isRecord(data) && !isBareSides ? data : { [isBareSides ? parts[parts.length - 1] : "cells"]: data };
  const stray = Object.keys(answer).find((key) => !parts.some((part) => part === key));
  if (stray !== undefined) {
    throw new PuzzleError(`a ${puzzle.genre} answer has no ${stray}`, { ...where, fix: `give ${parts.join(" and ")}` });
  }
  const places = placeTables(puzzle);
  return layers.flatMap((layer, at) => {
    const [part, given] = [parts[at], answer[parts[at]] ?? undefined];
    const sides = isRecord(given) ? given : { h: given && false };
    const facts =
      part === "cells"
        ? factsInTable(given, places.cells, part, where)
        : (["h", "v"] as const).flatMap((key) => factsInTable(sides[key], places[key], `${part}.${key}`, where));
    const fixed = fixedPlaces(puzzle, layer);
    return facts.filter(({ name, is }) => !fixed.has(name) || is !== (layer.rim ?? 0));
  });
}
