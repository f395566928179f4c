import { all, any, type Condition, not, pairsOf } from "../puzzle.ts";
import {
  type Chunk,
  chunksOf,
  has,
  isPronoun,
  isReference,
  isVerbal,
  itemOf,
  jointOf,
  type NounPhrase,
  predicateStart,
  startsPredicate,
  tokensIn,
} from "./phrases.ts";
import { alternatives, distinct, granting, predicateOf, type Reading } from "./predicates.ts";
import type { Token } from "./token.ts";
import { SPLIT_UP, unattached, unclear, unjoined } from "./words.ts";

/** Subjects, and what is said of them. */
export interface Clause {
  subjects: Chunk[];
  predicates: Chunk[];
}

export function clausesOf(tokens: readonly Token[]): Clause[] {
  const chunks = chunksOf(tokens);
  const kinds = chunks.map(({ tokens }, index) => {
    if (index > 0 && (startsPredicate(tokens) || (tokens[0].type === "determiner" && tokens[1]?.type === "relation")))
      return "predicate";
    return predicateStart(tokens) >= 0 ? "clause" : "phrase";
  });
  const clauses: Clause[] = [];
  let subjects: Chunk[] = [];
  for (const [index, chunk] of chunks.entries()) {
    const current = clauses.at(-1);
    if (kinds[index] === "clause") {
      const start = predicateStart(chunk.tokens);
      clauses.push({
        subjects: [...subjects, { ...chunk, tokens: chunk.tokens.slice(0, start) }],
        predicates: [{ tokens: chunk.tokens.slice(start) }],
      });
      subjects = [];
    } else if (kinds[index] === "predicate" && subjects.length > 0) {
      const describes = chunk.joint === "and" && subjects.length === 1 && has(subjects[0].tokens, "relative");
      if (chunk.joint !== "comma" && !describes)
        throw unclear("it is not clear whom % is about", chunk.tokens, SPLIT_UP);
      // "Ada, the dog owner, lives next to Boris."
      const apposed = subjects.length === 2 && subjects[1].joint === "comma";
      const [first, second] = subjects;
      const whoIs = (["relative", "copula"] as const).map((type) => ({ ...first.tokens[0], type }));
      if (apposed) subjects = [{ ...first, tokens: [...first.tokens, ...whoIs, ...second.tokens] }];
      clauses.push({ subjects, predicates: [{ ...chunk, joint: undefined }] });
      subjects = [];
    } else if (!current || subjects.length > 0) {
      subjects.push(chunk);
    } else {
      const next = kinds.findIndex((kind, later) => later > index && kind !== "phrase");
      const leadsOn = kinds[index] === "phrase" && kinds[next] === "clause" && !chunks[next].strong;
      if (leadsOn && !chunk.strong && !chunk.lead)
        throw unclear("it is not clear which clause % belongs to", chunk.tokens, SPLIT_UP);
      (leadsOn ? subjects : current.predicates).push(chunk);
    }
  }
  if (subjects.length > 0) {
    const left = tokensIn(subjects);
    const named = ["no", "only one"][left.filter(isReference).length];
    throw unclear(named ? `% names ${named} item of the puzzle` : "it is not clear what % says of its items", left);
  }
  return clauses;
}

/** A relation with no object, said of the subjects themselves: "are next to each other". */
export function mutualIn({
  predicates,
}: Clause): { relation: Token & { type: "relation" }; negated: boolean } | undefined {
  const tokens = tokensIn(predicates);
  const relations = tokens.filter((token) => token.type === "relation");
  if (predicates.length > 1 || relations.length !== 1 || has(tokens, "reference")) return undefined;
  const nots = tokens.filter(({ type }) => type === "not");
  const stray =
    tokens.find(({ type }) => ["either", "neither", "between", "theOther", "pronoun"].includes(type)) ?? nots[1];
  if (stray || !relations[0].mutual) throw unattached(stray ?? relations[0]);
  return { relation: relations[0], negated: nots.length > 0 };
}

/** "Next to Ada lives the Dane", "Ada's neighbour drinks tea": the one who is meant comes last. */
function inverted(reading: Reading, { subjects, predicates }: Clause): Condition {
  const tokens = tokensIn(predicates);
  const at = tokens.findIndex(({ type }) => type === "relation" || type === "between");
  if (at < 0 && tokens[0].type === "not" && has(subjects[0].tokens, "relative"))
    throw unclear("% does not single anybody out", [...subjects[0].tokens, ...tokens]);
  const last = tokens.findLastIndex(isReference);
  const before = tokens.findLastIndex((token, index) => index < last && isReference(token));
  const verb = tokens.findIndex((token, index) => index > before && index < last && isVerbal(token));
  if (
    at < 0 ||
    verb < 0 ||
    before < at ||
    predicates.length > 1 ||
    has(tokens, "not", "neither") ||
    has(tokens.slice(before, verb), "relative")
  )
    throw unclear("it is not clear whom % is about", [...subjects[0].tokens, ...tokens]);
  return predicateOf(reading, granting(reading, tokens.slice(verb)), [{ tokens: tokens.slice(0, verb) }]);
}

