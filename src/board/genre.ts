// What a rules file declares, as data. Text, links, drawing and the player are all driven by this.

import type { Size } from "./place.ts";
import type { BoardPuzzle, BoardSolution, OptionValue } from "./puzzle.ts";

/**
 * Where a layer lies. A point is a cell, an inner side or an inner corner. Regions share no cell and are each in one
 * piece, a cage is any set of cells, and a line is cells in order.
 */
export type Ground = "cells" | "sides" | "corners" | "points" | "outside" | "regions" | "cages" | "lines";

/** One value that a place holds. A range may depend on the size and options that the genre was read for. */
export type Field = { name: string } & (
  | { type: "bool" }
  | { type: "int"; min: number; max: number }
  /** A clue holds a member's name. An answer holds its position in this list, from 0. */
  | { type: "enum"; members: string[] }
);

export interface GenreLayer {
  name: string;
  /** A note is an unknown that a player may pencil in. It never tells two solutions apart. */
  role: "clue" | "answer" | "note";
  on: Ground;
  /** None for a bare mark, one as a rule, and several only for a clue such as Yajilin's count and way. */
  fields: Field[];
  /** For a clue that is a list of values of its one field, as in Tapa: the most that it may have. */
  list?: number;
  /** One look, or one for each value from the least, or for each field. */
  looks: string[];
  /** For a layer on the inner sides only: what the rim counts as. Links have 0 there, and borders 1. */
  rim?: 0 | 1;
  /** Clue layers whose cells hold no answer, and count as 0. */
  except?: string[];
  /** A clue layer of groups. Only their cells hold an answer, and a number is at most the size of its group. */
  within?: string;
  /** For a clue layer: the answer layer that it shows from the start. */
  gives?: string;
  /** What a player calls each value from the least, such as "empty" and "a star". */
  words?: string[];
  /** A sentence of the rules, for puzzles that have such a clue. */
  says?: string;
  /** For a clue layer: the words of its `layout` note, which say how a generator should place it. */
  layout?: string;
}

export interface Preset {
  name: string;
  size?: Size;
  options: Record<string, OptionValue>;
  /** Clue layers that a generator should use, which it would otherwise leave out. */
  layers: string[];
}

/** A mark that follows from the options, such as a Sudoku's diagonal. With no places, its look is for the whole grid. */
export interface Drawing {
  look: string;
  at: string[];
}

export interface Genre {
  /** As typed in a command, such as "star-battle". */
  name: string;
  title: string;
  /** The rules in words, for the options that it was read with. */
  rules: string;
  aliases: string[];
  presets: Preset[];
  /** The usual size. */
  size: Size;
  isSquare: boolean;
  /** Each param, with its default. */
  options: Record<string, OptionValue>;
  /** The ratings at which medium, hard, expert and extreme start. */
  levels?: number[];
  layers: GenreLayer[];
  drawings?: Drawing[];
}

/** "Star Battle" and "star_battle" are both `star-battle`. */
export function genreName(title: string): string {
  return title
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}']/gu, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join("-");
}

/** The rules in words, with a sentence for each kind of clue that needs one and that the puzzle has. */
export function rulesInWords({ rules, layers }: Genre, { clues }: Pick<BoardPuzzle, "clues">): string {
  return [rules, ...layers.flatMap(({ name, says }) => (says && clues[name]?.length ? says : []))].join(" ");
}

/** Which part of a solution holds an answer layer. */
export function solutionPartOf({ on, rim }: Pick<GenreLayer, "on" | "rim">): keyof BoardSolution {
  if (on === "cells") return "cells";
  return rim === 1 ? "borders" : "lines";
}

export const clueLayersOf = ({ layers }: Genre): GenreLayer[] => layers.filter(({ role }) => role === "clue");
