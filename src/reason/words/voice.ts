// How a kind of puzzle speaks of its places, values and rules.

import { capitalised, someOf } from "../../base/english.ts";
import { groupedBy } from "../../base/lists.ts";
import { factValue } from "../../model/facts.ts";
import type { Fact, Rule, Scalar } from "../../model/model.ts";

export interface Voice {
  /** The place of a fact: "r3c4", "the first digit". */
  placeOf(fact: Fact): string;
  /** Its value: "a star", "house 3". */
  wordFor(fact: Fact): string;
  /** Facts as clauses of a sentence that is about `rule`. */
  phrases(facts: readonly Fact[], rule?: Rule): string[];
}

const IS_CELL = /^r\d+c\d+$/;
const LONGEST_LABEL = 110;

const cut = (text: string) => (text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 3)}...` : text);

/** A label of a place or a clue stands as it is, such as "the 3 at r2c4". Any other is quoted. */
export function cited({ label, quote, places }: Rule): string {
  if (quote) return `${quote.name} ("${cut(quote.text.replace(/\.$/, ""))}")`;
  if (IS_CELL.test(label)) return `the rule at ${label}`;
  const isThing =
    places?.length &&
    /^(the .*|(row|column|box) )(\d+|r\d+c\d+)$/.test(label) &&
    !/ (is|are|has|have|touches|avoids) /.test(label);
  return isThing ? cut(label) : `the rule "${cut(label)}"`;
}

/** A rule at the start of a sentence, before a colon. */
export function headingOf(rule: Rule): string {
  if (IS_CELL.test(rule.label)) return `At ${rule.label}`;
  const words = rule.places?.length ? cut(rule.label) : cited(rule);
  return /^r\d/.test(words) ? words : capitalised(words);
}

/** Three or more integers in a row become "3 to 7". */
export function withRanges(values: readonly Scalar[]): string[] {
  if (!values.every((value) => typeof value === "number")) return values.map(String);
  const sorted = values.toSorted((a, b) => a - b);
  const parts: string[] = [];
  for (let first = 0, last = 0; first < sorted.length; first = ++last) {
    while (sorted[last + 1] === sorted[last] + 1) last++;
    if (last - first >= 2) parts.push(`${sorted[first]} to ${sorted[last]}`);
    else parts.push(...sorted.slice(first, last + 1).map(String));
  }
  return parts;
}

/** "a star" becomes "stars". */
export const pluralOf = (words: string) =>
  words.replace(/^an? (.*)$/, (_, noun) => `${noun}${/(s|x|ch|sh)$/.test(noun) ? "es" : "s"}`);

/**
 * Exclusions from one place are joined, and so are places of which the same is said. `subject` names those. With
 * `valuesAt`, the values that are left are named in place of more that are ruled out.
 */
export function clausesOf(
  facts: readonly Fact[],
  wordFor: Voice["wordFor"],
  subject: (facts: Fact[]) => string,
  valuesAt?: (name: string) => readonly Scalar[],
): string[] {
  const choice = (own: Fact[]) => {
    const isPlain = own.every((fact) => wordFor(fact) === String(factValue(fact)));
    return someOf(isPlain ? withRanges(own.map(factValue)) : own.map(wordFor), "or");
  };
  const claimOf = (own: Fact[]) => {
    const value = own.find((fact) => "is" in fact);
    if (value) return wordFor(value);
    const { name } = own[0];
    const excluded = new Set(own.map(factValue));
    const left = valuesAt?.(name).filter((other) => !excluded.has(other)) ?? [];
    const isShorter = left.length > 0 && left.length < own.length;
    return isShorter ? `only ${choice(left.map((is) => ({ name, is })))}` : `not ${choice(own)}`;
  };
  const places = groupedBy(facts, ({ name }) => name).values();
  return Array.from(groupedBy(places, claimOf), ([claim, alike]) => {
    return `${subject(alike.map(([fact]) => fact))} ${predicateOf(claim, alike.length > 1)}`;
  });
}

function predicateOf(claim: string, isPlural: boolean): string {
  if (claim.startsWith("only ")) return `can only be ${claim.slice("only ".length)}`;
  if (claim.startsWith("no ")) return `${isPlural ? "have" : "has"} ${claim}`;
  if (isPlural && /^not an? /.test(claim)) return `cannot be ${claim.slice("not ".length)}`;
  return isPlural ? `are ${pluralOf(claim)}` : `is ${claim}`;
}
