import { checkCompanions } from "./companions.ts";
import { checkGrounds } from "./grounds.ts";
import {
  closedClassOf,
  IDLE,
  isAction,
  isFunctionWord,
  isNoun,
  isPerson,
  isPlain,
  isVerb,
  isWeighty,
  knownNouns,
} from "./lexicon.ts";
import { placesAt } from "./places.ts";
import { relationsAt } from "./relations.ts";
import { unitsNamed } from "./scales.ts";
import { onwardsFrom, thresholdsAt } from "./thresholds.ts";
import {
  type Cursor,
  type Keyword,
  type Match,
  type Meaning,
  matchAt,
  type Setting,
  type Token,
  unclear,
} from "./token.ts";
import { isSlip, NUMBER, numberOf, phrase, stem, Unclear, type Word } from "./words.ts";

const KEYWORDS: [RegExp, Keyword | "copula" | "noun" | "verb"][] = (
  [
    ["not|never|!=|≠|no(?= \\w+er than| more| less)|(?:anything|anyone|anywhere) but", "not"],
    ["(?:, )?(?:\\( )?(?:or (?:possibly |maybe )?both|possibly both)(?: \\))?$", "orBoth"],
    ["(?:, )?(?:\\( )?(?:but|and|though) (?:not|never) both(?: \\))?$", "notBoth"],
    [
      "(?:, )?(?:\\( )?(?:(?:but |though )?not necessarily in that order|in (?:some|either|any) order)(?: \\))?(?: ,)?",
      "anyOrder",
    ],
    ["(?:, )?(?:\\( )?in (?:that|this) order(?: \\))?", "inOrder"],
    ["(?:, )?respectively", "respectively"],
    ["if and only if", "iff"],
    ["if", "if"],
    ["and|as well as", "and"],
    ["or", "or"],
    ["nor", "nor"],
    ["but|while|whereas|yet", "but"],
    [",", "comma"],
    ["either", "either"],
    ["neither", "neither"],
    ["both", "both"],
    ["\\(", "open"],
    ["\\)", "close"],
    ["the other(?: one)?", "theOther"],
    ["each other|one another", "eachOther"],
    ["no two of", "noTwo"],
    [
      "(?:go|goes|went|going|pairs?|paired|matched|associated|linked) with|match(?:es)?|corresponds? to|works? as|happens to be",
      "copula",
    ],
    ["looks? after|takes? care of|cares? for|only (?:drinks?|eats?|likes?)|(?:drinks?|eats?|likes?) only", "verb"],
    ["years? old|years of age", "noun"],
  ] as const
).map(([pattern, type]) => [phrase(pattern), type]);

const QUANTITY = phrase(`(?:(?<bound>exactly|only|just|at least|at most|no more than) )?(?<count>${NUMBER}|none) of`);
const ROLL_CALL = phrase(`the (?<count>${NUMBER}) (?:different )?[a-z]+(?: [a-z]+)? (?:are|were)(?: :)?`);
/** Each of these words is harmless alone. */
const MISLEADING = phrase(
  [
    "as [a-z]+(?: [a-z]+)? as|used to|can not stand|would like|can see|stop(?:s|ped)? [a-z]+ing|turn(?:s|ed)? in",
    "as (?:do|does|did|is|was|has)|in training",
    "move[sd]? from|(?:want|plan|tr[yi]|stud[yi]|train|learn)[a-z]* to",
    "(?:look|shop|wait|appl[yi]|sav)(?:e|s|es|ed|ing)? (?:for|at|like)|(?:runs?|ran|running|hides?|hid) from",
    "(?:lives?|lived|living|sits?|sat|sitting|seated|stands?|stood|standing|parks|parked|stays?|stayed) by",
    // What is possible, or not required, need not be so.
    "can (?:be|have|own|keep|live|sit|stand|go)|not (?:have to|always)",
  ].join("|"),
);

