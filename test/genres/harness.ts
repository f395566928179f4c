// Compares a genre's rules file with a plain checker, on whole sets of solutions of tiny boards.
import { expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { answer } from "../../src/api/verbs/answer.ts";
import { Random } from "../../src/base/random.ts";
import { pencilKit } from "../../src/kits/pencil/kit.ts";
import { validated } from "../../src/kits/pencil/validate.ts";

export const range = (length) => Array.from({ length }, (_, index) => index);

/** Rows and columns count from 0. */
export const nameOf = (row, column) => `r${row + 1}c${column + 1}`;

/** The `[row, column]` in a name such as `r3c4` or `r3c4:top`. */
export const positionOf = (name) => name.match(/\d+/g).map((number) => number - 1);

/** Every `[row, column]`. */
export const cellsOf = ({ width, height }) => range(width * height).map((at) => [Math.floor(at / width), at % width]);

export function neighboursOf([row, column], { width, height }) {
  const near = [
    [row - 1, column],
    [row + 1, column],
    [row, column - 1],
    [row, column + 1],
  ];
  return near.filter(([r, c]) => r >= 0 && c >= 0 && r < height && c < width);
}

/** The groups of `nodes` that `next(node)` joins. Nodes are compared as text. */
export function piecesOf(nodes, next) {
  const left = new Set(nodes.map(String));
  return nodes.flatMap((node) => {
    if (!left.delete(String(node))) return [];
    const piece = [node];
    for (const one of piece) piece.push(...next(one).filter((near) => left.delete(String(near))));
    return [piece];
  });
}

/** Every list whose item at each index is one of `choices[index]`. */
export function* everyChoice(choices) {
  const picks = choices.map(() => 0);
  for (let moved = 0; moved >= 0; ) {
    yield picks.map((pick, at) => choices[at][pick]);
    moved = picks.findLastIndex((pick, at) => pick + 1 < choices[at].length);
    if (moved >= 0) picks.fill(0, moved + 1)[moved]++;
  }
}

const rowsOf = (list, width, height) => range(height).map((row) => list.slice(row * width, (row + 1) * width));

/** Every table of these values, for a solution's `cells`. `values` may be a function of the row and the column. */
export function* everyGrid(size, values = [0, 1]) {
  const choices = cellsOf(size).map(([row, column]) => (Array.isArray(values) ? values : values(row, column)));
  for (const list of everyChoice(choices)) yield rowsOf(list, size.width, size.height);
}

/** Every `{h, v}`, for a solution's `lines` or `borders`. `rim` has the values that the rim's sides may take. */
export function* everySides({ width, height }, { values = [0, 1], rim = values } = {}) {
  const level = cellsOf({ width, height: height + 1 }).map(([row]) => (row % height === 0 ? rim : values));
  const upright = cellsOf({ width: width + 1, height }).map(([, column]) => (column % width === 0 ? rim : values));
  for (const list of everyChoice([...level, ...upright])) {
    const digits = list.join("");
    yield { h: rowsOf(digits, width, height + 1), v: rowsOf(digits.slice(level.length), width + 1, height) };
  }
}

/** Clues at about this share of the cells, each with the value that `valueAt(row, column)` gives. */
export function scattered(random, size, share, valueAt = (_row, _column) => undefined) {
  const chosen = cellsOf(size).filter(() => random.below(100) < share * 100);
  return chosen.map(([row, column]) => ({ at: [nameOf(row, column)], value: valueAt(row, column) }));
}

/** The board cut into this many regions, as clues. */
export function randomRegions(random, size, count) {
  const cells = cellsOf(size);
  const owner = new Map(range(count).map((region) => [String(cells.splice(random.below(cells.length), 1)[0]), region]));
  while (cells.length > 0) {
    const at = random.below(cells.length);
    const owned = neighboursOf(cells[at], size).filter((near) => owner.has(String(near)));
    if (owned.length > 0)
      owner.set(String(cells.splice(at, 1)[0]), owner.get(String(owned[random.below(owned.length)])));
  }
  const cellsIn = (region) => cellsOf(size).filter((cell) => owner.get(String(cell)) === region);
  return range(count).map((region) => ({ at: cellsIn(region).map(([row, column]) => nameOf(row, column)) }));
}

export const ask = (verb, puzzle, options = {}, request = {}) =>
  answer(verb, pencilKit, validated({ options: {}, clues: {}, ...puzzle }), createContext(options), request);

const asSet = (solutions) =>
  solutions.map(({ cells, lines, borders }) => JSON.stringify([cells, lines, borders])).sort();

/**
 * `puzzle(random)` makes a tiny puzzle: its width, height, clues and any options. `candidates(puzzle)` lists solutions,
 * among which are all the right ones, and `isSolution(puzzle, candidate)` is the plain checker.
 */
export function testGenre(genre, { puzzle: make, candidates, isSolution, rounds = 20 }) {
  test(`${genre} has the solutions that a plain checker finds`, async () => {
    const random = new Random(1);
    let solvable = 0;
    for (let round = 0; round < rounds; round++) {
      const puzzle = { genre, options: {}, ...make(random) };
      const expected = [];
      for (const candidate of candidates(puzzle)) if (isSolution(puzzle, candidate)) expected.push(candidate);
      const { solutions } = await ask("solve", puzzle, { all: true });
      expect(asSet(solutions), JSON.stringify(puzzle)).toEqual(asSet(expected));
      if (expected.length === 0) continue;
      solvable++;
      // Another engine goes first when two solutions are enough.
      const { status } = await ask("check", puzzle);
      expect(status, JSON.stringify(puzzle)).toBe(expected.length === 1 ? "unique" : "multiple");
    }
    expect(solvable, "puzzles that have a solution").toBeGreaterThanOrEqual(rounds / 5);
  });
}
