import {
  all,
  allDifferent,
  any,
  type Condition,
  type Frame,
  leavesOf,
  not,
  pairsOf,
  type Senses,
  sameItem,
} from "../puzzle.ts";
import { clausesOf, mutualIn, oneEach, statementOf } from "./clauses.ts";
import { respelt } from "./guesses.ts";
import { withoutIdioms } from "./idioms.ts";
import { isVerb } from "./lexicon.ts";
import { Mentions } from "./mentions.ts";
import {
  chunksOf,
  has,
  isPronoun,
  isReference,
  isSomebody,
  isVerbal,
  itemOf,
  jointOf,
  type NounPhrase,
  nounPhrase,
  tokensIn,
} from "./phrases.ts";
import { granting, predicateOf, type Reading } from "./predicates.ts";
import { scaleOf } from "./scales.ts";
import type { Setting, Token } from "./token.ts";
import { tokensOf } from "./tokens.ts";
import { type Choose, joined, SPLIT_UP, Unclear, unattached, unclear, type Word, wordsOf } from "./words.ts";

const MOST_WORDS = 300;
const MOST_READINGS = 32;
const MARKS = ["orBoth", "notBoth", "inOrder", "anyOrder", "respectively"];
const DENIAL = /^it (?:is|was) (?:not true|not the case|false|untrue) that(?= )/;

export function settingOf(frame: Frame, introduction: readonly string[] = []): Setting {
  const scales = frame.categories.flatMap((category, index) => (category.numbers ? [scaleOf(category, index)] : []));
  return { frame, scales, mentions: new Mentions(frame, introduction), choose: ([first]) => first };
}

/** "Park Rd. is": what follows this full stop can start no sentence. "Sen. Ash": what comes before it ends none. */
function isAbbreviation(mentions: Mentions, words: readonly Word[], stop: number): boolean {
  const [before, mark, next = ""] = [-1, 0, 1].map((offset) => words[stop + offset]?.written);
  const goesOn =
    /^(?:,|'s|and|n?or|is|was|has|will|wo|can?)(?:n't)?$/.test(next) || (/^\p{Ll}/u.test(next) && isVerb(next));
  const isTitle =
    mentions.names(words, stop + 1) &&
    !mentions.covers(words, stop - 1) &&
    (stop < 2 || !mentions.covers(words, stop - 2) || /^\p{Ll}/u.test(words[stop - 2].written));
  return mark === "." && /^\p{Lu}\p{Ll}{0,3}$/u.test(before ?? "") && (goesOn || (isTitle && before.length > 1));
}

/** The words of each sentence. A mark inside a value, as in "Dr. No!", ends none. */
function sentencesOf({ mentions }: Setting, text: string): Word[][] {
  const words = wordsOf(text);
  const sentences: Word[][] = [[]];
  for (let index = 0; index < words.length; ) {
    const length = mentions.lengthAt(words, index);
    const isStop = length === 0 && /^[.;!?]$/.test(words[index].text);
    if (isStop && !isAbbreviation(mentions, words, index)) sentences.push([]);
    else if (!isStop) sentences[sentences.length - 1].push(...words.slice(index, index + Math.max(1, length)));
    index += Math.max(1, length);
  }
  return sentences.filter(({ length }) => length > 0);
}

