// Global constraints on which values a list holds.
import * as integer from "../../base/integer.ts";
import type { Range } from "../ranges.ts";
import { asIntegers, declareGlobal, noData, type Terms } from "./declare.ts";
import { compareRows, type Rows } from "./spec.ts";

/** No two of the terms that are present are equal. */
export const allDifferent = declareGlobal({
  kind: "allDifferent",
  of: (graph, terms: Terms, present?: Terms) => ({ args: asIntegers(graph, terms), present, data: noData }),
  holds: (values) => new Set(values).size === values.length,
  fold(graph, terms) {
    if (terms.length < 2) return graph.bool(true);
    if (terms.length === 2) return graph.not(graph.equal(terms[0], terms[1]));
    const lowest = terms.map((term) => graph.min(term)).reduce(integer.min);
    const highest = terms.map((term) => graph.max(term)).reduce(integer.max);
    const isCrowded = integer.subtract(highest, lowest) < terms.length - 1;
    return isCrowded || new Set(terms).size < terms.length ? graph.bool(false) : undefined;
  },
});

/** The terms, in order, equal one of the rows. A row of another length matches nothing. */
export const table = declareGlobal({
  kind: "table",
  of(graph, terms: Terms, rows: readonly (readonly (integer.Int | boolean)[])[]) {
    const fitting = rows.filter((row) => row.length === terms.length);
    return { args: asIntegers(graph, terms), identity: fitting, data: () => tableOf(fitting) };
  },
  holds(values, { rows }) {
    let [low, high] = [0, rows.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const order = compareRows(rows[middle], values);
      if (order === 0) return true;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return false;
  },
  fold(graph, terms, { rows }) {
    if (rows.length > 1) return undefined;
    return graph.or(rows.map((row) => graph.and(row.map((value, at) => graph.equal(terms[at], graph.int(value))))));
  },
  ranges: (_, { columns }) => columns,
});

/** The distinct rows in dictionary order, and the range of each column. */
function tableOf(given: readonly (readonly (integer.Int | boolean)[])[]): { rows: Rows; columns: Range[] } {
  const sorted = given
    .map((row) => row.map((value) => (typeof value === "boolean" ? +value : value)))
    .sort(compareRows);
  const rows = sorted.filter((row, at) => at === 0 || compareRows(sorted[at - 1], row) !== 0);
  const columns = (rows[0] ?? []).map((first, column): Range => {
    const extreme = (pick: typeof integer.min) => rows.reduce((best, row) => pick(best, row[column]), first);
    return [extreme(integer.min), extreme(integer.max)];
  });
  return { rows, columns };
}
