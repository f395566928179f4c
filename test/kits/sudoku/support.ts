import { readFileSync } from "node:fs";
import { createContext } from "../../../src/api/context.ts";
import { answer } from "../../../src/api/verbs/answer.ts";
import { PuzzleError } from "../../../src/base/errors.ts";
import { intake } from "../../../src/base/intake.ts";
import { Random } from "../../../src/base/random.ts";
import { sudokuKit } from "../../../src/kits/sudoku/kit.ts";
import { BOX_HEIGHTS, cellsToText, usualSymbols } from "../../../src/kits/sudoku/puzzle.ts";
import { geometryOf } from "../../../src/reason/sudoku/geometry.ts";
import { sharedPath } from "../../support/needs.ts";

export const LINE = ".7.3.85..5.....6.7.9.5....192.6..1.3.6...92..7.8....9....87........3.......2....8";
export const SOLVED = "476318529581492637392567841924685173163749285758123496219876354845931762637254918";

export async function readAll(data, options = {}, hooks = {}) {
  return [...(await sudokuKit.codec.read(intake(data), createContext(options, undefined, hooks)))];
}

export async function readOne(data, options = {}) {
  const [puzzle, second] = await readAll(data, options);
  if (puzzle instanceof PuzzleError) throw puzzle;
  if (second) throw new Error("more than one puzzle was read");
  return puzzle;
}

export const textOf = (puzzle) =>
  puzzle instanceof PuzzleError ? `error on line ${puzzle.line}` : cellsToText(puzzle.givens, puzzle.symbols);

export const ask = (verb, puzzle, options = {}) => answer(verb, sudokuKit, puzzle, createContext(options));

const untuned = { ...sudokuKit, search: undefined };
export const askModel = (verb, puzzle, options = {}) => answer(verb, untuned, puzzle, createContext(options));

export const sharedText = (path) => readFileSync(sharedPath(`data/sudoku/${path}`), "utf8");
export const sharedRows = (path) =>
  sharedText(path)
    .trim()
    .split("\n")
    .map((line) => line.split(/[ \t]/));

/** A patterned solution with a share of its cells kept, and perhaps one changed to a value that no peer shows. */
export function partGrid(size, seed, share, spoilt = false) {
  const random = new Random(seed);
  const geometry = geometryOf({ size, boxHeight: BOX_HEIGHTS[size] });
  const { boxHeight, boxWidth, peers } = geometry;
  const values = random.shuffle(Array.from({ length: size }, (_, index) => index + 1));
  const givens = Uint8Array.from({ length: size * size }, (_, cell) => {
    const row = geometry.rowOf(cell);
    const shift = (row % boxHeight) * boxWidth + Math.floor(row / boxHeight);
    return random.fraction() < share ? values[(shift + cell) % size] : 0;
  });
  for (let tries = spoilt ? 3 : 0; tries > 0; tries--) {
    const cell = random.below(givens.length);
    givens[cell] = values.find((value) => peers[cell].every((peer) => givens[peer] !== value)) ?? 0;
  }
  return { size, boxHeight, symbols: usualSymbols(size), givens };
}
