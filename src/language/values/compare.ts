import { lexLess, runsEqual } from "../../model/globals/index.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { commonShape, isPacked, packed } from "./choose.ts";
import { alphabetOf, asTerms, charactersIn, makeList, positions, times, withoutKnownHoles } from "./lists.ts";
import { Runs } from "./runs.ts";
import { Shape } from "./shape.ts";
import type { Symbols } from "./symbols.ts";
import { isInteger, List, Symbolic, shapeOf, Text, type Value } from "./value.ts";

/** Arrays are equal when their sequences of present elements are. */
export function equal(run: Elaboration, a: Value, b: Value): Term {
  const shape = commonShape(run, a, b);
  if (a === b) return TRUE;
  if (typeof a !== "object" && typeof b !== "object") return FALSE;
  if (a instanceof List && b instanceof List) return equalLists(run, a, b);
  if (shape === Shape.INTEGER) return run.graph.equal(run.integerTerm(a), run.integerTerm(b));
  if (shape === Shape.BOOLEAN) return run.graph.equal(run.booleanTerm(a), run.booleanTerm(b));
  const { terms } = asTerms(run, [a, b]);
  return run.graph.equal(terms[0], terms[1]);
}

function equalLists(run: Elaboration, left: List, right: List): Term {
  const { graph } = run;
  if (left instanceof Text && right instanceof Text) {
    run.spend(left.length / 64);
    return graph.bool(left.text === right.text);
  }
  const asClue = matchesClue(run, left, right) ?? matchesClue(run, right, left);
  if (asClue !== undefined) return asClue;
  const [a, b] = [withoutKnownHoles(run, left), withoutKnownHoles(run, right)];
  if (!a.holes && !b.holes && a.length !== b.length) return FALSE;
  return isPacked(a) && isPacked(b) ? equalSlots(run, a, b) : equalSequences(run, a, b);
}

function matchesClue(run: Elaboration, runs: List, other: List): Term | undefined {
  if (!(runs instanceof Runs) || other instanceof Runs) return undefined;
  const clue = withoutKnownHoles(run, other);
  run.spend(clue.length + runs.cells.length);
  if (clue.holes || !clue.items.every(isInteger)) return undefined;
  return runsEqual(run.graph, runs.cells, clue.items.map(Number), runs.cellsPresent);
}

function equalSlots(run: Elaboration, a: List, b: List): Term {
  const { graph } = run;
  return graph.and(
    times(run, Math.max(a.length, b.length), (slot) => {
      const agree = graph.equal(a.presentAt(slot), b.presentAt(slot));
      if (slot >= a.length || slot >= b.length) return agree;
      return graph.and([agree, graph.implies(a.presentAt(slot), equal(run, a.at(slot), b.at(slot)))]);
    }),
  );
}

/** Elements that have as many before them must be equal. */
function equalSequences(run: Elaboration, a: List, b: List): Term {
  const { graph } = run;
  const [beforeA, beforeB] = [positions(run, a), positions(run, b)];
  const positionIn = (list: List, before: Term[], slot: number) => (isPacked(list) ? graph.int(slot) : before[slot]);
  const parts = [graph.equal(beforeA[a.length], beforeB[b.length])];
  for (let i = 0; i < a.length; i++) {
    run.spend(b.length);
    for (let j = 0; j < b.length; j++) {
      const aligned = graph.equal(positionIn(a, beforeA, i), positionIn(b, beforeB, j));
      if (aligned === FALSE) continue;
      parts.push(graph.implies(graph.and([a.presentAt(i), b.presentAt(j), aligned]), equal(run, a.at(i), b.at(j))));
    }
  }
  return graph.and(parts);
}

/** `a` comes before `b`: false before true, enums as declared, characters as in their alphabet, rows as in a dictionary. */
export function precedes(run: Elaboration, a: Value, b: Value, orEqual: boolean): Term {
  const { graph } = run;
  if (isInteger(a) && isInteger(b)) return graph.bool(orEqual ? a <= b : a < b);
  commonShape(run, a, b);
  if (a instanceof List && b instanceof List) {
    const [first, second] = inOneOrder(run, [a, b]) as List[];
    return rowPrecedes(run, packed(run, first), packed(run, second), orEqual);
  }
  const [x, y] = orderedTerms(run, [a, b]);
  return orEqual ? graph.lessOrEqual(x, y) : graph.less(x, y);
}

function rowPrecedes(run: Elaboration, a: List, b: List, orEqual: boolean): Term {
  const { graph } = run;
  if (!a.holes && !b.holes && a.shape.depth === 1 && b.shape.depth === 1) {
    const terms = orderedTerms(run, [...a.items, ...b.items]);
    return lexLess(graph, terms.slice(0, a.length), terms.slice(a.length), orEqual);
  }
  const shared = Math.min(a.length, b.length);
  const whenOneEnds = (slot: number) => (orEqual ? graph.not(a.presentAt(slot)) : b.presentAt(slot));
  run.spend(shared);
  let result = whenOneEnds(shared);
  for (let slot = shared - 1; slot >= 0; slot--) {
    const [x, y] = [a.at(slot), b.at(slot)];
    const byElements = graph.choose(equal(run, x, y), result, precedes(run, x, y, false));
    result = graph.choose(graph.and([a.presentAt(slot), b.presentAt(slot)]), byElements, whenOneEnds(slot));
  }
  return result;
}

/**
 * Values that are about to be compared in pairs. Two constant characters would order by their codes, so if an alphabet
 * with another order is among the rest, every character becomes its position in that.
 */
export function inOneOrder(run: Elaboration, values: readonly Value[]): readonly Value[] {
  if (!values.some((value) => shapeOf(value).leaf === "character")) return values;
  const found = new Set<Value>();
  for (const value of values) if (!(value instanceof Text)) charactersIn(run, value, found);
  const sorts = new Set([...found].flatMap((value) => (value instanceof Symbolic ? [value.sort as Symbols] : [])));
  if ([...sorts].every((alphabet) => alphabet.isInCodeOrder)) return values;
  for (const value of values) if (value instanceof Text) charactersIn(run, value, found);
  const characters = [...found];
  const ranks = new Map(orderedTerms(run, characters).map((term, at) => [characters[at], run.integer(term)]));
  const ranked = (value: Value): Value =>
    value instanceof List
      ? makeList(run, value.items.map(ranked), Shape.ANY, value.holes)
      : (ranks.get(value) as Value);
  return values.map(ranked);
}

/** Scalars of one shape as integer terms that order as they do. */
export function orderedTerms(run: Elaboration, values: readonly Value[]): Term[] {
  if (values.length > 0 && shapeOf(values[0]) === Shape.CHARACTER) checkAlphabeticOrder(run, values);
  const { sort, terms } = asTerms(run, values);
  return sort === "boolean" ? terms.map((term) => run.graph.toInt(term)) : terms;
}

function checkAlphabeticOrder(run: Elaboration, characters: readonly Value[]): void {
  const common = alphabetOf(run, characters);
  const own = new Set(characters.flatMap((value) => (value instanceof Symbolic ? [value.sort as Symbols] : [])));
  const positionOf = (symbol: string) => common.positions.get(symbol) as number;
  const keepsOrder = ({ list, isDeclared }: Symbols) =>
    !isDeclared || list.every((symbol, at) => at === 0 || positionOf(list[at - 1]) < positionOf(symbol));
  if ((own.has(common) || common.isInCodeOrder) && [...own].every(keepsOrder)) return;
  run.fail("these characters have no order, as they are not all in one alphabet");
}
