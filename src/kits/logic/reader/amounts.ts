import type { Gap } from "../puzzle.ts";
import { closedClassOf, isFunctionWord, isVerb } from "./lexicon.ts";
import { PLACE } from "./places.ts";
import { type Dimension, dimensionNamed, type Scale, unitSize, unitsNamed } from "./scales.ts";
import type { Cursor } from "./token.ts";
import { NUMBER, numberOf, singular, Unclear } from "./words.ts";

const BOUND =
  "exactly|precisely|just|only|at least|at most|no more than|no fewer than|no less than|more than|fewer than|less than|over|up to";

/** "At least two houses", "$ 5", "a year". */
export const AMOUNT = `(?:(?<bound>${BOUND}) )?(?:(?<currency>[$£€¥]) )?(?<count>${NUMBER}|half an?|an?|the|no)(?: (?:other |full |whole )?(?<unit>[a-z%]+))??`;

export interface Amount {
  bound?: string;
  count: number;
  unit?: string;
}

const PLACE_UNIT = new RegExp(`^(?:${PLACE}|person|people|other|cell|square|row|column)s?$`);

export const countsPlaces = ({ frame }: Cursor, unit: string) =>
  PLACE_UNIT.test(unit) || singular(unit) === singular(frame.row ?? "");

/** The amount in a match of `AMOUNT`. "false" if the words only look like one, as in "the one left of". */
export function amountIn(
  cursor: Cursor,
  { bound, currency, count, unit }: Record<string, string | undefined>,
): Amount | undefined | false {
  if (count === undefined) return undefined;
  const isUnit = unit !== undefined && (countsPlaces(cursor, unit) || unitsNamed(unit).length > 0);
  if (Number.isNaN(numberOf(count))) {
    if (!isUnit) return false;
    return { bound, unit, count: count === "no" ? 0 : count.startsWith("half") ? 0.5 : 1 };
  }
  if (count === "one" && !bound && /^(?:the|that)$/.test(cursor.words[cursor.index - 1]?.text ?? "")) return false;
  const named = cursor.scales.some(({ words }) => words.has(singular(unit ?? "")));
  if (unit && !isUnit && !named && (isVerb(unit) || isFunctionWord(unit) || /ed$/.test(unit))) return false;
  return { bound, count: numberOf(count), unit: currency ?? unit };
}

/** The gaps that an amount allows, each of its units being `size` of the measure. */
export function rangeOf({ bound = "", count }: Amount, size = 1, grain = 1): Pick<Gap, "min" | "max"> {
  const amount = count * size;
  if (/at least|no fewer|no less/.test(bound)) return { min: amount };
  if (/at most|no more|up to/.test(bound)) return { max: amount };
  if (/more|over/.test(bound)) return { min: amount + grain };
  return /fewer|less/.test(bound) ? { max: amount - grain } : { min: amount, max: amount };
}

/** The smallest step in which a scale's numbers are written. */
export function grainOf({ frame }: Cursor, { category }: Scale): number {
  const decimals = (frame.categories[category].numbers ?? []).map(
    (number) => String(number).split(".")[1]?.length ?? 0,
  );
  return 10 ** -Math.max(...decimals);
}

/** For each comparative: the dimensions that it suits, and whether it means more (1) or less (-1) of each. */
type Senses = Partial<Record<Dimension | "any", 1 | -1>>;

