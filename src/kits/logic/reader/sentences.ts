import { all, allDifferent, any, type Condition, type Frame, leavesOf, not, pairsOf } from "../puzzle.ts";
import { clausesOf, mutualIn, oneEach, soleSubject, statementOf, tokensIn } from "./clauses.ts";
import { withoutIdioms } from "./idioms.ts";
import { Mentions } from "./mentions.ts";
import { chunksOf, has, isReference, itemOf, jointOf, type NounPhrase, nounPhrase } from "./phrases.ts";
import { granting, predicateOf, type Reading } from "./predicates.ts";
import { scaleOf } from "./scales.ts";
import { type Setting, type Token, unclear } from "./token.ts";
import { tokensOf } from "./tokens.ts";
import { Unclear, type Word, wordsOf } from "./words.ts";

const MOST_WORDS = 300;
const MARKS = ["orBoth", "notBoth", "inOrder", "anyOrder", "respectively"];
const DENIAL = /^it (?:is|was) (?:not true|not the case|false|untrue) that /;

export function settingOf(frame: Frame, introduction: readonly string[] = []): Setting {
  const scales = frame.categories.flatMap((category, index) => (category.numbers ? [scaleOf(category, index)] : []));
  return { frame, scales, mentions: new Mentions(frame, introduction) };
}

/** The words of each sentence. A mark inside a value, as in "Dr. No!", ends none. */
function sentencesOf({ mentions }: Setting, text: string): Word[][] {
  const words = wordsOf(text);
  const sentences: Word[][] = [[]];
  for (let index = 0; index < words.length; ) {
    const length = mentions.lengthAt(words, index);
    if (length === 0 && /^[.;!?]$/.test(words[index].text)) sentences.push([]);
    else sentences[sentences.length - 1].push(...words.slice(index, index + Math.max(1, length)));
    index += Math.max(1, length);
  }
  return sentences.filter(({ length }) => length > 0);
}

/** What a clue says. Throws `Unclear` unless every word is accounted for and there is one way to read them. */
export function conditionOf(setting: Setting, text: string): Condition {
  let antecedent: NounPhrase | undefined;
  const conditions = sentencesOf(setting, text).flatMap((words) => {
    if (words.length > MOST_WORDS) throw new Unclear(`a sentence may have at most ${MOST_WORDS} words`);
    const reading: Reading = {
      ...setting,
      text: text.slice(words[0].start, words[words.length - 1].end),
      marks: new Map(),
      granted: [],
    };
    const denial =
      DENIAL.exec(words.map((word) => word.text).join(" "))?.[0]
        .trim()
        .split(" ") ?? [];
    const plain = tokensOf(setting, withoutIdioms(setting, words.slice(denial.length)));
    const tokens = withoutAsides(reading, inPlainOrder(withoutMarks(reading, plain)));
    const condition = sentenceOf(reading, tokens, antecedent);
    if (denial.length > 0 && (reading.granted.length > 0 || leavesOf(condition).length > 1))
      throw unclear("it is not clear how much % denies", words.slice(0, denial.length));
    reading.marks.delete("either");
    const [unused] = reading.marks.values();
    if (unused) throw unclear("it is not clear what % applies to", [unused]);
    antecedent = subjectOf(setting, tokens);
    return [...reading.granted, denial.length > 0 ? not(condition) : condition];
  });
  if (conditions.length === 0) throw new Unclear("this clue is empty");
  const unique = new Map(conditions.map((condition) => [JSON.stringify(condition), condition]));
  return all([...unique.values()]);
}

/** Whom a pronoun after these words would mean, if that is clear. */
function subjectOf(setting: Setting, tokens: readonly Token[]): NounPhrase | undefined {
  try {
    const clauses = clausesOf(tokens);
    return clauses.length === 1
      ? soleSubject(
          clauses[0],
          clauses[0].subjects.map((chunk) => nounPhrase(setting, chunk.tokens)),
        )
      : undefined;
  } catch (error) {
    if (error instanceof Unclear) return undefined;
    throw error;
  }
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
    if (last < 0 || has(before.slice(last), "verb", "copula"))
      throw unclear("it is not clear what % applies to", [relation]);
    const start = before[last - 1]?.type === "determiner" ? last - 1 : last;
    return inPlainOrder([...before.slice(0, start), moved, ...before.slice(start), ...after]);
  }
  if (has(before, "reference", "and", "or", "but") || has(after, "relation", "comma", "but", "or"))
    throw unclear("it is not clear what % applies to", [relation]);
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
        'start with "Exactly one of" or "At least one of"',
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
  const [first, second] = [statementOf(reading, left), statementOf(reading, right, subjectOf(reading, left))];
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
  const elided = !has(rest.slice(0, 1), "verb", "copula", "auxiliary", "action", "not", "link", "relation");
  if (elided && has(said, "relation", "not", "between")) throw unclear("it is not clear what % says", rest);
  const descriptions = [said, elided ? [{ ...tokens[other], type: "copula" } as Token, ...rest] : rest].map(chunksOf);
  const fits = subjects.map((subject) => descriptions.map((chunks) => predicateOf(reading, subject, chunks)));
  return oneEach(subjects, fits);
}
