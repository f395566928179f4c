import {
  DOUBTING,
  isEnglish,
  isFunctionWord,
  isManner,
  isRoundabout,
  isVerb,
  isWeighty,
  mayOnlyDescribe,
  mayUntie,
  PATHS,
  SCENERY,
} from "./lexicon.ts";
import { type Cursor, type Match, matchAt, type Setting, type Token } from "./token.ts";
import {
  isSlip,
  joined,
  numberOf,
  phrase,
  singular,
  stem,
  textsOf,
  unclear,
  unlisted,
  type Word,
  wordsOf,
} from "./words.ts";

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
  "can not stand|stop(?:s|ped)? [a-z]+ing|(?:g[ia]v(?:e|es|en|ing)|thr[eo]w[sn]?|turn(?:s|ed)?|pass(?:es|ed)?|opt(?:s|ed)?|rul(?:es|ed)) (?:up|out|down|off)|r[au]ns? out|(?:steer[a-z]*|stay[a-z]*|keeps?|kept) (?:clear of|away from|off)|pass(?:es|ed) on|mistaken for|(?:rid|tired|scared|terrified|frightened|deprived)(?= of)|(?:runs?|ran|running|hides?|hid) from";
/** And those that may say something other than "goes with". */
export const ROUNDABOUT_PHRASE =
  "would like|used to|can see|turn(?:s|ed)? in|move[sd]? from|(?:try|trie|stud[yi]|train|learn)[a-z]* to|in training|(?:look|shop|wait|appl[yi]|sav)(?:e|s|es|ed|ing)? (?:for|at|like)|(?:lives?|lived|living|sits?|sat|sitting|seated|stands?|stood|standing|parks|parked|stays?|stayed) by";
const [UNTIES, GOES_ROUND] = [UNTYING_PHRASE, ROUNDABOUT_PHRASE].map(phrase);
const NEARNESS = phrase(
  "(?:next|close|adjacent|thanks) to|because of|in front of|on top of|across from|opposite|as [a-z]+ as(?= \\W? ?\\d)",
);

type Plain = "link" | "noun" | "verb";
const as = (type: Plain, length = 1): Match => ({ length, meaning: () => ({ type }) });