function structureAt(cursor: Cursor): Match[] {
  const matches: Match[] = KEYWORDS.flatMap(([pattern, type]) => {
    const match = matchAt(cursor, pattern);
    return match ? [{ length: match.length, meaning: () => ({ type }) }] : [];
  });
  const quantity = cursor.index === 0 && matchAt(cursor, QUANTITY);
  if (quantity) {
    const { bound = "", count = "" } = quantity.parts;
    const amount = numberOf(count) || 0;
    const range = {
      min: /most|more/.test(bound) ? 0 : amount,
      max: /least/.test(bound) ? Number.POSITIVE_INFINITY : amount,
    };
    matches.push({ length: quantity.length, meaning: () => ({ type: "quantity", ...range }) });
  }
  const rollCall = cursor.index === 0 && matchAt(cursor, ROLL_CALL);
  if (
    rollCall &&
    numberOf(rollCall.parts.count ?? "") > 1 &&
    cursor.words.filter(({ text }) => text === "," || text === "and").length > 0 &&
    !/ (?:year|kg)s? /.test(cursor.rest.slice(0, 16))
  )
    matches.push({
      length: rollCall.length,
      meaning: () => ({ type: "rollCall", count: numberOf(rollCall.parts.count ?? "") }),
    });
  const refused = matchAt(cursor, MISLEADING);
  if (refused && !cursor.rest.startsWith("as well as"))
    matches.push({
      length: refused.length,
      meaning() {
        throw new Unclear("% is not understood");
      },
    });
  return matches;
}

/** Every word of a sentence, as part of a mention, a phrase or a word of a known class. Throws at one that may matter and is none. */
export function tokensOf(setting: Setting, sentence: readonly Word[]): Token[] {
  const { frame, mentions, scales } = setting;
  let words = sentence;
  const tokens: Token[] = [];
  for (let index = 0; index < words.length; ) {
    const rest = words
      .slice(index)
      .map(({ text }) => text)
      .join(" ");
    const cursor = { frame, mentions, scales, words, index, rest };
    const best = onwardsFrom(cursor, tokens.at(-1)) ?? longestAt(cursor);
    const run = words.slice(index, index + (best?.length ?? 1));
    const meaning = best ? meaningOf(best, run) : wordClassOf(cursor, tokens.at(-1));
    const text = run.map((word) => word.text).join(" ");
    const written = run
      .map((word, at) => (at > 0 && word.start > run[at - 1].end ? ` ${word.written}` : word.written))
      .join("");
    if (best?.absorbs) tokens.pop();
    if (meaning) tokens.push({ ...meaning, text, written, start: run[0].start, end: run[run.length - 1].end });
    if (best?.tail) words = words.slice(0, -best.tail);
    index += run.length;
  }
  const classed = tokens.map((token, index) => (token.type === "unknown" ? placed(setting, tokens, index) : token));
  checkCompanions(setting, classed);
  checkGrounds(setting, classed);
  return classed;
}

/** Of phrases that are equally long, a mention wins. */
function longestAt(cursor: Cursor): Match | undefined {
  const { mentions, words, index } = cursor;
  const phrases = [...placesAt(cursor), ...relationsAt(cursor), ...thresholdsAt(cursor), ...structureAt(cursor)];
  const best = phrases.reduce<Match | undefined>((a, b) => (a && a.length >= b.length ? a : b), undefined);
  let mention: ReturnType<typeof mentions.at>;
  try {
    mention = mentions.at(words, index);
  } catch (error) {
    // A number that two categories share is no trouble in "10 years older than".
    if (!best || best.length === 1) throw error;
  }
  if (!mention || (best && best.length > mention.length)) return best;
  const { item, length } = mention;
  return { length, meaning: () => ({ type: "reference", items: [item] }) };
}

function meaningOf(match: Match, run: readonly Word[]): Meaning {
  try {
    return match.meaning();
  } catch (error) {
    throw error instanceof Unclear && !error.at ? unclear(error.message, run, error.fix) : error;
  }
}

