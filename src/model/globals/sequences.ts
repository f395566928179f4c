// Global constraints on the order of a list's values.
import type { Term } from "../term.ts";
import { asIntegers, declareGlobal, type Terms } from "./declare.ts";
import { type Automaton, compareRows } from "./spec.ts";

/** The automaton accepts the values of the terms that are present. */
export const automaton = declareGlobal({
  kind: "automaton",
  of: (graph, terms: Terms, { start, accepting, transitions }: Automaton, present?: Terms) => ({
    args: asIntegers(graph, terms),
    present,
    identity: [[start], accepting, ...transitions],
    data: (): Automaton => structuredClone({ start, accepting, transitions }),
  }),
  holds(word, { start, accepting, transitions }) {
    let states = new Set([start]);
    for (const letter of word) {
      const next = new Set<number>();
      for (const [from, value, to] of transitions) if (value === letter && states.has(from)) next.add(to);
      states = next;
    }
    return accepting.some((state) => states.has(state));
  },
});

/** The runs of true among the cells that are present have these lengths, in order. */
export const runsEqual = declareGlobal({
  kind: "runs",
  of(_, cells: Terms, lengths: readonly number[], present?: Terms) {
    // No line has such a run, and an empty one says so without being encoded.
    const isPossible = lengths.every((length) => length >= 1 && length <= cells.length);
    return { ...(isPossible ? { args: cells, present } : { args: [] }), identity: [lengths], data: () => [...lengths] };
  },
  holds(cells, wanted) {
    const lengths: number[] = [];
    for (const [at, cell] of cells.entries()) {
      if (cell && cells[at - 1]) lengths[lengths.length - 1]++;
      else if (cell) lengths.push(1);
    }
    return lengths.join() === wanted.join();
  },
  fold(graph, cells, lengths) {
    if (lengths.length === 0) return graph.not(graph.or(cells));
    const needed = lengths.reduce((total, length) => total + length + 1, -1);
    return needed > cells.length ? graph.bool(false) : undefined;
  },
});

/** `a` comes before `b` in dictionary order, where a list comes before the longer ones that begin with it. */
export const lexLess = declareGlobal({
  kind: "lexLess",
  of(graph, a: Terms, b: Terms, orEqual: boolean) {
    const length = Math.min(a.length, b.length);
    const tieHolds = a.length === b.length ? orEqual : a.length < b.length;
    const args = asIntegers(graph, [...a.slice(0, length), ...b.slice(0, length)]);
    return { args, identity: [[tieHolds]], data: () => tieHolds };
  },
  holds(values, tieHolds) {
    const order = compareRows(values.slice(0, values.length / 2), values.slice(values.length / 2));
    return order < 0 || (tieHolds && order === 0);
  },
  // Skips the places where both lists agree, and ends at the first where they surely differ.
  fold(graph, args, tieHolds): Term | undefined {
    const half = args.length / 2;
    const left: Term[] = [];
    const right: Term[] = [];
    let orEqual = tieHolds;
    for (let at = 0; at < half; at++) {
      const [a, b] = [args[at], args[half + at]];
      if (a === b) continue;
      if (graph.max(a) < graph.min(b) || graph.max(b) < graph.min(a)) {
        orEqual = graph.max(a) < graph.min(b);
        break;
      }
      left.push(a);
      right.push(b);
    }
    if (left.length === 1) return orEqual ? graph.lessOrEqual(left[0], right[0]) : graph.less(left[0], right[0]);
    return left.length < half ? lexLess(graph, left, right, orEqual) : undefined;
  },
});
