import type { Gap } from "../puzzle.ts";
import { closedClassOf, isEnglish, isFunctionWord, isVerb, mayBeVerb } from "./lexicon.ts";
import { PLACE } from "./places.ts";
import { type Dimension, dimensionNamed, MAGNITUDES, type Scale, unitSize, unitsNamed } from "./scales.ts";
import type { Cursor } from "./token.ts";
import { NUMBER, numberOf, singular, stem, Unclear, unclear } from "./words.ts";

const BOUND =
  "exactly|precisely|just|only|at least|at most|no more than|no fewer than|no less than|more than|fewer than|less than|over|up to";

/** "At least two houses", "$ 5", "a year". */
export const AMOUNT = `(?:(?<bound>${BOUND}) )?(?:(?<currency>[$£€¥]) )?(?<count>${NUMBER}|half an?|an?|the|no)(?: (?<big>thousand|k|million|billion))?(?: (?:(?:other|full|whole|square|sq|cubic|light|percentage) )?(?<unit>[a-z%]+))??`;

export interface Amount {
  bound?: string;
  count: number;
  unit?: string;
  /** A million, in "2 million views". */
  magnitude?: number;
}

const PLACE_UNIT = new RegExp(`^(?:${PLACE}|person|people|other|cell|square|row|column)s?$`);

export const countsPlaces = ({ frame }: Cursor, unit: string) =>
  PLACE_UNIT.test(unit) || singular(unit) === singular(frame.row ?? "");

/** The amount in a match of `AMOUNT`. "false" if the words only look like one, as in "the one left of". */
export function amountIn(
  cursor: Cursor,
  { bound, currency, count, unit, big = "" }: Record<string, string | undefined>,
): Amount | undefined | false {
  if (count === undefined) return undefined;
  const isUnit = unit !== undefined && (countsPlaces(cursor, unit) || unitsNamed(unit).length > 0);
  if (Number.isNaN(numberOf(count))) {
    if (!isUnit) return false;
    return { bound, unit, count: count === "no" ? 0 : count.startsWith("half") ? 0.5 : 1 };
  }
  if (currency && unit && !isUnit) return false;
  // "The one before", "Of A and B, one hails from Peru".
  const before = cursor.words[cursor.index - 1]?.text ?? "";
  const isPronoun = /^(?:the|that)$/.test(before) || (before === "," && cursor.rest.includes(" the other "));
  if (count === "one" && !bound && isPronoun) return false;
  const named = cursor.scales.some(({ words }) => words.has(stem(unit ?? "")));
  if (unit && !isUnit && !named && (isVerb(unit) || isFunctionWord(unit) || /ed$/.test(unit))) return false;
  return { bound, count: numberOf(count), unit: currency ?? unit, magnitude: MAGNITUDES[big] };
}

/** The gaps that an amount allows, each of its units being `size` of the measure. */
export function rangeOf({ bound = "", count }: Amount, size = 1, grain = 1): Pick<Gap, "min" | "max"> {
  const amount = count * size;
  if (/at least|no fewer|no less/.test(bound)) return { min: amount };
  if (/at most|no more|up to/.test(bound)) return { max: amount };
  if (/more|over/.test(bound)) return { min: amount + grain };
  return /fewer|less/.test(bound) ? { max: amount - grain } : { min: amount, max: amount };
}

