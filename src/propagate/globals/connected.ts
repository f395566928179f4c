import { type Edge, exitsOf, type Network } from "../../model/globals/spec.ts";
import type { GlobalPropagators, Propagator } from "../propagator.ts";
import { FIXED, type Store, type Variable } from "../store.ts";

const NONE = -1;

/** A node is wanted if its variable is true. */
interface Node {
  variable: Variable;
  /** A way may pass through it even when its variable is false. */
  isJunction: boolean;
  name: string | undefined;
}

/** One depth-first search finds both what cannot be reached, and what is the only way to something wanted. */
class Connectivity implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn = FIXED;
  readonly isSlow = true;
  readonly isOneReason = true;
  readonly cost: number;
  private readonly neighbours: number[][];
  /** When each node was reached, from 1, and the earliest that its subtree has an edge to. */
  private readonly reachedAt: Int32Array;
  private readonly earliest: Int32Array;
  /** A wanted node in its subtree, and one that can be reached only through it. */
  private readonly wantedBelow: Int32Array;
  private readonly dependant: Int32Array;
  private readonly triedCount: Int32Array;

  constructor(
    private readonly nodes: readonly Node[],
    edges: readonly Edge[],
  ) {
    this.variables = nodes.map(({ variable }) => variable).filter((variable) => variable !== NONE);
    this.cost = 2 * (nodes.length + edges.length);
    this.neighbours = exitsOf(nodes.length, edges).map((exits) => exits.map(({ to }) => to));
    [this.reachedAt, this.earliest, this.wantedBelow, this.dependant, this.triedCount] = Array.from(
      { length: 5 },
      () => new Int32Array(nodes.length),
    );
  }

  propagate(store: Store): boolean {
    const { nodes, reachedAt, dependant } = this;
    const root = nodes.findIndex((node) => isWanted(store, node));
    if (root === NONE) return true;
    this.search(store, root);
    const lost = nodes.findIndex((node, at) => reachedAt[at] === 0 && isWanted(store, node));
    if (lost !== NONE) {
      this.explain(store, lost, root);
      return false;
    }
    for (let node = 0; node < nodes.length; node++) {
      const { variable, isJunction } = nodes[node];
      const isNeeded = reachedAt[node] !== 0;
      if (variable === NONE || (isNeeded && (isJunction || dependant[node] === NONE))) continue;
      if (!store.has(variable, isNeeded ? 0 : 1)) continue;
      this.explain(store, isNeeded ? dependant[node] : node, root);
      if (!store.fix(variable, isNeeded ? 1 : 0)) return false;
    }
    return true;
  }

  private search(store: Store, root: number): void {
    const { nodes, neighbours, reachedAt, earliest, wantedBelow, dependant, triedCount } = this;
    reachedAt.fill(0);
    let clock = 0;
    const path: number[] = [];
    const enter = (node: number) => {
      reachedAt[node] = earliest[node] = ++clock;
      wantedBelow[node] = isWanted(store, nodes[node]) ? node : NONE;
      dependant[node] = NONE;
      triedCount[node] = 0;
      path.push(node);
    };
    for (enter(root); path.length > 0; ) {
      const node = path[path.length - 1];
      if (triedCount[node] < neighbours[node].length) {
        const next = neighbours[node][triedCount[node]++];
        if (reachedAt[next] !== 0) earliest[node] = Math.min(earliest[node], reachedAt[next]);
        else if (nodes[next].isJunction || store.max(nodes[next].variable) === 1) enter(next);
        continue;
      }
      path.pop();
      if (path.length === 0) break;
      const parent = path[path.length - 1];
      earliest[parent] = Math.min(earliest[parent], earliest[node]);
      if (wantedBelow[node] === NONE) continue;
      if (earliest[node] >= reachedAt[parent]) dependant[parent] = wantedBelow[node];
      if (wantedBelow[parent] === NONE) wantedBelow[parent] = wantedBelow[node];
    }
  }

  private explain(store: Store, lost: number, root: number): void {
    const [a, b] = [this.nodes[lost], this.nodes[root]];
    store.because?.(`${a.name ?? "{0}"} would be cut off from ${b.name ?? "{1}"}`, [a.variable, b.variable]);
  }
}

const isWanted = (store: Store, { variable }: Node) => variable !== NONE && store.min(variable) === 1;

export const connected: GlobalPropagators<{ edges: readonly Edge[]; names: readonly string[] }> = (
  _,
  { slots },
  { edges, names },
) => {
  const nodes = slots.map((variable, cell) => ({ variable, isJunction: false, name: names[cell] }));
  return [new Connectivity(nodes, edges)];
};

/** Each line becomes a node between its two ends. */
export const joins: GlobalPropagators<Network> = (_, { slots }, { nodeCount, ends, names }) => {
  const junctions = Array.from({ length: nodeCount }, (_, node) => ({
    variable: slots[ends.length + node] ?? NONE,
    isJunction: true,
    name: names[node],
  }));
  const lines = ends.map(([a], edge) => ({
    variable: slots[edge],
    isJunction: false,
    name: names[a] && `the line at ${names[a]}`,
  }));
  const halves = ends.flatMap((pair, edge) => pair.map((end): Edge => [end, nodeCount + edge]));
  return [new Connectivity([...junctions, ...lines], halves)];
};
