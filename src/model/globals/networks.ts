// Global constraints on which edges of a graph are drawn. Their arguments start with one boolean for each edge.
import { PuzzleError } from "../../base/errors.ts";
import type { Int } from "../../base/integer.ts";
import { asIntegers, declareGlobal, type Terms } from "./declare.ts";
import { piecesOf, tally } from "./pieces.ts";
import type { Edge, Network } from "./spec.ts";

const MOST_NODES = 1_000_000;

/** What reasons call the nodes, and the loop. */
type Wording = Partial<Pick<Network, "names" | "noun">>;

function over(lines: Terms, ends: readonly Edge[], ofNodes: Terms, { names = [], noun = "loop" }: Wording) {
  if (ends.length !== lines.length) {
    throw new PuzzleError(`there must be one pair of ends for each of the ${lines.length} lines, not ${ends.length}`);
  }
  const wrong = ends.find(([a, b]) => a === b || Math.min(a, b) < 0 || Math.max(a, b) >= MOST_NODES);
  if (wrong) throw new PuzzleError(`[${wrong.join(", ")}] is not two different nodes from 0 to ${MOST_NODES - 1}`);
  const nodeCount = ends.reduce((count, [a, b]) => Math.max(count, a + 1, b + 1), ofNodes.length);
  return {
    args: [...lines, ...ofNodes],
    identity: [...ends, [nodeCount, ...Array.from(noun + names[0], (letter) => letter.charCodeAt(0))]],
    data: (): Network => ({ nodeCount, ends: ends.map(([a, b]) => [a, b]), names, noun }),
  };
}

const drawn = (values: readonly Int[], { ends }: Network): Edge[] => ends.filter((_, edge) => values[edge]);

function inOnePiece(nodes: readonly number[], edges: readonly Edge[], { nodeCount }: Network): boolean {
  const pieces = piecesOf(nodeCount, edges);
  return nodes.every((node) => pieces[node] === pieces[nodes[0]]);
}

export const loop = declareGlobal({
  kind: "loop",
  offer: {
    signature: "lines.loop?(ends)",
    help: "The true lines are one closed loop, which neither branches nor crosses.",
    takes: ["booleans", "edges"],
  },
  of: (_, lines: Terms, ends: readonly Edge[], wording: Wording = {}) => over(lines, ends, [], wording),
  holds(values, network) {
    const edges = drawn(values, network);
    const isSimple = tally(network.nodeCount, edges.flat()).every((degree) => degree === 0 || degree === 2);
    return edges.length > 0 && isSimple && inOnePiece(edges.flat(), edges, network);
  },
});

export const acyclic = declareGlobal({
  kind: "acyclic",
  offer: {
    signature: "lines.acyclic?(ends)",
    help: "The true lines close no loop.",
    takes: ["booleans", "edges"],
  },
  of: (_, lines: Terms, ends: readonly Edge[], wording: Wording = {}) => over(lines, ends, [], wording),
  holds(values, network) {
    const edges = drawn(values, network);
    return new Set(piecesOf(network.nodeCount, edges)).size === network.nodeCount - edges.length;
  },
});

export const joins = declareGlobal({
  kind: "joins",
  offer: {
    signature: "lines.joins?(ends, wanted)",
    help: "The true lines and the wanted nodes are all in one piece.",
    takes: ["booleans", "edges", "booleans"],
  },
  of: (_, lines: Terms, ends: readonly Edge[], wanted: Terms, wording: Wording = {}) =>
    over(lines, ends, wanted, wording),
  holds(values, network) {
    const edges = drawn(values, network);
    const wanted = values.slice(network.ends.length).flatMap((value, node) => (value ? [node] : []));
    return inOnePiece([...edges.flat(), ...wanted], edges, network);
  },
});

export const keepsApart = declareGlobal({
  kind: "keepsApart",
  offer: {
    signature: "lines.keepsApart?(ends, labels)",
    help: "The true lines join no two nodes with different labels. A node labelled 0 goes with any.",
    takes: ["booleans", "edges", "integers"],
  },
  of: (graph, lines: Terms, ends: readonly Edge[], labels: Terms, wording: Wording = {}) =>
    over(lines, ends, asIntegers(graph, labels), wording),
  holds(values, network) {
    const pieces = piecesOf(network.nodeCount, drawn(values, network));
    const labelOfPiece = new Map<number, Int>();
    for (const [node, label] of values.slice(network.ends.length).entries()) {
      if (label === 0) continue;
      if ((labelOfPiece.get(pieces[node]) ?? label) !== label) return false;
      labelOfPiece.set(pieces[node], label);
    }
    return true;
  },
});
