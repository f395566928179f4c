import type { Code, Progress, Reason, Watcher } from "../../sat/watcher.ts";
import type { Links } from "./links.ts";

const NONE = -1;
/** The share of its literals that is set between two looks: while they find nothing, and after one has set something. */
const LONGEST_WAIT = 1 / 4;
const SHORTEST_WAIT = 1 / 16;
/** A side of up to this many nodes is not worth a flood of the whole to find its holes. */
const FEW_NODES = 40;
/** A piece of more true nodes than this is left to the next look at the whole. */
const LARGEST_PIECE = 100;
const [NEAR, FAR] = [1, 2];

/**
 * The true nodes are in one piece. Around each change, a small piece with no way out, or only one, is found at once. Now
 * and then a depth-first search of the whole finds all that is cut off, and all that is the only way to something.
 */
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
  /** The two nodes of each line. */
  private readonly ends: Int32Array;
  private readonly changed: number[] = [];
  /** For each node, the last flood of a piece that reached it. */
  private readonly floods: Float64Array;
  private flood = 0;
  /** A node that was lately true. */
  private anchor = 0;
  private changes = 0;
  private wait = 0;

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
    this.floods = new Float64Array(nodes.length);
    this.ends = new Int32Array(2 * (lines?.length ?? 0)).fill(NONE);
    for (let exit = 0; lines && exit < links.tos.length; exit++) {
      const end = 2 * links.edges[exit];
      this.ends[this.ends[end] === NONE ? end : end + 1] = links.tos[exit];
    }
  }

  notice(index: number): void {
    this.changed.push(index);
  }

  run(progress: Progress): boolean {
    this.changes += this.changed.length;
    if (this.changes < this.wait * this.codes.length && !progress.isWhole) return this.lookAround(progress);
    this.changed.length = 0;
    return this.lookAtAll(progress);
  }

  private lookAround(progress: Progress): boolean {
    const { nodes, lines, ends, changed, floods } = this;
    const { starts, tos } = this.links;
    const { values } = progress;
    const before = this.flood;
    const isFine = (node: number) =>
      values[nodes[node]] <= 0 || floods[node] > before || this.leavePiece(progress, node, before);
    let holds = true;
    for (let at = 0; at < changed.length && holds; at++) {
      const index = changed[at];
      if (lines) holds = isFine(ends[2 * index]) && isFine(ends[2 * index + 1]);
      else if (values[nodes[index]] >= 0) holds = isFine(index);
      else for (let exit = starts[index]; exit < starts[index + 1] && holds; exit++) holds = isFine(tos[exit]);
    }
    changed.length = 0;
    return holds;
  }

  /** The piece of a true node takes its only way out. It gives up on meeting a flood that was made since `before`. */
  private leavePiece(progress: Progress, from: number, before: number): boolean {
    const { nodes, crossings, floods, path: queue } = this;
    const { starts, tos } = this.links;
    const { values, levels } = progress;
    const flood = ++this.flood;
    let way = NONE;
    floods[from] = flood;
    queue[0] = from;
    for (let at = 0, end = 1; at < end; at++) {
      for (let exit = starts[queue[at]]; exit < starts[queue[at] + 1]; exit++) {
        const to = tos[exit];
        if (values[crossings[exit]] < 0 || floods[to] === flood) continue;
        if (values[crossings[exit]] === 0) {
          if (way !== NONE && crossings[way] !== crossings[exit]) return true;
          way = exit;
        } else if (floods[to] > before || end >= LARGEST_PIECE) return true;
        else {
          floods[to] = flood;
          queue[end++] = to;
        }
      }
    }
    if (values[nodes[this.anchor]] <= 0 || floods[this.anchor] === flood) {
      const other = this.surest(values, levels, (node) => floods[node] !== flood);
      if (other === NONE) return true;
      this.anchor = other;
    }
    if (way === NONE) return progress.imply(nodes[from] ^ 1, this.cut(from, this.anchor));
    return progress.imply(crossings[way], this.cut(from, this.anchor, crossings[way]));
  }

  private lookAtAll(progress: Progress): boolean {
    const { nodes, reachedAt } = this;
    const { values, levels } = progress;
    this.changes = 0;
    this.wait = Math.min(Math.max(2 * this.wait, SHORTEST_WAIT), LONGEST_WAIT);
    const root = this.surest(values, levels, () => true);
    if (root === NONE) return true;
    this.anchor = root;
    const gates = this.search(values, root);
    const unreached: number[] = [];
    for (let node = 0; node < nodes.length; node++)
      if (reachedAt[node] === 0 && values[nodes[node]] >= 0) unreached.push(node);
    const isCutOff = unreached.some((node) => values[nodes[node]] > 0);
    const lost = isCutOff ? this.surest(values, levels, (node) => reachedAt[node] === 0) : NONE;
    if (lost !== NONE) return this.imply(progress, nodes[lost] ^ 1, this.cut(lost, root));
    for (const [gate, behind] of gates) if (!this.imply(progress, gate, this.cut(behind, root, gate))) return false;
    return unreached.every((node) => this.imply(progress, nodes[node] ^ 1, this.cut(node, root)));
  }

  private imply(progress: Progress, code: Code, reason: Reason): boolean {
    this.wait = SHORTEST_WAIT;
    return progress.imply(code, reason);
  }

  /** The node that has been true for longest, of those that qualify. */
  private surest(values: Int8Array, levels: Int32Array, qualifies: (node: number) => boolean): number {
    const { nodes } = this;
    let best = NONE;
    for (let node = 0; node < nodes.length; node++) {
      if (values[nodes[node]] <= 0 || !qualifies(node)) continue;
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
