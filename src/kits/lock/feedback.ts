import { type Count, exactly, isExact, type Score, sameScore, settleScore } from "./puzzle.ts";
import { type Quality, type Token, tokensOf } from "./vocabulary.ts";

/** Why some words were refused. Offsets are into the clue's text. */
export class Unclear extends Error {
  constructor(
    message: string,
    readonly at?: { start: number; end: number },
    /** The readings that the words allow, if there are several. */
    readonly readings: Score[] = [],
  ) {
    super(message);
  }
}

/** An amount with what is said of it: "two digits are right but misplaced". */
interface Group {
  amount: Count | "all" | "both" | "other" | "rest";
  qualities: Set<Quality | "unplaced">;
  /** Marks that tie it to the count before: one "part" of that, "extra" to it, or the "total". */
  marks: Set<string>;
  scored: boolean;
  start: number;
  end: number;
}

const TERSE = /^\+?(\d\d?|\?)[ ,/|]+-?(\d\d?|\?)$|^(\d\d?) ?A[ ,]*(\d\d?) ?B$|^(\d\d?) ?B[ ,]*(\d\d?) ?[CW]$/i;
/** "The 2 is right", "there is a 4", "digit 1 is", "3 is". */
const NAMED_DIGIT =
  /(?<!\bof )\b(?:an?|the) \d(?= (?:is|was|in|appears|belongs)\b|\W*$)|\b(?:(?:digit|number) \d|[2-9](?<!\bof (?:the )?\d))(?= (?:is|was|appears|belongs)\b)/i;
/** The same in words: "the two is", "a one", "zero is in the code". */
const SPELT_DIGIT =
  /\b(?:an?|the) (?:two|three|four|five|six|seven|eight|nine) (?:is|was)\b|\ban? (?:zero|one)\b|\b(?:zero|0) (?:is in the code|appears)\b|\b(?:digit|number) (?:zero|one|two|three|four|five|six|seven|eight|nine) (?:is|was)\b/i;
