import { checkCompanions } from "./companions.ts";
import { guessAt, ROUNDABOUT_PHRASE, UNTYING_PHRASE } from "./guesses.ts";
import { isRanking } from "./idioms.ts";
import {
  closedClassOf,
  IDLE,
  isAgent,
  isEnglish,
  isHuman,
  isKin,
  isVerb,
  isWeighty,
  mayBeVerb,
  tagsOf,
} from "./lexicon.ts";
import { namesPeople, namesSites, peopleIn } from "./phrases.ts";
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
  matchesAt,
  type Rule,
  rulesOf,
  type Setting,
  type Token,
} from "./token.ts";
import {
  isSlip,
  joined,
  NUMBER,
  numberOf,
  phrase,
  singular,
  stem,
  Unclear,
  unclear,
  unlisted,
  type Word,
} from "./words.ts";

const KEYWORDS: [pattern: string, type: Keyword | "copula" | "noun" | "verb"][] = [
  [
    "not|never|!=|≠|no(?= \\w+er than| more| less)|(?:anything|anyone|anywhere) but|(?:nothing to do|no connection)(?= with| to)",
    "not",
  ],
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
    "(?:go|goes|went|going|pairs?|paired|matched|associated|linked) with|match(?:es)?|corresponds? to|works? as|(?:named|modell?ed|patterned) after|(?:happens|wants?|hopes?|plans?|wishes|aspires?|would like) to (?:be|become)",
    "copula",
  ],
  [
    "(?:takes?|took|taking) place|(?:said|supposed) to|left(?= (?:\\S+ ){0,3}(?:before|after|earlier|later)| (?:in|at|for) | on (?!the)| (?:the|an?|his|her|\\$|\\d+) )|look(?:s|ed|ing)? after|t(?:akes?|ook|aken|aking) care of|only (?:drinks?|eats?|likes?)|(?:drinks?|eats?|likes?) only",
    "verb",
  ],
  ["years? old|years of age|(?:first|last|middle) names?|final(?! (?:house|place|position|seat|one|person))", "noun"],
  [
    "(?:last|next) (?:season|year|month|week|weekend|night|spring|summer|autumn|fall|winter|term)|for the first time|a total of|in total",
    "noun",
  ],
];

const [QUANTITY, ROLL_CALL] = rulesOf<Rule>({
  [`(?:(?<bound>exactly|only|just|at least|at most|no more than) )?(?<count>${NUMBER}|none) of`]: ({
    bound = "",
    count = "",
  }) => {
    const amount = numberOf(count) || 0;
    return {
      type: "quantity",
      min: /most|more/.test(bound) ? 0 : amount,
      max: /least/.test(bound) ? Infinity : amount,
    };
  },
  [`the (?!one |[01] )(?<count>${NUMBER}) (?:different )?[a-z]+(?: [a-z]+){0,2} (?:are|were|will be)(?: :)?`]: ({
    count = "",
  }) => ({ type: "rollCall", count: numberOf(count) }),
});

/** Each of these words is harmless alone. */
const MISLEADING = [
  UNTYING_PHRASE,
  ROUNDABOUT_PHRASE,
  "as [a-z]+(?: [a-z]+)? as|top(?:s|ped)(?! with| out| off)|edge[sd] out|(?:tower[a-z]*|edge|comes? in) over",
  "(?:provid(?:ed|ing)|given)(?= that| it| he| she| they| the \\S+ (?:is|holds|stays))|in case|depending|as (?:do|does|did|is|was|has)|the eve of",
  // What is possible, or not required, need not be so.
  "can (?:be(?! \\w+ed by| found| seen)|have|own|keep|live|sit|stand|go)|not (?:have to|always)",
].join("|");

const STRUCTURE = rulesOf<Rule>({
  ...Object.fromEntries(KEYWORDS.map(([pattern, type]) => [pattern, () => ({ type })])),
  [`(?!as well as)(?:${MISLEADING})`]() {
    throw new Unclear("% is not understood");
  },
});

function structureAt(cursor: Cursor): Match[] {
  const { index, words, rest } = cursor;
  const isList = words.some(({ text }) => text === "," || text === "and") && !/ (?:year|kg)s? /.test(rest.slice(0, 16));
  return matchesAt(cursor, [...STRUCTURE, ...(index > 0 ? [] : isList ? [QUANTITY, ROLL_CALL] : [QUANTITY])]);
}

