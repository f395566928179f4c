import { nameOf } from "../english.ts";
import { isPossible } from "../meaning.ts";
import {
  all,
  allDifferent,
  any,
  type Condition,
  exactlyOne,
  type Item,
  leavesOf,
  not,
  pairsOf,
  positionItem,
  positionsOf,
  same,
} from "../puzzle.ts";
import {
  type Chunk,
  checkTie,
  has,
  isReference,
  isVerbal,
  itemOf,
  jointOf,
  type NounPhrase,
  nounPhrase,
  startsPredicate,
  together,
  tokensIn,
} from "./phrases.ts";
import type { Setting, Token } from "./token.ts";
import { SPLIT_UP, unattached, unclear, ungrouped, unjoined } from "./words.ts";

/** One sentence as it is being read. */
export interface Reading extends Setting {
  /** The sentence as written, without its full stop. */
  text: string;
  /** Words that bear on the whole sentence, such as "or both". Each must be used. */
  marks: Map<Token["type"], Token>;
  /** What its phrases take for granted, whatever it goes on to say of them. */
  granted: Condition[];
}

export function granting(reading: Reading, tokens: readonly Token[]): NounPhrase {
  const phrase = nounPhrase(reading, tokens);
  reading.granted.push(...phrase.implied);
  return phrase;
}

/** "Or" is read only where it is clear whether both sides may hold. */
export function alternatives(reading: Reading, options: Condition[], at: readonly Token[]): Condition {
  const { marks, frame } = reading;
  const either = marks.delete("either");
  if (marks.delete("orBoth")) return any(options);
  if (marks.delete("notBoth")) return exactlyOne(options);
  const plain = options.every((option) => option.type === "same" || option.type === "among");
  if (either && plain) return { type: "count", of: options, min: 1, max: 1, bare: true };
  if (pairsOf(options).every((both) => !isPossible(frame, all(both)))) return any(options);
  // "Row 1 or column 1" is one region.
  if (
    options.flatMap(leavesOf).every((leaf) => leaf.type === "among" && leaf.choices.length > 1) &&
    new Set(options.map((option) => JSON.stringify("item" in option && option.item))).size === 1
  )
    return any(options);
  return reading.choose([any(options), exactlyOne(options)], () =>
    unclear("% can be read two ways: it may or may not allow both", at, ["%, or both", "%, but not both"]),
  );
}

/** One thing said of a subject: "is not next to Ada". */
interface Claim {
  negated: boolean;
  /** Its own "not", as opposed to one carried over from the claim before. */
  ownNot: boolean;
  lead?: Token;
  relation?: Token;
  object?: NounPhrase;
  /** It is a bare object, which shares the verb of the claim before. */
  continues: boolean;
  /** Tied by "is", so that its object is somebody in their own right. */
  copular: boolean;
  /** What holds besides, such as the tea in "drinks tea next to Ada". */
  also: Condition[];
  condition: Condition;
}

const lastReference = ({ tokens }: NounPhrase) => tokens.findLast(isReference) as NounPhrase["head"];

/** The noun of "the map of Peru", "the Peru map" or "Ada's map". */
const headOf = (tokens: readonly Token[]) => {
  const head = tokens.find(({ type }) => !/^(?:determiner|reference|possessive)$/.test(type));
  return head?.type === "noun" || head?.type === "person" ? head.text : undefined;
};

/** Whether the clues use this noun for the things that they match up, as in "either the map of Peru or". */
const isEntry = ({ clues = "" }: Reading, noun: string) =>
  new RegExp(
    `(?:^|\\b(?:than|n?either|n?or|before|after) )(?:the ${noun} (?:that|who|with|from|in|on|at|of|\\w+ed)|\\S+'s ${noun})\\b`,
    "im",
  ).test(clues);

function tied(reading: Reading, subject: NounPhrase, tokens: readonly Token[]): Condition[] {
  const phrase = nounPhrase(reading, tokens);
  // "The map of Peru mirrors the map of Chad" speaks of two maps, if maps are what the clues speak of.
  const start = tokens.findIndex((token) => isReference(token) || token.type === "determiner");
  const deed = tokens
    .slice(tokens.slice(0, start).findLastIndex(({ type }) => type === "copula") + 1, start)
    // A capital marks a title: "Captain Ruiz".
    .find(({ type, text, written }) => type === "verb" || (type === "noun" && written === text));
  const [own, other] = [subject.tokens, tokens.slice(start)].map(headOf);
  const isThing = own ? !subject.isPerson && isEntry(reading, own) : subject.tokens.length < 3 && !subject.isPerson;
  if (deed && other && isThing && isEntry(reading, other) && (own || tokens[start + 2]?.type === "relative"))
    throw unclear("% is not a relation that the reader knows", [deed]);
  checkTie(
    reading,
    { head: { ...lastReference(subject), derived: false, end: -2 }, isPerson: subject.isPerson },
    tokens,
  );
  return phrase.tokens.filter(isReference).map((reference) => together(subject.head, reference));
}