/** Each thing that a clue may say, and why there are several. Throws `Unclear` unless every word is accounted for. */
export function readingsOf(
  setting: Setting,
  text: string,
  previous = "",
): { readings: Condition[]; senses?: Senses[]; doubt?: Unclear } {
  const scripts = [new Map<string, number>()];
  const found = new Map<string, { condition: Condition; senses: Senses }>();
  let [doubt, failure]: (Unclear | undefined)[] = [];
  let isOfWords = true;
  for (const script of scripts) {
    const senses: Senses = {};
    const choose: Choose = (options, why, topic) => {
      if (options.length < 2) return options[0];
      const asked = why();
      const key = topic ?? `${asked.at?.start} ${asked.message}`;
      doubt ??= asked;
      if (!script.has(key)) {
        for (let other = 1; other < options.length; other++) scripts.push(new Map(script).set(key, other));
        script.set(key, 0);
      }
      const taken = script.get(key) ?? 0;
      if (topic) senses[topic] = taken;
      else isOfWords = false;
      return options[taken];
    };
    const condition = attempt(() => conditionOf({ ...setting, choose }, text, previous));
    if (condition instanceof Unclear) failure ??= condition;
    else {
      const key = JSON.stringify(condition);
      const alike = found.get(key)?.senses ?? senses;
      const needed = Object.entries(senses).filter(([topic, taken]) => alike[topic] === taken);
      found.set(key, { condition, senses: Object.fromEntries(needed) });
    }
    if (scripts.length > MOST_READINGS) throw doubt;
  }
  if (found.size === 0) throw failure;
  const senses = isOfWords || found.size === 1 ? Array.from(found.values(), (each) => each.senses) : undefined;
  return { readings: Array.from(found.values(), ({ condition }) => condition), senses, doubt };
}

export function attempt<T>(work: () => T): T | Unclear {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unclear) return error;
    throw error;
  }
}

function conditionOf(setting: Setting, text: string, previous: string): Condition {
  const before = /^(?:she|he|her|his)\b/i.test(text) && sentencesOf(setting, previous).at(-1);
  let earlier: ((next?: Token) => Token[]) | undefined = before ? () => tokensOf(setting, before) : undefined;
  const conditions = sentencesOf(setting, text).flatMap((words) => {
    if (words.length > MOST_WORDS) throw new Unclear(`a sentence may have at most ${MOST_WORDS} words`);
    const reading: Reading = {
      ...setting,
      text: text.slice(words[0].start, words[words.length - 1].end),
      marks: new Map(),
      granted: [],
    };
    const denial = DENIAL.exec(joined(words))?.[0].split(" ") ?? [];
    const written = tokensOf(setting, withoutIdioms(setting, respelt(setting, words.slice(denial.length))));
    const pronoun = written.find((token, at) => isPronoun(token) && (at === 0 || written[at - 1].type === "relation"));
    const meant = pronoun && earlier ? antecedentsIn(setting, earlier.bind(null, pronoun)) : [];
    const antecedent = setting.choose(meant, () => unclear("it is not clear who % is", pronoun ? [pronoun] : []));
    const plain = withPronouns(written, antecedent);
    const [said, contrast] = withoutContrast(withoutStranger(withoutMarks(reading, plain)));
    const tokens = withoutAsides(reading, inPlainOrder(said));
    const condition = sentenceOf(reading, tokens, antecedent);
    if (contrast) reading.granted.push(not(sentenceOf(reading, inPlainOrder(contrast))));
    if (denial.length > 0 && (reading.granted.length > 0 || leavesOf(condition).length > 1))
      throw unclear("it is not clear how much % denies", words.slice(0, denial.length));
    reading.marks.delete("either");
    const [unused] = reading.marks.values();
    if (unused) throw unattached(unused);
    // After "He lives next to Ada", another "he" is the same man, and "she" is Ada.
    const isSame = (next?: Token) => /^(?:she|her)$/.test(next?.text ?? "") === /^(?:she|her)$/.test(tokens[0].text);
    earlier = (next) => (antecedent && isPronoun(tokens[0]) && isSame(next) ? [antecedent.head] : tokens);
    return [...reading.granted, denial.length > 0 ? not(condition) : condition];
  });
  if (conditions.length === 0) throw new Unclear("this clue is empty");
  const telling = conditions.filter((each) => each.type !== "same" || !sameItem(each.a, each.b));
  const unique = new Map(
    (telling.length > 0 ? telling : conditions).map((condition) => [JSON.stringify(condition), condition]),
  );
  return all([...unique.values()]);
}

/** Whom a pronoun after these words may mean: their subject, or anybody whom they set beside it. */
function antecedentsIn(setting: Setting, earlier: () => readonly Token[]): NounPhrase[] {
  const tokens = attempt(earlier);
  if (tokens instanceof Unclear) return [];
  const references = tokens.filter(isReference).filter(({ derived }) => !derived);
  const isOfOne = has(tokens, "person") ? !has(tokens, "not") : tokens.findIndex(isReference) < 2;
  const isSole =
    isOfOne &&
    !has(tokens, "relation", "between", "or", "nor") &&
    references.filter((each) => isSomebody(setting, each)).length < 2;
  return references.slice(0, isSole ? 1 : undefined).map((reference) => nounPhrase(setting, [reference]));
}

