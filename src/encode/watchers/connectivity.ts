import type { Code, Progress, Reason, Watcher } from "../../sat/watcher.ts";
import type { Links } from "./links.ts";

const NONE = -1;
/** The share of its literals that is set between two looks: while they find nothing, and after one has set something. */
const LONGEST_WAIT = 1 / 16;
const SHORTEST_WAIT = 1 / 64;
/** A side of up to this many nodes has no holes to speak of. */
const FEW_NODES = 12;
const [NEAR, FAR] = [1, 2];

/** The true nodes are in one piece. A depth-first search finds what is cut off, and what is the only way to something. */
export class Connectivity implements Watcher {
  readonly codes: Int32Array;
  /** For each exit, what must be true for a way to take it. */
  private readonly crossings: Int32Array;
  /** When each node was reached, from 1, and the earliest that its subtree has another edge to. */
  private readonly reachedAt: Int32Array;
  private readonly earliest: Int32Array;
  /** A true node in its subtree. */
  private readonly wantedBelow: Int32Array;
  private readonly nextExit: Int32Array;
  private readonly path: Int32Array;
  private readonly sides: Uint8Array;
  private changes = 0;
  private wait = 1;

  /** A true line must make both its ends true. */
  constructor(
    private readonly nodes: Int32Array,
    private readonly links: Links,
    private readonly lines?: Int32Array,
  ) {
    this.codes = lines ?? nodes;
    this.crossings = lines ? links.edges.map((edge) => lines[edge]) : links.tos.map((to) => nodes[to]);
    [this.reachedAt, this.earliest, this.wantedBelow, this.nextExit, this.path] = Array.from(
      { length: 5 },
      () => new Int32Array(nodes.length),
    );
    this.sides = new Uint8Array(nodes.length);
  }

  notice(): void {
    this.changes++;
  }

  run(progress: Progress): boolean {
    if (this.changes < this.wait && !progress.isUrgent) return true;
    const { nodes, reachedAt } = this;
    const { values, levels } = progress;
    this.changes = 0;
    this.wait = Math.min(2 * this.wait, Math.ceil(LONGEST_WAIT * this.codes.length));
    const root = this.surest(values, levels, false);
    if (root === NONE) return true;
    const gates = this.search(values, root);
    const lost = this.surest(values, levels, true);
    if (lost !== NONE) return this.imply(progress, nodes[lost] ^ 1, this.cut(lost, root));
    for (const [gate, behind] of gates) if (!this.imply(progress, gate, this.cut(behind, root, gate))) return false;
    for (let node = 0; node < nodes.length; node++) {
      if (reachedAt[node] !== 0 || values[nodes[node]] < 0) continue;
      if (!this.imply(progress, nodes[node] ^ 1, this.cut(node, root))) return false;
    }
    return true;
  }

  private imply(progress: Progress, code: Code, reason: Reason): boolean {
    this.wait = progress.values[code] < 0 ? 1 : Math.min(this.wait, Math.ceil(SHORTEST_WAIT * this.codes.length));
    return progress.imply(code, reason);
  }

  /** The node that has been true for longest: of all, or of those that the search did not reach. */
  private surest(values: Int8Array, levels: Int32Array, isLost: boolean): number {
    const { nodes, reachedAt } = this;
    let best = NONE;
    for (let node = 0; node < nodes.length; node++) {
      if (values[nodes[node]] <= 0 || (isLost && reachedAt[node] !== 0)) continue;
      if (levels[nodes[node] >> 1] === 0) return node;
      if (best === NONE || levels[nodes[node] >> 1] < levels[nodes[best] >> 1]) best = node;
    }
    return best;
  }

  /** Gives each open literal without which a true node would be cut off, and that node. */
  private search(values: Int8Array, root: number): [Code, number][] {
    const { nodes, lines, crossings, reachedAt, earliest, wantedBelow, nextExit, path } = this;
    const { starts, tos } = this.links;
    const gates: [Code, number][] = [];
    reachedAt.fill(0);
    let clock = 1;
    let depth = 0;
    path[0] = wantedBelow[root] = root;
    reachedAt[root] = earliest[root] = 1;
    nextExit[root] = starts[root];
    for (;;) {
      const node = path[depth];
      if (nextExit[node] < starts[node + 1]) {
        const exit = nextExit[node]++;
        const to = tos[exit];
        if (values[crossings[exit]] < 0) continue;
        if (reachedAt[to] === 0) {
          path[++depth] = to;
          reachedAt[to] = earliest[to] = ++clock;
          wantedBelow[to] = values[nodes[to]] > 0 ? to : NONE;
          nextExit[to] = starts[to];
        } else if (reachedAt[to] < earliest[node]) earliest[node] = reachedAt[to];
        continue;
      }
      if (depth === 0) return gates;
      const parent = path[--depth];
      if (earliest[node] < earliest[parent]) earliest[parent] = earliest[node];
      if (wantedBelow[node] === NONE) continue;
      if (wantedBelow[parent] === NONE) wantedBelow[parent] = wantedBelow[node];
      if (!lines && earliest[node] >= reachedAt[parent] && values[nodes[parent]] === 0) {
        gates.push([nodes[parent], wantedBelow[node]]);
      }
    }
  }

  /** If both nodes are true, so is one of the crossings out of the first one's side that could lead to the other. */
  private cut(from: number, to: number, gate = NONE): Reason {
    return (wasFalse) => {
      const { nodes, crossings, sides, path: queue } = this;
      const { starts, tos } = this.links;
      const clause = [nodes[from] ^ 1, nodes[to] ^ 1];
      sides.fill(0);
      sides[from] = NEAR;
      queue[0] = from;
      let end = 1;
      for (let at = 0; at < end; at++) {
        for (let exit = starts[queue[at]]; exit < starts[queue[at] + 1]; exit++) {
          if (sides[tos[exit]] !== 0 || crossings[exit] === gate || wasFalse(crossings[exit])) continue;
          sides[tos[exit]] = NEAR;
          queue[end++] = tos[exit];
        }
      }
      if (end <= FEW_NODES) {
        for (const node of queue.subarray(0, end)) {
          for (let exit = starts[node]; exit < starts[node + 1]; exit++) {
            if (sides[tos[exit]] === 0) clause.push(crossings[exit]);
          }
        }
        return clause;
      }
      sides[to] = FAR;
      queue[end] = to;
      for (let at = end++; at < end; at++) {
        for (let exit = starts[queue[at]]; exit < starts[queue[at] + 1]; exit++) {
          if (sides[tos[exit]] === NEAR) clause.push(this.lines ? crossings[exit] : nodes[queue[at]]);
          if (sides[tos[exit]] !== 0) continue;
          sides[tos[exit]] = FAR;
          queue[end++] = tos[exit];
        }
      }
      return clause;
    };
  }
}
