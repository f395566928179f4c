import * as Integer from "../../base/integer.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Demand } from "../run/demands.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { fillerLike, makeList, times } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { describe, type List, shapeOf, Text, type Value } from "../values/value.ts";
import { countTrue } from "./arrays.ts";
import {
  type Builtin,
  type Callee,
  counted,
  higherOrder,
  type Library,
  NOTHING,
  type Results,
  type Task,
} from "./builtin.ts";
import { allDistinct } from "./distinct.ts";
import { SELF } from "./scalars.ts";
import { SEALED } from "./sentient.ts";
import { sorted } from "./sorting.ts";

const VALUE_STEPS = new Set(["load", "push", "return"]);

/** How many of the values on offer the callback takes. */
function arityOf(run: Elaboration, callback: Callee, least: number, most = least): number {
  const arity =
    "body" in callback ? callback.parameters.length : Math.min(Math.max(callback.least, least), callback.most);
  if (arity >= least && arity <= most) return arity;
  const wanted = least === most ? counted(least, "parameter") : `${least} to ${most} parameters`;
  run.fail(`${run.subject} needs a function of ${wanted}, but this one has ${arity}`);
}

function slotArguments(run: Elaboration, list: List, slot: number, arity: number): Value[] {
  if (arity === 1) return [list.at(slot)];
  const pair = [list.at(slot), list.keyAt(slot)];
  return arity === 2 ? pair : [...pair, run.boolean(list.presentAt(slot))];
}

function single(run: Elaboration, results: Results): Value {
  if (!Array.isArray(results)) return results;
  const fix = results.length === 0 ? "end the function with return ...;" : undefined;
  run.fail(
    `${run.subject} needs a function that returns one value, but it returned ${counted(results.length, "value")}`,
    fix,
  );
}

function verdict(run: Elaboration, results: Results): Term {
  const value = single(run, results);
  if (shapeOf(value) === Shape.BOOLEAN) return run.booleanTerm(value);
  run.fail(`${run.subject} needs a function that returns a boolean, but it returned ${describe(value)}`);
}

function* countOff(run: Elaboration, from: Integer.Int, to: Integer.Int, step: number, callee: Callee): Task {
  arityOf(run, callee, 1);
  run.expect(Number(Integer.abs(Integer.subtract(to, from))));
  for (let n = from; step > 0 ? n <= to : n >= to; n = Integer.add(n, step)) yield { callee, args: [n] };
  return NOTHING;
}

function loop(step: number): Builtin {
  return higherOrder(2, (run, [a, b], callee) => {
    const [from, to] = [run.constant(a), run.constant(b)];
    if (step > 0 ? from > to : from < to) {
      run.fail(`${run.subject} cannot count from ${from} to ${to}`, "for n in a..b { ... }; allows an empty range");
    }
    return countOff(run, from, to, step, callee);
  });
}

function repeat(run: Elaboration, [value]: Value[], callee: Callee): Task {
  const count = run.constant(value);
  if (count < 1) run.fail(`'times' needs 1 or more, but got ${count}`, "for i in 0..n - 1 { ... }; allows none");
  return countOff(run, 0, Integer.subtract(count, 1), 1, callee);
}

function* each(run: Elaboration, [value]: Value[], callee: Callee): Task {
  const list = run.list(value);
  const arity = arityOf(run, callee, 1, 3);
  run.expect(list.length);
  for (let slot = 0; slot < list.length; slot++) yield { callee, args: slotArguments(run, list, slot, arity) };
  return list;
}

/** What a callback gave for one slot, and what that needs in order to have a value. */
interface Outcome<T> {
  result: T;
  demands: Demand[];
}

/** Runs the callback on every slot, holes included, and hands what `read` makes of each result to `finish`. */
function overSlots<T>(
  mostParameters: number,
  read: (run: Elaboration, results: Results) => T,
  finish: (run: Elaboration, list: List, outcomes: Outcome<T>[]) => Value,
): Builtin {
  return higherOrder(1, function* (run, [value], callee) {
    const list = run.list(value);
    const arity = arityOf(run, callee, 1, mostParameters);
    const ofElements = run.demands.ofElements(list, run.guard);
    run.expect(list.length);
    const outcomes: Outcome<T>[] = [];
    for (let slot = 0; slot < list.length; slot++) {
      const start = run.demands.size;
      const demands = ofElements[slot] && [ofElements[slot]];
      const isPlain = callee === SELF && !demands;
      if (isPlain) run.spend(1);
      const result = read(
        run,
        isPlain ? list.at(slot) : yield { callee, args: slotArguments(run, list, slot, arity), demands },
      );
      outcomes.push({ result, demands: run.demands.take(start) });
    }
    return finish(run, list, outcomes);
  });
}

