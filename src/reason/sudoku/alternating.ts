import type { Board } from "./board.ts";
import type { Inferences } from "./inferences.ts";

/** Nodes joined by a strong link, a weak link, and so on, ending with a strong link: the first or the last is true. */
export interface Chain {
  /** A "loop" has a weak link from its last node to its first. In a "return" the two are the same candidate. */
  shape: "open" | "loop" | "return";
  path: number[];
}

/** Larger grids have so many chains that the long ones are left to forcing. */
const LONGEST_ON_A_LARGE_GRID = 14;

/** The candidates that both nodes exclude. */
export function excludedByBoth({ nodes, weak }: Inferences, one: number, other: number): number[] {
  const both = weak[one].filter((node) => nodes[node].length === 1 && weak[other].includes(node));
  return both.map((node) => nodes[node][0]);
}

/** The shortest chain between each two nodes that prove something together, by a search from every node. */
export function chainsIn(board: Board, { nodes, strong, weak }: Inferences): Chain[] {
  const longest = board.size > 9 ? LONGEST_ON_A_LARGE_GRID : Number.POSITIVE_INFINITY;
  const chains: Chain[] = [];
  // These hold the start of the last search that found the node so, and never need clearing.
  const [off, on, excluded] = [0, 1, 2].map(() => new Int32Array(nodes.length).fill(-1));
  const [offBecause, onBecause, length, queue] = [0, 1, 2, 3].map(() => new Int32Array(nodes.length));

  const record = (shape: Chain["shape"], start: number, end: number) => {
    const path = [end, onBecause[end]];
    for (let node = path[1]; node !== start; node = path[path.length - 1]) {
      const [cause, earlier] = [offBecause[node], onBecause[offBecause[node]]];
      // A chain that crosses itself contains a shorter one.
      if (path.includes(cause) || (earlier !== start && path.includes(earlier))) return;
      path.push(cause, earlier);
    }
    if (path.length >= 4) chains.push({ shape, path: path.reverse() });
  };

  for (let start = 0; start < nodes.length; start++) {
    if (strong[start].length === 0) continue;
    for (const rival of weak[start]) excluded[rival] = start;
    off[start] = start;
    length[start] = 2;
    queue[0] = start;
    let tail = 1;
    for (let head = 0; head < tail && length[queue[head]] <= longest; head++) {
      const from = queue[head];
      for (const end of strong[from]) {
        if (on[end] === start) continue;
        on[end] = start;
        onBecause[end] = from;
        let eliminates = false;
        for (const next of weak[end]) {
          if (excluded[next] === start && nodes[next].length === 1) eliminates = true;
          if (off[next] === start || strong[next].length === 0) continue;
          off[next] = start;
          offBecause[next] = end;
          length[next] = length[from] + 2;
          queue[tail++] = next;
        }
        if (end === start && nodes[start].length === 1) record("return", start, end);
        if (end <= start) continue;
        if (excluded[end] === start) record("loop", start, end);
        if (eliminates) record("open", start, end);
      }
    }
    board.budget.tick(tail);
  }
  return chains;
}
