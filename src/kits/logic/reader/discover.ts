import { commonest } from "../../../base/counting.ts";
import { fileUnder } from "../../../base/lists.ts";
import type { Frame } from "../puzzle.ts";
import type { Listing } from "./categories.ts";
import { withoutIdioms } from "./idioms.ts";
import { CUES, closedClassOf, demonymsOf, isFunctionWord, isHuman, isVerb } from "./lexicon.ts";
import { IS_PLACE } from "./phrases.ts";
import { attempt, settingOf } from "./sentences.ts";
import type { Token } from "./token.ts";
import { tokensOf } from "./tokens.ts";
import { numberOf, singular, stem, textsOf, Unclear, wordSet, wordsOf } from "./words.ts";

// Categories that have no line of their own.

type Found = Omit<Listing, "fault">;

const COLOURS = wordSet(
  "red green blue yellow white black ivory orange purple pink brown grey violet cream beige teal",
);
const ARTICLE = /^(?:an?|the) /i;
const PART = String.raw`[\p{L}\d$£€](?:[\p{L}\d$£€'&/ -]|[.:,](?=\d)|(?<=Mrs?|Ms|Dr|St)\.)*`;
const LIST = new RegExp(
  `(${PART})((?:, ${PART})+?),? (?:and|or) (${PART})|(?<=^The \\w+ (?:are|were) )(${PART})()(?: and )(${PART})|(?<=\\()(${PART})((?:, ${PART})+), (${PART})(?=\\))`,
  "gu",
);

/** The words at one end of a phrase that are as the list's other values are: "finished first", "David entered". */
function valueIn(words: string[], like: readonly string[]): string[] {
  const isName = like.every((value) => /^\p{Lu}/u.test(value));
  const isAmount = like.every((value) => !Number.isNaN(numberOf(textsOf(value).at(-1) ?? "")));
  const ends = (word: string, at: number) =>
    isName
      ? !/^\p{Lu}/u.test(word)
      : at > 0 && (isAmount || isFunctionWord(word) || isVerb(word) || word.endsWith("ed"));
  const end = words.findIndex(ends);
  return end < 0 ? words : words.slice(0, end);
}

/** "Four friends (Anna, Ben, Clara and David) entered their dogs, a beagle, a collie, ...". */
export function listsIn(sentence: string, size?: number): Found[] {
  return Array.from(/,| and /.test(sentence) ? sentence.matchAll(LIST) : []).flatMap((match) => {
    const [opening, middle, closing] = match.slice(1).filter((part) => part !== undefined);
    const parts = [opening, ...middle.split(", ").slice(1)].map((part) => part.trim().replace(ARTICLE, ""));
    const like = [parts.at(-1) ?? ""];
    const isLike = (part: string) => valueIn(part.split(" "), like).join(" ") === part && part.split(" ").length < 4;
    // The list starts in the last part that has other words before its value, or else in the first.
    const start = Math.max(
      0,
      parts.findLastIndex((part) => !isLike(part)),
    );
    const lead = parts[start].split(" ").reverse();
    const first = valueIn(lead, like).reverse().join(" ");
    const last = valueIn(closing.trim().replace(ARTICLE, "").split(" "), like).join(" ");
    const whole = [first, ...parts.slice(start + 1), last];
    // In "their dogs, a beagle, a collie and a pug", the first part only says what they are.
    const values = first === "" || whole.length - 1 === size ? whole.slice(1) : whole;
    const before = textsOf(
      sentence.slice(0, sentence.indexOf(values[0], match.index + match[0].indexOf(parts[start]))),
    );
    const noun = before.findLast(
      (word) => /^\p{L}/u.test(word) && !isFunctionWord(word) && Number.isNaN(numberOf(word)),
    );
    const isRanking = values.every((value) => /(?:st|nd|rd|th)$/.test(value) && numberOf(value) > 0);
    const heading = isRanking && (!noun || isVerb(noun)) ? "place" : (noun ?? "name");
    return values.includes("") || (values.length < 3 && match[1]) || /different/.test(`${values}`)
      ? []
      : [{ heading, ways: [values] }];
  });
}

