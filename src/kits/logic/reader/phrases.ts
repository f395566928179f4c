import { type Condition, type Frame, type Item, POSITION, pairsOf, same } from "../puzzle.ts";
import { isHuman, isPerson } from "./lexicon.ts";
import { PLACE } from "./places.ts";
import type { Reference, Setting, Token } from "./token.ts";
import { singular, unattached, unclear, ungrouped } from "./words.ts";

type ReferenceToken = Token & Reference;

/** Words that name one somebody or something, perhaps by several items: "the Dane in the red house". */
export interface NounPhrase {
  head: ReferenceToken;
  /** That its other items go with the head. */
  implied: Condition[];
  tokens: readonly Token[];
  isPerson: boolean;
}

const WITHIN_PHRASE = /^(?:reference|determiner|copula|auxiliary|verb|link|relative|person|noun|possessive|pronoun)$/;
export const IS_PLACE = new RegExp(`^${PLACE}$`);
const VERBS = ["copula", "auxiliary", "verb"];
const PEOPLE = /^(?:(?:first|last|full) )?(?:(?:sur)?names?|nationalit\w+|professions?|occupations?|jobs?|friends?)$/;

export const isReference = (token?: Token): token is ReferenceToken => token?.type === "reference";
export const isVerbal = (token?: Token) => VERBS.includes(token?.type ?? "");
export const isPronoun = (token?: Token) =>
  token?.type === "pronoun" || /^(?:his|her|its|their)$/.test(token?.text ?? "");
export const has = (tokens: readonly Token[], ...types: Token["type"][]) =>
  tokens.some(({ type }) => types.includes(type));

export const tokensIn = (parts: readonly { tokens: readonly Token[] }[]) => parts.flatMap(({ tokens }) => tokens);

export const namesPeople = (name: string) => PEOPLE.test(name.toLowerCase()) || isPerson(name.toLowerCase());

export const namesSites = (name: string) => /\b(?:location|site|landmark|spot|area)s?$/i.test(name);

/** What the people of a puzzle are called in its headings. */
export function peopleIn({ categories }: Frame): string | undefined {
  const names = categories.map(({ name }) => name.toLowerCase());
  return singular(
    names.find((name) => PEOPLE.test(name) || isHuman(name)) ??
      names.find((name) => isPerson(name) || /\w{3}(?<!l)ists?$/.test(name)) ??
      "",
  );
}

/** Somebody who stands in the grid in their own right, as opposed to a guide or a teacher that one of them has. */
export function isSomebody({ frame }: Setting, token: Token, after?: Token): boolean {
  if (token.type === "person" || (token.text === "one" && after?.text === "who")) return true;
  if (!isReference(token) || token.derived || after?.type === "possessive" || after?.type === "noun") return false;
  const name = frame.categories[token.items[0].category].name.toLowerCase();
  return after?.type === "person" || PEOPLE.test(name) || singular(name) === peopleIn(frame);
}

/** The one item that a phrase names, for a relation that needs one. */
export function itemOf({ head }: NounPhrase): Item {
  if (head.items.length !== 1) throw unclear("% names several places, where one is needed", [head]);
  return head.items[0];
}

/** That two references are to the same position. */
export function together(a: ReferenceToken, b: ReferenceToken): Condition {
  const [first, second] = [a.items[0], b.items[0]];
  if (
    a.items.length + b.items.length === 2 &&
    [first, second].every((item) => item?.category === POSITION) &&
    first.value !== second.value
  )
    throw unclear("% gives one position two places in the row, which is numbered from the left", [a, b]);
  if (a.items.length === 1 && b.items.length === 1) return same(a.items[0], b.items[0]);
  const [single, several] = a.items.length === 1 ? [a, b] : [b, a];
  if (single.items.length !== 1) throw unclear("% does not say who or what is there", [a, b]);
  return { type: "among", item: single.items[0], choices: several.items, words: several.words ?? "" };
}

/**
 * Checks that some words say no more than "goes with". `words` run from just after one reference to the end of the
 * phrase of the next. "Ada likes tea" ties two items together; "Ada likes the tea drinker" does not.
 */
export function checkTie(setting: Setting, from: Pick<NounPhrase, "head" | "isPerson">, words: readonly Token[]): void {
  const end = words.findIndex(isReference);
  const gap = words.slice(0, end);
  const run = words.slice(0, end + 1);
  if (gap.length > 0 && gap.every(({ type }) => type === "determiner"))
    throw unclear("it is not clear what ties % to the words before", run);
  if (from.head.derived && gap.find(({ type }) => type !== "noun" && type !== "person")?.text === "of")
    throw unclear("% is not understood", [from.head, ...run]);
  const verb = gap.findLastIndex(({ type }) => type === "verb");
  const target = words[end] as ReferenceToken;
  const ofOneKind = !target.derived && target.items[0].category === from.head.items[0]?.category;
  const isOfTwoPlaces = IS_PLACE.test(gap[verb - 1]?.text ?? "") && IS_PLACE.test(words[end + 1]?.text ?? "");
  if (verb >= 0 && (isOfTwoPlaces || (ofOneKind && !has(gap, "copula"))))
    throw unclear("% is not a relation that the reader knows", [gap[verb]]);
  if (!from.isPerson) return;
  // Whatever one person does to, with or for another relates two of them: "walks the vet's dog", "is with the vet".
  const deed = words.findIndex(({ type, text }) => type === "verb" || /^(?:ha[sd]|have|with|by|at|to|for)$/.test(text));
  const other = words.findIndex((token, at) => {
    const lead = words.findLastIndex(({ type }, before) => before < at && type !== "determiner");
    const owns = words[at + 1]?.type === "possessive" && !IS_PLACE.test(words[at + 2]?.text ?? "");
    const isAlias =
      words[lead]?.type === "copula" || /^(?:as|of)$/.test(words[lead]?.text ?? "") || isReference(words[lead]);
    // An odometer is nobody, and a buyer is somebody else only if an item says who.
    const isNamed = (near?: Token) => isReference(near) && !setting.frame.categories[near.items[0]?.category]?.numbers;
    if (token.type === "person" && !isReference(words[at - 1]) && !words.slice(at).some(isNamed)) return false;
    return (
      (owns || (deed >= 0 && at > deed && !isAlias)) && isSomebody(setting, token, owns ? undefined : words[at + 1])
    );
  });
  if (other >= 0)
    throw unclear("% may speak of two people, or of one", words.slice(Math.min(other, Math.max(0, deed)), other + 1));
}