/** Every word of a sentence, as part of a mention, a phrase or a word of a known class. Throws at one that may matter and is none. */
export function tokensOf(setting: Setting, sentence: readonly Word[]): Token[] {
  let words = sentence;
  const tokens: Token[] = [];
  for (let index = 0; index < words.length; ) {
    const cursor: Cursor = { ...setting, words, index, rest: joined(words.slice(index)) };
    const best =
      onwardsFrom(cursor, tokens.at(-1)) ?? whereAt(cursor) ?? guessAt(cursor, tokens.at(-1), longestAt(cursor));
    const run = words.slice(index, index + (best?.length ?? 1));
    const meaning = best ? meaningOf(best, run) : wordClassOf(cursor, tokens.at(-1));
    const text = joined(run);
    const written = run
      .map((word, at) => (at > 0 && word.start > run[at - 1].end ? ` ${word.written}` : word.written))
      .join("");
    if (best?.absorbs) tokens.pop();
    const span = { text, written, start: run[0].start, end: run[run.length - 1].end };
    if (best?.denies) tokens.push({ type: "not", ...span });
    if (meaning) tokens.push({ ...meaning, ...span });
    if (best?.tail) words = words.slice(0, -best.tail);
    index += run.length;
  }
  checkCompanions(setting, tokens);
  // A sentence needs a verb, so "Ada's cost $5" has one.
  const first = tokens.findIndex(({ type }) => type === "reference");
  const verb = tokens.findIndex(({ type, text }, at) => at > first && type === "noun" && mayBeVerb(text));
  const hasVerb = tokens.some(({ type }) => /^(?:verb|copula|auxiliary|relation)$/.test(type));
  return hasVerb || verb < 0 ? tokens : tokens.with(verb, { ...tokens[verb], type: "verb" });
}

const WHERE = phrase(
  "(?<path>against|through|along|near|across|over|upon|around|towards?|off|outside)|behind|beside|under|(?:next|close|adjacent) to|in front of",
);

/** Where nothing stands in a row, "against the Otters" and "behind the barn" only say which. */
function whereAt(cursor: Cursor): Match | undefined {
  const { frame, words, index, mentions } = cursor;
  const { length = 0, parts } = matchAt(cursor, WHERE) ?? {};
  if (!parts || frame.row || frame.board || mentions.names(words, index)) return undefined;
  const [item] = mentions.itemsAt(words, index + length + Number(words[index + length]?.text === "the"));
  const { name = "", numbers, values = [""] } = frame.categories[item?.category] ?? {};
  const isSite = namesSites(name) || (parts.path && /^\p{Lu}/u.test(values[0]) && !namesPeople(name));
  return isSite && !numbers ? { length, meaning: () => ({ type: "link" }) } : undefined;
}

/** Of phrases that are equally long, a mention wins. */
function longestAt(cursor: Cursor): Match | undefined {
  const { mentions, words, index, choose } = cursor;
  const { text, isJoined } = words[index];
  // "Trick-or-treater", "check-up".
  const isInner =
    isJoined && (/^(?:and|or)$/.test(text) ? words[index + 1]?.isJoined : /^(?:up|out|off|over|down)$/.test(text));
  if (isInner && !mentions.names(words, index)) return { length: 1, meaning: () => undefined };
  const phrases = [...structureAt(cursor), ...placesAt(cursor), ...relationsAt(cursor), ...thresholdsAt(cursor)];
  const best = phrases.reduce<Match | undefined>((a, b) => (a && a.length >= b.length ? a : b), undefined);
  const mention = mentions.at(words, index);
  // In "the bride's neighbour", a neighbour may be a value.
  if (!mention) return text === "'s" && mentions.names(words, index + 1) ? undefined : best;
  const named: Match = {
    length: mention.length,
    meaning: () => ({ type: "reference", items: [mention.item(choose)] }),
  };
  if (!best || best.length <= mention.length) return named;
  // "90 ft below ground" starts as "90 ft below Ada" does.
  const end = index + best.length;
  const hasObject =
    [0, 1].some((ahead) => mentions.names(words, end + ahead)) || /^(?:who|that|with)$/.test(words[end + 2]?.text);
  return cursor.isGuessing && !hasObject ? choose([best, named], () => unlisted([words[index]]), cursor.rest) : best;
}