/** "Ben lives next to her." */
function withPronouns(tokens: Token[], antecedent?: NounPhrase): Token[] {
  const at = tokens.findIndex((token, index) => isPronoun(token) && tokens[index - 1]?.type === "relation");
  const isBare = at > 0 && tokens.slice(at + 1).every(({ type }) => type === "noun");
  return isBare && antecedent
    ? tokens.with(at, { ...antecedent.head, start: tokens[at].start, end: tokens[at].end })
    : tokens;
}

/** "Marguerite did not buy the beret on Tuesday" is about the beret, if she is only in the story. */
function withoutStranger(tokens: Token[]): Token[] {
  const first = tokens.findIndex(isReference);
  const lead = tokens.slice(0, Math.max(0, first));
  const isStranger = lead[0]?.type === "noun" && /^\p{Lu}/u.test(lead[0].written) && lead.some(isVerbal);
  if (!isStranger || !lead.every(({ type }) => /^(?:noun|verb|auxiliary|copula|link|determiner|not)$/.test(type)))
    return tokens;
  const end = tokens.findIndex(({ type }, index) => index > first && type !== "noun");
  if (end < 0 || has([tokens[end]], "and", "or", "comma")) return tokens;
  const nots = lead.filter(({ type }) => type === "not");
  return [...tokens.slice(first, end), { ...tokens[first], type: "copula" }, ...nots, ...tokens.slice(end)];
}

/** "Ada, not Ben, lives next to Cleo": the sentence, and the same of the other, which is denied. */
function withoutContrast(tokens: Token[]): [Token[], Token[]?] {
  const shape = tokens.map(
    ({ type }) =>
      ({ open: "(", close: ")", comma: ",", not: "!", but: "b", reference: "R" })[type as string] ??
      (/^(?:noun|person|determiner)$/.test(type) ? "n" : " "),
  );
  const match = /(?<=(R)n*)(?:\(b?!n*(R)n*\)|,b?!n*(R)n*,)/d.exec(shape.join(""));
  if (!match?.indices) return [tokens];
  const [anchor, other] = match.indices.slice(1).flatMap((span) => span?.[0] ?? []);
  const said = tokens.toSpliced(match.index, match[0].length);
  const [a, b] = [tokens[anchor], tokens[other]].filter(isReference).map(({ items }) => items[0].category);
  const isSimple = said.filter(isReference).length === 2 && !has(said, "not", "or", "neither", "open", "comma");
  if (a !== b && !has(said, "relation", "between") && match[2]) return [tokens];
  if (a !== b && has(said, "relation", "between"))
    throw unclear(
      "% may deny the whole, or only describe the item before",
      tokens.slice(match.index + 1, other + 1),
      SPLIT_UP,
    );
  if (!isSimple) throw unclear("it is not clear how much % denies", tokens.slice(match.index + 1, other + 1), SPLIT_UP);
  return [said, said.with(anchor, tokens[other])];
}

function withoutMarks({ marks }: Reading, tokens: readonly Token[]): Token[] {
  for (const token of tokens) if (MARKS.includes(token.type) || token.type === "either") marks.set(token.type, token);
  return tokens.filter(
    ({ type }, index) => !MARKS.includes(type) && !(type === "either" && index === tokens.length - 1),
  );
}