/** "The right digit" may be the last, and what does not "belong there" may belong elsewhere. */
const TWO_EDGED = /\bthe right \w+ is (?:right|correct)\b|(?:n't|not) belongs? t?here\b/i;
/** "One of the two correct digits" tells of more than it counts. */
const OF_THE_CORRECT = /\bof (?:the )?(?:\w+ )?(?:correct|right|valid) (?:digit|number|letter|colou?r|symbol|one)s\b/i;
const OPPOSITES = { correct: "absent", absent: "correct", placed: "unplaced", misplaced: "placed" } as const;

export const isTerse = (text: string) => TERSE.test(text.replace(/^[ ([]+|[ .)\]]+$/g, ""));

/** The score that the words give a guess of this length. Throws `Unclear` unless they have exactly one meaning. */
export function readFeedback(text: string, length: number): Score {
  const terse = TERSE.exec(text.replace(/^[ ([]+|[ .)\]]+$/g, ""));
  const readings = terse ? [terseCounts(terse)] : countsIn(groupsOf(text, length), length);
  // With nothing said of places, a hit may be in its own or in any.
  if (/\bhits?\b/i.test(text) && !readings[0].placed && !readings[0].misplaced)
    readings.push({ placed: readings[0].correct });
  const scores = readings.flatMap((counts) => settleScore(length, counts) ?? []);
  if (scores.length === 0) throw new Unclear(`these counts do not fit a guess of ${length} places`);
  if (scores.some((score) => !sameScore(score, scores[0])))
    throw new Unclear("this clue can be read two ways", undefined, scores);
  return scores[0];
}

function terseCounts(match: RegExpExecArray): Partial<Score> {
  const [placed, misplaced] = match
    .slice(1)
    .filter((count) => count !== undefined)
    .map((count) => (count === "?" ? undefined : exactly(Number(count))));
  return { placed, misplaced };
}

/** "bulls: 1, cows: 2" puts each number after its name; move it in front. */
function numbersFirst(tokens: Token[]): Token[] {
  const telling = tokens.filter(({ type }) => type === "number" || type === "quality");
  if (telling[0]?.type !== "quality" || tokens.at(-1)?.type !== "number") return tokens;
  const moved: Token[] = [];
  let start = 0;
  for (const token of tokens) {
    if (token.type !== "number") moved.push(token);
    else start = moved.splice(start, 0, token).length + moved.length;
  }
  return moved;
}

function refuse(text: string, pattern: RegExp, why: string): void {
  const match = pattern.exec(text);
  if (match) throw new Unclear(`"${match[0]}" ${why}`, { start: match.index, end: match.index + match[0].length });
}

function groupsOf(text: string, length: number): Group[] {
  const tokens = numbersFirst(tokensOf(text).filter(({ type }) => type !== "filler"));
  const quoted = ({ start, end }: Token | Group) => `"${text.slice(start, end)}"`;
  const unknown = tokens.find(({ type }) => type === "unknown");
  if (unknown) throw new Unclear(`${quoted(unknown)} is not understood in a lock's clue`, unknown);
  for (const pattern of [NAMED_DIGIT, SPELT_DIGIT])
    refuse(text, pattern, "seems to name a digit, but a clue can only say how many are right");
  refuse(text, TWO_EDGED, "can be read two ways");
  const groups: Group[] = [];
  let marks = new Set<string>();
  const open = (amount: Group["amount"], { start, end }: Token) => {
    groups.push({ amount, qualities: new Set(), marks, scored: false, start, end });
    marks = new Set();
  };
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const group = groups.at(-1);
    const bare = group?.qualities.size === 0;
    const misfit = () => new Unclear(`it is not clear what ${quoted(token)} applies to`, token);
    if (token.type === "number" || token.type === "share") {
      if (before?.type === "not" && before.end + 1 === token.start) throw misfit();
      if (before?.type === "or") throw misfit();
      const value = token.type === "number" ? (token.allBut ? length - token.value : token.value) : undefined;
      // "One (1) digit" says its number twice.
      if (bare && text[token.start - 1] === "(" && typeof group.amount === "object" && group.amount.min === value)
        continue;
      // "All three" and "none of the three" name the whole; "one is both right and well placed" adds no amount.
      const wholeNamed = bare && token.type === "number" && /\bof\b/i.test(text.slice(group.end, token.start));
      const adjoins = before?.type === "share" || before?.type === "symbols" || wholeNamed;
      if (bare && group.amount === "all" && token.type === "number" && adjoins) group.amount = exactly(token.value);
      else if (wholeNamed || (bare && token.type === "share" && token.share === "both")) continue;
      else if (bare) throw misfit();
      else open(token.type === "share" ? token.share : bounded(value ?? 0, before, after), token);
    } else if (token.type === "quality") {
      if (!group) open(impliedAmount(tokens, token), token);
      const owner = groups[groups.length - 1];
      const negated = tokens.slice(0, index).findLast(({ type }) => type !== "verb")?.type === "not";
      if (negated && token.qualities.length > 1) throw misfit();
      // A symbol that is "not misplaced" may be no part of the code.
      if (negated && token.qualities[0] === "misplaced" && !groups.some(({ qualities }) => qualities.has("correct")))
        throw new Unclear("this does not say whether those symbols are in the code", token);
      if (groups.length === 1 && token.qualities[0] === "correct")
        refuse(text.slice(0, after?.end), OF_THE_CORRECT, "needs a count of its own first, as in: two are correct");
      if (owner.amount === "all" && after?.type === "symbols" && tokens[index + 2]?.type === "verb") throw misfit();
      // "Nothing is right or well placed" says no more than its first half.
      if (before?.type === "or" && isNone(owner) && owner.qualities.has("correct")) continue;
      if (before?.type === "or") throw misfit();
      for (const quality of token.qualities) owner.qualities.add(negated ? OPPOSITES[quality] : quality);
      owner.scored ||= token.scored === true;
      owner.end = Math.max(owner.end, token.end);
      marks = new Set();
    } else if (token.type === "not" && !tokens.slice(index + 1).some(({ type }) => type === "quality")) {
      // "One is well placed and the other is not."
      const [last] = [...(groups.at(-2)?.qualities ?? [])].slice(-1);
      if (!bare || !last || last === "unplaced") throw misfit();
      group.qualities.add(OPPOSITES[last]);
    } else if (token.type === "not") {
      if (tokens.slice(index + 1).find(({ type }) => type !== "verb")?.type !== "quality") throw misfit();
    } else if (token.type === "closing") {
      open("rest", token);
      groups[groups.length - 1].qualities.add("absent");
    } else if (token.type === "bound") {
      if ((token.trailing ? before : after)?.type !== "number") throw misfit();
    } else if (token.type === "part" || token.type === "extra" || token.type === "total") {
      (group && (bare || (token.type === "total" && after?.type !== "number")) ? group.marks : marks).add(token.type);
    }
  }
  const [first] = groups;
  if (/^shar/i.test(text)) first?.qualities.add("correct");
  if (groups.length === 1 && first.qualities.size === 0 && isNone(first)) first.qualities.add("correct");
  const empty = groups.find(({ qualities }) => qualities.size === 0);
  if (!first || empty) throw new Unclear("this does not say how many symbols are right", empty);
  return groups;
}

const isNone = ({ amount }: Group) => typeof amount === "object" && amount.max === 0;

function bounded(value: number, before?: Token, after?: Token): Count {
  const bound =
    before?.type === "bound" && !before.trailing ? before : after?.type === "bound" && after.trailing && after;
  if (!bound) return exactly(value);
  return { min: 0, max: Number.POSITIVE_INFINITY, [bound.side]: value + bound.shift };
}

/** "Right digit, wrong place" counts one. */
function impliedAmount(tokens: readonly Token[], quality: Token): Count {
  if (tokens.some(({ type }) => type === "symbol") && !tokens.some(({ type }) => type === "symbols")) return exactly(1);
  throw new Unclear("this does not say how many symbols it means", quality);
}