function meaningOf(match: Match, run: readonly Word[]): Meaning | undefined {
  try {
    return match.meaning();
  } catch (error) {
    throw error instanceof Unclear && !error.at ? unclear(error.message, run, error.fix) : error;
  }
}

const NEGATIONS = ["never", "neither", "cannot", "doesnt", "didnt", "cant"];

/** Words that are safe to pass over where they stand: "Mr." before a bare surname, "picked up", "exactly 21". */
function isIdle({ words, index, mentions, frame, rest }: Cursor, before: Token | undefined): boolean {
  const { text } = words[index];
  const [item] = mentions.itemsAt(words, index + 1);
  const value = item && frame.categories[item.category].values[item.value];
  if (/^(?:mrs?|ms|miss|dr|prof|professor|sir)$/.test(text))
    return Boolean(value) && !/^(?:mrs?|ms|miss|dr|prof)\b/i.test(value);
  const followsAmount = /(?:^| )\d\S*(?: (?!an? )\S+){0,2}$/.test(joined(words.slice(0, index)));
  if (/^(?:exactly|precisely|only|just)$/.test(text))
    return item ? frame.categories[item.category].numbers !== undefined : followsAmount && index === words.length - 1;
  const endsPhrase = /^\w+(?:$| (?:,|and|n?or|is|are|was|were|has|have) )/.test(rest);
  if (/^(?:across|off)$/.test(text) && followsAmount && endsPhrase) return true;
  if (/^(?:up|out|off|down|forward|online)$/.test(text))
    return before?.type === "verb" && !/^\w+ (?:of|from|to \d|the (?:road|street))/.test(rest);
  if (/^(?:somewhat|slightly|much|far)$/.test(text)) return /^\w+ (?:\w+er|more|less) /.test(rest);
  if (/^(?:away|ago|apiece|each|overall)$/.test(text)) return followsAmount;
  if (text === "own") return before?.type === "determiner" || before?.type === "possessive";
  return IDLE.has(text) || (text === "all" && before?.type === "copula") || /^right (?:in|at) the/.test(rest);
}

