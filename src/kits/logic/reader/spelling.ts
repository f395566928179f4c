import { isEnglish, isFunctionWord } from "./lexicon.ts";
import type { Setting } from "./token.ts";
import { isSlip, numberOf, singular, stem, unlisted, type Word, wordsOf } from "./words.ts";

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