function inBetween(
  reading: Reading,
  subject: Item,
  word: Token & { type: "between" },
  tokens: readonly Token[],
): Condition {
  const and = tokens.findIndex(({ type }) => type === "and");
  if (and < 0) throw unclear('% needs two items, joined by "and"', [word]);
  const ends = [tokens.slice(0, and), tokens.slice(and + 1)].map((part) => granting(reading, part));
  const [first, second] = ends.map(itemOf);
  const ordered = reading.marks.delete("inOrder");
  reading.marks.delete("anyOrder");
  const closeness =
    word.closeness ??
    reading.choose(ordered || reading.frame.size <= 3 ? ["loose"] : ["tight", "loose"], () =>
      unclear("% can be read two ways: next to both, or anywhere between them", [word], ["directly %", "somewhere %"]),
    );
  if (ends.some(({ head }) => /^\$? ?\d/.test(head.text) && !head.derived && head.items[0].category === word.on))
    throw unclear(
      "% can be read two ways: with or without the two amounts themselves",
      [word],
      'write "more than" one "and less than" the other',
    );
  const step = closeness === "tight" ? { min: 1, max: 1, ranks: true } : {};
  const run = (a: Item, b: Item) =>
    all([
      { type: "gap", a, b: subject, on: word.on, ...step },
      { type: "gap", a: subject, b, on: word.on, ...step },
    ]);
  return ordered ? run(first, second) : any([run(first, second), run(second, first)]);
}

function claimOf(reading: Reading, subject: NounPhrase, chunk: Chunk, previous?: Claim): Claim {
  const isLead = ({ type }: Token) => type === "either" || type === "neither" || type === "both";
  const lead = chunk.lead ?? chunk.tokens.find(isLead);
  const [verb, next] = chunk.tokens;
  // "Nor does Boris" has a subject of its own.
  const inverted =
    (verb.type === "copula" || verb.type === "auxiliary") && (chunk.strong || /^(?:do|did)/.test(verb.text));
  if (chunk.joint === "nor" && inverted && next?.type !== "pronoun")
    throw unclear("it is not clear what % says", chunk.tokens);
  const own = chunk.tokens.findIndex(({ type }) => type === "relation" || type === "between");
  const turn = chunk.tokens.findIndex((token, index) => token.type === "not" || token === lead || index === own);
  const opening = chunk.tokens.slice(0, Math.max(0, turn));
  const also = has(opening, "reference") ? tied(reading, subject, opening) : [];
  const ownNot = has(chunk.tokens.slice(0, own < 0 ? undefined : own), "not");
  const firstNot = chunk.tokens.find(({ type }) => type === "not");
  const rest = chunk.tokens
    .slice(also.length > 0 ? turn : 0)
    .filter(
      (token, index) => token !== lead && !(ownNot && token === firstNot) && !(token.type === "pronoun" && index < 2),
    );
  const continues = previous !== undefined && !startsPredicate(rest);
  const negated = ownNot || (continues && previous.negated);
  const at = rest.findIndex(({ type }) => type === "relation" || type === "between");
  const relation = at >= 0 ? rest[at] : continues ? previous.relation : undefined;
  const verbs = rest.slice(
    0,
    rest.findIndex((token) => !isVerbal(token)),
  );
  const copular = continues ? previous.copular : !has(verbs, "verb") && rest[0]?.type !== "auxiliary";
  const claim = { negated, ownNot, lead, relation, continues, copular, also };
  const stray = rest
    .slice(0, Math.max(0, at))
    .find((token) => isReference(token) || ["not", "theOther", "eachOther", "open", "close"].includes(token.type));
  if (stray) throw unattached(stray);
  if (
    previous?.object &&
    has(previous.object.tokens, "relative") &&
    previous.relation &&
    chunk.joint === "and" &&
    !chunk.strong &&
    (!continues || !has(rest, "relative", "person")) &&
    !/^\p{Lu}/u.test(rest[0].written)
  )
    throw unclear("it is not clear whom % is about", chunk.tokens, SPLIT_UP);
  let words = rest.slice(at + 1);
  if (words.length === 0 && !relation) throw unclear("% names no item of the puzzle", chunk.tokens);
  if (relation?.type === "between")
    return { ...claim, condition: inBetween(reading, itemOf(subject), relation, words) };

  // "Next to someone who does not keep the dog" speaks of no one position.
  const denial = words.findIndex(({ type }) => type === "not");
  if (
    relation?.type === "relation" &&
    denial > 0 &&
    /^(?:someone|somebody|an?|who)$/.test(words[0].text) &&
    reading.frame.row
  ) {
    const [near, other] = [itemOf(subject), itemOf(granting(reading, words.slice(denial + 1)))];
    if (has(words.slice(0, denial), "reference")) throw unattached(words[denial]);
    const places = positionsOf(reading.frame).map(positionItem);
    const of = places.map((place) => all([relation.between(near, place), not(same(other, place))]));
    const said = `${nameOf(reading.frame, near)} is ${relation.text} at least one that does not go with ${nameOf(reading.frame, other)}`;
    return { ...claim, condition: { type: "count", of, min: 1, max: of.length, words: said } };
  }
  // "Above Fox in the same column."
  const further = words.at(-1);
  const second = relation && further?.type === "relation" && further.mutual ? further : undefined;
  if (second) words = words.slice(0, -1);
  if (relation && !has(words, "reference")) throw unclear("% needs an item after it", [relation]);
  const object = nounPhrase(reading, words);
  const references = words.filter(isReference);
  // "... and Ben does too" is a clause of its own.
  const isDescribed =
    words.at(-1)?.type === "verb" && words[0].text === "the" && (chunk.joint !== "and" || !isReference(words[1]));
  if (continues && !isDescribed && references.length === 1 && isVerbal(words.at(-1)) && !has(words, "relative"))
    throw unclear("it is not clear what % says", words, SPLIT_UP);
  const described =
    references.length === 1 ||
    has(words.slice(words.indexOf(references[0]), words.indexOf(references[references.length - 1])), "relative");
  const runsOn =
    !described &&
    words.slice(words.indexOf(references[0]), words.lastIndexOf(references[references.length - 1])).some(isVerbal);
  if ((!described && (continues || (negated && !relation))) || (runsOn && relation))
    throw unclear("it is not clear how the items in % go together", words, SPLIT_UP);
  if (relation?.type !== "relation") {
    const ties = tied(
      reading,
      subject,
      continues && isReference(words[1]) && words[0].type === "determiner" ? words.slice(1) : words,
    );
    if (described) reading.granted.push(...object.implied);
    return { ...claim, object, condition: described ? together(subject.head, object.head) : all(ties) };
  }
  if (continues && object.head.derived && !previous.object?.head.derived) throw unattached(...words);
  reading.granted.push(...object.implied);
  const pair = [itemOf(subject), itemOf(object)] as const;
  return {
    ...claim,
    object,
    condition: all([relation.between(...pair), ...(second ? [second.between(...pair)] : [])]),
  };
}