function qualityOf(group: Group): Quality | "unplaced" {
  const named = [...group.qualities].filter((quality) => quality !== "correct");
  const known = group.qualities.has("correct");
  const distinct = new Set(named.map((quality) => (quality === "unplaced" && known ? "misplaced" : quality)));
  if (distinct.size > 1 || (known && distinct.has("absent")))
    throw new Unclear("these words contradict each other", group);
  return [...distinct][0] ?? "correct";
}

/** Each reading of the groups, as the counts that it states. */
function countsIn(groups: readonly Group[], length: number): Partial<Score>[] {
  const counts: Partial<Record<Quality, Count>> = {};
  let closed = false;
  for (const group of groups) {
    let quality = qualityOf(group);
    if (quality === "unplaced" && !counts.correct && groups.length === 1)
      throw new Unclear("this does not say whether those symbols are in the code", group);
    if (quality === "unplaced" && !counts.correct) throw new Unclear("this does not say how many are right", group);
    if (quality === "unplaced") quality = "misplaced";
    if (quality === "absent" && (group.amount === "rest" || group.amount === "other") && group !== groups[0]) {
      closed = true;
      continue;
    }
    const earlier = counts[quality];
    if (earlier?.max === Number.POSITIVE_INFINITY && typeof group.amount === "object" && group.amount.min === 0) {
      counts[quality] = { min: earlier.min, max: group.amount.max };
      continue;
    }
    if (earlier || (quality === "correct" && (group.marks.has("extra") || group.amount === "other")))
      throw new Unclear("it is not clear how this count adds to the one before", group);
    counts[quality] = amountOf(group, quality, counts, length);
  }
  const { placed, misplaced, absent } = counts;
  const rest = absent && { min: length - absent.max, max: length - absent.min };
  const correct =
    counts.correct && rest
      ? { min: Math.max(counts.correct.min, rest.min), max: Math.min(counts.correct.max, rest.max) }
      : (counts.correct ?? rest);
  const none = exactly(0);
  if (!correct && closed) return [{ placed: placed ?? none, misplaced: misplaced ?? none }];
  if (!correct)
    return groups.length === 1 ? loneCounts(groups[0], { placed, misplaced }, length) : [{ placed, misplaced }];
  const readings: Partial<Score>[] = [{ placed, misplaced, correct }];
  if (!counts.correct || Boolean(placed) === Boolean(misplaced)) return readings;
  // "Two correct, one misplaced" may count the misplaced one among the two, or as well as them.
  const total = groups.find((group) => qualityOf(group) === "correct") as Group;
  const detail = groups.find((group) => !["correct", "absent"].includes(qualityOf(group))) as Group;
  const among = total.marks.has("total") || detail.marks.has("part") || typeof detail.amount === "string";
  const beside = { placed: placed ?? counts.correct, misplaced: misplaced ?? counts.correct, correct: rest };
  if (detail.marks.has("extra") || detail.amount === "other") return misplaced ? [beside] : [...readings, beside];
  if (placed && !settleScore(length, readings[0])) return readings;
  if (among || (placed && groups.indexOf(total) < groups.indexOf(detail))) return readings;
  return [...readings, beside];
}

function amountOf(group: Group, quality: Quality, counts: Partial<Record<Quality, Count>>, length: number): Count {
  const { amount } = group;
  if (typeof amount === "object") return amount;
  if (amount === "other") return exactly(1);
  if (amount === "both") {
    if (counts.correct && counts.correct.min !== 2) throw new Unclear('"both" does not fit the count before it', group);
    return exactly(2);
  }
  const whole = quality === "absent" ? exactly(length) : (counts.correct ?? exactly(length));
  const taken = amount === "all" ? [] : [counts.placed, counts.misplaced, counts.correct ? undefined : counts.absent];
  const parts = taken.filter((count) => count !== undefined);
  if (amount === "rest" && (parts.length === 0 || ![whole, ...parts].every(isExact)))
    throw new Unclear("it is not clear how many the rest are", group);
  if (!isExact(whole)) throw new Unclear("it is not clear how many these are", group);
  return exactly(parts.reduce((left, part) => left - part.min, whole.min));
}

/** "One is right and well placed" is the whole score. "One is well placed" is silent about the others. */
function loneCounts(group: Group, stated: Partial<Score>, length: number): Partial<Score>[] {
  const count = (stated.placed ?? stated.misplaced) as Count;
  const none = exactly(0);
  const whole = { placed: stated.placed ?? none, misplaced: stated.misplaced ?? none };
  if (!isExact(count)) return [stated];
  if (group.qualities.has("correct") || group.scored) return count.max === 0 ? [stated, whole] : [whole];
  // "All are in the wrong place" may not mean that all are in the code.
  return stated.misplaced?.min === length ? [stated, { placed: none }] : [stated];
}
