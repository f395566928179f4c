import type { Int } from "../base/integer.ts";
import type { Graph } from "./graph.ts";
import type { ListOutput, Model, Output, Scalar, ScalarOutput, Term, Value, Values } from "./model.ts";

/** A term's value in one solution. */
export type Valuation = (term: Term) => boolean | Int;

export function showScalar(output: ScalarOutput, raw: boolean | Int): Scalar {
  return "symbols" in output ? output.symbols[Number(raw)] : raw;
}

/** The items of a list that are no holes in this solution. */
function presentItems(list: ListOutput, valuation: Valuation): Output[] {
  const { items, present } = list;
  return present ? items.filter((_, slot) => valuation(present[slot])) : items;
}

export function showOutput(output: Output, valuation: Valuation): Value {
  if (output.type !== "list") return showScalar(output, valuation(output.term));
  const shown = presentItems(output, valuation).map((item) => showOutput(item, valuation));
  return output.items[0]?.type === "char" ? shown.join("") : shown;
}

export function showOutputs(model: Model, valuation: Valuation): Values {
  return Object.fromEntries(Array.from(model.outputs, ([name, output]) => [name, showOutput(output, valuation)]));
}

export function mayHaveHoles(output: Output): boolean {
  return output.type === "list" && (output.present !== undefined || output.items.some(mayHaveHoles));
}

/** Calls `visit` with every term that the output could show, and every term that decides a hole. */
export function forEachTerm(output: Output, visit: (term: Term) => void): void {
  if (output.type !== "list") {
    visit(output.term);
    return;
  }
  output.present?.forEach(visit);
  for (const item of output.items) forEachTerm(item, visit);
}

/** True when `term` has this value. */
export function hasValue(graph: Graph, term: Term, raw: boolean | Int): Term {
  if (typeof raw === "boolean") return raw ? term : graph.not(term);
  return graph.equal(term, graph.int(raw));
}

/** True when `output` shows just as `shown` does under the valuation, wherever its holes are. */
export function showsAlike(graph: Graph, output: Output, shown: Output, valuation: Valuation): Term {
  if (output.type !== "list" || shown.type !== "list") {
    if (output.type === "list" || shown.type === "list") return graph.bool(false);
    const raw = rawValue(output, showScalar(shown, valuation(shown.term)));
    return raw === undefined ? graph.bool(false) : hasValue(graph, output.term, raw);
  }
  const wanted = presentItems(shown, valuation);
  if (!output.present) {
    if (output.items.length !== wanted.length) return graph.bool(false);
    return graph.and(output.items.map((item, slot) => showsAlike(graph, item, wanted[slot], valuation)));
  }
  // matched[n]: the slots so far show exactly the first n wanted items.
  let matched = Array.from({ length: wanted.length + 1 }, (_, count) => graph.bool(count === 0));
  for (const [slot, item] of output.items.entries()) {
    const present = output.present[slot];
    matched = matched.map((skipped, count, before) => {
      if (count === 0) return graph.and([skipped, graph.not(present)]);
      const taken = graph.and([before[count - 1], showsAlike(graph, item, wanted[count - 1], valuation)]);
      return graph.choose(present, taken, skipped);
    });
  }
  return matched[wanted.length];
}

/** The term's value that shows as `value`; undefined if none does. */
export function rawValue(output: ScalarOutput, value: Scalar): boolean | Int | undefined {
  if ("symbols" in output) {
    const index = output.symbols.indexOf(String(value));
    return index < 0 ? undefined : index;
  }
  if (output.type === "bool") return typeof value === "boolean" ? value : undefined;
  return typeof value === "bigint" || Number.isInteger(value) ? (value as Int) : undefined;
}

/** What a person typed, in the symbols' own letter case if just one of them fits. */
export function asDeclared(output: ScalarOutput, typed: unknown): unknown {
  if (!("symbols" in output) || typeof typed !== "string" || output.symbols.includes(typed)) return typed;
  const alike = output.symbols.filter((symbol) => symbol.toLowerCase() === typed.toLowerCase());
  return alike.length === 1 ? alike[0] : typed;
}