const SENSES: [comparatives: string, superlatives: string, senses: Senses][] = [
  ["more|greater|higher|larger|bigger", "most|greatest|highest|largest|biggest", { any: 1 }],
  ["less|fewer|lower|smaller", "least|fewest|lowest|smallest", { any: -1 }],
  ["older|elder", "oldest|eldest", { age: 1, time: -1 }],
  ["younger|newer", "youngest|newest", { age: -1, time: 1 }],
  ["earlier|sooner|less recent(?:ly)?", "earliest", { time: -1 }],
  ["later|more recent(?:ly)?", "latest|most recent", { time: 1 }],
  [
    "dearer|pricier|costlier|more (?:expensive|costly)",
    "dearest|priciest|costliest|most (?:expensive|costly)",
    { money: 1 },
  ],
  ["cheaper|less (?:expensive|costly)", "cheapest|least (?:expensive|costly)", { money: -1 }],
  ["heavier", "heaviest", { weight: 1 }],
  ["lighter", "lightest", { weight: -1 }],
  ["taller", "tallest", { height: 1, length: 1 }],
  ["shorter", "shortest", { height: -1, length: -1, duration: -1 }],
  ["longer", "longest", { length: 1, duration: 1 }],
  ["further|farther|deeper|wider", "furthest|farthest|deepest|widest", { length: 1 }],
  ["narrower|shallower", "narrowest|shallowest", { length: -1 }],
  ["faster|quicker", "fastest|quickest", { speed: 1, duration: -1 }],
  ["slower", "slowest", { speed: -1, duration: 1 }],
];

const longestFirst = (patterns: string[]) =>
  patterns
    .flatMap((pattern) => pattern.split(/\|(?![a-z]+\))/))
    .sort((a, b) => b.length - a.length)
    .join("|");

export const COMPARATIVE = longestFirst(SENSES.map(([comparatives]) => comparatives));
export const SUPERLATIVE = longestFirst(SENSES.map(([, superlatives]) => superlatives));

/** The one scale that a comparative or superlative can be about, and its direction there. Undefined if there is none. */
export function scaleFor(
  cursor: Cursor,
  word: string,
  unit?: string,
  named: readonly string[] = [],
): { scale: Scale; sign: 1 | -1 } | undefined {
  const { words, index, mentions, frame } = cursor;
  const senses =
    SENSES.find(([comparatives, superlatives]) =>
      new RegExp(`^(?:${comparatives}|${superlatives})$`).test(word),
    )?.[2] ?? {};
  const signOn = ({ dimension, category }: Scale) => {
    // The higher of two ranks has the lower number, so a place has no plain "more".
    if (dimension === "place") return undefined;
    // Only a year or a birthday makes something old.
    if (
      senses.age &&
      dimension === "time" &&
      !/year|b[io]r[tn]|buil[dt]|vintage|found|made/i.test(frame.categories[category].name)
    )
      return undefined;
    return senses.any ?? (dimension && senses[dimension]);
  };
  let fitting = cursor.scales.filter((scale) => signOn(scale) && (!unit || unitSize(scale, unit) !== undefined));
  const nearby = [...named];
  for (let at = index - 1; at >= 0 && at >= index - 4 && !mentions.covers(words, at); at--) nearby.push(words[at].text);
  // "Costs more than A but less than B" names its topic once.
  if (/^(?:but|and)$/.test(words[index - 1]?.text ?? ""))
    nearby.push(
      ...words
        .slice(0, index)
        .map(({ text }) => text)
        .filter((text) => isVerb(text)),
    );
  const topic = senses.any && nearby.map(dimensionNamed).find((dimension) => dimension !== undefined);
  const isNamed = (scale: Scale) =>
    [...nearby, unit ?? ""].some((near) => !closedClassOf(near) && scale.words.has(singular(near)));
  if (fitting.some(isNamed)) fitting = fitting.filter(isNamed);
  else if (topic)
    fitting = fitting.filter(({ dimension }) => dimension === topic || (topic === "time" && dimension === "duration"));
  else if (senses.any && named.some((what) => !closedClassOf(what)))
    fitting = fitting.filter(({ dimension }) => dimension === undefined);
  const [main] = Object.keys(senses);
  if (fitting.some(({ dimension }) => dimension === main))
    fitting = fitting.filter(({ dimension }) => dimension === main);
  if (fitting.length > 1) {
    const names = fitting.map(({ category }) => frame.categories[category].name);
    throw new Unclear(
      `% could compare ${names.join(" or ")}`,
      undefined,
      `name the category, as in "has a higher ${names[0]} than"`,
    );
  }
  return fitting[0] && { scale: fitting[0], sign: signOn(fitting[0]) ?? 1 };
}
