import { POSITION, type Question } from "../puzzle.ts";
import { isFunctionWord } from "./lexicon.ts";
import { has, isReference, namesPeople } from "./phrases.ts";
import { PLACE } from "./places.ts";
import { attempt } from "./sentences.ts";
import type { Setting } from "./token.ts";
import { tokensOf } from "./tokens.ts";
import { stem, Unclear, wordsOf } from "./words.ts";

const ASKING = /^(?:who|whose|whom|what|which|where|when|how|much|many|and|so|now)$/;
const ASKS_POSITION = new RegExp(
  `^where\\b|\\b(?:what|which) (?:is the )?(?:number|${PLACE}|cell|square)\\b(?! colour)`,
);

/** The questions in some text: "Who drinks water, and who owns the zebra?" holds two. */
export function questionsIn(setting: Setting, text: string): Question[] {
  const parts = text.split(/(?<=\?) +|,? and (?=(?:who|what|which|where)\b)/i);
  return parts.map((part) => {
    const asks = askedIn(setting, part);
    return { text: part.endsWith("?") ? part : `${part}?`, ...(asks && { asks }) };
  });
}

function askedIn(setting: Setting, text: string): Question["asks"] {
  const { frame, mentions, scales } = setting;
  const words = wordsOf(text.replace(/^.*[.:] +(?=wh|how)/i, "")).filter((word) => !/^[?,.]$/.test(word.text));
  const said = words.filter((word, at) => !ASKING.test(word.text) || mentions.covers(words, at));
  const tokens = attempt(() => tokensOf(setting, [...wordsOf("it"), ...said]));
  if (tokens instanceof Unclear) return undefined;
  const references = tokens.filter(isReference);
  if (
    references.length !== 1 ||
    references[0].items.length !== 1 ||
    has(tokens, "not", "relation", "between", "or", "if")
  )
    return undefined;
  const [item] = references[0].items;
  const plain = words.map((word) => word.text).join(" ");
  const others = [...frame.categories.keys()].filter((category) => category !== item.category);
  const only = (categories: number[]) => (categories.length === 1 ? { item, category: categories[0] } : undefined);
  const people = others.filter((category) => namesPeople(frame.categories[category].name));
  if (ASKS_POSITION.test(plain) && item.category !== POSITION && (frame.row || frame.board))
    return { item, category: POSITION };
  if (/\bwho(?:se|m)?\b/.test(words[0]?.text ?? "") || /^(?:and|so|now) who|^which (?:person|man|woman)/.test(plain)) {
    const names = people.filter((category) => /name|person|owner/i.test(frame.categories[category].name));
    const capitalised = others.filter((category) =>
      frame.categories[category].values.every((value) => /^\p{Lu}\p{Ll}+$/u.test(value)),
    );
    return only(names) ?? only(people) ?? only(capitalised) ?? only(others);
  }
  const dimension = /^when\b/.test(plain) ? "time" : /^how old/.test(plain) ? "age" : undefined;
  if (dimension) return only(scales.filter((scale) => scale.dimension === dimension).map(({ category }) => category));
  // The first word that points to one category is the one asked for: "What colour is the Dane's house?"
  for (const word of words.filter(({ text }) => !isFunctionWord(text))) {
    const cued = others.filter(
      (category) =>
        mentions.cues[category].has(stem(word.text)) || frame.categories[category].name.toLowerCase() === word.text,
    );
    if (cued.length > 0) return only(cued);
  }
  return only(others);
}
