import { listed } from "../../base/english.ts";
import { factValue } from "../../model/facts.ts";
import type { Fact } from "../../model/model.ts";
import { cellOf } from "./meaning.ts";
import {
  type Category,
  type Condition,
  type Frame,
  type Gap,
  type Item,
  idOf,
  isFixed,
  itemsById,
  POSITION,
  positionItem,
  shortName,
} from "./puzzle.ts";
import { scaleOf } from "./reader/scales.ts";

/** An item as a sentence names it: by its value, with its category if that is not enough. */
export function nameOf(frame: Frame, item: Item): string {
  const { categories, axis, board, row } = frame;
  if (item.category === POSITION) {
    if (board) return `row ${cellOf(frame, item.value + 1).row}, column ${cellOf(frame, item.value + 1).column}`;
    return axis === undefined
      ? `${row ?? "position"} ${item.value + 1}`
      : nameOf(frame, { category: axis, value: item.value });
  }
  const { name, values } = categories[item.category];
  const value = values[item.value];
  const shared = categories.some(
    (other, index) =>
      index !== item.category && other.values.some((text) => text.toLowerCase() === value.toLowerCase()),
  );
  if (item.category === axis && row && /^\d+$/.test(value) && row !== "position") return `${row} ${value}`;
  if (shared) return idOf(frame, item);
  return /^[\d.]+$/.test(value) ? `${name} ${value}` : shortName(value);
}

const MEASURES =
  /(?<=price|age|date|day|time|year|month|place|size|ight|cost|rent|th|score|fare|fee|grade|period|length|floor|number|rating)s$/;

/** What one value of a category is called: "price", for "Prices". A heading that its bare numbers count stays: "goals". */
function nounOf({ name, values }: Category): string {
  const isCounted = /^[\d,.]+$/.test(values[0]);
  return name
    .toLowerCase()
    .replace(/(?<=salar)ies$/, "y")
    .replace(isCounted ? MEASURES : /(?<![siu]|ie|[cs]he)s$/, "");
}

const isPlural = (noun: string) => /[^s]s$/.test(noun);

const preposition = ({ row }: Frame) => (/floor|storey|level|shelf/.test(row ?? "") ? "on" : "in");

/** Cells of a board, by whole rows and columns where they make them up: "row 1", "r2c3". */
function regionsOf(frame: Frame, items: readonly Item[]): string[] {
  const cells = items.map(({ value }) => cellOf(frame, value + 1));
  const { width = 0, height = 0 } = frame.board ?? {};
  const isWhole = (on: "row" | "column", line: number) =>
    cells.filter((cell) => cell[on] === line).length === (on === "row" ? width : height);
  const regions = cells.map(({ row, column }) =>
    isWhole("row", row) ? `row ${row}` : isWhole("column", column) ? `column ${column}` : `r${row}c${column}`,
  );
  return items.length === 1 ? [nameOf(frame, items[0])] : [...new Set(regions)];
}

/** That each of some items goes with one of some others, or with none of them. */
function tie(frame: Frame, items: readonly Item[], others: readonly Item[], denied: boolean): string {
  const [subjects, names] = [items, others].map((some) => some.map((item) => nameOf(frame, item)));
  const [name, several] = [listed(subjects), items.length > 1];
  const category = frame.categories[others[0].category === POSITION ? (frame.axis ?? -1) : others[0].category];
  const is = `${several ? "are" : "is"}${denied ? " not" : ""}`;
  const noun = `${frame.row ?? "position"} `;
  if (isFixed(frame, others[0]) && frame.board) return `${name} ${is} in ${listed(regionsOf(frame, others), "or")}`;
  if (isFixed(frame, others[0]) && names.every((other) => other.startsWith(noun)))
    return `${name} ${is} ${preposition(frame)} ${noun}${listed(
      names.map((other) => other.slice(noun.length)),
      "or",
    )}`;
  if (category?.numbers) {
    const values = others.map(({ value }) => category.values[value]);
    const measure = `${isPlural(nounOf(category)) ? "number of " : ""}${nounOf(category)}`;
    return `the ${measure} for ${name} is${denied ? " not" : ""} ${listed(values, "or")}`;
  }
  return `${name} ${denied ? `${several ? "do" : "does"} not go` : "goes"} with ${listed(names, "or")}`;
}

function amountOf({ min, max }: Gap, unit: (count: number) => string): string {
  const rounded = (amount: number) => Number(amount.toFixed(6));
  if (min !== undefined && max !== undefined) return `exactly ${unit(rounded(min))} `;
  if (min !== undefined) return `at least ${unit(rounded(min))} `;
  return max === undefined ? "" : `at most ${unit(rounded(max))} `;
}

