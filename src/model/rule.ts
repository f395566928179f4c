import type { Place as TextPlace } from "../base/errors.ts";
import type { Place } from "../board/place.ts";
import type { Term } from "./term.ts";

/** The stretch of source that a rule came from. The end is exclusive. */
export interface Span extends TextPlace {
  endLine?: number;
  endColumn?: number;
}

/** What a person would call one rule. */
export interface Rule {
  /** Distinct within a model, and the same each time that one puzzle's model is made. Compare it; never take it apart. */
  id: string;
  /** Prose, for a person. Two rules may read alike. */
  label: string;
  /** Nobody gave it a label, so that is its source and line. */
  isUnlabelled?: boolean;
  /**
   * A "given" fixes one slot: it can be blamed in a clash, but an explanation starts from it.
   * "background" always holds and is never cited.
   */
  role: "clue" | "given" | "background";
  /** The places on a board that it speaks of. */
  places: readonly Place[];
  spans: Span[];
  /** For a given: the name of the slot that it fixes, as in a fact. */
  slot?: string;
  /** For such a given: the value that it fixes. */
  value?: unknown;
  /** For a clue in words: what it is called, such as "clue 3", and what it says. */
  quote?: { name: string; text: string };
  /** For one that hints have worked out: how, from which rules, and what that adds to the cost of a step. */
  derived?: { technique: string; from: readonly Rule[]; toll: number };
  /** Booleans that must all be true. */
  terms: Term[];
}

export type RuleHeading = Pick<Rule, "id" | "label"> & Partial<Omit<Rule, "terms">>;

export function makeRule(heading: RuleHeading, terms: Term[]): Rule {
  return { role: "clue", places: [], spans: [], ...heading, terms };
}

/** The rule that a slot holds a value, labelled like `grid[0][1] = 5`. */
export function givenRule(slot: string, value: unknown, terms: Term[], places: readonly Place[] = []): Rule {
  const label = `${slot} = ${value}`;
  return makeRule({ id: `given ${label}`, label, role: "given", slot, value, places }, terms);
}

/** The heading of a numbered clue in words. */
export function clueHeading(index: number, name: string, text: string): RuleHeading {
  return { id: `clue ${index}`, label: `${name}: ${text}`, quote: { name, text } };
}
