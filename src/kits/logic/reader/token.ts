import type { Condition, Frame, Item, Measure } from "../puzzle.ts";
import type { WordClass } from "./lexicon.ts";
import type { Mentions } from "./mentions.ts";
import type { Scale } from "./scales.ts";
import { type Choose, firstMatch, phrase, type Word } from "./words.ts";

/** An item, or any one of several: "a corner", "over 30". */
export interface Reference {
  type: "reference";
  items: Item[];
  /** Describes several items. */
  words?: string;
  /** Worked out from words such as "last" or "oldest", in place of being named. */
  derived?: boolean;
}

export interface Relation {
  type: "relation";
  between(a: Item, b: Item): Condition;
  /** May be said of "A and B". If it is "pairwise", also of a longer list. */
  mutual?: "pair" | "pairwise";
  /** Where it stands, if not between its items: "two houses between A and B", "A's neighbour". */
  stands?: "before" | "after";
}

export type Keyword =
  | "not"
  | "and"
  | "or"
  | "nor"
  | "but"
  | "comma"
  | "either"
  | "neither"
  | "both"
  | "if"
  | "iff"
  | "open"
  | "close"
  | "orBoth"
  | "notBoth"
  | "inOrder"
  | "anyOrder"
  | "respectively"
  | "theOther"
  | "eachOther"
  | "noTwo";

export type Meaning =
  | Reference
  | Relation
  | { type: "between"; on: Measure; closeness?: "tight" | "loose" }
  /** "Exactly two of", "none of". */
  | { type: "quantity"; min: number; max: number }
  /** "The five hikers are". */
  | { type: "rollCall"; count: number }
  | { type: Keyword | WordClass };

export type Token = Meaning & { text: string; written: string; start: number; end: number };

/** All that is known of a puzzle while its clues are read. */
export interface Setting {
  frame: Frame;
  mentions: Mentions;
  scales: Scale[];
  choose: Choose;
  /** The text of all the clues, in which one may show what another compares. */
  clues?: string;
  /** The values are yet to be found, so any name may be one. */
  isOpen?: boolean;
  /** The clue was not understood, so its unknown words are tried in each meaning that they could have. */
  isGuessing?: boolean;
}

/** A sentence's words, and the place in them that is being read. */
export interface Cursor extends Setting {
  words: readonly Word[];
  index: number;
  /** The words from `index` on, joined by spaces. */
  rest: string;
}

/** A phrase that starts at the cursor. Its meaning is worked out only if it is the longest. */
export interface Match {
  length: number;
  /** Words at the end of the sentence that belong to it too: "by two years". */
  tail?: number;
  /** Its meaning takes in the token before it: "30 or more". */
  absorbs?: boolean;
  /** It holds a "not": "hates". */
  denies?: boolean;
  /** Undefined for words that can be passed over. */
  meaning(): Meaning | undefined;
}

export type Parts = Record<string, string | undefined>;

/** What some words mean, from the named groups of their pattern. */
export type Rule = (parts: Parts, cursor: Cursor) => Meaning;

export const rulesOf = <R = Rule>(table: Record<string, R>) =>
  Object.entries(table).map(([pattern, rule]) => ({ pattern: phrase(pattern), rule }));

export function matchAt({ rest }: Cursor, pattern: RegExp): { length: number; parts: Parts } | undefined {
  const match = firstMatch(pattern, rest);
  return match ? { length: match[0].split(" ").length, parts: match.groups ?? {} } : undefined;
}

export function matchesAt(cursor: Cursor, rules: readonly { pattern: RegExp; rule: Rule }[]): Match[] {
  return rules.flatMap(({ pattern, rule }) => {
    const match = matchAt(cursor, pattern);
    return match ? [{ length: match.length, meaning: () => rule(match.parts, cursor) }] : [];
  });
}