/** "A and B are C and D", with "respectively" or "in some order". */
function matched(reading: Reading, subjects: readonly NounPhrase[], predicates: readonly Chunk[]): Condition {
  const inOrder = reading.marks.delete("respectively") || reading.marks.delete("inOrder");
  const tokens = tokensIn(predicates);
  if (
    has(tokens, "relation", "between", "not") ||
    predicates.length !== subjects.length ||
    (!inOrder && !reading.marks.delete("anyOrder"))
  )
    throw unclear("it is not clear which of % goes with which", tokens, ["%, respectively", "%, in some order"]);
  const verb = predicates[0].tokens.filter((token, index) => index === 0 && isVerbal(token));
  const fits = subjects.map((subject) =>
    predicates.map((chunk, index) =>
      predicateOf(reading, subject, [{ tokens: [...(index > 0 ? verb : []), ...chunk.tokens] }]),
    ),
  );
  if (inOrder) return all(fits.map((row, index) => row[index]));
  return oneEach(subjects, fits);
}

/** Different subjects, each of which fits a different one of some descriptions. */
export function oneEach(subjects: readonly NounPhrase[], fits: readonly Condition[][]): Condition {
  if (subjects.length > 4) throw unclear("% are too many to match up", tokensIn(subjects), SPLIT_UP);
  const orders = (left: number[]): number[][] =>
    left.length === 0
      ? [[]]
      : left.flatMap((first) => orders(left.filter((other) => other !== first)).map((rest) => [first, ...rest]));
  const ways = orders([...subjects.keys()]).map((order) => all(order.map((choice, index) => fits[index][choice])));
  return all([...distinct(subjects.map(itemOf)), any(ways)]);
}

function clauseOf(reading: Reading, clause: Clause, subjects: readonly NounPhrase[]): Condition {
  const { predicates } = clause;
  const lead = clause.subjects[0].lead?.type;
  const joint = jointOf(clause.subjects);
  const tokens = tokensIn(clause.subjects);
  if (!joint && lead !== "neither" && lead !== "both") return predicateOf(reading, subjects[0], predicates);
  const mutual = mutualIn(clause);
  if (mutual && (joint === "and" || joint === "comma") && lead !== "neither") {
    const { relation, negated } = mutual;
    if (subjects.length > 2 && (negated || relation.mutual !== "pairwise"))
      throw unclear(
        "it is not clear which pairs of % are meant",
        tokens,
        'write "No two of A, B and C ...", or a clue for each pair',
      );
    const related = all(pairsOf(subjects.map(itemOf)).map(([a, b]) => relation.between(a, b)));
    return negated ? not(related) : related;
  }
  const words = tokensIn(predicates);
  const listsObjects =
    predicates.length > 1 && !has(words, "relation", "between", "not", "neither") && jointOf(predicates) === "and";
  if (joint === "and" && listsObjects) return matched(reading, subjects, predicates);
  const both = predicates.length === 1 ? words.findIndex(({ type }) => type === "both") : -1;
  const notBoth = both > 0 && has(words.slice(0, both), "not");
  const ofEach = words.filter((token, index) => index !== both && !(notBoth && token.type === "not"));
  const said = both < 0 ? predicates : [{ tokens: ofEach }];
  // Each subject reads the same words, so each needs the same marks.
  const marks = new Map(reading.marks);
  const each = subjects.map((subject) => {
    if (predicates.length > 1 || has(words, "between"))
      for (const [type, token] of marks) reading.marks.set(type, token);
    return predicateOf(reading, subject, said);
  });
  if (joint === "and" && lead !== "neither" && lead !== "either") return notBoth ? not(all(each)) : all(each);
  if (joint === "or" && lead !== "neither" && both < 0) return alternatives(reading, each, [...tokens, ...words]);
  if (lead === "neither" && (joint === "nor" || joint === "or") && !has(words, "not", "neither") && both < 0) {
    const items = subjects.flatMap(({ head }) => (head.items.length === 1 ? head.items : []));
    return all([...each.map(not), ...distinct(items)]);
  }
  throw unjoined([...tokens, ...words]);
}

/** Clauses joined by "and", "but" or "or". `antecedent` is whom a pronoun at the start would mean. */
export function statementOf(reading: Reading, tokens: readonly Token[], antecedent?: NounPhrase): Condition {
  const clauses = clausesOf(tokens);
  let known = antecedent;
  const conditions = clauses.map((clause) => {
    const [{ tokens: first }] = clause.subjects;
    const pronoun = isPronoun(first[0]) && first.slice(1).every(({ type }) => type === "noun");
    if (pronoun && (!known || clause.subjects.length > 1)) throw unclear("it is not clear who % is", first);
    if (!pronoun && clause.subjects.length === 1 && !has(first, "reference")) return inverted(reading, clause);
    const subjects = pronoun && known ? [known] : clause.subjects.map((chunk) => granting(reading, chunk.tokens));
    known = soleSubject(clause, subjects);
    return clauseOf(reading, clause, subjects);
  });
  const joint = jointOf(clauses.map(({ subjects }) => subjects[0]));
  if (joint === "nor") throw unjoined(tokens);
  return joint === "or" ? alternatives(reading, conditions, tokens) : all(conditions);
}

/** The subject of a clause that speaks of nobody else. */
function soleSubject({ predicates }: Clause, subjects: readonly NounPhrase[]): NounPhrase | undefined {
  const words = tokensIn(predicates);
  const others =
    has(words, "relation", "between") || (has(words, "not", "neither") && has(words, "person", "relative"));
  return subjects.length === 1 && !others ? subjects[0] : undefined;
}
