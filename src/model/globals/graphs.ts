// Global constraints on graphs: regions, tours and paths.
import { declareGlobal, noData, type Terms } from "./declare.ts";
import { piecesOf } from "./pieces.ts";
import type { Edge } from "./spec.ts";

export const connected = declareGlobal({
  kind: "connected",
  offer: {
    signature: "grid.connected?",
    help: "The true cells form one region through edges, or there are none.",
    takes: ["graph"],
  },
  of: (_, cells: Terms, edges: readonly Edge[], names: readonly string[] = []) => ({
    args: cells,
    identity: [...edges, [names.length]],
    data: () => ({ edges: edges.filter(([a, b]) => a !== b).map(([a, b]): Edge => [a, b]), names }),
  }),
  holds(cells, { edges }) {
    const pieces = piecesOf(
      cells.length,
      edges.filter(([a, b]) => cells[a] && cells[b]),
    );
    return new Set(pieces.filter((_, cell) => cells[cell])).size <= 1;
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
