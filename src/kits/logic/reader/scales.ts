import type { Category } from "../puzzle.ts";
import { numberOf, singular, wordSet, wordsOf } from "./words.ts";

export type Dimension = "time" | "age" | "duration" | "money" | "weight" | "height" | "length" | "speed" | "place";

/** What a category of amounts measures. */
export interface Scale {
  category: number;
  dimension?: Dimension;
  /** The unit of its numbers, if it is known. */
  unit?: Unit;
  /** For months, days and times, whose values do not show their unit. */
  unitName?: string;
  /** The words of its name and values, in the singular. */
  words: Set<string>;
}

/** Units of one family convert into each other by their sizes. */
interface Unit {
  family: string;
  size: number;
  dimensions: Dimension[];
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const DAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const TIMES: Dimension[] = ["time", "age", "duration"];
const LENGTHS: Dimension[] = ["length", "height"];

const FAMILIES: [family: string, dimensions: Dimension[], sizes: Record<string, number>][] = [
  ["months", TIMES, { month: 1, "year yr": 12, decade: 120, century: 1200 }],
  ["seconds", TIMES, { "second sec": 1, "minute min": 60, "hour hr": 3600, "day night": 86400, week: 604800 }],
  ["dollars", ["money"], { "$ dollar buck usd": 1, "cent ¢": 0.01 }],
  ["euros", ["money"], { "€ euro eur": 1, cent: 0.01 }],
  ["sterling", ["money"], { "£ pound quid gbp": 1, "pence penny p": 0.01 }],
  ["yen", ["money"], { "¥ yen": 1 }],
  ["grams", ["weight"], { "g gram": 1, "kg kgs kilo kilogram": 1000, tonne: 1e6 }],
  ["ounces", ["weight"], { "oz ounce": 1, "lb lbs pound": 16, stone: 224 }],
  [
    "metres",
    LENGTHS,
    { mm: 0.001, "cm centimetre centimeter": 0.01, "m metre meter": 1, "km kilometre kilometer": 1000 },
  ],
  ["inches", LENGTHS, { inch: 1, "ft foot": 12, yard: 36, mile: 63360 }],
  ["speeds", ["speed"], { mph: 1 }],
];

export function unitsNamed(word: string): Unit[] {
  return FAMILIES.flatMap(([family, dimensions, sizes]) =>
    Object.entries(sizes).flatMap(([names, size]) =>
      names.split(" ").some((name) => singular(name) === singular(word)) ? [{ family, size, dimensions }] : [],
    ),
  );
}

export const PLACE_NOUNS =
  "position place house home seat spot slot floor storey level lane locker room door stall chair desk space step rank ranking order table shelf bay berth cottage plot tent";

const TOPICS: [Dimension, Set<string>][] = [
  ["age", wordSet("age aged old")],
  ["duration", wordSet("duration runtime lasts lasted")],
  [
    "time",
    wordSet(
      "year date dates dated day month time birthday born arrival arrived arrives departure departs appointment hour",
    ),
  ],
  [
    "money",
    wordSet(
      "price prices priced cost costs pay pays paid spend spends spent earn earns earned salary wage fee fare budget rent money bill",
    ),
  ],
  ["weight", wordSet("weight weights weigh weighs weighed mass")],
  ["height", wordSet("height heights tall")],
  ["length", wordSet("length lengths distance distances long depth width wingspan")],
  ["speed", wordSet("speed speeds")],
];

export const dimensionNamed = (word: string) =>
  TOPICS.find(([, words]) => words.has(word) || words.has(word.replace(/s$/, "")))?.[0];

/** The full name of a month or day, from its first three letters or more. */
export const calendarName = (word: string) =>
  word.length < 3 ? undefined : [...MONTHS, ...DAYS].find((name) => name.startsWith(word));

/** Values listed in order may run past the end of the week, the year or the clock's face. */
function unwrapped(numbers: number[], lap: number): number[] {
  const rising = numbers.map((number) => (number < numbers[0] ? number + lap : number));
  return rising.every((number, index) => index === 0 || number > rising[index - 1]) ? rising : numbers;
}

function minutesOf(value: string): number {
  const [, hours, minutes = "0", half] =
    /^(\d\d?)(?:[:.](\d\d))? *(?:([ap])\.?m\.?|o'clock)?$/i.exec(value.replace(/^noon$/i, "12 pm")) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes);
}

function measure(values: readonly string[]): { numbers: number[]; unit?: string } | undefined {
  const words = values.map((value) => wordsOf(value).map(({ text }) => text));
  for (const [names, unit] of [
    [MONTHS, "month"],
    [DAYS, "day"],
  ] as const) {
    const numbers = words.map((parts) => (parts.length === 1 ? names.indexOf(calendarName(parts[0]) ?? "") : -1));
    if (!numbers.includes(-1)) return { numbers: unwrapped(numbers, names.length), unit };
  }
  if (values.some((value) => /\d:\d\d|\d *[ap]\.?m\b|o'clock/i.test(value)))
    return {
      numbers: unwrapped(values.map(minutesOf), values.some((value) => /[ap]\.?m/i.test(value)) ? 1440 : 720),
      unit: "minute",
    };
  const amounts = words.map((parts) => parts.map(numberOf).filter((number) => !Number.isNaN(number)));
  const shapes = words.map((parts) =>
    parts.map((part) => (Number.isNaN(numberOf(part)) ? singular(part) : "#")).join(" "),
  );
  if (amounts.some(({ length }) => length !== 1) || new Set(shapes).size > 1) return undefined;
  return {
    numbers: amounts.flat(),
    unit: words[0].some((part) => MONTHS.includes(calendarName(part) ?? "")) ? "day" : undefined,
  };
}

/** What each value amounts to, if all of them are numbers in one unit, months, days or times. */
export function numbersOf(values: readonly string[]): number[] | undefined {
  const numbers = measure(values)?.numbers;
  return numbers && !numbers.some(Number.isNaN) && new Set(numbers).size === numbers.length ? numbers : undefined;
}

export function scaleOf({ name, values }: Category, category: number): Scale {
  const [named, valued] = [name, values[0]].map((text) => wordsOf(text).map((word) => word.text));
  const words = new Set([...named, ...valued].map(singular));
  const calendar = measure(values)?.unit;
  const topic = named.map(dimensionNamed).find((dimension) => dimension !== undefined);
  if (calendar)
    return {
      category,
      words,
      dimension: topic === "duration" ? topic : "time",
      unit: unitsNamed(calendar)[0],
      unitName: calendar,
    };
  const place = named.some((word) => wordSet(PLACE_NOUNS).has(word.replace(/s$/, "")) || /^finish/.test(word));
  const units = [...valued.filter((word) => Number.isNaN(numberOf(word))), ...named].flatMap(unitsNamed);
  const unit =
    units.find(({ dimensions }) => topic && dimensions.includes(topic)) ??
    units[0] ??
    (topic === "age" ? unitsNamed("year")[0] : undefined);
  if (place && !topic && !unit) return { category, words, dimension: "place" };
  // "10 minutes" is a length of time, where "2010" under "year" is a moment.
  const lasting =
    unit?.dimensions === TIMES && topic !== "age" && valued.length > 1 && Number.isNaN(numberOf(valued[1]));
  return {
    category,
    words,
    unit,
    dimension: lasting ? (words.has("old") ? "age" : "duration") : (topic ?? unit?.dimensions[0]),
  };
}

/** How many of the scale's own units make one of these. Undefined if the word is no unit of this scale. */
export function unitSize(scale: Scale, word: string): number | undefined {
  const units = unitsNamed(word);
  const { unit: own, dimension } = scale;
  if (own) {
    const unit = units.find(({ family }) => family === own.family);
    return unit && unit.size / own.size;
  }
  if (scale.words.has(singular(word))) return 1;
  // Bare numbers may be in any unit that suits them, but not in a fraction of one.
  if (units.length > 0)
    return units.some(
      ({ dimensions, size }) => dimension && dimensions.includes(dimension) && (dimension !== "money" || size === 1),
    )
      ? 1
      : undefined;
  return dimension === undefined ? 1 : undefined;
}
