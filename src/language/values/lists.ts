import * as Integer from "../../base/integer.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { Shape } from "./shape.ts";
import { A_TO_Z, Symbols } from "./symbols.ts";
import { type Holes, haveSameSlots, List, type Sort, Symbolic, shapeOf, Text, type Value } from "./value.ts";

/** An array costs memory besides its slots. */
const LIST_COST = 6;

/** `element` is what the elements are known to be, which matters when there are none. */
export function makeList(run: Elaboration, items: Value[], element = Shape.ANY, holes?: Holes): List {
  run.spend(items.length + LIST_COST);
  let shape = element;
  let isRegular = true;
  for (let slot = 0; slot < items.length; slot++) {
    const item = items[slot];
    if (slot === 0 || shapeOf(item) !== shape) shape = joinElement(run, shape, item);
    if (isRegular && shape.depth > 0) isRegular = haveSameSlots(items[0], item);
  }
  return new List(items, items.length, shape.list, isRegular, holes);
}

/** A list that has holes only if some slot might be one. */
export function listWithHoles(
  run: Elaboration,
  items: Value[],
  element: Shape,
  present: Term[],
  trailing = false,
): List {
  return makeList(run, items, element, present.every((term) => term === TRUE) ? undefined : { present, trailing });
}

export function pushed(run: Elaboration, list: List, value: Value): List {
  run.spend(LIST_COST + (list.canGrowInPlace && !list.holes ? 0 : list.length));
  const shape = joinElement(run, list.element, value).list;
  const isRegular = list.isRegular && haveSameSlots(list.length > 0 ? list.at(0) : value, value);
  const holes = list.holes && { present: [...list.holes.present, TRUE] };
  return new List(list.storeWith(value), list.length + 1, shape, isRegular, holes);
}

function joinElement(run: Elaboration, element: Shape, item: Value): Shape {
  const shape = element.join(shapeOf(item));
  if (!shape) {
    run.fail(`an array's elements must be of one kind, not ${element.description} and ${shapeOf(item).description}`);
  }
  if (shape.depth >= MAX_NESTING) run.fail(`arrays are nested more than ${MAX_NESTING} deep, which is the limit`);
  return shape;
}

/** `a..b`, which holds no slots until they are all wanted at once. */
export class Range extends List {
  constructor(
    private readonly run: Elaboration,
    readonly low: Integer.Int,
    readonly high: Integer.Int,
  ) {
    const length = Integer.max(0, Integer.add(Integer.subtract(high, low), 1));
    if (typeof length === "bigint") run.spend(Number.POSITIVE_INFINITY);
    super(undefined, Number(length), Shape.INTEGER.list);
  }

  override at(slot: number): Value {
    return Integer.add(this.low, slot);
  }

  protected override build(): Value[] {
    this.run.spend(this.length);
    return Array.from({ length: this.length }, (_, slot) => this.at(slot));
  }
}

/** Pays for each of the `count` things before it makes any. */
export function times<T>(run: Elaboration, count: number, make: (index: number) => T): T[] {
  run.spend(count);
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}

export function presences(run: Elaboration, list: List): Term[] {
  return times(run, list.length, (slot) => list.presentAt(slot));
}

/** The list without the slots that are certain to be holes. It has holes only if the solver decides some. */
export function withoutKnownHoles(run: Elaboration, list: List): List {
  const { holes } = list;
  if (!holes) return list;
  run.spend(list.length / 16);
  const kept: Value[] = [];
  const present: Term[] = [];
  for (let slot = 0; slot < list.length; slot++) {
    if (holes.present[slot] === FALSE) continue;
    kept.push(list.at(slot));
    present.push(holes.present[slot]);
  }
  return listWithHoles(run, kept, list.element, present, holes.trailing);
}

/** For each slot, how many elements come before it; then how many there are. */
export function positions(run: Elaboration, list: List): Term[] {
  const { graph } = run;
  const counts = [graph.int(0)];
  for (const present of presences(run, list)) counts.push(graph.add(counts[counts.length - 1], graph.toInt(present)));
  return counts;
}

export function lengthOf(run: Elaboration, list: List): Value {
  if (!list.holes) return list.length;
  return run.integer(run.graph.sum(presences(run, list).map((present) => run.graph.toInt(present))));
}

