import * as Integer from "../../base/integer.ts";
import { allDifferent } from "../../model/globals/index.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { equal } from "../values/compare.ts";
import { asTerms, constantKey, withoutKnownHoles } from "../values/lists.ts";
import type { List } from "../values/value.ts";

/** A row is numbered as one integer only while the numbers are not too sparse for a literal each. */
const NUMBERS_PER_ROW = 64;
/** Two rows of booleans are cheap to compare, so numbering them pays only when most patterns are used. */
const NUMBERS_PER_BOOLEAN_ROW = 4;

/** No two elements are equal. */
export function allDistinct(run: Elaboration, whole: List): Term {
  const { graph } = run;
  const list = withoutKnownHoles(run, whole);
  if (!list.holes) {
    const keys = constantKeys(run, list);
    if (keys) return graph.bool(keys.size === list.length);
  }
  const terms = list.shape.depth === 1 ? asTerms(run, list.items).terms : rowNumbers(run, list);
  if (terms) return allDifferent(graph, terms, list.holes?.present);
  run.spend((list.length * list.length) / 2);
  const pairs: Term[] = [];
  for (let i = 0; i < list.length; i++) {
    for (let j = 0; j < i; j++) {
      pairs.push(graph.not(graph.and([list.presentAt(i), list.presentAt(j), equal(run, list.at(i), list.at(j))])));
    }
  }
  return graph.and(pairs);
}

/** Undefined unless every element is a constant. */
export function constantKeys(run: Elaboration, list: List): Set<string> | undefined {
  const keys = new Set<string>();
  for (const item of list.items) {
    run.spend(2);
    const key = constantKey(run, item);
    if (key === undefined) return undefined;
    keys.add(key);
  }
  return keys;
}

/** Each row as the digits of one number, if the rows are alike and their values are few. */
function rowNumbers(run: Elaboration, list: List): Term[] | undefined {
  const { graph } = run;
  const rows = list.items as readonly List[];
  if (list.shape.depth !== 2 || !list.isRegular || rows.some((row) => row.holes)) return undefined;
  const limit = rows.length * (list.shape.leaf === "boolean" ? NUMBERS_PER_BOOLEAN_ROW : NUMBERS_PER_ROW);
  const parts: Term[][] = rows.map(() => []);
  let weight: Integer.Int = 1;
  for (let column = 0; column < (rows[0]?.length ?? 0); column++) {
    const cells = rows.map((row) => row.at(column));
    const digits = asTerms(run, cells).terms.map((term) => (graph.isBool(term) ? graph.toInt(term) : term));
    const least = digits.map((digit) => graph.min(digit)).reduce(Integer.min);
    const most = digits.map((digit) => graph.max(digit)).reduce(Integer.max);
    for (const [row, digit] of digits.entries()) parts[row].push(graph.multiply(digit, graph.int(weight)));
    weight = Integer.multiply(weight, Integer.add(Integer.subtract(most, least), 1));
    if (weight > limit) return undefined;
  }
  return parts.map((terms) => graph.sum(terms));
}
