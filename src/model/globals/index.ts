import type { Int } from "../../base/integer.ts";
import type { Graph } from "../graph.ts";
import type { Term } from "../model.ts";
import { fingerprint } from "./fingerprint.ts";
import { lexLessSpec, makeGlobal } from "./make.ts";
import { type Automaton, compareRows, type Edge, type GlobalSpec, withHoles } from "./spec.ts";

export { compileRegex } from "./regex.ts";
export type { Automaton } from "./spec.ts";

type Terms = readonly Term[];

/** No two of the terms that are present are equal. */
export function allDifferent(graph: Graph, terms: Terms, present?: Terms): Term {
  const spec = { kind: "allDifferent", key: "allDifferent", holes: false } as const;
  return overSlots(graph, spec, asIntegers(graph, terms), present);
}

/** The terms, in order, equal one of the rows. A row of another length matches nothing. */
export function table(graph: Graph, terms: Terms, rows: readonly (readonly (Int | boolean)[])[]): Term {
  const fitting = rows.filter((row) => row.length === terms.length);
  const spec = shared(graph, `table ${fingerprint(fitting)}`, (key) => {
    const sorted = fitting.map((row) => row.map((value) => (typeof value === "boolean" ? +value : value)));
    sorted.sort(compareRows);
    return { kind: "table", key, rows: sorted.filter((row, at) => at === 0 || compareRows(sorted[at - 1], row) !== 0) };
  });
  return makeGlobal(graph, spec, asIntegers(graph, terms));
}

/** The automaton accepts the values of the terms that are present. */
export function automaton(graph: Graph, terms: Terms, machine: Automaton, present?: Terms): Term {
  const { start, accepting, transitions } = machine;
  const spec = shared(graph, `automaton ${fingerprint([[start], accepting, ...transitions])}`, (key) => ({
    kind: "automaton",
    key,
    automaton: structuredClone({ start, accepting, transitions }),
    holes: false,
  }));
  return overSlots(graph, spec, asIntegers(graph, terms), present);
}

/** The runs of true among the cells that are present have these lengths, in order. */
export function runsEqual(graph: Graph, cells: Terms, lengths: readonly number[], present?: Terms): Term {
  if (lengths.some((length) => length < 1 || length > cells.length)) return graph.bool(false);
  return overSlots(
    graph,
    { kind: "runs", key: `runs ${lengths}`, lengths: [...lengths], holes: false },
    cells,
    present,
  );
}

/** The true cells form one region through the edges, or there are none. */
export function connected(graph: Graph, cells: Terms, edges: readonly Edge[]): Term {
  const spec = shared(graph, `connected ${fingerprint(edges)}`, (key) => ({
    kind: "connected",
    key,
    edges: edges.filter(([a, b]) => a !== b).map(([a, b]) => [a, b] as const),
  }));
  return makeGlobal(graph, spec, cells);
}

/** Following `next` from slot 0 visits every slot once and returns. */
export function circuit(graph: Graph, next: Terms): Term {
  return makeGlobal(graph, { kind: "circuit", key: "circuit" }, next);
}

/** `a` comes before `b` in dictionary order, where a list comes before the longer ones that begin with it. */
export function lexLess(graph: Graph, a: Terms, b: Terms, orEqual: boolean): Term {
  const length = Math.min(a.length, b.length);
  const spec = lexLessSpec(a.length === b.length ? orEqual : a.length < b.length);
  return makeGlobal(graph, spec, asIntegers(graph, [...a.slice(0, length), ...b.slice(0, length)]));
}

function asIntegers(graph: Graph, terms: Terms): Term[] {
  return terms.map((term) => (graph.isBool(term) ? graph.toInt(term) : term));
}

function overSlots(graph: Graph, spec: Extract<GlobalSpec, { holes: boolean }>, slots: Terms, present?: Terms): Term {
  return present ? makeGlobal(graph, withHoles(spec, true), [...slots, ...present]) : makeGlobal(graph, spec, slots);
}

const specsByGraph = new WeakMap<Graph, Map<string, GlobalSpec>>();

/** One copy of each large spec in a graph, so that it is sorted, sent to a worker and compiled once. */
function shared<Spec extends GlobalSpec>(graph: Graph, key: string, make: (key: string) => Spec): Spec {
  const specs = specsByGraph.get(graph) ?? new Map<string, GlobalSpec>();
  specsByGraph.set(graph, specs);
  if (!specs.has(key)) specs.set(key, make(key));
  return specs.get(key) as Spec;
}
