// A puzzle of any genre, as plain data.

import { PuzzleError, type Place as TextPlace } from "../base/errors.ts";
import type { Size } from "./place.ts";

/** A number, an enum member's name, `"?"` for a value that is not told, or null for a field that is left out. */
export type ClueValue = number | string | null;

export interface Clue {
  /** Place names: one place, or the cells of a region, cage or line. A line's are in order. */
  at: string[];
  /** Several for a list, or for a layer with several fields. None for a bare mark, such as a tree or a region. */
  value?: ClueValue | ClueValue[];
}

export type OptionValue = number | boolean | string | number[];

export interface BoardPuzzle extends Size {
  /** The genre's name, such as "slitherlink". */
  genre: string;
  /** A user's own rules file. It travels with the puzzle, so that workers, saves and pages need no file. */
  rules?: string;
  /** Values for the params of the rules file. One that is left out has its default. */
  options: Record<string, OptionValue>;
  /** By the name of a clue layer. An empty layer may be left out. */
  clues: Record<string, Clue[]>;
  title?: string;
  author?: string;
  /** Rule text that came with the puzzle, and was not used. */
  unread?: string;
  /** What its file held and its reader did not keep, such as "the comments". */
  passedOver?: string[];
}

/** A digit for each side: `h` has the top of each cell and then the bottom rim, `v` the left and then the right rim. */
export interface SideDigits {
  h: string[];
  v: string[];
}

/** It has the parts that the genre's answer has. */
export interface BoardSolution {
  cells?: number[][];
  lines?: SideDigits;
  borders?: SideDigits;
}

export const MAX_BOARD_SIDE = 100;

/** `squareGenre` is the title of the genre, if its boards must be square. */
export function checkBoardSize({ width, height }: Size, squareGenre?: string, place: TextPlace = {}): void {
  const board = `a ${width}x${height} board`;
  if (!(Math.max(width, height) <= MAX_BOARD_SIDE)) {
    throw new PuzzleError(`${board} is larger than ${MAX_BOARD_SIDE}x${MAX_BOARD_SIDE}, which is the limit`, place);
  }
  if (Math.min(width, height) < 1) throw new PuzzleError(`${board} has no cells`, place);
  if (squareGenre !== undefined && width !== height) {
    throw new PuzzleError(`${squareGenre} needs a square board, not ${board}`, place);
  }
}