/** The gaps that an amount allows on a scale. In a unit that is none of the scale's, it counts the values themselves. */
export function rangeOn(
  { frame, clues = "", choose, words, index }: Cursor,
  scale: Scale,
  amount: Amount,
): Pick<Gap, "min" | "max" | "ranks"> {
  const { numbers = [], name, values } = frame.categories[scale.category];
  const isPlaces = amount.unit !== undefined && PLACE_UNIT.test(amount.unit) && !scale.words.has(stem(amount.unit));
  // "3 people smaller" may count people, or places in the order of size.
  const doubt = () => unclear("% may count places in the order, or be an amount", [words[index]]);
  const mayBeAmount = !scale.dimension && !scale.rises && !/^(?:place|position|spot|rank)/.test(amount.unit ?? "");
  if (isPlaces && scale.dimension !== "place" && (!mayBeAmount || choose([false, true], doubt, "places")))
    return { ...rangeOf(amount), ranks: true };
  const grain = 10 ** -Math.max(...numbers.map((number) => String(number).split(".")[1]?.length ?? 0));
  // A heading such as "budget (millions)" leaves the values bare, and "2 more" may leave out what all of them have.
  const isAlike = amount.magnitude
    ? scale.magnitude === 1 && Math.max(...numbers) < amount.magnitude
    : amount.count < 1000;
  // Where clues count seconds, "3:10" is three minutes and not three hours.
  const pace = /^\d+:\d\d$/.test(values[0]) && /\d seconds?\b/.test(clues) ? 60 : 1;
  const size =
    (isAlike ? 1 : (amount.magnitude ?? 1) / scale.magnitude) * ((amount.unit && unitSize(scale, amount.unit)) || 1);
  const range = rangeOf(amount, size * pace, grain);
  // This is far more often a unit that was mistaken than a puzzle with no solution.
  const span = Math.max(...numbers) - Math.min(...numbers);
  if (range.min && (range.min > span * 50 || range.min < span / 1000))
    throw new Unclear(`% is out of all proportion to the values of ${name}`);
  return range;
}

/** For each comparative: the dimensions that it suits, and whether it means more (1) or less (-1) of each. */
type Directions = Partial<Record<Dimension | "any" | "degree", 1 | -1>>;

const SENSES: [comparatives: string, superlatives: string, senses: Directions, heading?: string][] = [
  ["more|greater", "most|greatest", { any: 1 }],
  ["less|fewer", "least|fewest", { any: -1 }],
  ["higher|higher up", "highest", { any: 1, place: 1 }],
  ["lower|lower down", "lowest", { any: -1, place: -1 }],
  ["better", "best", { place: 1 }],
  ["worse", "worst", { place: -1 }],
  ["larger|bigger", "largest|biggest", { any: 1 }, "size"],
  ["smaller", "smallest", { any: -1 }, "size"],
  ["older|elder", "oldest|eldest", { age: 1, time: -1 }, "age"],
  ["younger|newer", "youngest|newest", { age: -1, time: 1 }, "age"],
  ["earlier|sooner|less recent|less recently", "earliest", { time: -1 }],
  ["later|more recent|more recently", "latest|most recent", { time: 1 }],
  [
    "dearer|pricier|costlier|more expensive|more costly",
    "dearest|priciest|costliest|most expensive|most costly",
    { money: 1 },
  ],
  ["cheaper|less expensive|less costly", "cheapest|least expensive|least costly", { money: -1 }],
  ["heavier", "heaviest", { weight: 1 }],
  ["lighter", "lightest", { weight: -1 }],
  ["taller", "tallest", { height: 1, length: 1 }, "height"],
  ["shorter", "shortest", { height: -1, length: -1, duration: -1 }],
  ["longer", "longest", { length: 1, duration: 1 }],
  ["further|farther", "furthest|farthest", { length: 1 }, "distance"],
  ["closer|nearer", "closest|nearest", { length: -1 }, "distance"],
  ["deeper|further down", "deepest", { length: 1 }, "depth"],
  ["shallower", "shallowest", { length: -1 }, "depth"],
  ["wider", "widest", { length: 1 }, "width"],
  ["narrower", "narrowest", { length: -1 }, "width"],
  [
    "hotter|spicier|warmer|thicker|louder|stronger",
    "hottest|spiciest|warmest|thickest|loudest|strongest",
    { degree: 1 },
  ],
  ["colder|milder|cooler|thinner|quieter|weaker", "coldest|mildest|coolest|thinnest|quietest|weakest", { degree: -1 }],
  ["faster|quicker", "fastest|quickest", { speed: 1, duration: -1 }],
  ["slower", "slowest", { speed: -1, duration: 1 }],
];