/** The results as an array with the same holes, which demand nothing. */
function mapped(run: Elaboration, source: List, outcomes: Outcome<Value>[]): List {
  const items = outcomes.map(({ result }) => result);
  const list = makeList(run, items, Shape.ANY, source.holes);
  for (let slot = 0; slot < outcomes.length; slot++) {
    const { demands } = outcomes[slot];
    if (demands.length > 0) run.demands.restore(demands, list.presentAt(slot), { list, slot });
  }
  return list;
}

/** `decisive` is the verdict on any one element that settles the whole, which is then `settledAs`. */
function quantifier(decisive: boolean, settledAs: boolean): Builtin {
  return overSlots(1, verdict, (run, list, outcomes) => {
    const { graph } = run;
    if (!list.holes && outcomes.every(({ demands }) => demands.length === 0)) {
      const results = outcomes.map(({ result }) => result);
      return run.boolean(
        decisive ? (settledAs ? graph.or(results) : graph.not(graph.or(results))) : graph.and(results),
      );
    }
    const sides = outcomes.map(({ result, demands }, slot) => ({
      demands,
      settles: decisive ? result : graph.not(result),
      present: list.presentAt(slot),
    }));
    run.demands.unlessSettled(sides, run.site);
    if (!decisive) {
      return run.boolean(graph.and(outcomes.map(({ result }, slot) => graph.implies(list.presentAt(slot), result))));
    }
    const any = graph.or(sides.map(({ present, settles }) => graph.and([present, settles])));
    return run.boolean(settledAs ? any : graph.not(any));
  });
}

function counter(finish: (run: Elaboration, count: Value) => Value): Builtin {
  return overSlots(1, verdict, (run, list, outcomes) => {
    const passing = outcomes.map(({ result, demands }, slot) => {
      run.demands.restore(demands, list.presentAt(slot));
      return run.graph.and([list.presentAt(slot), result]);
    });
    return finish(run, countTrue(run, passing));
  });
}

function filter(keeps: boolean): Builtin {
  return higherOrder(1, function* (run, [value], callee) {
    const list = run.list(value);
    const arity = arityOf(run, callee, 1, 3);
    // Each slot of a crossword may filter the whole word list by length, so that test runs once for each length.
    const byLength: Term[] | undefined = readsOnlyLength(callee) ? [] : undefined;
    const skipsHoles = list.holes !== undefined && hasNoEffects(run, callee);
    run.spend(list.length / 6);
    const present: Term[] = [];
    for (let slot = 0; slot < list.length; slot++) {
      if (skipsHoles && list.presentAt(slot) === FALSE) {
        present.push(FALSE);
        continue;
      }
      const item = list.at(slot);
      const length = byLength && item instanceof Text ? item.length : undefined;
      let test = length === undefined ? undefined : byLength?.[length];
      if (test === undefined) {
        const start = run.demands.size;
        const passes = verdict(run, yield { callee, args: slotArguments(run, list, slot, arity) });
        test = keeps ? passes : run.graph.not(passes);
        if (run.demands.size > start) run.demands.restore(run.demands.take(start), list.presentAt(slot));
        else if (byLength && length !== undefined) byLength[length] = test;
      }
      present.push(list.holes ? run.graph.and([list.presentAt(slot), test]) : test);
    }
    return list.withHoles({ present });
  });
}

/** Whether the function only works out a value, by the library's own functions. */
function hasNoEffects({ scopes }: Elaboration, callee: Callee): boolean {
  const isPlain = (name: string) => "apply" in (scopes.function(name)?.callee ?? {}) && !/^m(in|ax)imize$/.test(name);
  return (
    "body" in callee &&
    callee.body.every((step) => (step.op === "call" ? isPlain(step.name) : VALUE_STEPS.has(step.op)))
  );
}

/** Whether the function has no effects, and asks its one argument for nothing but its length. */
function readsOnlyLength(callee: Callee): boolean {
  if (!("body" in callee) || callee.parameters.length !== 1) return false;
  return callee.body.every((step, at) => {
    if (step.op === "call") return SEALED.has(step.name) && step.functions.length === 0;
    if (step.op !== "load") return step.op === "push" || step.op === "return";
    const next = callee.body[at + 1];
    return step.name !== callee.parameters[0] || (next.op === "call" && /^(length|size|count)$/.test(next.name));
  });
}

