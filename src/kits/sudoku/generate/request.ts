import { PuzzleError } from "../../../base/errors.ts";
import { parseSize } from "../../../board/size.ts";
import { parseSymmetry, symmetricGroups } from "../../../board/symmetry.ts";
import { LEVELS, type Level } from "../../../reason/step.ts";
import type { Technique } from "../../../reason/sudoku/catalogue.ts";
import type { CommonOptions } from "../../options.ts";
import { boxHeightFor, chosenSymbols, listedSymbols } from "../formats/symbols.ts";
import type { SudokuOptions } from "../options.ts";
import { type Shape, SIZES, usualSymbols } from "../puzzle.ts";
import { techniqueNamed } from "../techniques/names.ts";

/** The options of `generate`, checked. */
export interface Request extends Shape {
  symbols: string;
  groups: number[][];
  difficulty?: Level;
  /** No given is taken away that would leave fewer. */
  leastGivens: number;
  /** For a number of givens that was asked for: how many are still about that. */
  mostGivens?: number;
  /** A technique, and the lowest level of a puzzle that needs it. */
  needs?: Technique & { level: Level };
}

function sizeOf(option: number | string): number {
  const size = parseSize(option);
  if (size && size.width === size.height && SIZES.includes(size.width)) return size.width;
  throw new PuzzleError(`a Sudoku cannot be of size ${option}`, { fix: `use --size with one of ${SIZES.join(", ")}` });
}

/** The share of its cells that a newspaper's easy puzzle gives: 36 of 81. */
const GENTLE_SHARE = 4 / 9;

function leastGivensOf({ givens, difficulty, needs }: CommonOptions & SudokuOptions, size: number): number {
  const cells = size * size;
  if (givens === undefined) return difficulty === "easy" && needs === undefined ? Math.round(cells * GENTLE_SHARE) : 0;
  if (givens < cells) return givens;
  throw new PuzzleError(`${givens} givens leave nothing to solve in a grid of ${cells} cells`, {
    fix: `ask for fewer, such as --givens ${Math.round(cells * GENTLE_SHARE)}`,
  });
}

export function requestOf(options: CommonOptions & SudokuOptions): Request {
  const { difficulty } = options;
  const size = sizeOf(options.size ?? listedSymbols(options.symbols)?.length ?? 9);
  const needs = options.needs === undefined ? undefined : techniqueNamed(options.needs);
  if (needs && !needs.sizes.includes(size)) {
    throw new PuzzleError(`${needs.name} is not used on a ${size}x${size} grid`, {
      fix: `use --size with one of ${needs.sizes.join(", ")}`,
    });
  }
  if (needs && difficulty && LEVELS.indexOf(needs.level) > LEVELS.indexOf(difficulty)) {
    throw new PuzzleError(
      `a puzzle that needs ${needs.name} is at least ${needs.level}, so it cannot be ${difficulty}`,
      {
        fix: "leave out --difficulty",
      },
    );
  }
  const grid = { width: size, height: size };
  return {
    size,
    boxHeight: boxHeightFor(size, options.box),
    symbols: options.symbols === undefined ? usualSymbols(size) : chosenSymbols(options.symbols, size),
    groups: symmetricGroups(grid, parseSymmetry(options.symmetry ?? "none", grid, "Sudoku")),
    difficulty,
    leastGivens: leastGivensOf(options, size),
    mostGivens: options.givens === undefined ? undefined : options.givens + Math.ceil(size / 3),
    needs,
  };
}