const signed = ({ negated, condition }: Claim) => (negated ? not(condition) : condition);

/** Claims that one conjunction joins. */
function joined(reading: Reading, claims: readonly Claim[], chunks: readonly Chunk[]): Condition {
  const [first, ...others] = claims;
  const tokens = tokensIn(chunks);
  const joint = jointOf(chunks);
  const lead = first.lead?.type;
  const conditions = claims.map(({ condition }) => condition);
  const denied = first.negated !== (lead === "neither") && !others.some(({ ownNot }) => ownNot);
  if (others.some((claim) => claim.lead || claim.also.length > 0)) throw ungrouped(tokens);
  if (!joint && (!lead || lead === "either")) return signed(first);
  // "Either not A or B" is a choice, where "not either A or B" denies both.
  const isChoice =
    lead === "either" && tokens.some(({ type, start }) => type === "not" && start > (first.lead?.start ?? 0));
  if (denied && (joint === "nor" || (joint === "or" && !reading.marks.has("orBoth") && !isChoice))) {
    reading.marks.delete("either");
    const people =
      lead === "neither" &&
      claims.every(({ copular, relation, object }) => copular && !relation && object?.head.items.length === 1);
    const items = people ? claims.map(({ object }) => itemOf(object as NounPhrase)) : [];
    return all([...conditions.map(not), ...distinct(items)]);
  }
  if (joint === "or" && lead !== "neither" && lead !== "both") return alternatives(reading, claims.map(signed), tokens);
  if (joint === "and" && lead !== "neither" && lead !== "either") {
    if (!first.negated) return all(claims.map(signed));
    if (lead === "both") return not(all(conditions));
    throw unclear(
      "% can be read two ways: not both, or neither",
      tokens,
      'write "not both ... and ..." or "neither ... nor ..."',
    );
  }
  throw unjoined(tokens);
}

/** That items named side by side are not the same, where their categories do not say so already. */
export function distinct(items: readonly Item[]): Condition[] {
  return pairsOf(items).flatMap(([a, b]) => (a.category === b.category ? [] : [allDifferent([a, b])]));
}

/** All that some chunks say of one subject. */
export function predicateOf(reading: Reading, subject: NounPhrase, chunks: readonly Chunk[]): Condition {
  const runs: { claims: Claim[]; chunks: Chunk[] }[] = [];
  let previous: Claim | undefined;
  for (const [index, chunk] of chunks.entries()) {
    const claim = claimOf(reading, subject, chunk, previous);
    const joint = chunks.slice(index).find((later) => later.joint !== "comma")?.joint ?? "and";
    const isNew =
      (joint === "and" || joint === "but") &&
      (claim.ownNot || !claim.continues || claim.lead) &&
      previous?.lead?.type !== "both";
    if (index === 0 || isNew) runs.push({ claims: [], chunks: [] });
    runs[runs.length - 1].claims.push(claim);
    runs[runs.length - 1].chunks.push(chunk);
    previous = claim;
  }
  const loose =
    runs.length > 1 &&
    runs.find(
      ({ claims }) =>
        !claims[0].lead && claims.slice(1).some(({ continues, object }) => !continues && !object?.head.derived),
    );
  if (loose) throw ungrouped(tokensIn(chunks));
  return all(runs.flatMap((run) => [...run.claims[0].also, joined(reading, run.claims, run.chunks)]));
}