function wordClassOf({ words, index, mentions }: Cursor, before: Token | undefined): Meaning | undefined {
  const word = words[index];
  const { text } = word;
  const closed = closedClassOf(text);
  if (closed) return { type: closed };
  if (IDLE.has(text) && text !== "own") return undefined;
  if (text === "all" && before?.type === "copula") return undefined;
  const inHeading = mentions.headingStems.has(stem(text)) && !isFunctionWord(text);
  const isUnit = unitsNamed(text).length > 0 || /^[ap]m$/.test(text);
  if (isWeighty(text) && !inHeading && !isUnit) throw unclear("% is not understood here", [word]);
  if (text !== "one" && !Number.isNaN(numberOf(text))) throw unclear("% is not a value of any category", [word]);
  if (isPerson(text)) return { type: "person" };
  const inNounPhrase =
    before?.type === "determiner" ||
    // "Ada's belongs to ..." leaves its noun unsaid.
    (before?.type === "possessive" && !/^(?:belong|cost|weigh|contain)(?:s|ed)$/.test(text)) ||
    before?.text === "with" ||
    before?.text === "whose";
  const hasObject = mentions.names(words, index + 1) || closedClassOf(words[index + 1]?.text ?? "") === "determiner";
  const endsNounPhrase = isNoun(text) && before?.type === "reference" && !text.endsWith("s") && !hasObject;
  if (isVerb(text) && !inNounPhrase && before && !endsNounPhrase) return { type: "verb" };
  if (isPlain(text) || isUnit || (inHeading && !/(?:s|ed)$/.test(text))) return { type: "noun" };
  const meant = inHeading ? undefined : mentions.misspelt(text);
  if (meant !== undefined) throw unclear("% is not a value of any category", [word], `did you mean "${meant}"?`);
  const shouting = words.every(({ written }) => written === written.toUpperCase());
  if (!inHeading && index > 0 && !shouting && /^\p{Lu}/u.test(word.written))
    throw unclear("% is not a value of any category", [word]);
  return { type: text.length > 5 && [...knownNouns()].some((noun) => isSlip(text, noun)) ? "noun" : "unknown" };
}

const NEGATIONS = ["never", "neither", "cannot", "doesnt", "didnt", "cant"];

const VERB_FOLLOWS = [
  "reference",
  "person",
  "noun",
  "unknown",
  "relative",
  "not",
  "auxiliary",
  "copula",
  "pronoun",
  "and",
  "or",
  "nor",
  "but",
  "comma",
  "close",
  "theOther",
  "either",
  "neither",
];

/** A word that is not known may be a noun or an adjective in an item's phrase, or a plain verb. Anywhere else it may matter. */
function placed({ frame, mentions }: Setting, tokens: readonly Token[], index: number): Token {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  const next = after?.type ?? "end";
  const inHeading = mentions.headingStems.has(stem(token.text));
  const takesObject =
    ["determiner", "reference", "relation", "between", "either", "neither"].includes(next) ||
    (next === "link" && /^(?:in|at|on|to|by|for|with)$/.test(after.text));
  const modifies =
    before?.type === "determiner" ||
    before?.type === "link" ||
    (before?.type === "verb" && next !== "link" && next !== "determiner");
  if (inHeading && (!takesObject || modifies || before?.type === "possessive")) return { ...token, type: "noun" };
  // An adverb, or a word straight after a name, is no part of an item's phrase: "Ada nevr drinks tea".
  const followsName =
    before?.type === "reference" && /^(?:first )?names?$/i.test(frame.categories[before.items[0].category]?.name ?? "");
  const isAdverb = /[^aeiou]ly$/.test(token.text) && next !== "reference" && before?.type !== "reference";
  const mayBeNoun = !followsName && !isAdverb && !NEGATIONS.some((word) => isSlip(token.text, word));
  if (before && after?.text !== "of" && before.type !== "possessive") {
    if (
      modifies &&
      mayBeNoun &&
      after?.text !== "to" &&
      (after?.text !== "from" || before.type === "determiner") &&
      next !== "determiner"
    )
      return { ...token, type: "noun" };
    const isAdjective = before.type === "copula" && after?.text === "to";
    // Any other verb might undo the tie, as in "returned the soup".
    const isKnown = inHeading || isAction(token.text) || mentions.storyStems.has(stem(token.text));
    if (takesObject && isKnown && VERB_FOLLOWS.includes(before.type) && !isAdjective)
      return { ...token, type: inHeading ? "verb" : "action" };
    const endsPhrase = !takesObject && next !== "link";
    if (endsPhrase && mayBeNoun && ["reference", "noun", "unknown"].includes(before.type))
      return { ...token, type: "noun" };
  }
  throw unclear("% is not understood here", [token]);
}