const longestFirst = (lists: string[]) =>
  lists
    .flatMap((list) => list.split("|"))
    .sort((a, b) => b.length - a.length)
    .join("|");

export const COMPARATIVE = longestFirst(SENSES.map(([comparatives]) => comparatives));
export const SUPERLATIVE = longestFirst(SENSES.map(([, superlatives]) => superlatives));

const BY_WORD = new Map(SENSES.flatMap((row) => `${row[0]}|${row[1]}`.split("|").map((word) => [word, row] as const)));
export const sensesOf = (word: string) => BY_WORD.get(word) ?? [];

const CALENDAR: Record<string, string> = {
  day: "minute",
  morning: "minute",
  afternoon: "minute",
  evening: "minute",
  week: "day",
  month: "day",
  year: "month",
};

/** The words that may say what a comparison at the cursor is about: those just before it, and a closing "in price". */
export function topicWords({ words, index, mentions }: Cursor): string[] {
  const texts = words.map(({ text }) => text);
  const end = words.findLastIndex((_, at) => at < index && (mentions.covers(words, at) || /^\d/.test(texts[at - 1])));
  const said = texts.slice(Math.max(end + 1, index - 5), index);
  // What follows an amount only describes it, up to the verb: "the 13 inch screen lasted", "$900 a month is".
  const isOfAmount = /\d/.test(`${texts[end - 1]} ${texts[end]}`) && !said.includes("'s");
  const verb = said.findIndex((text) => isVerb(text) || closedClassOf(text) === "copula");
  const nearby = said.slice(isOfAmount ? Math.max(0, verb) : 0).reverse();
  if (texts[0] === "the" && texts[2] === "of" && !mentions.covers(words, 1)) nearby.push(texts[1]);
  // "Costs more than A but less than B" names its topic once.
  if (/^(?:but|and)$/.test(texts[index - 1]))
    nearby.push(...texts.slice(0, index).filter((text) => isEnglish(text) && mayBeVerb(text)));
  if (/ in (?:the )?\S+$/.test(texts.join(" ")) && !mentions.covers(words, texts.length - 1))
    nearby.push(...texts.slice(-1));
  return nearby.filter((word) => !closedClassOf(word));
}

export const speaksOfPlace = (words: readonly string[]) =>
  words.some((word) => /^(?:liv|plac|rank|finish|floor|sit|stand|com)$/.test(stem(word)));

const isNamedBy = ({ words, unit }: Scale, word: string) =>
  words.has(stem(word)) || unitsNamed(word).some(({ family, size }) => family === unit?.family && size === unit.size);

