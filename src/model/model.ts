import type { Int } from "../base/integer.ts";
import type { Genre, GenreLayer } from "../board/genre.ts";
import type { Place, Size } from "../board/place.ts";
import type { Graph } from "./graph.ts";
import type { Rule, Span } from "./rule.ts";
import type { Term } from "./term.ts";

export type { Rule, Span, Term };

export type ScalarOutput =
  | { type: "bool" | "int"; term: Term }
  /** The term's value, from 0, picks the name to show. A list of "char" shows as one string. */
  | { type: "enum" | "char"; term: Term; symbols: readonly string[] };

export interface ListOutput {
  type: "list";
  items: Output[];
  /** For a list that may have holes: whether each slot is present. Holes are left out of a solution. */
  present?: Term[];
}

/** Part of the answer. Two solutions differ only if their outputs show differently. */
export type Output = ScalarOutput | ListOutput;

export type Scalar = boolean | Int | string;
export type Value = Scalar | Value[];
/** A solution of a model: each output's name and value. */
export type Values = Record<string, Value>;

export type Fact = { name: string; is: Scalar } | { name: string; not: Scalar };

/** Something beyond the outputs that a solver may note down, such as "the dog goes with the red house". */
export interface Note {
  term: Term;
  /** Noted as `{name, is: value}` when the term is true, and as `{name, not: value}` when it is false. */
  name: string;
  value: Scalar;
}

export interface Objective {
  direction: "minimize" | "maximize";
  term: Term;
}

/** The range that a name was declared with, in source. It is part of its unknowns, and no rule. */
export interface DeclaredRange extends Span {
  /** The same each time that one program is compiled. */
  id: string;
  name: string;
  min: Int;
  max: Int;
  /** Written as a bare `int`, so that nobody chose it. */
  isBare: boolean;
  terms: Term[];
}

/** The unknowns that one name was declared for, in source: those among the terms from `first` up to `end`. */
export interface Declaration {
  name: string;
  /** Of its arrays, from the outermost. */
  lengths: number[];
  symbols?: readonly string[];
  first: Term;
  end: Term;
}

/** One place of an answer or note layer. */
export interface BoardSlot {
  place: Place;
  /** Its facts' name: `r3c4` or `r3c4:top` for an answer, which is also an output, and `inside(r3c4)` for a note. */
  name: string;
  /** A boolean for a layer of `bool`, whose facts have the values 0 and 1. Otherwise an integer. */
  term: Term;
}

/** A clue that may or may not be there, while a puzzle is being made. */
export interface OpenClue {
  /** One place, or the cells of a region, cage or line. */
  places: Place[];
  present: Term;
  /** An integer for each field, or null if it is left out. For a list: its slots, where a 0 after the first is unused. */
  values: (Term | null)[];
}

export interface ModelBoard extends Size {
  genre: Genre;
  /** The answer and note layers. Places that hold nothing, such as blocks and a link's rim, have no slot. */
  layers: { layer: GenreLayer; slots: BoardSlot[] }[];
  /** By layer, for those that were compiled with their clues unknown. */
  openClues: Record<string, OpenClue[]>;
}

/** How to draw some of a program's outputs: `expose names as "look" with constants`. */
export interface Look {
  names: string[];
  look: string;
  with: Value[];
}

/** A puzzle stated as unknowns and rules. The language, the builder and every kit make one of these. */
export interface Model {
  graph: Graph;
  rules: Rule[];
  /** The answer, in the order shown. Unknowns that it does not depend on never multiply solutions. */
  outputs: Map<string, Output>;
  /** Taken in order. */
  objectives: Objective[];
  /** Once the objectives have been replaced by a rule: the values that it pins them to. */
  optimum?: Int[];
  notes?: Note[];
  ranges?: DeclaredRange[];
  declarations?: Declaration[];
  looks?: Look[];
  board?: ModelBoard;
  /** Rules that follow from the others, or that define notes. Only hints use them. */
  hintRules?: Rule[];
  /** What a good solution to plant is like, most wanted first. They never help to make a puzzle unique. */
  preferences?: Term[];
}