/** What a hole holds among values like `sample`: -1, false, `[]`, or for enums and characters one that is legal. */
export function fillerLike(run: Elaboration, sample: Value): Value {
  if (sample instanceof List) return new List([], 0, sample.shape);
  if (sample instanceof Symbolic && sample.sort instanceof Symbols) return run.valueOf(sample.sort, run.graph.int(0));
  if (typeof sample === "string") return sample;
  return shapeOf(sample) === Shape.BOOLEAN ? false : -1;
}

/** Scalars of one shape as terms of one sort. Characters are renumbered into an alphabet that holds them all. */
export function asTerms(run: Elaboration, values: readonly Value[]): { sort: Sort; terms: Term[] } {
  run.spend(values.length);
  const { leaf = "integer" } = values.length > 0 ? shapeOf(values[0]) : Shape.ANY;
  if (leaf === "boolean") return { sort: leaf, terms: values.map((value) => run.booleanTerm(value)) };
  if (leaf === "integer") return { sort: leaf, terms: values.map((value) => run.integerTerm(value)) };
  if (leaf !== "character") return { sort: leaf, terms: values.map((value) => (value as Symbolic).term) };
  const sort = alphabetOf(run, values);
  return { sort, terms: values.map((value) => characterTerm(run, value, sort)) };
}

export function charactersIn(run: Elaboration, value: Value, found: Set<Value>): Set<Value> {
  run.spend(1);
  if (!(value instanceof List)) return found.add(value);
  for (let slot = 0; slot < value.length; slot++) charactersIn(run, value.at(slot), found);
  return found;
}

export function alphabetOf(run: Elaboration, characters: readonly Value[]): Symbols {
  const literals = new Set<string>();
  const alphabets = new Set<Symbols>();
  for (const character of characters) {
    if (character instanceof Symbolic) alphabets.add(character.sort as Symbols);
    else literals.add(character as string);
  }
  const [only] = alphabets;
  if (alphabets.size === 1 && [...literals].every((literal) => only.positions.has(literal))) return only;
  for (const alphabet of alphabets) run.spend(alphabet.list.length);
  return run.alphabets.holding(literals, alphabets);
}

/** A constant character has no alphabet of its own. Where one is needed, it is A to Z if that will do. */
export function usualAlphabet(run: Elaboration, alphabet: Symbols): Symbols {
  const letters = run.alphabets.declared(A_TO_Z);
  return !alphabet.isDeclared && letters.covers(alphabet) ? letters : alphabet;
}

export function characterTerm(run: Elaboration, character: Value, alphabet: Symbols): Term {
  const { graph } = run;
  const positionOf = (symbol: string) => alphabet.positions.get(symbol) as number;
  if (!(character instanceof Symbolic)) return graph.int(positionOf(character as string));
  if (character.sort === alphabet) return character.term;
  const targets = (character.sort as Symbols).list.map(positionOf);
  run.spend(targets.length);
  if (targets.every((target, at) => target === targets[0] + at))
    return graph.add(character.term, graph.int(targets[0]));
  const terms = targets.map((target) => graph.int(target));
  return graph.lookup(character.term, terms, terms[0]);
}

/** A text that two constants of one shape share exactly when they are equal. Undefined if it is no constant. */
export function constantKey(run: Elaboration, value: Value): string | undefined {
  if (typeof value !== "object") return String(value);
  if (value instanceof Symbolic) return run.graph.isConstant(value.term) ? `${run.graph.min(value.term)}` : undefined;
  if (value instanceof Text) return value.text;
  run.spend(value.length + 1);
  const keys: string[] = [];
  for (let slot = 0; slot < value.length; slot++) {
    if (value.presentAt(slot) === FALSE) continue;
    const key = value.presentAt(slot) === TRUE ? constantKey(run, value.at(slot)) : undefined;
    if (key === undefined) return undefined;
    keys.push(value.shape.depth > 1 ? `${key.length}:${key}` : key);
  }
  return keys.join(value.element === Shape.CHARACTER ? "" : ",");
}

/** Remembers something about each list, for as long as the list lives. */
export function perList<T>(compute: (run: Elaboration, list: List) => T): (run: Elaboration, list: List) => T {
  const known = new WeakMap<List, T>();
  return (run, list) => {
    if (!known.has(list)) known.set(list, compute(run, list));
    return known.get(list) as T;
  };
}
