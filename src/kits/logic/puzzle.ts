import type { Problem, Suspect } from "../../base/errors.ts";

export interface Category {
  name: string;
  values: string[];
  /** The words that introduced it, where they say more than its name: "Everyone drives a different car". */
  heading?: string;
  /** For numbers, dates and times: what each value amounts to. */
  numbers?: number[];
  /** Its numbers only put words in order: small, medium, large. */
  graded?: boolean;
}

/** A value of a category, both by index; or, in the category `POSITION`, a position less one. */
export interface Item {
  category: number;
  value: number;
}

export const POSITION = -1;

/** What a gap is measured in: places along the row, rows or columns of the board, or a category's numbers. */
export type Measure = "position" | "row" | "column" | number;

/** The measure of `b` less that of `a` is from `min` to `max`. With neither, it is anything above zero. */
export interface Gap {
  type: "gap";
  a: Item;
  b: Item;
  on: Measure;
  min?: number;
  max?: number;
  /** Either of the two may be the greater. */
  unsigned?: boolean;
  /** A category's values count by their rank, not by their numbers. */
  ranks?: boolean;
  /** The measure of `a` is first multiplied by this. */
  times?: number;
  /** The words were a bare "left of" or the like, by which some setters mean the very next place. */
  bare?: boolean;
}

export interface Pair {
  type: "same" | "touching" | "diagonal" | "sameParity";
  a: Item;
  b: Item;
}

export type Condition =
  | Pair
  | Gap
  /** The item goes with one of `choices`, which `words` describe: "in a corner". */
  | { type: "among"; item: Item; choices: Item[]; words: string }
  | { type: "not"; of: Condition }
  /** From `min` to `max` of these hold. It is `bare` if it comes of "either ... or", by which some setters allow both. */
  | { type: "count"; of: Condition[]; min: number; max: number; bare?: boolean; words?: string };

/** A puzzle without its clues. Every category has one value at each position. */
export interface Frame {
  size: number;
  categories: Category[];
  /** What a position is called, such as "house", if the positions stand in a row. */
  row?: string;
  /** The row closes into a ring, numbered clockwise (1) or the other way (-1); 0 if the puzzle does not say. */
  ring?: { numbered: number; outward?: boolean };
  /** Positions then go row by row. */
  board?: { width: number; height: number };
  /** The category whose values stand at the positions in the order listed. */
  axis?: number;
}

export interface LogicClue {
  /** As it is cited: its own number, or else its place in the list. */
  number: string;
  text: string;
  line?: number;
  /** How it was understood. */
  reading: string;
  condition: Condition;
  /** Present until it is known which of several readings is meant. The condition is then that one of them holds. */
  doubt?: Doubt;
}

/** Which meaning a reading gives to each word that has several. A puzzle keeps to one meaning for a word. */
export type Senses = Record<string, number>;

export interface Doubt {
  readings: Condition[];
  /** Those of each reading. Absent if the doubt is about the clue's logic, which a count of solutions does not decide. */
  senses?: Senses[];
  /** The readings rest on a guess at these words, so all of them may be wrong. */
  guessed?: string;
  refusal: Problem;
}

export interface Question {
  text: string;
  /** What is asked about, and the category of the answer. Absent if the question was not understood. */
  asks?: { item: Item; category: number };
}

export interface LogicPuzzle extends Frame {
  title?: string;
  /** The prose before the clues. */
  introduction: string[];
  clues: LogicClue[];
  questions: Question[];
  /** What the file held and this record does not, to report when it is converted. */
  unread?: string[];
  /** What the reader made of the lines that are no clues, where that may surprise. */
  remarks?: string[];
  /** Sentences of the story that may hold a rule. Present until it is known whether the clues need any more. */
  suspects?: Suspect[];
}

/** Each category's values in position order; on a board, as rows, with the first category under "board". */
export type LogicSolution = Record<string, string[] | string[][]>;

export const MOST_POSITIONS = 15;
export const MOST_CELLS = 36;
export const MOST_CATEGORIES = 30;
export const MOST_CLUES = 2000;
export const MOST_PROBLEMS = 10;

export const positionItem = (position: number): Item => ({ category: POSITION, value: position - 1 });
export const sameItem = (a: Item, b: Item) => a.category === b.category && a.value === b.value;
export const positionsOf = ({ size }: Frame) => Array.from({ length: size }, (_, index) => index + 1);
export const isFixed = ({ axis }: Frame, { category }: Item) => category === POSITION || category === axis;
export const itemsOf = ({ size }: Frame, category: number): Item[] =>
  Array.from({ length: size }, (_, value) => ({ category, value }));

/** A value without the verb that some lists start it with: "has a vase of tulips" is "vase of tulips". */
export function shortName(value: string): string {
  return value.replace(
    /^(?:only )?(?:is(?: [a-z]+ing)?|has|had|ate|likes|loves|owns|drives|drinks|plays|keeps|wears)(?: an?| the)? (?=\S)/,
    "",
  );
}

/** As facts name it: `pet:zebra`. */
export function idOf({ categories }: Frame, { category, value }: Item): string {
  return category === POSITION
    ? `position:${value + 1}`
    : `${categories[category].name}:${categories[category].values[value]}`;
}

export function itemsById(frame: Frame): Map<string, Item> {
  const items = [POSITION, ...frame.categories.keys()].flatMap((category) => itemsOf(frame, category));
  return new Map(items.map((item) => [idOf(frame, item), item]));
}

/** The categories that a solution lists, with their keys in it. An axis of amounts only names the positions. */
export function listedCategories({ categories, axis, board }: Frame): [key: string, category: number][] {
  return categories.flatMap(({ name, numbers, graded }, index): [string, number][] =>
    index === axis && numbers && !graded ? [] : [[board && index === 0 ? "board" : name, index]],
  );
}

export const same = (a: Item, b: Item): Condition => ({ type: "same", a, b });
export const not = (of: Condition): Condition => (of.type === "not" ? of.of : { type: "not", of });
export const any = (of: Condition[]): Condition =>
  of.length === 1 ? of[0] : { type: "count", of, min: 1, max: of.length };
export const exactlyOne = (of: Condition[]): Condition => ({ type: "count", of, min: 1, max: 1 });

export function all(conditions: Condition[]): Condition {
  const of = conditions.flatMap((part) => (part.type === "count" && part.min === part.of.length ? part.of : [part]));
  return of.length === 1 ? of[0] : { type: "count", of, min: of.length, max: of.length };
}

export function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));
}

export const allDifferent = (items: readonly Item[]) => all(pairsOf(items).map(([a, b]) => not(same(a, b))));

/** The simple conditions that a condition is made of. */
export function leavesOf(condition: Condition): Exclude<Condition, { type: "not" | "count" }>[] {
  if (condition.type === "not") return leavesOf(condition.of);
  return condition.type === "count" ? condition.of.flatMap(leavesOf) : [condition];
}

export function itemsIn(condition: Condition): Item[] {
  return leavesOf(condition).flatMap((leaf) =>
    leaf.type === "among" ? [leaf.item, ...leaf.choices] : [leaf.a, leaf.b],
  );
}