/** Moves a relation that stands before or after its items to where the others stand. */
function inPlainOrder(tokens: Token[]): Token[] {
  const at = tokens.findIndex((token) => token.type === "relation" && token.stands);
  const relation = tokens[at];
  if (relation?.type !== "relation") return tokens;
  const moved = { ...relation, stands: undefined };
  const [before, after] = [tokens.slice(0, at), tokens.slice(at + 1)];
  if (relation.stands === "after") {
    const last = before.findLastIndex(isReference);
    if (last < 0 || has(before.slice(last), "verb", "copula")) throw unattached(relation);
    const start = before[last - 1]?.type === "determiner" ? last - 1 : last;
    return inPlainOrder([...before.slice(0, start), moved, ...before.slice(start), ...after]);
  }
  if (has(before, "reference", "and", "or", "but") || has(after, "relation", "comma", "but", "or"))
    throw unattached(relation);
  const from = relation.text.includes("separat")
    ? after.map((token): Token => (token.text === "from" ? { ...token, type: "and" } : token))
    : after;
  return [...from, ...before.filter(({ type }) => type === "not"), moved];
}

/** Takes out "(who is not first)" and ", who drinks tea,", which hold of the item before them. */
function withoutAsides(reading: Reading, tokens: Token[]): Token[] {
  const start = tokens.findIndex(
    ({ type }, index) =>
      type === "open" || (type === "comma" && /^(?:who|whose|which)$/.test(tokens[index + 1]?.text ?? "")),
  );
  if (start < 0) return tokens;
  const closer = tokens[start].type === "open" ? "close" : "comma";
  const found = tokens.findIndex(({ type }, index) => index > start && type === closer);
  const end = found < 0 ? tokens.length : found;
  const anchor = tokens.findLastIndex((token, index) => index < start && isReference(token));
  const aside = tokens.slice(start + 1, end);
  if (anchor < 0 || aside.length === 0 || has(tokens.slice(anchor, start), "relation", "and", "or", "not"))
    throw unclear("it is not clear whom % is about", tokens.slice(start, end));
  const said: Token[] =
    aside[0].type === "relative" ? aside.slice(1) : [{ ...tokens[start], type: "copula" }, ...aside];
  reading.granted.push(predicateOf(reading, nounPhrase(reading, tokens.slice(anchor, start)), chunksOf(said)));
  // Before a conjunction, the comma that closes an aside also ends a clause.
  const keepsComma = closer === "comma" && has(tokens.slice(end + 1, end + 2), "and", "but");
  return withoutAsides(reading, [...tokens.slice(0, start), ...tokens.slice(keepsComma ? end : end + 1)]);
}

function listOf(reading: Reading, tokens: readonly Token[]): NounPhrase[] {
  const chunks = chunksOf(tokens);
  if (jointOf(chunks) !== "and" && jointOf(chunks) !== "comma") throw unclear("% is not a list of items", tokens);
  return chunks.map((chunk) => granting(reading, chunk.tokens));
}

function sentenceOf(reading: Reading, tokens: Token[], antecedent?: NounPhrase): Condition {
  const [first] = tokens;
  if (!first) throw new Unclear("this clue names no item of the puzzle");
  if (has(tokens, "if", "iff")) return conditional(reading, tokens);
  if (has(tokens, "theOther")) return oneAndTheOther(reading, tokens);
  if (first.type === "rollCall") {
    const people = listOf(reading, tokens.slice(1));
    reading.marks.delete("anyOrder");
    if (people.length !== first.count) throw unclear(`% is followed by ${people.length} items`, [first]);
    return allDifferent(people.map(itemOf));
  }
  if (first.type !== "noTwo" && first.type !== "quantity") return statementOf(reading, tokens, antecedent);
  const [clause, extra] = clausesOf(tokens.slice(1));
  if (extra || clause.subjects.length < 2)
    throw unclear("% needs a list of items, and one thing said of them", [first]);
  const subjects = clause.subjects.map((chunk) => granting(reading, chunk.tokens));
  const mutual = mutualIn(clause);
  if (mutual && !mutual.negated && (first.type === "noTwo" || (first.type === "quantity" && first.max === 0)))
    return all(pairsOf(subjects.map(itemOf)).map(([a, b]) => not(mutual.relation.between(a, b))));
  const of = subjects.map((subject) => predicateOf(reading, subject, clause.predicates));
  const { min, max } = first.type === "quantity" ? first : { min: 0, max: 1 };
  if (max === 0) return all(of.map(not));
  if (first.text === "one of") {
    const said = tokensIn(clause.predicates);
    const exclusive =
      !has(said, "relation", "between", "not") &&
      said.filter(isReference).every(({ items }) => items.length === 1) &&
      clause.predicates.length === 1;
    if (!exclusive)
      throw unclear(
        "% can be read two ways: exactly one, or at least one",
        [first],
        ["Exactly one of", "At least one of"],
      );
  }
  return { type: "count", of, min, max: Math.min(max, of.length) };
}