/** The scales that a comparative or a superlative can be about, each with its direction there. `named` is what it says it is of. */
export function scalesFor(
  cursor: Cursor,
  word: string,
  unit?: string,
  named: readonly string[] = [],
): { scale: Scale; sign: number }[] {
  const [, , own = {}, heading = ""] = sensesOf(word);
  const nearby = [...named.filter((what) => !closedClassOf(what)), ...topicWords(cursor)];
  const units = unitsNamed(unit ?? "");
  const isBirth = Boolean(own.time && !own.age) && nearby.includes("born");
  const senses = isBirth ? { ...own, age: -(own.time ?? 0) } : own;
  const isNamed = (scale: Scale) => [...nearby, unit ?? ""].some((near) => isNamedBy(scale, near));
  const signOn = (scale: Scale) => {
    const { dimension, rises, category } = scale;
    const { name, values, numbers = [] } = cursor.frame.categories[category];
    // "More steps" and "fewer floors" count them.
    const isTally = rises !== -1 && [...named, unit ?? ""].some((what) => isNamedBy(scale, what));
    if (isTally && senses.any && !senses.place) return senses.any;
    if (rises || dimension === "place")
      return senses.place && (senses.any || rises === -1) ? senses.place * (rises ?? (isNamed(scale) ? 1 : 0)) : 0;
    if (/ (?:up|down)$/.test(word) && dimension === "money") return 0;
    // More is better, except at golf.
    if (
      senses.place &&
      !senses.any &&
      /\b(?:score|point|rating|star|mark)s?\b/i.test(name) &&
      !cursor.mentions.storyStems.has("golf")
    )
      return senses.place;
    if (senses.place && senses.any && scale.words.has("depth") && !nearby.includes("depth")) return -senses.any;
    const isYears = numbers.every((number) => Number.isInteger(number) && number > 999 && number < 2200);
    // Only a year or a birthday makes something old.
    if (own.age && dimension === "time" && !isYears && !/year|b[io]r[tn]|buil[dt]|vintage|found|made/i.test(name))
      return 0;
    // Bare numbers under an unfamiliar heading are in whatever unit a clue gives them. So are "days: 2, 4, 6".
    const isCounted = unit
      ? scale.words.has(stem(unit))
      : new RegExp(`\\d [\\w ]{1,20} ${word}`).test(cursor.clues ?? "");
    const isOpen = !dimension || (dimension === "time" && !scale.unitName && !isYears && !senses.time);
    const isLeft = !cursor.scales.some(
      (other) =>
        other !== scale &&
        (unit
          ? isNamedBy(other, unit) || (other.unit && unitSize(other, unit))
          : other.dimension && senses[other.dimension]),
    );
    // A time that is on no clock or calendar, or is in minutes and seconds, is how long something took.
    const isTimed = (isOpen && isLeft && (scale.unit || dimension)) || (senses.speed && /^\d+:\d\d$/.test(values[0]));
    if (isTimed && senses.duration && (!unit || senses.speed)) return senses.duration;
    if (isYears && !dimension && senses.time) return senses.time;
    const isShown =
      senses.time && !senses.age ? units.some(({ dimensions }) => dimensions.includes("time")) : isCounted || unit;
    const shown = senses.age ? "age" : units.flatMap(({ dimensions }) => dimensions).find((each) => senses[each]);
    const guessed = isShown && (shown ? senses[shown] : !senses.speed && Object.values(senses)[0]);
    return senses.any ?? (dimension && senses[dimension]) ?? ((isOpen && isLeft && !senses.place && guessed) || 0);
  };
  const suited = cursor.scales.filter(signOn);
  const measuring = suited.filter((scale) => !unit || unitSize(scale, unit) !== undefined);
  const isForeign = cursor.scales.some(({ dimension }) => units.some(({ dimensions }) => dimensions[0] === dimension));
  const takesAnyUnit = (scale: Scale) =>
    !scale.rises &&
    !scale.isLabel &&
    (!scale.dimension || (!scale.unit && !senses.any && !senses.time && units.length === 0));
  let fitting = measuring.length > 0 || (isForeign && senses.any) ? measuring : suited.filter(takesAnyUnit);
  function prefer(test: (scale: Scale) => unknown): boolean {
    if (fitting.some(test)) fitting = fitting.filter(test);
    return fitting.some(test);
  }
  const within = CALENDAR[/ in the (\w+)(?: than|$)/.exec(cursor.rest)?.[1] ?? ""];
  if (!within) prefer((scale) => [...named, unit ?? ""].some((what) => isNamedBy(scale, what)));
  const nearest = nearby.find((near) => fitting.some((scale) => isNamedBy(scale, near)));
  if (nearest && !within && !isBirth) prefer((scale) => isNamedBy(scale, nearest));
  const topic = nearby.map(dimensionNamed).find((dimension) => dimension !== undefined);
  if (within && senses.time) fitting = fitting.filter(({ unitName }) => unitName === within);
  // Whatever happens in an earlier month happens before, at any hour.
  else if (/^some ?time/.test(cursor.rest)) prefer(({ unitName }) => unitName !== "minute");
  else if (isBirth) prefer(({ words }) => words.has("birthda") || words.has("birth") || words.has(stem("born")));
  else if (!prefer(isNamed) && senses.any && !(unit && fitting.length === 1)) {
    const placing = senses.place && nearby.find((near) => speaksOfPlace([near]));
    if (placing) fitting = fitting.filter(({ rises }) => rises === (/^(?:liv|sit|sat|floor)/.test(placing) ? 1 : -1));
    else if (topic)
      fitting = fitting.filter(
        ({ dimension }) => dimension === topic || (topic === "time" && dimension === "duration"),
      );
    else if (named.some((what) => !closedClassOf(what)))
      // "More honey" may be of anything that is counted or measured, but only a count is read without a guess.
      fitting = fitting.some(({ dimension = "size", rises }) => dimension === "size" && !rises)
        ? fitting.filter(({ dimension = "", rises }) => !/age|time|money|place/.test(dimension) && !rises)
        : [];
    // Nobody is "higher" or "bigger" for being older, unless the clue says so.
    else if (!unit) fitting = fitting.filter(({ dimension }) => dimension !== "age" && dimension !== "time");
  }
  if (!senses.time) prefer(({ dimension }) => topic && dimension === topic);
  prefer(({ words, dimension }) => words.has(stem(heading)) || dimension === heading);
  return fitting.map((scale) => ({ scale, sign: signOn(scale) }));
}

