// Changes to a puzzle's clues, for any layer that a genre declares.
import { orError, PuzzleError } from "../../src/base/errors.ts";
import { holdsGroups, placeClues } from "../../src/board/clues.ts";
import { clueLayersOf, type Genre, type GenreLayer } from "../../src/board/genre.ts";
import { piecesOf } from "../../src/board/neighbours.ts";
import { cellName, parseCell, parsePlace, placeName, type Size } from "../../src/board/place.ts";
import type { BoardPuzzle, Clue } from "../../src/board/puzzle.ts";
import type { Design } from "./design.ts";

export type Told = Pick<Clue, "value">;

export const cluesOn = ({ clues }: BoardPuzzle, { name }: GenreLayer): Clue[] =>
  Object.hasOwn(clues, name) ? clues[name] : [];

export const countOf = ({ clues }: BoardPuzzle) => Object.values(clues).flat().length;

function withClues(puzzle: BoardPuzzle, { name }: GenreLayer, clues: Clue[]): BoardPuzzle {
  const { [name]: _, ...others } = puzzle.clues;
  return { ...puzzle, clues: clues.length > 0 ? { ...others, [name]: clues } : others };
}

/** A cell that holds no answer can show no given, and can be only one sort of block. */
function rivalsOf(genre: Genre, layer: GenreLayer): GenreLayer[] {
  const clues = clueLayersOf(genre).filter(({ on }) => on === "cells");
  return genre.layers.flatMap(({ name, except = [] }) => {
    const exclusive = clues.filter((other) => other.gives === name || except.includes(other.name));
    return exclusive.some((other) => other.name === layer.name) ? exclusive : [];
  });
}

/** Puts this clue at each of the places or, without one, empties them. */
export function withPlaced({ puzzle, genre }: Design, layer: GenreLayer, names: readonly string[], told?: Told) {
  const without = (from: BoardPuzzle, one: GenreLayer) =>
    withClues(
      from,
      one,
      cluesOn(from, one).filter(({ at }) => !names.includes(at[0])),
    );
  if (!told) return without(puzzle, layer);
  const cleared = [layer, ...rivalsOf(genre, layer)].reduce(without, puzzle);
  return withClues(cleared, layer, [...cluesOn(cleared, layer), ...names.map((name) => ({ at: [name], ...told }))]);
}

/** Gives a clue another value or, without one, takes it away. */
export function withReplaced(puzzle: BoardPuzzle, layer: GenreLayer, clue: Clue, told?: Told): BoardPuzzle {
  const changed = told ? [{ at: clue.at, ...told }] : [];
  return withClues(
    puzzle,
    layer,
    cluesOn(puzzle, layer).flatMap((other) => (other === clue ? changed : other)),
  );
}

/** A region is in one piece, so one that was cut becomes several. The first keeps the value. */
function parted({ at, ...told }: Clue, size: Size): Clue[] {
  const ascending = (a: number, b: number) => a - b;
  const cells = at.map((name) => parseCell(name, size) as number).sort(ascending);
  return piecesOf(cells, size).map((piece, index) => ({
    at: piece.sort(ascending).map((cell) => cellName(cell, size.width)),
    ...(index === 0 && told),
  }));
}

/** Takes these cells out of the layer's regions or cages. A line that passes through one goes whole. */
export function withoutCells(puzzle: BoardPuzzle, layer: GenreLayer, names: readonly string[]): BoardPuzzle {
  const kept = cluesOn(puzzle, layer).flatMap((clue) => {
    const at = clue.at.filter((name) => !names.includes(name));
    if (at.length === clue.at.length) return clue;
    if (at.length === 0 || layer.on === "lines") return [];
    return layer.on === "regions" ? parted({ ...clue, at }, puzzle) : { ...clue, at };
  });
  return withClues(puzzle, layer, kept);
}

/** A new group of these cells, or `grown` with them added. It comes last in its layer. */
export function withGroup(puzzle: BoardPuzzle, layer: GenreLayer, names: readonly string[], grown?: Clue) {
  const rest = grown ? withReplaced(puzzle, layer, grown) : puzzle;
  const before = grown?.at ?? [];
  const at = layer.on === "lines" ? [...before.slice(0, -1), ...names] : [...new Set([...before, ...names])];
  if (layer.on !== "regions") return withClues(rest, layer, [...cluesOn(rest, layer), { ...grown, at }]);
  const others = cluesOn(withoutCells(rest, layer, at), layer);
  return withClues(rest, layer, [...others, ...parted({ ...grown, at }, puzzle)]);
}

/** After a change of size or options: only the clues, and the parts of groups, that still fit. */
export function refitted({ puzzle, genre }: Design): BoardPuzzle {
  return clueLayersOf(genre).reduce((fitted, layer) => {
    const all = cluesOn(puzzle, layer);
    const fits = (clue: Clue) => !(orError(() => placeClues(layer, [clue], puzzle)) instanceof PuzzleError);
    const clues = all.flatMap((clue) => {
      const at = clue.at.flatMap((name) => parsePlace(name, puzzle) ?? []).map(placeName);
      if (at.length === 0 || (layer.on === "lines" && at.length < clue.at.length)) return [];
      const pieces = layer.on === "regions" ? parted({ ...clue, at }, puzzle) : [{ ...clue, at }];
      return pieces.flatMap((piece) => (fits(piece) ? piece : holdsGroups(layer.on) ? { at: piece.at } : []));
    });
    return withClues(fitted, layer, clues);
  }, puzzle);
}
