import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { isPacked } from "./choose.ts";
import { asTerms, fillerLike, listWithHoles, makeList, perList, times } from "./lists.ts";
import { Symbols } from "./symbols.ts";
import { isInteger, type List, Symbolic, type Value } from "./value.ts";

/** An index is an integer or a value of an enum. */
function indexTerm(run: Elaboration, index: Value): Term {
  const isMember = index instanceof Symbolic && index.sort instanceof Symbols && index.sort.name !== undefined;
  return isMember ? index.term : run.integerTerm(index);
}

/** `list[index]`, which demands that the slot exists and is present. */
export function elementAt(run: Elaboration, list: List, index: Value): Value {
  if (list.length === 0) return missingElement(run, list);
  if (isInteger(index) && (index < 0 || index >= list.length)) {
    const message = `index ${index} is out of range: the slots are 0 to ${list.length - 1}`;
    if (isLiteral(run)) run.impossible("error", message, index < 0 ? "last gives the last element" : undefined);
    else run.impossible("warning", `${message}, so no solution can depend on this`);
  } else run.demand(hasSlot(run, list, index));
  return fetch(run, list, index, true);
}

/** An error, unless a guard shows that the element is never needed. Until then a value of its kind stands in. */
export function missingElement(run: Elaboration, { element }: List): Value {
  run.impossible("error", `${run.subject} needs an element, but this array is empty`);
  if (element.depth > 0) return makeList(run, [], element.element);
  if (typeof element.leaf === "object") return run.valueOf(element.leaf, run.graph.int(0));
  return { boolean: false, character: "A", integer: -1 }[element.leaf ?? "integer"];
}

/** Whether the slot exists and is present. */
export function hasSlot(run: Elaboration, list: List, index: Value): Term {
  if (isInteger(index)) return index < 0 ? FALSE : list.presentAt(Number(index));
  const { graph } = run;
  const term = indexTerm(run, index);
  if (list.holes) return lookUp(run, term, list.holes.present, FALSE);
  return graph.and([graph.lessOrEqual(graph.int(0), term), graph.less(term, graph.int(list.length))]);
}

/** The value in the slot. When there is no such slot it is the filler, or anything at all if `isDemanded`. */
export function fetch(run: Elaboration, list: List, index: Value, isDemanded: boolean): Value {
  const term = typeof index === "number" ? undefined : indexTerm(run, index);
  const known = term === undefined ? index : run.graph.constantOf(term);
  if (typeof known === "number" && known >= 0 && known < list.length) {
    // Sentient pads a row to the longest one unless its index is a literal, and `each` shows the padding.
    if (list.isRegular || !run.isPlainSentient || isLiteral(run)) return list.at(known);
  }
  return select(run, list, term ?? indexTerm(run, index), isDemanded);
}

function isLiteral({ site }: Elaboration): boolean {
  return site.op === "call" && site.endsInLiteral && (site.name === "[]" || site.name === "get");
}

/** Each list remembers what each index picked, so that a repeated `table[i]` costs nothing. */
const pickedFrom = perList(() => new Map<number, Value>());

function select(run: Elaboration, list: List, index: Term, isDemanded: boolean): Value {
  const picked = pickedFrom(run, list);
  const key = index * 2 + Number(isDemanded);
  const value = picked.get(key) ?? (list.shape.depth > 1 ? selectRow : selectScalar)(run, list, index, isDemanded);
  picked.set(key, value);
  return value;
}

const termsWithFiller = perList((run, list) => {
  const { sort, terms } = asTerms(run, [...list.items, fillerLike(run, list.at(0))]);
  return { sort, filler: terms.pop() as Term, terms };
});

function selectScalar(run: Elaboration, list: List, index: Term, isDemanded: boolean): Value {
  const { sort, terms, filler } = termsWithFiller(run, list);
  // A filler that can never be seen would only widen the result's range.
  const nearest = Math.max(0, Math.min(Number(run.graph.min(index)), terms.length - 1));
  return run.valueOf(sort, lookUp(run, index, terms, isDemanded ? terms[nearest] : filler));
}

function selectRow(run: Elaboration, list: List, index: Term, isDemanded: boolean): Value {
  const { columns, arePacked } = columnsOf(run, list);
  const items = columns.map((column) => select(run, column, index, isDemanded));
  const present = columns.map((column) =>
    isDemanded && !column.holes ? TRUE : hasSlot(run, column, run.integer(index)),
  );
  return listWithHoles(run, items, list.element.element ?? list.element, present, arePacked);
}

/** Column j holds slot j of each row, and has a hole where that slot is one or is missing. */
export const columnsOf = perList((run, list) => {
  const rows = list.items as readonly List[];
  run.spend(rows.length);
  const longest = rows.reduce((best, row) => (row.length > best.length ? row : best), rows[0]);
  const columns = times(run, longest?.length ?? 0, (slot) => {
    const filler = fillerLike(run, longest.at(slot));
    const cells = times(run, rows.length, (at) => (slot < rows[at].length ? rows[at].at(slot) : filler));
    const present = rows.map((row) => row.presentAt(slot));
    const mayHaveHoles = rows.some((row) => row.holes || slot >= row.length);
    return makeList(run, cells, list.element.element, mayHaveHoles ? { present } : undefined);
  });
  return { columns, arePacked: rows.every(isPacked) };
});

/** Costs only the slots that the index can reach. */
function lookUp(run: Elaboration, index: Term, items: readonly Term[], fallback: Term): Term {
  const { graph } = run;
  const first = Math.max(0, Math.min(Number(graph.min(index)), items.length));
  const last = Math.min(Number(graph.max(index)), items.length - 1);
  const skipsMost = first > Math.max(64, last - first);
  run.spend(Math.max(0, skipsMost ? last - first : last) / 2);
  if (!skipsMost) return graph.lookup(index, items, fallback);
  return graph.lookup(graph.subtract(index, graph.int(first)), items.slice(first, last + 1), fallback);
}