export function nounPhrase(setting: Setting, tokens: readonly Token[]): NounPhrase {
  const stray = tokens.find(({ type }) => !WITHIN_PHRASE.test(type));
  if (stray) throw unattached(stray);
  const references = tokens.filter(isReference);
  if (references.length === 0) throw unclear("% names no item of the puzzle", tokens);
  const head = references.find(({ items }) => items.length === 1) ?? references[0];
  const first = tokens.indexOf(references[0]);
  const isPerson =
    has(tokens.slice(0, first), "person") ||
    (tokens[first + 1]?.type === "possessive" &&
      isReference(tokens[first + 2]) &&
      isSomebody(setting, tokens[first])) ||
    tokens.some(
      (token, index) =>
        /^who/.test(token.text) ||
        (index <= first && !has(tokens.slice(0, index), "link") && isSomebody(setting, token, tokens[index + 1])),
    );
  for (const reference of references.slice(0, -1))
    checkTie(setting, { head: reference, isPerson }, tokens.slice(tokens.indexOf(reference) + 1));
  const pronoun = tokens.find(({ type }, index) => type === "pronoun" && index > first);
  if (pronoun) throw unclear("it is not clear who % is", [pronoun]);
  // "20 to 30" is not both.
  const categoryOf = ({ items }: ReferenceToken) => (items.length === 1 ? items[0].category : Number.NaN);
  const range = pairsOf(references).find(
    ([a, b]) =>
      categoryOf(a) === categoryOf(b) && setting.frame.categories[categoryOf(a)]?.numbers && a.text !== b.text,
  );
  if (range) throw unclear("% is a range, not one value", range, 'write "at least" one "and at most" the other');
  const implied = references
    .filter((other) => other !== head && JSON.stringify(other.items) !== JSON.stringify(head.items))
    .map((other) => together(head, other));
  return { head, implied, tokens, isPerson };
}

/** Where a subject ends and what is said of it begins; -1 if the words are a subject and no more. */
export function predicateStart(tokens: readonly Token[]): number {
  let relative = false;
  let named = false;
  for (const [index, token] of tokens.entries()) {
    if (["relation", "between", "not", "either", "neither", "both"].includes(token.type)) return index;
    if (isReference(token) || (index === 0 && isPronoun(token))) [named, relative] = [true, false];
    else if (token.type === "relative") relative = true;
    else if (named && !relative && isVerbal(token) && has(tokens.slice(index), "reference", "relation", "between"))
      return index;
  }
  return -1;
}

export function startsPredicate([first]: readonly Token[]): boolean {
  return isVerbal(first) || ["link", "not", "relation", "between"].includes(first?.type ?? "");
}

export interface Chunk {
  /** What joins it to the chunk before. */
  joint?: "comma" | "and" | "or" | "nor" | "but";
  /** The joint is one that may start a new clause: ", and" or "but". */
  strong?: boolean;
  /** "either", "neither" or "both", if it starts so. */
  lead?: Token;
  tokens: Token[];
}

/** Cuts at commas and conjunctions, except at the "and" of "between A and B". */
export function chunksOf(tokens: readonly Token[]): Chunk[] {
  const chunks: Chunk[] = [{ tokens: [] }];
  let betweenOpen = false;
  for (const token of tokens) {
    const chunk = chunks[chunks.length - 1];
    const { type } = token;
    const isJoint =
      type === "comma" || type === "or" || type === "nor" || type === "but" || (type === "and" && !betweenOpen);
    if (type === "between" || type === "and") betweenOpen = type === "between";
    if (isJoint && chunk.tokens.length > 0)
      chunks.push({ joint: type as Chunk["joint"], strong: type === "but", tokens: [] });
    else if (isJoint && chunk.joint === "comma" && type !== "comma")
      Object.assign(chunk, { joint: type, strong: true });
    else if (isJoint) throw unclear("it is not clear what % joins", [token]);
    else if (chunk.tokens.length === 0 && !chunk.lead && (type === "either" || type === "neither" || type === "both"))
      chunk.lead = token;
    else chunk.tokens.push(token);
  }
  if (chunks[chunks.length - 1].tokens.length === 0) throw unclear("the clue breaks off at %", tokens.slice(-1));
  return chunks;
}

/** The one conjunction of a list, which commas may stand in for before the last item. */
export function jointOf(chunks: readonly Chunk[]): Chunk["joint"] {
  const joints = new Set(chunks.slice(1).map(({ joint }) => (joint === "but" ? "and" : joint)));
  if (joints.size > 1 && chunks[chunks.length - 1].joint !== "comma") joints.delete("comma");
  if (joints.size > 1) throw ungrouped(tokensIn(chunks));
  return [...joints][0];
}
