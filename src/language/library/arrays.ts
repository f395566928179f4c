import * as Integer from "../../base/integer.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { choose, commonShape } from "../values/choose.ts";
import { equal, inOneOrder, orderedTerms, precedes } from "../values/compare.ts";
import { columnsOf, elementAt, fetch, hasSlot, missingElement } from "../values/indexing.ts";
import {
  asTerms,
  lengthOf,
  listWithHoles,
  makeList,
  presences,
  pushed,
  times,
  withoutKnownHoles,
} from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { isInteger, type List, type Value } from "../values/value.ts";
import { type Builtin, type Library, plain } from "./builtin.ts";
import { arithmetic } from "./scalars.ts";
import { sorted } from "./sorting.ts";

/** A library function of one array and `more` other values. */
export function onList(more: number, apply: (run: Elaboration, list: List, a: Value, b: Value) => Value | Value[]) {
  return plain(1 + more, (run, list, a, b) => apply(run, run.list(list), a, b));
}

export function countTrue(run: Elaboration, terms: readonly Term[]): Value {
  return run.integer(run.graph.sum(terms.map((term) => run.graph.toInt(term))));
}

/** For each slot, whether it is present and holds the value. */
export function slotsHolding(run: Elaboration, list: List, value: Value): Term[] {
  if (value === true && !list.holes && list.element === Shape.BOOLEAN) {
    return times(run, list.length, (slot) => run.booleanTerm(list.at(slot)));
  }
  return times(run, list.length, (slot) =>
    list.presentAt(slot) === FALSE ? FALSE : run.graph.and([list.presentAt(slot), equal(run, list.at(slot), value)]),
  );
}

/** The first element met when the slots are taken in this order. It demands that there is one. */
function firstOf(run: Elaboration, list: List, slotAt: (step: number) => number): Value {
  if (list.length === 0) return missingElement(run, list);
  if (!list.holes) return list.at(slotAt(0));
  const candidates: number[] = [];
  for (let step = 0; step < list.length; step++) {
    run.spend(1);
    if (list.presentAt(slotAt(step)) !== FALSE) candidates.push(slotAt(step));
    if (list.presentAt(slotAt(step)) === TRUE) break;
  }
  run.demand(run.graph.or(candidates.map((slot) => list.presentAt(slot))));
  const lastResort = list.at(candidates.pop() ?? 0);
  return candidates.reduceRight((rest, slot) => choose(run, list.presentAt(slot), list.at(slot), rest), lastResort);
}

function reversed(run: Elaboration, list: List): List {
  const holes = list.holes && { present: list.holes.present.toReversed() };
  return makeList(run, list.items.toReversed(), list.element, holes);
}

function sum(run: Elaboration, value: Value): Value {
  const list = run.listOf(Shape.INTEGER, value);
  const { graph } = run;
  if (!list.holes && list.items.every(isInteger)) {
    run.spend(list.length);
    return list.items.reduce<Value>((total, item) => arithmetic(run, "add", total, item), 0);
  }
  const counts = (slot: number) => graph.choose(list.presentAt(slot), run.integerTerm(list.at(slot)), graph.int(0));
  return run.integer(graph.sum(times(run, list.length, counts)));
}

function product(run: Elaboration, value: Value): Value {
  const list = run.listOf(Shape.INTEGER, value);
  const factors = times(run, list.length, (slot) => choose(run, list.presentAt(slot), list.at(slot), 1));
  return factors.reduce((total, factor) => arithmetic(run, "multiply", total, factor), 1);
}

function transpose(run: Elaboration, value: Value): List {
  const grid = run.grid(value);
  const columns = columnsOf(run, grid).columns.map((column) => {
    if (!grid.holes) return column;
    const present = times(run, grid.length, (row) => run.graph.and([grid.presentAt(row), column.presentAt(row)]));
    return makeList(run, [...column.items], column.element, { present });
  });
  return makeList(run, columns, grid.element);
}

function flatten(run: Elaboration, value: Value): List {
  const grid = run.grid(value);
  const items: Value[] = [];
  const present: Term[] = [];
  for (const [at, row] of (grid.items as readonly List[]).entries()) {
    run.spend(row.length + 1);
    for (let slot = 0; slot < row.length; slot++) {
      items.push(row.at(slot));
      present.push(grid.holes || row.holes ? run.graph.and([grid.presentAt(at), row.presentAt(slot)]) : TRUE);
    }
  }
  return listWithHoles(run, items, grid.element.element ?? Shape.ANY, present);
}

function concat(run: Elaboration, a: List, other: Value): List {
  const b = run.list(other);
  const { element = Shape.ANY } = commonShape(run, a, b);
  return listWithHoles(run, [...a.items, ...b.items], element, [...presences(run, a), ...presences(run, b)]);
}

function zip(run: Elaboration, a: List, other: Value): List {
  const b = run.list(other);
  if (!a.element.join(b.element)) {
    run.fail(
      `a pair is an array, so 'zip' needs elements of one kind, not ${a.element.description} and ${b.element.description}`,
      "go by index: for x, i in a { y = b[i]; ... };",
    );
  }
  const pairs = times(run, Math.min(a.length, b.length), (slot) => makeList(run, [a.at(slot), b.at(slot)]));
  const present = pairs.map((_, slot) => run.graph.and([a.presentAt(slot), b.presentAt(slot)]));
  return listWithHoles(run, pairs, Shape.ANY.list, present);
}

