// Global constraints on graphs: regions, tours and paths.
import { declareGlobal, noData, type Terms } from "./declare.ts";
import type { Edge } from "./spec.ts";

export const connected = declareGlobal({
  kind: "connected",
  offer: {
    signature: "grid.connected?",
    help: "The true cells form one region through edges, or there are none.",
    takes: ["graph"],
  },
  of: (_, cells: Terms, edges: readonly Edge[]) => ({
    args: cells,
    identity: edges,
    data: () => edges.filter(([a, b]) => a !== b).map(([a, b]): Edge => [a, b]),
  }),
  holds(cells, edges) {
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
  },
  fold: (graph, cells) =>
    cells.filter((cell) => graph.constantOf(cell) !== false).length < 2 ? graph.bool(true) : undefined,
});

export const circuit = declareGlobal({
  kind: "circuit",
  offer: {
    signature: "next.circuit?",
    help: "Following next[i] from 0 visits every slot once and returns.",
    takes: ["integers"],
  },
  of: (_, next: Terms) => ({ args: next, data: noData }),
  holds(next) {
    if (next.some((slot) => slot < 0 || slot >= next.length)) return false;
    let at = 0;
    for (let steps = 1; steps <= next.length; steps++) {
      at = Number(next[at]);
      if (at === 0) return steps === next.length;
    }
    return next.length === 0;
  },
  fold: (graph, next) => (next.length === 1 ? graph.equal(next[0], graph.int(0)) : undefined),
  ranges: (count) => Array.from({ length: count }, () => [0, count - 1]),
});
