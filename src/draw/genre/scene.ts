// A puzzle of any genre as a scene, from what its rules file declares.

import { type Genre, type GenreLayer, solutionPartOf } from "../../board/genre.ts";
import { cell, type Place, placeName, type Size, sideOf } from "../../board/place.ts";
import type { BoardPuzzle, BoardSolution } from "../../board/puzzle.ts";
import type { Fact } from "../../model/model.ts";
import { placeNamed } from "../highlight.ts";
import { DIFFERS, DOUBT, type Entries, entryMarks, type Slot } from "../marks.ts";
import type { Board, Mark, Scene } from "../scene.ts";
import { clueMarks, fleetOf } from "./clues.ts";
import { answerSketch, boxesOf, gridOf, valuesOf } from "./sketch.ts";

interface GenreView {
  solution?: BoardSolution;
  other?: BoardSolution;
  facts?: readonly Fact[];
  entries?: Entries;
}

/** A place of an answer layer, and how to read its value from a solution. */
interface Site {
  at: Place;
  valueIn(solution: BoardSolution): number;
}

function sitesOf(layer: GenreLayer, size: Size): Site[] {
  const { width, height } = size;
  const part = solutionPartOf(layer);
  const table = (rows: number, columns: number, site: (row: number, column: number) => Site) =>
    Array.from({ length: rows * columns }, (_, at) => site(Math.floor(at / columns), at % columns));
  if (part === "cells") {
    return table(height, width, (row, column) => ({
      at: cell(row, column),
      valueIn: ({ cells }) => cells?.[row][column] ?? 0,
    }));
  }
  const side = (key: "h" | "v", row: number, column: number, at: Place): Site => ({
    at,
    valueIn: (solution) => Number(solution[part]?.[key][row][column] ?? 0),
  });
  const sites = [
    ...table(height + 1, width, (row, column) =>
      side(
        "h",
        row,
        column,
        row < height ? sideOf(cell(row, column), "top", size) : sideOf(cell(row - 1, column), "bottom", size),
      ),
    ),
    ...table(height, width + 1, (row, column) =>
      side(
        "v",
        row,
        column,
        column < width ? sideOf(cell(row, column), "left", size) : sideOf(cell(row, column - 1), "right", size),
      ),
    ),
  ];
  const isRim = (at: Place) =>
    at.on === "side" && { top: at.row === 0, left: at.column === 0, bottom: true, right: true }[at.side];
  return layer.rim === undefined ? sites : sites.filter(({ at }) => !isRim(at));
}

/** The places of an answer layer that are given from the start, or hold no answer. */
function takenPlaces(genre: Genre, puzzle: BoardPuzzle, layer: GenreLayer): Set<string> {
  const layers = genre.layers.filter(({ name, gives }) => gives === layer.name || layer.except?.includes(name));
  const isTold = (gives: string | undefined, value: unknown) => gives === undefined || value !== "?";
  return new Set(
    layers.flatMap(({ name, gives }) =>
      (puzzle.clues[name] ?? []).flatMap(({ at, value }) => (isTold(gives, value) ? at : [])),
    ),
  );
}

function solutionMarks(layer: GenreLayer, sites: Site[], solution: BoardSolution, other = solution): Mark[] {
  const differing = new Set(sites.filter(({ valueIn }) => valueIn(solution) !== valueIn(other)));
  const marks = sites.flatMap((site): Mark | [] => {
    const sketch = answerSketch(layer, site.valueIn(solution));
    return sketch ? { ...sketch, at: [site.at], tone: differing.has(site) ? "differs" : "answer" } : [];
  });
  return [...marks, { ...DIFFERS, at: [...differing].map(({ at }) => at) }];
}

export function genreBoard(
  genre: Genre,
  puzzle: BoardPuzzle,
  { solution, other, facts, entries = [] }: GenreView = {},
): Board {
  const { width, height } = puzzle;
  const answers = genre.layers.filter(({ role }) => role === "answer");
  const taken = new Map(answers.map((layer) => [layer, takenPlaces(genre, puzzle, layer)]));
  const openSites = (layer: GenreLayer) =>
    sitesOf(layer, puzzle).filter(({ at }) => !taken.get(layer)?.has(placeName(at)));
  const slotOf = (name: string): Slot | undefined => {
    const at = placeNamed(name, puzzle);
    const note = genre.layers.find((layer) => layer.role === "note" && name.startsWith(`${layer.name}(`));
    const layer = note ?? (at && placeName(at) === name ? answers.find(({ on }) => on === `${at.on}s`) : undefined);
    if (!at || !layer || taken.get(layer)?.has(name)) return undefined;
    const sketch = (value: unknown) => answerSketch(layer, Number(value));
    return { at, values: valuesOf(layer), sketch, pencil: (value) => sketch(value)?.texts?.[0] ?? "·" };
  };
  const marks = [
    ...clueMarks(genre, puzzle),
    ...entryMarks(facts ? [{ facts, tone: "answer" }, ...entries] : entries, slotOf),
  ];
  if (facts) {
    const isSettling = (fact: Fact) => "is" in fact || slotOf(fact.name)?.values.length === 2;
    const settled = new Set(facts.filter(isSettling).map(({ name }) => name));
    marks.push({
      ...DOUBT,
      at: answers.flatMap(openSites).flatMap(({ at }) => (settled.has(placeName(at)) ? [] : at)),
    });
  }
  const solved = solution ? answers.flatMap((layer) => solutionMarks(layer, openSites(layer), solution, other)) : [];
  return {
    type: "board",
    width,
    height,
    grid: gridOf(genre),
    boxes: boxesOf(genre, puzzle),
    marks: [...marks, ...solved].filter(({ at }) => at.length > 0),
  };
}

export function genreScene(genre: Genre, puzzle: BoardPuzzle, view: GenreView = {}): Scene {
  const isBare = !view.solution && !view.facts && !view.entries;
  const credit = isBare && puzzle.author ? [{ type: "lines" as const, lines: [`by ${puzzle.author}`] }] : [];
  return {
    title: puzzle.title,
    parts: [genreBoard(genre, puzzle, view), ...(isBare ? fleetOf(genre, puzzle) : []), ...credit],
  };
}