/** It stops at the last slot. The start may be an unknown. */
function slice(run: Elaboration, list: List, start: Value, wanted: Value): List {
  const { graph } = run;
  const length = run.constant(wanted);
  if (length < 0) run.fail(`'slice' needs a length of 0 or more, but got ${length}`);
  const from = run.integerTerm(start);
  const fits = graph.and([graph.lessOrEqual(graph.int(0), from), graph.lessOrEqual(from, graph.int(list.length))]);
  if (isInteger(start) && fits === FALSE) {
    run.impossible("warning", `start ${start} is out of range: it must be 0 to ${list.length}`);
  } else run.demand(fits);
  const room = Integer.subtract(list.length, Integer.max(0, graph.min(from)));
  const slots = times(run, Math.max(0, Number(Integer.min(length, room))), (step) =>
    arithmetic(run, "add", start, step),
  );
  const items = slots.map((slot) => fetch(run, list, slot, false));
  const present = slots.map((slot) => hasSlot(run, list, slot));
  return listWithHoles(run, items, list.element, present);
}

function extreme(which: "minimum" | "maximum"): Builtin {
  const apply = (run: Elaboration, args: Value[]): Value => {
    const { graph } = run;
    if (args.length === 2) commonShape(run, args[0], args[1]);
    const whole = args.length === 2 ? makeList(run, args) : run.list(args[0]);
    if (whole.shape.depth > 1) run.needs("an array of single values", whole, "flatten removes one level of nesting");
    if (whole.element === Shape.BOOLEAN) run.needs("values that have an order", whole, "use all? or any?");
    const list = withoutKnownHoles(run, whole);
    if (list.length === 0) {
      run.impossible("warning", `${run.subject} needs an element, but this array has none`);
      return whole.length > 0 ? whole.at(0) : -1;
    }
    run.demand(graph.or(presences(run, list)));
    const terms = orderedTerms(run, list.items);
    const ends = terms.map((term) => (which === "minimum" ? graph.max(term) : graph.min(term)));
    const harmless = graph.int(ends.reduce(which === "minimum" ? Integer.max : Integer.min));
    const best = graph[which](terms.map((term, slot) => graph.choose(list.presentAt(slot), term, harmless)));
    return run.valueOf(asTerms(run, list.items).sort, best);
  };
  return { least: 1, most: 2, apply };
}

function indexOf(run: Elaboration, list: List, value: Value): Value {
  const { graph } = run;
  const orEarlier = (rest: Term, holds: Term, slot: number) =>
    holds === FALSE ? rest : graph.choose(holds, graph.int(slot), rest);
  return run.integer(slotsHolding(run, list, value).reduceRight(orEarlier, graph.int(-1)));
}

function rising(orEqual: boolean): Builtin {
  return onList(0, (run, whole) => {
    const { graph } = run;
    const [list] = inOneOrder(run, [withoutKnownHoles(run, whole)]) as List[];
    if (list.length < 2) return true;
    let [previous, hasPrevious] = [list.at(0), list.presentAt(0)];
    const steps = times(run, list.length - 1, (before) => {
      const [item, present] = [list.at(before + 1), list.presentAt(before + 1)];
      const step = graph.implies(graph.and([hasPrevious, present]), precedes(run, previous, item, orEqual));
      previous = present === TRUE ? item : choose(run, present, item, previous);
      hasPrevious = graph.or([hasPrevious, present]);
      return step;
    });
    return run.boolean(graph.and(steps));
  });
}

function get(run: Elaboration, list: List, index: Value): Value[] {
  // Constants such as a blank line's runs have no slots to spare, and must behave as unknowns do.
  if (list.length === 0 && list.element === Shape.INTEGER && !run.isPlainSentient) return [-1, false];
  if (list.length === 0) return [missingElement(run, list), false];
  return [fetch(run, list, index, false), run.boolean(hasSlot(run, list, index))];
}

function buildArray(run: Elaboration, items: Value[]): List {
  const list = makeList(run, items);
  if (run.demands.argumentStarts.length === 0) return list;
  for (const [slot, demands] of run.demands.ofArguments().entries()) run.demands.restore(demands, TRUE, { list, slot });
  return list;
}

const length = onList(0, lengthOf);

export const ARRAY_FUNCTIONS: Library = {
  buildArray: { least: 0, most: Number.POSITIVE_INFINITY, apply: buildArray },
  "[]": onList(1, elementAt),
  get: onList(1, get),
  "bounds?": onList(1, (run, list, index) => run.boolean(hasSlot(run, list, index))),
  length,
  size: length,
  count: length,
  first: onList(0, (run, list) => firstOf(run, list, (step) => step)),
  last: onList(0, (run, list) => firstOf(run, list, (step) => list.length - 1 - step)),
  reverse: onList(0, reversed),
  push: onList(1, pushed),
  sum: onList(0, sum),
  transpose: onList(0, transpose),

  flatten: onList(0, flatten),
  concat: onList(1, concat),
  zip: onList(1, zip),
  slice: onList(2, slice),
  min: extreme("minimum"),
  max: extreme("maximum"),
  product: onList(0, product),
  indexOf: onList(1, indexOf),
  countOf: onList(1, (run, list, value) => countTrue(run, slotsHolding(run, list, value))),
  sort: onList(0, (run, list) => sorted(run, list)),
  "sorted?": rising(true),
  "increasing?": rising(false),
};