/** A verb is a tie if any clue singles something out by it, or measures it: "who lost the bag", "lost $5 more than". */
function singlesOut({ clues = "" }: Setting, verb: string): boolean {
  const texts = textsOf(clues);
  const isNaming = (at: number) =>
    /^(?:who|that|which|the|an?|one|other|'s)$/.test(texts[at - 1]) ||
    (texts[at - 2] === "the" && /^(?:by|from|in|on|at)$/.test(texts[at + 1])) ||
    /^(?:(?:up|out|by|\W) )*(?:\d|some(?:what|time)|more|fewer).* (?:than|before|after)\b/.test(
      texts.slice(at + 1, at + 8).join(" "),
    );
  return texts.some((text, at) => stem(text) === stem(verb) && isNaming(at));
}

/** Inside "the one who ... 5 pm", or on the way to "$5 more than", a word that denies nothing can only say which. */
function isOnTheWay({ words, index, mentions, rest }: Cursor): boolean {
  const start = words.findLastIndex((_, at) => at < index && mentions.covers(words, at)) + 1;
  const isDescribing = /\bthe (?!other)(?:\S+ ){1,2}(?:who|that|which|whose) (?:(?!not )\S+ )*$/.test(
    `${joined(words.slice(start, index))} `,
  );
  const named = words.findIndex((_, at) => at > index && mentions.names(words, at));
  const isMeasuring = /^(?:[a-z]+ ){1,3}(?:\S )?(?:\d\S*|somewhat|sometime) (?:\S+ ){0,4}(?:than|before|after) /.test(
    rest,
  );
  return isDescribing ? named > 0 && named < index + 5 : isMeasuring;
}

/** Whether a word of place may only say which. After "is" it says where, and whatever is near a thing is not that thing. */
function mayOnlyLink({ frame }: Cursor, before: Token, text: string, next: string): boolean {
  if (/^[$£€¥]$/.test(next) || numberOf(next) >= 0)
    return !/^(?:over|under|around|near|within|past|beyond|after|above|below)$/.test(text);
  const isParticle = /^(?:out|off|aside|up|down|back)$/.test(text);
  if (before.type === "copula" || before.type === "not")
    return isParticle ? !/^(?:on|of|from|the)$/.test(next) : /^(?:through|because|atop|until)$/.test(text);
  if (next === "from" || next === "to") return isParticle && text !== "up" && before.type === "verb";
  return !frame.row || isParticle || /^(?:atop|through|because)$/.test(text);
}

/** The class of some words that may carry logic, if here they could also only tie items together. */
function plainClassOf(cursor: Cursor, before: Token, length: number, known?: Match): Plain | false {
  const { words, index, mentions } = cursor;
  const [{ text }, next = ""] = [words[index], words[index + length]?.text];
  const open = /^(?:determiner|possessive|link)$/.test(before.type) && before.text !== "to" ? "noun" : "verb";
  if (PATHS.has(text) || length > 1) return mayOnlyLink(cursor, before, text, next) && "link";
  // Each has just one item of a kind anyway.
  if (/^(?:only|some|every|each|just)$/.test(text))
    return (
      (mentions.names(words, index + 1 + Number(next === "the")) || PATHS.has(next)) && before.type !== "not" && "link"
    );
  if (/^(?:first|last|best|would)$/.test(text))
    return open === "verb" && (text === "best" ? next === "for" : isVerb(next) || next === "cost") && open;
  if (SCENERY.has(text))
    return !/^(?:of|to|from|the|out)$/.test(next) && !(text === "free" && before.type === "reference") && open;
  if (!known && mayOnlyDescribe(text) && isOnTheWay(cursor)) return isFunctionWord(text) ? "link" : "verb";
  if (isFunctionWord(text) || !mayOnlyDescribe(text) || numberOf(text) >= 0) return false;
  // A relation needs an item after it.
  return (
    (isRoundabout(text) || (index === words.length - 1 && !DOUBTING.has(stem(text))) || singlesOut(cursor, text)) &&
    open
  );
}

/** When guessing, a word that may carry logic, as `known` or otherwise, is also tried as one that only ties items together. */
export function guessAt(cursor: Cursor, before: Token | undefined, known: Match | undefined): Match | undefined {
  const { frame, words, index, mentions, choose, isGuessing } = cursor;
  if (!isGuessing || !before || mentions.names(words, index)) return known;
  const { text } = words[index];
  const either = (...ways: (Match | undefined)[]) =>
    choose(ways, () => unclear("% is not understood here", [words[index]]), `word ${stem(text)}`);
  const open = /^(?:determiner|possessive)$/.test(before.type) ? "noun" : "verb";
  const untying =
    matchAt(cursor, UNTIES)?.length ?? Number(!known && mayUntie(text) && !mentions.storyStems.has(stem(text)));
  if (untying > 0) {
    const denial = { ...as(open, untying), absorbs: before.type === "not", denies: before.type !== "not" };
    return singlesOut(cursor, text) ? as(open, untying) : either(as(open, untying), denial);
  }
  if (!known && isManner(text)) return { length: 1, meaning: () => undefined };
  if ((frame.row && frame.axis === undefined) || frame.board) return known;
  const roundabout = matchAt(cursor, GOES_ROUND);
  if (roundabout) return as(open, roundabout.length);
  const length = matchAt(cursor, NEARNESS)?.length ?? 1;
  const isPlainAlready = known ? known.length > length : length === 1 && !isWeighty(text);
  const plain = isPlainAlready ? undefined : plainClassOf(cursor, before, length, known);
  return plain ? either(known, as(plain, length)) : known;
}