function* reduce(run: Elaboration, [value, start]: Value[], callee: Callee): Task {
  const list = run.list(value);
  const arity = arityOf(run, callee, 2, 4);
  if (start === undefined && list.presentAt(0) !== TRUE) {
    const cause = list.length === 0 ? "this array is empty" : "its first slot may be a hole";
    run.fail(`'reduce' needs a starting value, as ${cause}`, "give one first: reduce(0, ...)");
  }
  run.expect(list.length);
  const { demands } = run;
  const ofStart = demands.take(demands.argumentStarts[1] ?? demands.size);
  const ofElements = demands.ofElements(list, run.guard);
  const first = demands.size;
  demands.restore(start === undefined ? (ofElements[0] ?? []) : ofStart, TRUE);
  let total = start ?? list.at(0);
  for (let slot = start === undefined ? 1 : 0; slot < list.length; slot++) {
    const args = [total, ...slotArguments(run, list, slot, arity - 1)];
    total = single(run, yield { callee, args, demands: [demands.take(first), ofElements[slot] ?? []] });
    if (demands.size > first + 1) demands.merge(demands.take(first), TRUE, run.site);
  }
  return total;
}

/** `groups` gives the slots of each group, with -1 for padding. */
function overGroups(groups: (run: Elaboration, length: number, size: number) => Iterable<number[]>): Builtin {
  return higherOrder(2, function* (run, [value, wanted], callee) {
    const list = run.list(value);
    const size = Number(run.constant(wanted));
    if (size < 1 || size > list.length) {
      run.fail(`${run.subject} needs a size from 1 to the array's length, ${list.length}, but got ${wanted}`);
    }
    const arity = arityOf(run, callee, 1, 3);
    const parts = [
      (slot: number) => (slot < 0 ? fillerLike(run, list.at(0)) : list.at(slot)),
      (slot: number) => slot,
      (slot: number) => run.boolean(slot < 0 ? FALSE : list.presentAt(slot)),
    ].slice(0, arity);
    for (const slots of groups(run, list.length, size)) {
      yield { callee, args: parts.map((part) => makeList(run, slots.map(part))) };
    }
    return list;
  });
}

function* windows(run: Elaboration, length: number, size: number): Iterable<number[]> {
  for (let first = 0; first + size <= length; first++) yield times(run, size, (step) => first + step);
}

function* chunks(run: Elaboration, length: number, size: number): Iterable<number[]> {
  for (let first = 0; first < length; first += size) {
    yield times(run, size, (step) => (first + step < length ? first + step : -1));
  }
}

function* combinations(run: Elaboration, length: number, size: number): Iterable<number[]> {
  let count = 1;
  for (let taken = 0; taken < Math.min(size, length - size) && count < Number.MAX_SAFE_INTEGER; taken++) {
    count = (count * (length - taken)) / (taken + 1);
  }
  run.expect(count);
  const slots = times(run, size, (slot) => slot);
  for (;;) {
    yield slots;
    const moving = slots.findLastIndex((slot, at) => slot < length - size + at);
    if (moving < 0) return;
    slots[moving]++;
    for (let at = moving + 1; at < size; at++) slots[at] = slots[at - 1] + 1;
  }
}

const map = overSlots(3, single, mapped);

export const ITERATION_FUNCTIONS: Library = {
  upto: loop(1),
  downto: loop(-1),
  times: higherOrder(1, repeat),
  each: higherOrder(1, each),
  map,
  collect: map,
  select: filter(true),
  reject: filter(false),
  reduce: higherOrder(1, reduce, 2),
  "all?": quantifier(false, false),
  "any?": quantifier(true, true),
  "none?": quantifier(true, false),
  "one?": counter((run, count) => run.boolean(run.graph.equal(run.integerTerm(count), run.graph.int(1)))),
  countBy: counter((_, count) => count),
  "uniqBy?": overSlots(1, single, (run, list, keys) => run.boolean(allDistinct(run, mapped(run, list, keys)))),
  sortBy: overSlots(1, single, (run, list, keys) => sorted(run, list, mapped(run, list, keys))),
  eachCons: overGroups(windows),
  eachSlice: overGroups(chunks),
  eachCombination: overGroups(combinations),
};
