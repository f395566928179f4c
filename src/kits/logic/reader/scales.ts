import type { Category } from "../puzzle.ts";
import { numberOf, singular, stem, textsOf, wordSet } from "./words.ts";

export type Dimension =
  "time" | "age" | "duration" | "money" | "weight" | "height" | "length" | "speed" | "size" | "place";

/** What a category of amounts measures. */
export interface Scale {
  category: number;
  dimension?: Dimension;
  /** The unit of its numbers, if it is known. */
  unit?: Unit;
  /** For months, days, times and mixed units, whose values do not show their unit. */
  unitName?: string;
  /** For places, whether a higher one has the greater number, as a floor does, or the lesser, as a rank does. */
  rises?: 1 | -1;
  /** What each of its numbers counts: a million, in "$3 million". */
  magnitude: number;
  /** Its numbers follow a word, as in "bin 3", and so have no unit. */
  isLabel: boolean;
  /** The words of its name and values, in the singular. */
  words: Set<string>;
}

/** Units of one family convert into each other by their sizes. */
interface Unit {
  names: string[];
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
  ["ounces", ["weight"], { "oz ounce": 1, "lb lbs pound": 16, stone: 224, ton: 32000 }],
  [
    "metres",
    LENGTHS,
    {
      "mm millimetre millimeter": 0.001,
      "cm centimetre centimeter": 0.01,
      "m metre meter": 1,
      "km kilometre kilometer": 1000,
    },
  ],
  ["inches", LENGTHS, { inch: 1, "ft foot": 12, "yard yd yds": 36, "mile mi": 63360 }],
  ["speeds", ["speed"], { mph: 1 }],
];

const UNITS = FAMILIES.flatMap(([family, dimensions, sizes]) =>
  Object.entries(sizes).map(([names, size]) => ({ names: names.split(" ").map(singular), family, size, dimensions })),
);

export const unitsNamed = (word: string): Unit[] => UNITS.filter(({ names }) => names.includes(singular(word)));

export const MAGNITUDES: Record<string, number> = { thousand: 1e3, k: 1e3, million: 1e6, billion: 1e9 };

export const PLACE_NOUNS =
  "position place house home seat spot slot floor storey level lane locker room door stall chair desk space step rank ranking order table shelf bay berth cottage plot tent";

const TOPICS = Object.entries({
  age: "age old",
  duration: "duration runtime lasted",
  time: "year date day month time birthday born arrival arrive departure depart appointment hour",
  money: "price cost pay spend earn salary wage fee fare budget rent money bill",
  weight: "weight weigh mass carat",
  height: "height tall",
  length: "length distance long depth width wingspan pages",
  speed: "speed",
  size: "size",
}).map(([dimension, words]) => ({ dimension: dimension as Dimension, stems: words.split(" ").map(stem) }));

export const dimensionNamed = (word: string) => TOPICS.find(({ stems }) => stems.includes(stem(word)))?.dimension;

const GRADES =
  "tiny|extra small|very short|small|short|low|medium|average|regular|large|big|tall|high|very tall|extra large|super tall|huge".split(
    "|",
  );

/** The order of values such as small, medium and large. */
export function gradesOf(values: readonly string[]): number[] | undefined {
  const grades = values.map((value) => GRADES.indexOf(textsOf(value).join(" ")));
  return grades.includes(-1) ? undefined : grades.map((grade) => grades.filter((other) => other <= grade).length);
}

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
    /^(\d\d?)(?:[:.](\d\d))? *(?:([ap])\.?m\.?|o'clock)?$/i.exec(
      value.replace(/^(?:12(?::00)? )?(?:noon|midday)$/i, "12 pm"),
    ) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes);
}

