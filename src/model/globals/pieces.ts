// What the plain meanings of the graph constraints have in common.
import type { Edge } from "./spec.ts";

/** For each node, one node that stands for its whole piece. */
export function piecesOf(nodeCount: number, edges: readonly Edge[]): number[] {
  const parents = Array.from({ length: nodeCount }, (_, node) => node);
  const rootOf = (node: number): number => {
    let root = node;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };
  for (const [a, b] of edges) parents[rootOf(a)] = rootOf(b);
  return parents.map((_, node) => rootOf(node));
}

/** How often each number below `limit` occurs. */
export function tally(limit: number, numbers: readonly number[]): number[] {
  const counts = new Array<number>(limit).fill(0);
  for (const number of numbers) counts[number]++;
  return counts;
}
