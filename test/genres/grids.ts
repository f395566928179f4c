// What the plain checkers of answers on cells share.
import { cellsOf, everyGrid, nameOf, positionOf, range } from "./harness.ts";

/** A layer's values by the name of their place. */
export const cluesAt = (puzzle, layer) => new Map((puzzle.clues[layer] ?? []).map(({ at, value }) => [at[0], value]));

export const fits = (told, value) => told === "?" || told === null || told === value;

export const valuesAt = (positions, cells) => positions.map(([row, column]) => cells[row][column]);

export const aroundOf = ([row, column], size) =>
  cellsOf(size).filter(([r, c]) => Math.max(Math.abs(r - row), Math.abs(c - column)) === 1);

/** The rows, and the columns. */
export const linesOf = (cells) => [cells, cells[0].map((_, column) => cells.map((row) => row[column]))];

/** The values that are seen from a place outside, nearest first. */
export function lineFrom(place, cells) {
  const line = linesOf(cells)[place.includes(":c") ? 1 : 0][positionOf(place)[0]];
  return /^(top|left)/.test(place) ? line : line.toReversed();
}

export function outsideClues(random, { width, height }, share, value) {
  const places = [
    ...range(width).flatMap((index) => [`top:c${index + 1}`, `bottom:c${index + 1}`]),
    ...range(height).flatMap((index) => [`left:r${index + 1}`, `right:r${index + 1}`]),
  ];
  return places.filter(() => random.below(100) < share * 100).map((place) => ({ at: [place], value: value() }));
}

/** Every solution of these values that keeps the given numbers, with 0 at the clues of the layer `except`. */
export function* cellGrids(puzzle, values, except?) {
  const [blocks, givens] = [cluesAt(puzzle, except), cluesAt(puzzle, "given")];
  function choices(row, column) {
    const given = givens.get(nameOf(row, column));
    if (blocks.has(nameOf(row, column))) return [0];
    return typeof given === "number" ? [given] : values;
  }
  for (const cells of everyGrid(puzzle, choices)) yield { cells };
}
