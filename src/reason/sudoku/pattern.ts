import type { Step } from "../step.ts";
import type { TechniqueName } from "./catalogue.ts";

/** Cells count from 0, row by row. Values count from 1, in the order of the puzzle's symbols. */
export interface Candidate {
  cell: number;
  value: number;
}

/**
 * The part that a candidate plays. "base" is the body of a pattern and "fin" its exception. "on" and "off" are what a
 * chain makes true and false, starting from "assumed". "a" to "d" are colours, or separate sets.
 */
export type Role = "base" | "fin" | "assumed" | "on" | "off" | "a" | "b" | "c" | "d";

/** Strong: at least one end is true. Weak: at most one is. An end with several candidates is true if any of them is. */
export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

/** What to draw for a step. */
export interface Pattern {
  /** The cells to look at. */
  cells: number[];
  /** The units to look at, counted from 0: the rows, then the columns, then the boxes. */
  units: number[];
  /** The filled cells, given or entered, that a named technique rests on. */
  witnesses?: number[];
  /** Each candidate appears at most once. */
  marks: (Candidate & { role: Role })[];
  links: Link[];
  eliminations: Candidate[];
  placements: Candidate[];
}

export interface SudokuStep extends Step {
  /** Null for a step of the general explainer. */
  technique: TechniqueName | null;
  /** On Sudoku Explainer's scale. Absent for a step of the general explainer. */
  rating?: number;
  pattern: Pattern;
}
