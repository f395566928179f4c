import type { Int } from "../../base/integer.ts";
import { type Automaton, compareRows, type Edge, type GlobalSpec, splitHoles } from "./spec.ts";

type Values = readonly (boolean | Int)[];

/** Whether the constraint holds for these values of its arguments. Shares no code with the encodings. */
export function evaluateGlobal(spec: GlobalSpec, values: Values): boolean {
  const integers = values as readonly Int[];
  switch (spec.kind) {
    case "allDifferent": {
      const items = presentOnly(spec, values);
      return new Set(items).size === items.length;
    }
    case "table":
      return hasRow(spec.rows, integers);
    case "automaton":
      return accepts(spec.automaton, presentOnly(spec, values));
    case "runs":
      return runLengths(presentOnly(spec, values)).join() === spec.lengths.join();
    case "connected":
      return isConnected(values, spec.edges);
    case "circuit":
      return isCircuit(integers);
    case "lexLess": {
      const order = compareRows(integers.slice(0, values.length / 2), integers.slice(values.length / 2));
      return order < 0 || (spec.orEqual && order === 0);
    }
  }
}

function presentOnly(spec: { holes: boolean }, values: Values): Values {
  const { slots, present } = splitHoles(spec, values);
  return present ? slots.filter((_, index) => present[index]) : slots;
}

function hasRow(rows: readonly (readonly Int[])[], row: readonly Int[]): boolean {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const order = compareRows(rows[middle], row);
    if (order === 0) return true;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return false;
}

function accepts(automaton: Automaton, word: Values): boolean {
  let states = new Set([automaton.start]);
  for (const letter of word) {
    const next = new Set<number>();
    for (const [from, value, to] of automaton.transitions) if (value === letter && states.has(from)) next.add(to);
    states = next;
  }
  return automaton.accepting.some((state) => states.has(state));
}

function runLengths(cells: Values): number[] {
  const lengths: number[] = [];
  cells.forEach((cell, index) => {
    if (cell && cells[index - 1]) lengths[lengths.length - 1]++;
    else if (cell) lengths.push(1);
  });
  return lengths;
}

function isConnected(cells: Values, edges: readonly Edge[]): boolean {
  const parents = cells.map((_, index) => index);
  const rootOf = (cell: number): number => {
    let root = cell;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };
  for (const [a, b] of edges) if (cells[a] && cells[b]) parents[rootOf(a)] = rootOf(b);
  return cells.filter((cell, index) => cell && parents[index] === index).length <= 1;
}

function isCircuit(next: readonly Int[]): boolean {
  if (next.some((slot) => slot < 0 || slot >= next.length)) return false;
  let at = 0;
  for (let steps = 1; steps <= next.length; steps++) {
    at = Number(next[at]);
    if (at === 0) return steps === next.length;
  }
  return next.length === 0;
}
