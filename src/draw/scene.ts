import type { GridStyle } from "../board/look.ts";
import type { Place, Size } from "../board/place.ts";

/** What a kit says about a picture. The terminal, SVG and PDF each draw it in their own way. */
export interface Scene {
  title?: string;
  /** From top to bottom. */
  parts: Part[];
}

export type Part = Board | Table | Lines;

/** A grid with marks on it. Each figure has its own layer, so marks need be in order only within one. */
export interface Board extends Size {
  type: "board";
  caption?: string;
  /** A "picture" has small cells that are only filled, and is drawn in block characters on a terminal. */
  grid: GridStyle;
  /** Heavier lines at these intervals. */
  boxes?: Size;
  marks: Mark[];
  /** What facts call each cell, row by row, where that is not r1c1 and so on. */
  names?: string[];
  /** Whether its rows and columns are numbered at the edge. */
  isNumbered?: boolean;
}

/** In cells: a picture of this size may be a QR code, so nothing is drawn over it. */
export const SMALLEST_CODE = 21;

export interface Mark {
  /** In the words of docs/looks.md. */
  look: string;
  /** The cells of a group, or else each place that has this mark. */
  at: Place[];
  /** The value: several for a list, for fields or for pencil marks, where "" keeps a place empty. */
  texts?: string[];
  /** "given" if absent. */
  tone?: Tone;
  /** A puzzle's own colours, as `#rrggbb`: the figure's, or for `runs` one for each text. */
  colours?: string[];
  /** Stands for that colour where there is none. */
  symbol?: string;
  /** Pencil marks that are crossed out. */
  struck?: boolean;
}

/** A mark that has no place yet. */
export type Sketch = Omit<Mark, "at">;

/**
 * Why a mark is there: it is part of the puzzle, of its answer, or pencilled in; a step learns, supposes or looks at it;
 * or two solutions differ there, nothing is settled there, or it is part of a clash.
 */
export type Tone = "given" | "answer" | "note" | "learnt" | "supposed" | "focus" | "differs" | "doubt" | "clash";

export interface Table {
  type: "table";
  caption?: string;
  header?: string[];
  rows: TableCell[][];
}

export interface TableCell {
  text?: string;
  /** In doubt, or different between two solutions. */
  marked?: boolean;
}

/** Prose or a list of clues. Long lines wrap. */
export interface Lines {
  type: "lines";
  caption?: string;
  lines: string[];
  /** Source code, which is never set in columns. */
  isVerbatim?: boolean;
}
