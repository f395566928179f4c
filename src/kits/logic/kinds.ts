import { listed } from "../../base/english.ts";
import { nameOf } from "./english.ts";
import {
  all,
  allDifferent,
  any,
  type Condition,
  exactlyOne,
  type Frame,
  type Item,
  not,
  positionItem,
  positionsOf,
  same,
} from "./puzzle.ts";
import type { Fault } from "./reader/categories.ts";

interface Kind {
  /** How many items it takes; absent for any number from two. */
  items?: number;
  /** In the reader's English: a to d are the items, and k the number. */
  words: string;
  condition(items: Item[], k: number, frame: Frame): Condition;
}

const gap = (a: Item, b: Item, steps?: number, unsigned?: boolean): Condition => ({
  type: "gap",
  a,
  b,
  on: "position",
  min: steps,
  max: steps,
  unsigned,
});
const ordered = (a: Item, b: Item, c: Item, steps?: number) => all([gap(a, b, steps), gap(b, c, steps)]);
const among = (item: Item, positions: number[], words: string): Condition => ({
  type: "among",
  item,
  choices: positions.map(positionItem),
  words,
});

/** The kinds of clue that JSON may give as data. */
const KINDS: Record<string, Kind> = {
  same: { items: 2, words: "{a} goes with {b}", condition: ([a, b]) => same(a, b) },
  different: { items: 2, words: "{a} does not go with {b}", condition: ([a, b]) => not(same(a, b)) },
  at: { items: 1, words: "{a} is in position {k}", condition: ([a], k) => same(a, positionItem(k)) },
  notAt: { items: 1, words: "{a} is not in position {k}", condition: ([a], k) => not(same(a, positionItem(k))) },
  atEnd: {
    items: 1,
    words: "{a} is at one of the ends",
    condition: ([a], _, { size }) => among(a, [1, size], "at one of the ends"),
  },
  offset: { items: 2, words: "{a} is {k} {places} left of {b}", condition: ([a, b], k) => gap(a, b, k) },
  distance: { items: 2, words: "{a} is {k} {places} away from {b}", condition: ([a, b], k) => gap(a, b, k, true) },
  before: { items: 2, words: "{a} is somewhere left of {b}", condition: ([a, b]) => gap(a, b) },
  notAfter: { items: 2, words: "{a} is not right of {b}", condition: ([a, b]) => not(gap(b, a)) },
  ordered: {
    items: 3,
    words: "{b} is somewhere between {a} and {c}, in that order",
    condition: ([a, b, c]) => ordered(a, b, c),
  },
  between: {
    items: 3,
    words: "{a} is somewhere between {b} and {c}",
    condition: ([a, b, c]) => any([ordered(b, a, c), ordered(c, a, b)]),
  },
  directlyBetween: {
    items: 3,
    words: "{a} is directly between {b} and {c}",
    condition: ([a, b, c]) => any([ordered(b, a, c, 1), ordered(c, a, b, 1)]),
  },
  either: {
    items: 3,
    words: "{a} is either {b} or {c}",
    condition: ([a, b, c]) => exactlyOne([same(a, b), same(a, c)]),
  },
  atLeastOne: {
    items: 3,
    words: "{a} is {b} or {c}, or both",
    condition: ([a, b, c]) => any([same(a, b), same(a, c)]),
  },
  notBoth: {
    items: 3,
    words: "{a} is not both {b} and {c}",
    condition: ([a, b, c]) => not(all([same(a, b), same(a, c)])),
  },
  neither: { items: 3, words: "Neither {b} nor {c} is {a}", condition: allDifferent },
  pairs: {
    items: 4,
    words: "Of {a} and {b}, one is {c} and the other is {d}",
    condition: ([a, b, c, d]) =>
      all([not(same(a, b)), any([all([same(a, c), same(b, d)]), all([same(a, d), same(b, c)])])]),
  },
  allDifferent: { words: "{list} are all different", condition: allDifferent },
  parity: {
    items: 1,
    words: "{a} is in an {parity} position",
    condition: ([a], k, frame) =>
      among(
        a,
        positionsOf(frame).filter((position) => position % 2 === k),
        `in an ${k ? "odd" : "even"} position`,
      ),
  },
  sameParity: {
    items: 2,
    words: "{a} and {b} have the same parity",
    condition: ([a, b]) => ({ type: "sameParity", a, b }),
  },
  differentParity: {
    items: 2,
    words: "{a} and {b} have different parity",
    condition: ([a, b]) => not({ type: "sameParity", a, b }),
  },
};

/** A clue such as `{"kind": "before", "items": ["pet:dog", "name:Ada"]}`, with English that means the same. */
export function clueOfKind(
  frame: Frame,
  known: ReadonlyMap<string, Item>,
  clue: Record<string, unknown>,
  fault: Fault,
): { text: string; condition: Condition } {
  const name = String(clue.kind);
  if (!Object.hasOwn(KINDS, name))
    throw fault(`"${name}" is not a kind of clue`, `use one of ${Object.keys(KINDS).join(", ")}`);
  if (frame.board) throw fault("a board's clues must be sentences");
  const kind = KINDS[name];
  const items = (Array.isArray(clue.items) ? clue.items : []).map((id) => {
    const item = known.get(id);
    if (!item) throw fault(`${JSON.stringify(id)} is not an item`, 'write an item as "category:value" or "position:3"');
    return item;
  });
  if (kind.items ? items.length !== kind.items : items.length < 2 || items.length > frame.size)
    throw fault(`"${name}" takes ${kind.items ?? `2 to ${frame.size}`} items, not ${items.length}`);
  let k = clue.k as number;
  if (name === "offset" && k < 0) [k] = [-k, items.reverse()];
  const [least, most] = name === "parity" ? [0, 1] : [1, frame.size];
  if (/\{k|\{parity/.test(kind.words) && !(Number.isInteger(k) && k >= least && k <= most))
    throw fault(`"${name}" needs "k", a whole number from ${least} to ${most}`);
  const names = items.map((item) => nameOf(frame, item));
  const [a, b, c, d] = names;
  const words: Record<string, string> = {
    a,
    b,
    c,
    d,
    k: String(k),
    list: listed(names),
    places: k === 1 ? "place" : "places",
    parity: k ? "odd" : "even",
  };
  return {
    text: `${kind.words.replace(/\{(\w+)\}/g, (_, key) => words[key])}.`,
    condition: kind.condition(items, k, frame),
  };
}
