import {
  DOUBTING,
  HEDGES,
  isEnglish,
  isFunctionWord,
  isKin,
  isRoundabout,
  isVerb,
  mayUntie,
  PATHS,
  SCENERY,
  tagsOf,
} from "./lexicon.ts";
import { isSomebody } from "./phrases.ts";
import { one } from "./places.ts";
import { type Cursor, type Match, matchAt, type Setting, type Token } from "./token.ts";
import { isSlip, numberOf, phrase, singular, stem, textsOf, unclear, unlisted, type Word, wordsOf } from "./words.ts";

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

/** Verbs of several words, each harmless alone, that may undo a tie. */
export const UNTYING_PHRASE =
  "can not stand|stop(?:s|ped)? [a-z]+ing|(?:g[ia]v(?:e|es|en|ing)|thr[eo]w[sn]?|turn(?:s|ed)?|pass(?:es|ed)?|opt(?:s|ed)?|rul(?:es|ed)) (?:up|out|down|off)|r[au]ns? out|(?:runs?|ran|running|hides?|hid) from";
/** And those that may say something other than "goes with". */
export const ROUNDABOUT_PHRASE =
  "would like|used to|can see|turn(?:s|ed)? in|move[sd]? from|(?:try|trie|stud[yi]|train|learn)[a-z]* to|in training|(?:look|shop|wait|appl[yi]|sav)(?:e|s|es|ed|ing)? (?:for|at|like)|(?:lives?|lived|living|sits?|sat|sitting|seated|stands?|stood|standing|parks|parked|stays?|stayed) by";
const [UNTIES, GOES_ROUND] = [UNTYING_PHRASE, ROUNDABOUT_PHRASE].map(phrase);
const NEARNESS = phrase(
  "(?:next|close|adjacent) to|in front of|on top of|across from|opposite|as [a-z]+ as(?= \\W? ?\\d)",
);

const as = (type: "link" | "noun" | "verb", length = 1): Match => ({ length, meaning: () => ({ type }) });

/** A denial singles nobody out, so where any clue has "the one who lost the bag" or "the bag lost by Nora", to lose is a tie. */
function singlesOut({ clues = "" }: Setting, verb: string): boolean {
  return clues.split("\n").some((clue) => {
    const texts = textsOf(clue);
    return texts.some(
      (text, at) =>
        stem(text) === stem(verb) &&
        (/^(?:who|that|which|the|an?|one|other|'s)$/.test(texts[at - 1]) ||
          (texts[at - 2] === "the" && /^(?:by|from|in|on|at)$/.test(texts[at + 1]))),
    );
  });
}

/** When guessing, a word that may carry logic, as `known` or otherwise, is also tried as one that only ties items together. */
export function guessAt(cursor: Cursor, before: Token | undefined, known: Match | undefined): Match | undefined {
  const { frame, words, index, mentions, choose, isGuessing } = cursor;
  if (!isGuessing || !before || mentions.names(words, index)) return known;
  const [{ text }, next = ""] = [words[index], words[index + 1]?.text];
  const either = (...ways: (Match | undefined)[]) =>
    choose(ways, () => unclear("% is not understood here", [words[index]]), `word ${stem(text)}`);
  const isNamed = /^(?:determiner|possessive)$/.test(before.type);
  const untying =
    matchAt(cursor, UNTIES)?.length ?? Number(!known && mayUntie(text) && !mentions.storyStems.has(stem(text)));
  if (untying > 0) {
    const plain = as(isNamed ? "noun" : "verb", untying);
    const denial = { ...plain, absorbs: before.type === "not", denies: before.type !== "not" };
    return singlesOut(cursor, text) ? plain : either(plain, denial);
  }
  if (!known && /..ly$/.test(text) && tagsOf(text)[0] === "RB" && !HEDGES.test(text))
    return { length: 1, meaning: () => undefined };
  if ((frame.row && frame.axis === undefined) || frame.board) return known;
  const roundabout = matchAt(cursor, GOES_ROUND)?.length ?? Number(!known && isRoundabout(text));
  if (roundabout > 0) return as(isNamed ? "noun" : "verb", roundabout);
  const length = matchAt(cursor, NEARNESS)?.length ?? 1;
  if ((known?.length ?? 1) > length) return known;
  // "Defeated 7 opponents" counts them.
  const [counted] = mentions.itemsAt(words, index + 1);
  if (
    !isNamed &&
    /..(?:ed|s)$|^beat$/.test(text) &&
    !isFunctionWord(text) &&
    !DOUBTING.has(stem(text)) &&
    /^\d/.test(next) &&
    frame.categories[counted?.category]?.numbers
  )
    return as("verb");
  // "Was last seen", "the face of".
  if (/^(?:first|last)$/.test(text) && !isNamed && isVerb(next)) return either(known, as("verb"));
  const isNoun = tagsOf(text).includes("NN") && !isFunctionWord(text) && !isKin(text) && Number.isNaN(numberOf(text));
  if (before.type === "determiner" && isNoun && known && !frame.row) return either(known, as("noun"));
  if (SCENERY.has(text) && length === 1 && !(text === "free" && !isNamed) && !/^(?:of|to)$/.test(next))
    return either(known, as(isNamed || before.type === "link" ? "noun" : "verb"));
  // Each has just one item of a kind anyway.
  if (/^(?:only|some|every|each)$/.test(text) && mentions.names(words, index + 1) && before.type !== "not")
    return either(known, as("link"));
  const isOfAmount = /^(?:[$£€¥]|to)$/.test(next) || !Number.isNaN(numberOf(next));
  const isPath =
    length > 1 ||
    (PATHS.has(text) && !(text === "away" && next === "from")) ||
    (/^(?:just|right)$/.test(text) && PATHS.has(next));
  const isPlacing = frame.row
    ? !/^(?:out|off|aside|atop)$/.test(text) && !(text === "up" && mentions.names(words, index + 1))
    : isOfAmount && /^(?:over|under|around|near|up|within|past|beyond|after|above|below)$/.test(text);
  // Whoever is near somebody is not that somebody.
  const [item] = mentions.itemsAt(words, index + length + Number(words[index + length]?.text === "the"));
  const isOfPerson =
    item && before.type === "copula" && isSomebody(cursor, { ...before, ...one(item), derived: false });
  return isPath && !isPlacing && !isOfPerson ? either(known, as("link", length)) : known;
}