function gapReading(frame: Frame, gap: Gap, is: string): string {
  const [a, b] = [nameOf(frame, gap.a), nameOf(frame, gap.b)];
  const counted = (noun: string) => (count: number) =>
    `${count} ${count === 1 ? noun : noun === "foot" ? "feet" : noun === "inch" ? "inches" : `${noun}s`}`;
  if (typeof gap.on === "number") {
    const category = frame.categories[gap.on];
    const { dimension, unitName, rises } = scaleOf(category, gap.on);
    const noun = nounOf(category);
    if (gap.times)
      return `the ${isPlural(noun) ? `number of ${noun} for` : `${noun} of`} ${b} ${is} ${{ 0.5: "half", 2: "twice" }[gap.times] ?? `${gap.times} times`} that of ${a}`;
    const [sample] = category.values;
    const isBare = /^[\d,.]+$/.test(sample);
    const isYears = isBare && (dimension === "age" || (dimension === "time" && sample.length === 4));
    const unit = gap.ranks || rises === -1 ? "place" : rises ? "step" : (unitName ?? (isYears ? "year" : undefined));
    const written = (count: number) => (/[$£€]/.test(sample) && count % 1 !== 0 ? count.toFixed(2) : String(count));
    const amount = amountOf(gap, unit ? counted(unit) : (count) => sample.replace(/-?[\d.,]*\d/, written(count)));
    if (gap.unsigned) return `${a} and ${b} ${is.replace("is", "are")} ${amount}apart in ${noun}`;
    if (dimension === "age") return `${a} ${is} ${amount}younger than ${b}`;
    if (dimension === "time") return `${a} ${is} ${amount}earlier than ${b} in ${noun}`;
    if (rises === -1) return `${a} ${is} ${amount}ahead of ${b} in ${noun}`;
    if (isBare && isPlural(noun))
      return `${a} ${is === "is" ? "has" : "does not have"} ${amount}fewer ${noun} than ${b}`;
    return `the ${noun} of ${a} ${is} ${amount}${dimension === "size" ? "smaller" : "lower"} than that of ${b}`;
  }
  if (gap.max === 0) return `${a} ${is} in the same ${gap.on} as ${b}`;
  const step = gap.min === 1 && gap.max === 1 && gap.on === "position";
  const amount = amountOf(gap, counted(gap.on === "position" ? "place" : gap.on));
  if (frame.ring && gap.unsigned && gap.min === frame.size / 2) return `${a} ${is} opposite ${b}`;
  if (gap.unsigned) return `${a} ${is} ${step ? "next to" : `${amount}away from`} ${b}`;
  if (frame.ring)
    return `${b} ${is} ${amountOf(gap, counted("seat"))}${frame.ring.numbered ? `${frame.ring.numbered < 0 ? "anti" : ""}clockwise from` : "after"} ${a}`;
  if (frame.axis !== undefined && /^(?:place|rank)$/.test(frame.row ?? ""))
    return `${a} ${is} ${amount}ahead of ${b} in ${frame.row}`;
  const side = gap.on === "row" ? "above" : preposition(frame) === "on" ? "below" : "to the left of";
  const loosely = gap.on === "position" ? "" : ` (in any ${gap.on === "row" ? "column" : "row"})`;
  if (amount === "") return `${a} ${is} anywhere ${side} ${b}${loosely}`;
  return `${a} ${is} ${step ? "directly " : amount}${side} ${b}`;
}

/** A condition in fixed terms, to show how a clue was understood. */
export function readingOf(frame: Frame, condition: Condition, denied = false): string {
  const is = denied ? "is not" : "is";
  const inner = (part: Condition) => (part.type === "count" ? `(${readingOf(frame, part)})` : readingOf(frame, part));
  switch (condition.type) {
    case "not":
      return readingOf(frame, condition.of, !denied);
    case "same": {
      const { a, b } = condition;
      const isPlace = (item: Item) => isFixed(frame, item) && (item.category === POSITION || frame.row !== undefined);
      const swap = isPlace(a) || (frame.categories[a.category].numbers && !isFixed(frame, b));
      return swap ? tie(frame, [b], [a], denied) : tie(frame, [a], [b], denied);
    }
    case "among":
      return `${nameOf(frame, condition.item)} ${is} ${condition.words}`;
    case "gap":
      return gapReading(frame, condition, is);
    case "count": {
      const { of, min, max, words } = condition;
      if (words) return denied ? `it is not so that ${words}` : words;
      if (denied && min === 1 && max === of.length)
        return of.map((part) => readingOf(frame, part, true)).join(", and ");
      if (denied) return `it is not so that ${inner(condition)}`;
      if (min === of.length) return of.map(inner).join(", and ");
      if (min === 1 && max === of.length) return of.map(inner).join(", or ");
      if (max === 1 && min === 1 && of.length === 2) return `either ${of.map(inner).join(" or ")}, but not both`;
      const bound = min === max ? `exactly ${min}` : max >= of.length ? `at least ${min}` : `at most ${max}`;
      return `${bound} of these: ${of.map(inner).join("; ")}`;
    }
    default: {
      const words = {
        touching: "edge to edge with",
        diagonal: "corner to corner with",
        sameParity: "in a position of the same parity as",
      };
      return `${nameOf(frame, condition.a)} ${is} ${words[condition.type]} ${nameOf(frame, condition.b)}`;
    }
  }
}

/** Facts as clauses. What an item does not go with is said once for each category, and not at all once that is settled; items of which the same is denied are named together. */
export function phrasesOf(frame: Frame, facts: readonly Fact[], items = itemsById(frame)): string[] {
  const groups = new Map<string, { item: Item; is: Item[]; not: Item[] }>();
  for (const fact of facts) {
    const value = factValue(fact);
    const [item, other] = [
      items.get(fact.name),
      typeof value === "number" ? positionItem(value) : items.get(String(value)),
    ];
    if (!item || !other) continue;
    const key = `${fact.name}\n${other.category}`;
    const group = groups.get(key) ?? { item, is: [], not: [] };
    group["is" in fact ? "is" : "not"].push(other);
    groups.set(key, group);
  }
  const alike = new Map<string, { items: Item[]; others: Item[]; denied: boolean }>();
  for (const { item, is, not } of groups.values()) {
    const denied = is.length === 0;
    const others = denied ? not.sort((a, b) => a.value - b.value) : is;
    const key = JSON.stringify([others, denied || item]);
    alike.set(key, { items: [...(alike.get(key)?.items ?? []), item], others, denied });
  }
  return Array.from(alike.values(), ({ items, others, denied }) => tie(frame, items, others, denied));
}
