import { checkCompanions } from "./companions.ts";
import { guessAt } from "./guesses.ts";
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
import { namesPeople, peopleIn } from "./phrases.ts";
import { placesAt } from "./places.ts";
import { relationsAt } from "./relations.ts";
import { unitsNamed } from "./scales.ts";
import { onwardsFrom, thresholdsAt } from "./thresholds.ts";
import {
  type Cursor,
  type Keyword,
  type Match,
  type Meaning,
  matchesAt,
  type Rule,
  rulesOf,
  type Setting,
  type Token,
} from "./token.ts";
import { isSlip, joined, NUMBER, numberOf, singular, stem, Unclear, unclear, unlisted, type Word } from "./words.ts";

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
    "(?:go|goes|went|going|pairs?|paired|matched|associated|linked) with|match(?:es)?|corresponds? to|works? as|(?:happens|wants?|hopes?|plans?|wishes|aspires?) to (?:be|become)",
    "copula",
  ],
  [
    "(?:takes?|took|taking) place|(?:said|supposed) to|left(?= (?:\\S+ ){0,3}(?:before|after|earlier|later)| (?:in|at|for) | on (?!the))|look(?:s|ed|ing)? after|t(?:akes?|ook|aken|aking) care of|only (?:drinks?|eats?|likes?)|(?:drinks?|eats?|likes?) only",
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
  "as [a-z]+(?: [a-z]+)? as|used to|can not stand|would like|can see|stop(?:s|ped)? [a-z]+ing|turn(?:s|ed)? in",
  "(?:provid(?:ed|ing)|given)(?= that| it| he| she| they| the \\S+ (?:is|holds|stays))|in case|depending|as (?:do|does|did|is|was|has)|in training|the eve of",
  "move[sd]? from|(?:try|trie|stud[yi]|train|learn)[a-z]* to",
  "(?:g[ia]v(?:e|es|en|ing)|thr[eo]w[sn]?|turn(?:s|ed)?|pass(?:es|ed)?|r[au]ns?|opt(?:s|ed)?|rul(?:es|ed)) (?:up|out|down|off)",
  "(?:look|shop|wait|appl[yi]|sav)(?:e|s|es|ed|ing)? (?:for|at|like)|(?:runs?|ran|running|hides?|hid) from",
  "(?:lives?|lived|living|sits?|sat|sitting|seated|stands?|stood|standing|parks|parked|stays?|stayed) by",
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
    const best = onwardsFrom(cursor, tokens.at(-1)) ?? guessAt(cursor, tokens.at(-1), longestAt(cursor));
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

/** Of phrases that are equally long, a mention wins. */
function longestAt(cursor: Cursor): Match | undefined {
  const { mentions, words, index, choose } = cursor;
  const phrases = [...structureAt(cursor), ...placesAt(cursor), ...relationsAt(cursor), ...thresholdsAt(cursor)];
  const best = phrases.reduce<Match | undefined>((a, b) => (a && a.length >= b.length ? a : b), undefined);
  const mention = mentions.at(words, index);
  if (!mention || (best && best.length > mention.length)) return best;
  return { length: mention.length, meaning: () => ({ type: "reference", items: [mention.item(choose)] }) };
}

function meaningOf(match: Match, run: readonly Word[]): Meaning {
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
  if (/^(?:exactly|precisely|only|just)$/.test(text)) return Boolean(item && frame.categories[item.category].numbers);
  const followsAmount = /(?:^| )\d\S*(?: (?!an? )\S+){0,2}$/.test(joined(words.slice(0, index)));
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
  // Where nothing stands in a row, "against the Otters" and "near Aspen" only say which.
  const [item] = mentions.itemsAt(words, index + (next === "the" ? 2 : 1));
  const { name = "", numbers, values = [""] } = cursor.frame.categories[item?.category] ?? {};
  const isSite = /^\p{Lu}/u.test(values[0]) ? !namesPeople(name) : /\b(?:location|landmark|site)s?$/i.test(name);
  const isLandmark = isSite && !cursor.frame.row && !cursor.frame.board;
  const isLink =
    text === "about"
      ? !/^(?:[$£€\d]|to$)/.test(next) && Number.isNaN(numberOf(next))
      : isLandmark && /^(?:against|through|along|near|across|over|upon|around|towards?|off|outside)$/.test(text);
  if (isLink && !numbers) return { type: "link" };
  const inHeading = mentions.headingStems.has(stem(text)) && !/^(?:of|and|or|not?|than)$/.test(text);
  const isTold = inHeading || mentions.storyStems.has(stem(text));
  const isUnit = unitsNamed(text).length > 0 || /^[ap]m$/.test(text);
  const isName = /^\p{Lu}/u.test(word.written) && words.slice(1).some(({ written }) => /\p{Ll}/u.test(written));
  // The 9 of the story's "K-9" counts nothing.
  if (isTold && before?.type === "noun" && /^\p{Lu}$/u.test(before.written)) return { type: "noun" };
  if (text !== "one" && !Number.isNaN(numberOf(text))) throw unlisted([word]);
  const isSaid = before?.type === "verb" || before?.type === "copula";
  const isCompound = before?.type === "reference" || mentions.headingStems.has(stem(before?.text ?? ""));
  const isRelation =
    isKin(text) && !(before?.text === "the" && !/^(?:of|to)$/.test(next)) && !(isCompound && before?.type === "noun");
  // "Scared of", "short of" and "similar to" say something other than "goes with".
  const isDescribed =
    isSaid &&
    (next === "of" || (/^(?:to|from)$/.test(next) && tagsOf(text)[0] === "JJ")) &&
    !/^(?:fond|made|native|due|owner|\w+ing)$/.test(text);
  const isWeighed =
    isWeighty(text, isTold || (before?.text === "the" && next !== "of" && isEnglish(text))) &&
    !(text === "like" && before?.type !== "copula");
  const isNegation = !isEnglish(text) && NEGATIONS.some((other) => isSlip(text, other));
  if (((isWeighed || isRelation || isDescribed) && !inHeading && !isUnit) || isNegation)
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
  if (before.type === "link") return before.text === "to" && isVerb(text);
  const isParticiple = (isVerb(text) && !text.endsWith("s")) || tagsOf(text).includes("VBN");
  if (/^(?:copula|verb)$/.test(before.type) || /^ha/.test(before.type === "auxiliary" ? before.text : ""))
    return isParticiple;
  if (/^(?:auxiliary|relative|pronoun|theOther)$/.test(before.type)) return mayBeVerb(text) || namesNext;
  if (text.endsWith("ing") && (follows === "copula" || follows === "auxiliary")) return false;
  const takesObject = namesNext || follows === "determiner" || /^(?:n?either|[$\d])/.test(next);
  if (text.endsWith("s") && mayBeVerb(text))
    return takesObject || (next !== "" && !/copula|auxiliary/.test(follows ?? "") && !/^(?:,|and|n?or)$/.test(next));
  return isVerb(text) || (takesObject && (mayBeVerb(text) || text.endsWith("s")));
}
