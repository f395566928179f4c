import { isEnglish, isFunctionWord, isKin, isVerb, mayUntie, PATHS, SCENERY, tagsOf } from "./lexicon.ts";
import type { Cursor, Match, Setting, Token } from "./token.ts";
import { isSlip, numberOf, singular, stem, unclear, unlisted, type Word, wordsOf } from "./words.ts";

// What the words of a clue that is not understood could mean. The solutions then say which, if any, is right.

/** "Univ" for "university", and "Mtn" for "mountain". */
const abbreviates = (short: string, full: string) =>
  short.length < full.length &&
  ((short.length > 2 && full.startsWith(short)) ||
    (!/[aeiou]./.test(short.slice(1)) && new RegExp(`^${[...short].join(".*")}$`).test(full)));

function resembles({ text, written }: Word, listed: Word): boolean {
  const [a, b] = [text, listed.text].map(singular);
  if (a === b) return false;
  // An everyday word is too easily like another, unless it is the same word or a name.
  if (isEnglish(text) && text === written) return stem(a) === stem(b) || (a.length > 4 && isSlip(a, b));
  const isTwoSlips = a.length > 6 && [...a].some((_, at) => isSlip(a.slice(0, at) + a.slice(at + 1), b));
  return (a.length > 2 && isSlip(a, b)) || isTwoSlips || abbreviates(a, b) || abbreviates(b, a);
}

/** When guessing, a word that names nothing may be a word of the lists, misspelt or cut short on either side. */
export function respelt({ frame, mentions, choose, isGuessing }: Setting, words: readonly Word[]): readonly Word[] {
  if (!isGuessing) return words;
  const isOpen = ({ text }: Word) => /^\p{L}{2,}$/u.test(text) && !isFunctionWord(text) && Number.isNaN(numberOf(text));
  const listed = frame.categories.flatMap(({ values }) => values.flatMap(wordsOf)).filter(isOpen);
  return words.map((word, index) => {
    if (!isOpen(word) || mentions.covers(words, index) || mentions.headingStems.has(stem(word.text))) return word;
    const alike = new Map(listed.filter((other) => resembles(word, other)).map((other) => [other.text, other]));
    const { text, written } = choose([...alike.values(), word], () => unlisted([word]), `spelling ${word.text}`);
    return { ...word, text, written };
  });
}

const as = (type: "link" | "noun" | "verb"): Match => ({ length: 1, meaning: () => ({ type }) });

/** When guessing, a word that may carry logic, as `known` or otherwise, is also tried as one that only ties items together. */
export function guessAt(cursor: Cursor, before: Token | undefined, known: Match | undefined): Match | undefined {
  const { frame, words, index, mentions, choose, isGuessing } = cursor;
  if (!isGuessing || !before || (known?.length ?? 1) > 1 || mentions.names(words, index)) return known;
  const [{ text }, next = ""] = [words[index], words[index + 1]?.text];
  const either = (...ways: (Match | undefined)[]) =>
    choose(ways, () => unclear("% is not understood here", [words[index]]), `word ${stem(text)}`);
  if (!known && mayUntie(text) && !mentions.storyStems.has(stem(text))) {
    const plain = as(before.type === "determiner" ? "noun" : "verb");
    // A denial singles nobody out, so "the bag claimed by Nora" is hers.
    const isNaming =
      /^(?:relative|determiner)$/.test(before.type) || (before.type === "noun" && /^(?:by|from)$/.test(next));
    return either(
      plain,
      isNaming ? undefined : { ...plain, absorbs: before.type === "not", denies: before.type !== "not" },
    );
  }
  if ((frame.row && frame.axis === undefined) || frame.board) return known;
  // "Was last seen", "the face of".
  if (/^(?:first|last)$/.test(text) && before.type !== "determiner" && isVerb(next)) return either(known, as("verb"));
  const isNoun = tagsOf(text).includes("NN") && !isFunctionWord(text) && !isKin(text) && Number.isNaN(numberOf(text));
  if (before.type === "determiner" && isNoun && known && !frame.row) return either(known, as("noun"));
  if (before.type === "copula" && !(text === "out" && next === "for")) return known;
  if (SCENERY.has(text) && !(text === "free" && before.type === "reference") && !/^(?:of|to)$/.test(next))
    return either(known, as(before.type === "not" || before.type === "auxiliary" ? "verb" : "noun"));
  // Each has just one item of a kind anyway.
  if (text === "only" && before.type === "verb" && mentions.names(words, index + 1)) return either(known, as("link"));
  const isOfAmount = /^(?:[$£€¥]|to)$/.test(next) || !Number.isNaN(numberOf(next));
  const isPath =
    (PATHS.has(text) && !(text === "away" && next === "from")) || (/^(?:just|right)$/.test(text) && PATHS.has(next));
  const isPlacing = frame.row
    ? !/^(?:out|off|aside|atop)$/.test(text)
    : isOfAmount && /^(?:over|under|around|near|up)$/.test(text);
  return isPath && !isPlacing ? either(known, as("link")) : known;
}