/** One of them, or of other things that the words at the cursor may compare. */
export function chooseScale<T extends { scale?: Scale }>(
  cursor: Cursor,
  options: readonly T[],
  kind = "",
): T | undefined {
  const { frame, words, index, mentions, choose } = cursor;
  const names = [
    ...new Set(options.map(({ scale }) => (scale ? frame.categories[scale.category].name : "the positions"))),
  ];
  const message =
    names.length > 1 ? `% could compare ${names.join(" or ")}` : "% can be read two ways: as more, or as less";
  const end = words.findIndex(({ text }, at) => at > index && (text === "the" || mentions.names(words, at)));
  const said = words.slice(index, end < 0 ? undefined : end);
  // "Ahead" and "behind" run one way in every clue. Which category is meant may turn on any of the words.
  const about =
    names.length > 1 ? [...topicWords(cursor), ...said.map(({ text }) => text.replace(/^[\d.]+$/, ""))] : [];
  const fix = `name the category, as in "has a higher ${names[0]} than"`;
  return choose(options, () => unclear(message, said, fix), `${names} ${options.length} ${kind} ${about}`);
}

/** When guessing, a comparison may be about any ordered category that its words do not rule out, either way if they do not say. */
export function guessedScale(cursor: Cursor, word: string, unit = "", kind = word): { scale: Scale; sign: number } {
  const { frame, scales, isGuessing } = cursor;
  const [, , senses = {}] = sensesOf(word);
  const [way = 1] = Object.values(senses);
  const isDirected = Object.keys(senses).length > 0 && !senses.time && !senses.speed && (senses.any || !senses.place);
  const topics = topicWords(cursor);
  const isPossible = (scale: Scale) => {
    const { dimension, unit: own } = scale;
    if (own && unitsNamed(unit).length > 0) return unitSize(scale, unit) !== undefined;
    if (senses.time && !senses.age && !unit && /money|weight|height|length|speed|size/.test(dimension ?? ""))
      return false;
    if (senses.place && speaksOfPlace(topics) && dimension && dimension !== "place") return false;
    // Nobody is taller or bigger for being older, or for paying more.
    if (dimension === "age" || dimension === "time")
      return !isDirected || (senses.any && dimension === "time" && !scale.unitName);
    return dimension !== "money" || senses.any || Object.keys(senses).length === 0;
  };
  // A row of its own may be what is meant.
  const possible = isGuessing && (!frame.row || frame.axis !== undefined) ? scales.filter(isPossible) : [];
  const options = possible.flatMap((scale) =>
    (isDirected && !scale.rises && scale.dimension !== "place" ? [way] : [way, -way]).map((sign) => ({ scale, sign })),
  );
  const found = chooseScale(cursor, options, `${Object.keys(senses)}` || kind);
  if (!found) throw new Unclear("% compares something that no category measures");
  return found;
}

export const scaleFor = (cursor: Cursor, word: string, unit?: string, named?: readonly string[]) =>
  chooseScale(cursor, scalesFor(cursor, word, unit, named));