/** What a sentence says that the thing at these tokens is: a colour, a drink. Undefined for what somebody merely has. */
function kindOf(tokens: readonly Token[], start: number, end: number): string | undefined {
  const [{ text, written }, after] = [tokens[start], tokens[end]];
  const isWord = end === start + 1;
  const verbBefore = tokens.slice(0, start).findLast(({ type }) => !/^(?:determiner|not|either|neither)$/.test(type));
  const passive =
    after?.type === "copula" ? tokens.slice(end).find(({ type }) => type !== "copula" && type !== "not") : undefined;
  const deed =
    after?.type === "person"
      ? after
      : verbBefore?.type === "verb"
        ? verbBefore
        : passive?.type === "verb"
          ? passive
          : undefined;
  const cued = CUES.slice(2).find(({ cues }) => stem(deed?.text ?? "") === cues[0]);
  if (cued) return cued.name === "pet" ? undefined : cued.name;
  if (isWord && COLOURS.has(text))
    return after?.type === "noun" && !IS_PLACE.test(after.text) && !/^(?:one|colou?red)$/.test(after.text)
      ? after.text
      : "colour";
  const isName = /^\p{Lu}/u.test(written);
  const hasArticle = tokens[start - 1]?.text === "the";
  if (isName && (demonymsOf(text).length > 0 || verbBefore?.text === "from")) return "nationality";
  if (deed && deed === verbBefore && !/^(?:own|rear|rais|breed|get|hous)$/.test(stem(deed.text)))
    return /^(?:lik|lov|prefer|enjoy)$/.test(stem(deed.text)) ? "liking" : deed.text.replace(/s$/, "");
  if (!isName && !deed && /...(?:tor|ist|ian|mat|ect|yer)$/.test(text) && text !== "alligator") return "job";
  if (deed || verbBefore?.type === "auxiliary" || verbBefore?.text === "with") return undefined;
  if (isName && (start > 0 || !isVerb(text))) return hasArticle ? "nationality" : "name";
  return verbBefore?.type === "copula" && !hasArticle && tokens[start - 1].type === "determiner" ? "job" : undefined;
}

/** Sorts the things that clues and questions speak of by what is said of them, as in Einstein's riddle. */
export function categoriesIn(frame: Frame, story: readonly string[], sentences: readonly string[]): Found[] {
  const setting = { ...settingOf(frame), isOpen: true };
  const told = new Set(
    story
      .filter((text) => /\b(?:each|every\w*|different|certain|same)\b/i.test(text))
      .flatMap(textsOf)
      .map(singular),
  );
  const isGeneric = ({ text }: Token) =>
    IS_PLACE.test(text.replace(/s$/, "")) ||
    /^(?:one|colou?r\w*|pets?|animals?|cigar\w*|street|row|brand|walls?|doors?)$/.test(text) ||
    told.has(singular(text)) ||
    closedClassOf(text) !== undefined;
  const things = new Map<string, { value: string; kinds: string[] }>();
  for (const sentence of sentences) {
    const tokens = attempt(() => tokensOf(setting, withoutIdioms(setting, wordsOf(sentence))));
    // A heading, such as "The situation", says nothing of anything.
    if (tokens instanceof Unclear || tokens.every(({ type }) => type === "noun" || type === "determiner")) continue;
    // "Is a painter", but not "the tea drinker".
    const isJob = (at: number) =>
      tokens[at]?.type === "person" && /^an?$/.test(tokens[at - 1]?.text) && !isHuman(tokens[at].text);
    const isValue = (at: number) => (tokens[at]?.type === "noun" || isJob(at)) && !isGeneric(tokens[at]);
    for (let start = 0, end = 1; start < tokens.length; start = end++) {
      if (!isValue(start)) continue;
      while (isValue(end)) end++;
      const value = (/\p{Ll}/u.test(sentence) ? sentence : sentence.toLowerCase()).slice(
        tokens[start].start,
        tokens[end - 1].end,
      );
      const key = demonymsOf(tokens[start].text)[0] ?? singular(textsOf(value).join(""));
      const thing = things.get(key) ?? { value, kinds: [] };
      // Only a name keeps its capital away from the start of a sentence.
      if (start > 0 && thing.value.toLowerCase() === value.toLowerCase()) thing.value = value;
      things.set(key, thing);
      const kind = kindOf(tokens, start, end);
      thing.kinds.push(start === 0 && kind === "name" ? "" : (kind ?? "pet"));
    }
  }
  const groups = new Map<string, string[]>();
  for (const { value, kinds } of things.values()) {
    const telling = kinds.filter((each) => each && each !== "pet" && each !== "liking");
    const kind =
      telling.length > 0 ? commonest(telling) : (["pet", "liking"].find((each) => kinds.includes(each)) ?? "name");
    fileUnder(groups, kind, value);
  }
  const size = frame.size || Math.max(0, ...Array.from(groups.values(), ({ length }) => length));
  return completed(groups, size, /\b(?:pets?|animals?|keeps?|kept)\b/i.test([...story, ...sentences].join()));
}

/** What is only "had" or "preferred" fills up the one other group that it fits. One value may go unnamed. */
function completed(groups: Map<string, string[]>, size: number, hasPets: boolean): Found[] {
  for (const [kind, values] of [...groups].sort(([, a], [, b]) => a.length - b.length)) {
    const fitting = [...groups].filter(([other, { length }]) => other !== kind && length + values.length === size);
    const isLoose =
      kind === "pet" || (!/^(?:colour|nationality|name|job)$/.test(kind) && !CUES.some(({ name }) => name === kind));
    if (!isLoose || fitting.length !== 1 || values.length > fitting[0][1].length) continue;
    fitting[0][1].push(...values);
    groups.delete(kind);
  }
  return Array.from(groups).flatMap(([kind, values]) => {
    const heading = kind === "pet" && !hasPets ? "possession" : kind;
    if (values.length < Math.max(2, size - 1)) return [];
    return [{ heading, ways: [values.length < size ? [...values, `unnamed ${heading}`] : values] }];
  });
}