/** Values in several units of one family, such as 5'2" or "45 min, 1 hr 15 min", counted in the smallest of them. */
function compounded(values: readonly string[]): { numbers: number[]; unit: Unit } | undefined {
  const terms = values.map((value) => {
    const text = textsOf(
      value
        .replace(/^(\d+)' ?(?:(\d+)(?:"|'')?)?$/, (_, feet, inches = 0) => `${feet} ft ${inches} inch`)
        .replace(/^([$£€])(\S+)$/, "$2 $1"),
    ).join(" ");
    return Array.from(text.matchAll(/([\d.]+) (\S+)/g), ([, count, name]) => ({
      count: Number(count),
      units: unitsNamed(name === "in" ? "inch" : name),
    }));
  });
  const unitIn = (family: string, { units }: (typeof terms)[0][0]) => units.find((unit) => unit.family === family);
  const [family = ""] = FAMILIES.find(([name]) => terms.flat().every((term) => unitIn(name, term))) ?? [];
  const [unit, other] = [...new Set(terms.flat().flatMap((term) => unitIn(family, term) ?? []))].sort(
    (a, b) => a.size - b.size,
  );
  if (!other || terms.some(({ length }) => length === 0)) return undefined;
  const total = (parts: (typeof terms)[0]) =>
    parts.reduce((sum, part) => sum + part.count * (unitIn(family, part)?.size ?? 0), 0);
  return { numbers: terms.map((parts) => Number((total(parts) / unit.size).toFixed(6))), unit };
}

/** "1.5 cups" for "1 1/2 cups". */
export const decimal = (text: string) =>
  text.replace(
    /(?:(\d+)[ -])?\b(\d) ?[/⁄] ?(\d\d?)\b/,
    (_, whole = 0, over, under) => `${Number(whole) + over / under}`,
  );

function measure(values: readonly string[]): { numbers: number[]; unit?: string } | undefined {
  const isFractional = values.some((value) => !value.includes("/") || /\/\d+ ?[a-z"]/.test(value));
  const words = values.map((value) => textsOf(isFractional ? decimal(value) : value).filter((word) => word !== "."));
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
  const dates = values.map((value) => /^(\d\d?)\/(\d{4})$|^(\d+) (BCE?|AD|CE)$/.exec(value.replaceAll(".", "")) ?? []);
  if (dates.every(([, month]) => month))
    return { numbers: dates.map(([, month, year]) => Number(year) * 12 + Number(month)), unit: "month" };
  if (dates.every((date) => date[4]))
    return { numbers: dates.map((date) => Number(date[3]) * (date[4][0] === "B" ? -1 : 1)), unit: "year" };
  const amounts = words.map((parts) => parts.map(numberOf).filter((number) => !Number.isNaN(number)));
  const shapes = words.map((parts) =>
    parts.map((part) => (Number.isNaN(numberOf(part)) ? singular(part) : "#")).join(" "),
  );
  if (amounts.some(({ length }) => length !== 1)) return undefined;
  const months = words.map((parts) => Math.max(...parts.map((part) => MONTHS.indexOf(calendarName(part) ?? ""))));
  if (months.includes(-1)) return new Set(shapes).size > 1 ? undefined : { numbers: amounts.flat() };
  // Dates in different months are compared by the month; others by the day, in a year that is no leap year.
  if (new Set(months).size === months.length) return { numbers: unwrapped(months, 12), unit: "month" };
  if (new Set(months).size === 1) return { numbers: amounts.flat(), unit: amounts[0][0] > 31 ? "year" : "day" };
  return {
    numbers: unwrapped(
      months.map((month, at) => Date.UTC(1970, month, amounts[at][0]) / 864e5),
      365,
    ),
    unit: "day",
  };
}

/** What each value amounts to, if all of them are numbers in one unit, months, days or times. */
export function numbersOf(values: readonly string[]): number[] | undefined {
  const numbers = (compounded(values) ?? measure(values))?.numbers;
  return numbers && !numbers.some(Number.isNaN) && new Set(numbers).size === numbers.length ? numbers : undefined;
}

export function scaleOf({ name, values, numbers = [], graded }: Category, category: number): Scale {
  const [named, valued] = [name, values[0]].map(textsOf);
  const magnitude = /^[$£€][\d.]+ ?m$/i.test(values[0])
    ? 1e6
    : (MAGNITUDES[valued.find((word) => Object.hasOwn(MAGNITUDES, word)) ?? ""] ?? 1);
  const scale = {
    category,
    magnitude,
    isLabel: /^\p{L}.*\d/u.test(values[0]),
    words: new Set([...named, ...valued].map(stem)),
  };
  const calendar = measure(values)?.unit;
  const topic = named.map(dimensionNamed).find((dimension) => dimension !== undefined);
  if (graded) return { ...scale, dimension: topic ?? "size" };
  if (calendar)
    return {
      ...scale,
      dimension: topic === "duration" ? topic : "time",
      unit: unitsNamed(calendar)[0],
      unitName: calendar,
    };
  const units = valued.includes("light")
    ? []
    : [...valued.filter((word, at) => at > 0 || Number.isNaN(numberOf(word))), ...named].flatMap(unitsNamed);
  const mixed = compounded(values)?.unit;
  const unit =
    mixed ??
    units.find(({ dimensions }) => topic && dimensions.includes(topic)) ??
    units[0] ??
    (topic === "age" ? unitsNamed("year")[0] : undefined);
  const place = named.find((word) => wordSet(PLACE_NOUNS).has(word.replace(/s$/, "")) || /^finish/.test(word));
  // Third is a lower place than first, but a higher floor or grade.
  const isRanking =
    /^(?:place|position|rank|finish)/.test(place ?? "") ||
    (isOrdinal(values) && /plac|award|prize|result|standing|seed|medal|ribbon|order/i.test(name));
  const rises = isRanking ? -1 : /^(?:floor|storey|level|shelf)/.test(place ?? "") || isOrdinal(values) ? 1 : undefined;
  if (place && !topic && !unit) return { ...scale, dimension: "place", rises };
  if (isOrdinal(values) && !topic) return { ...scale, rises };
  // "10 minutes" is a length of time, where "2010" under "year" is a moment.
  const isLasting =
    unit?.dimensions === TIMES &&
    topic !== "age" &&
    (valued.some((word) => unitsNamed(word).length > 0) ||
      (unit.family === "seconds" && unit.size < 86400) ||
      (/^(?:year|month|week|day|night)s (?!of (?:the|birth))\w/i.test(name) && Math.max(...numbers) < 1000) ||
      (valued.length === 1 && numbers.some((number) => number > 31 && number < 1000)));
  return {
    ...scale,
    unit,
    unitName: mixed?.names.reduce((a, b) => (b.length > a.length ? b : a)),
    dimension: isLasting ? (valued.includes("old") ? "age" : "duration") : (topic ?? unit?.dimensions[0]),
  };
}

export const isOrdinal = (values: readonly string[]) =>
  values.every((value) => /^\w+(?:st|nd|rd|th)\b/.test(value) && numberOf(textsOf(value)[0]) > 0);

/** How many of the scale's own units make one of these. Undefined if the word is no unit of this scale. */
export function unitSize(scale: Scale, word: string): number | undefined {
  const units = unitsNamed(word);
  const { unit: own, dimension } = scale;
  if (Object.hasOwn(MAGNITUDES, word) || (units.length === 0 && scale.words.has(stem(word)))) return 1;
  if (own) {
    const unit = units.find(({ family }) => family === own.family);
    return unit && unit.size / own.size;
  }
  if (scale.words.has(stem(word))) return 1;
  // Bare numbers may be in any unit that suits them, but not in a fraction of one.
  if (units.length > 0)
    return units.some(
      ({ dimensions, size }) => dimension && dimensions.includes(dimension) && (dimension !== "money" || size === 1),
    )
      ? 1
      : undefined;
  return dimension === undefined ? 1 : undefined;
}
