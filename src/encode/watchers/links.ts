import type { Exit } from "../../model/globals/spec.ts";

/** A graph in flat arrays. A node's exits are those from `starts[node]` up to the next node's start. */
export interface Links {
  starts: Int32Array;
  tos: Int32Array;
  edges: Int32Array;
}

export function linksOf(exits: readonly (readonly Exit[])[]): Links {
  const starts = new Int32Array(exits.length + 1);
  for (let node = 0; node < exits.length; node++) starts[node + 1] = starts[node] + exits[node].length;
  const [tos, edges] = [new Int32Array(starts[exits.length]), new Int32Array(starts[exits.length])];
  for (let node = 0, at = 0; node < exits.length; node++) {
    for (const { to, edge } of exits[node]) {
      tos[at] = to;
      edges[at++] = edge;
    }
  }
  return { starts, tos, edges };
}
