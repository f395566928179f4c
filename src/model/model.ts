import type { Int } from "../base/integer.ts";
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
  /** Clauses that follow from the background. Only explanations use them, to see at sight what would take a trial. */
  lemmas?: Term[][];
}