/** A word that carries no logic only ties items together. All that matters then is whether it is the verb. */
function wordClassOf(cursor: Cursor, before: Token | undefined): Meaning | undefined {
  const { words, index, mentions } = cursor;
  const [word, next = ""] = [words[index], words[index + 1]?.text];
  const { text } = word;
  const closed = closedClassOf(text);
  // With no "is" before it, "called" is something that one person does to another.
  if (text === "called" && before?.type === "reference" && next === "the") return { type: "verb" };
  if (closed) return { type: closed };
  if (isIdle(cursor, before)) return undefined;
  if (text === "about" && !/^(?:[$£€\d]|to$)/.test(next) && Number.isNaN(numberOf(next))) return { type: "link" };
  const inHeading = mentions.headingStems.has(stem(text)) && !/^(?:of|and|or|not?|than)$/.test(text);
  const isTold = inHeading || mentions.storyStems.has(stem(text));
  const isUnit = unitsNamed(text).length > 0 || /^[ap]m$/.test(text);
  const isName = /^\p{Lu}/u.test(word.written) && words.slice(1).some(({ written }) => /\p{Ll}/u.test(written));
  // The 9 of "K-9", or of the story's "Route 9", counts nothing.
  if (
    /^\d/.test(text) &&
    before?.type === "noun" &&
    (isTold ? /^\p{Lu}/u : /^\p{Lu}$/u).test(before.written) &&
    index > 1
  )
    return { type: "noun" };
  if (text !== "one" && !Number.isNaN(numberOf(text))) throw unlisted([word]);
  const isSaid = before?.type === "verb" || before?.type === "copula";
  const isCompound = before?.type === "reference" || mentions.headingStems.has(stem(before?.text ?? ""));
  // "Aunt Ada" and "her aunt" relate nobody in the grid to anybody else.
  const isApart = isName
    ? mentions.names(words, index + 1)
    : before?.text === "the" || (cursor.isGuessing && index > 1 && before?.type !== "possessive");
  const isRelation = isKin(text) && !(isApart && !/^(?:of|to)$/.test(next)) && !(isCompound && before?.type === "noun");
  // "Jealous of" and "similar to" say something other than "goes with", and "convicted of" may.
  const isAdjective = !/(?:ed|en)$/.test(text) ? tagsOf(text)[0] !== "NN" : /^(?:un|dis)/.test(text);
  const isDescribed =
    isSaid &&
    (next === "of"
      ? isAdjective || !cursor.isGuessing
      : /^(?:to|from|with)$/.test(next) &&
        (text.endsWith("ed") ? text.startsWith("un") : tagsOf(text)[0] === "JJ" || /ble$|ior$/.test(text))) &&
    !/^(?:fond|full|guilty|made|part|partial|native|due|home|owner|\w+ing)$/.test(text);
  // Nor is "goes with" all that "triumphed with" or "took bronze with" says.
  const isOutcome =
    !cursor.isGuessing &&
    next === "with" &&
    before?.type === "reference" &&
    /(?<!play|work|compet|enter)ed$/.test(text);
  const isPlacing =
    isRanking(cursor.frame) && !isTold && (isOutcome || /^(?:gold|silver|bronze|podium|victory)$/.test(word.written));
  const isWeighed =
    isWeighty(text, isTold || (before?.text === "the" && next !== "of" && isEnglish(text))) &&
    !(text === "like" && before?.type !== "copula");
  const isNegation = !isEnglish(text) && NEGATIONS.some((other) => isSlip(text, other));
  if (((isWeighed || isRelation || isDescribed || isPlacing) && !inHeading && !isUnit) || isNegation)
    throw unclear("% is not understood here", [word]);
  const meant = inHeading || isUnit || cursor.isGuessing ? undefined : mentions.misspelt(text);
  if (meant !== undefined) throw unlisted([word], [meant]);
  // An unlisted name may be a title or a label: "Officer Fox", "the A.I. from Oxford". Alone, it is somebody else.
  const isLabel =
    isCompound ||
    mentions.names(words, index + 1) ||
    (before?.text === "the" && (word.written === word.written.toUpperCase() || isEnglish(text)));
  if (
    isName &&
    !isTold &&
    !isLabel &&
    !cursor.isOpen &&
    !(cursor.isGuessing && index > 0) &&
    (index > 0 || !isEnglish(text))
  )
    throw unlisted([word]);
  // A printer is a thing if the story speaks of printers, or they are listed beside people.
  const isThing =
    isName ||
    (cursor.isGuessing && !inHeading && before?.type !== "reference") ||
    (inHeading
      ? peopleIn(cursor.frame) !== singular(text) &&
        cursor.frame.categories.some(({ name }) => singular(name.toLowerCase()) === singular(text))
      : mentions.storyStems.has(singular(text)));
  if (isHuman(text) || (isAgent(text) && !isThing)) return { type: "person" };
  const isNumbering = inHeading && next === "number";
  if (isName || isUnit || isNumbering || !before || text === "one") return { type: "noun" };
  return { type: isVerbAfter(before, text, next, mentions.names(words, index + 1)) ? "verb" : "noun" };
}

function isVerbAfter(before: Token, text: string, next: string, namesNext: boolean): boolean {
  const follows = closedClassOf(next);
  if (before.type === "possessive") return `${tagsOf(text)}` === "VBZ";
  if (before.type === "determiner" || before.text === "whose") return false;
  // "... and route 22".
  if (
    /^(?:and|n?or|comma|n?either)$/.test(before.type) &&
    ((/^\d/.test(next) && tagsOf(text)[0] === "NN") || (namesNext && /^[b-z]$/.test(next) && !/(?:s|ed)$/.test(text)))
  )
    return false;
  if (before.type === "link") return before.text === "to" && isVerb(text);
  const isParticiple = (isVerb(text) && !text.endsWith("s")) || tagsOf(text).includes("VBN");
  if (/^(?:copula|verb)$/.test(before.type) || /^ha/.test(before.type === "auxiliary" ? before.text : ""))
    return isParticiple;
  if (/^(?:auxiliary|relative|pronoun|theOther)$/.test(before.type)) return mayBeVerb(text) || namesNext;
  if (text.endsWith("ing") && (follows === "copula" || follows === "auxiliary")) return false;
  const takesObject = namesNext || follows === "determiner" || /^(?:n?either|[$\d])/.test(next);
  if (`${tagsOf(next)}` === "VBZ" && !follows) return false;
  if (text.endsWith("s") && mayBeVerb(text))
    return takesObject || (next !== "" && !/copula|auxiliary/.test(follows ?? "") && !/^(?:,|and|n?or)$/.test(next));
  return isVerb(text) || (takesObject && (mayBeVerb(text) || text.endsWith("s")));
}