function conditional(reading: Reading, tokens: Token[]): Condition {
  const at = tokens.findIndex(({ type }) => type === "if" || type === "iff");
  const commas = tokens.flatMap(({ type }, index) => (type === "comma" ? [index] : []));
  const then = tokens.findIndex(
    ({ start }, index) =>
      index > 1 &&
      /\bthen\b/i.test(reading.text.slice(tokens[index - 1].end - tokens[0].start, start - tokens[0].start)),
  );
  const cut = at > 0 ? at : then > 0 ? then : commas.length === 1 ? commas[0] : -1;
  const trimmed = (part: Token[]) =>
    part.filter(
      (token, index) => token !== tokens[at] && !(token.type === "comma" && (index === 0 || index === part.length - 1)),
    );
  const [left, right] = [trimmed(tokens.slice(0, cut)), trimmed(tokens.slice(cut))];
  if (cut < 0 || left.length === 0 || right.length === 0)
    throw unclear("it is not clear where the condition after % ends", [tokens[at]], 'write "If ..., then ..."');
  const granted = reading.granted.length;
  const [first, second] = [
    statementOf(reading, left),
    statementOf(
      reading,
      right,
      reading.choose(antecedentsIn(reading, () => left).slice(0, isPronoun(right[0]) ? undefined : 1), () =>
        unclear("it is not clear who % is", [right[0]]),
      ),
    ),
  ];
  if (reading.granted.length > granted)
    throw unclear("it is not clear how much of % is only supposed", tokens, "name each side by one item");
  if (tokens[at].type === "iff") return all([any([not(first), second]), any([not(second), first])]);
  return at === 0 ? any([not(first), second]) : any([not(second), first]);
}

/** "Of A and B, one is C and the other is D", or "One of A and B is C, and the other is D". */
function oneAndTheOther(reading: Reading, tokens: Token[]): Condition {
  const other = tokens.findIndex(({ type }) => type === "theOther");
  const firstHalf = tokens.slice(
    0,
    tokens.findLastIndex(({ type }, index) => index < other && !["and", "but", "comma"].includes(type)) + 1,
  );
  const one = firstHalf.findIndex(
    ({ text }, index) => text === "one" && index > 2 && firstHalf[index - 1].type !== "determiner",
  );
  let subjects: NounPhrase[];
  let said: Token[];
  if (one > 0 && /^(?:of|between)$/.test(tokens[0].text)) {
    subjects = listOf(reading, firstHalf.slice(1, firstHalf[one - 1].type === "comma" ? one - 1 : one));
    said = firstHalf.slice(one + 1);
  } else if (tokens[0].text === "one of") {
    const [clause] = clausesOf(firstHalf.slice(1));
    subjects = clause.subjects.map((chunk) => granting(reading, chunk.tokens));
    said = firstHalf.slice(firstHalf.indexOf(clause.predicates[0].tokens[0]));
  } else throw unclear("it is not clear who % is", [tokens[other]], 'write "Of A and B, one is C and the other is D"');
  const rest = tokens.slice(other + 1);
  if (subjects.length !== 2 || said.length === 0 || rest.length === 0)
    throw unclear("% needs exactly two items before it", [tokens[other]]);
  const elided = !has(rest.slice(0, 1), "verb", "copula", "auxiliary", "not", "link", "relation");
  if (elided && has(said, "relation", "not", "between")) throw unclear("it is not clear what % says", rest);
  const descriptions = [said, elided ? [{ ...tokens[other], type: "copula" } as Token, ...rest] : rest].map(chunksOf);
  const fits = subjects.map((subject) => descriptions.map((chunks) => predicateOf(reading, subject, chunks)));
  return oneEach(subjects, fits);
}
