// A circuit leaves every proper subset of its nodes, so it uses fewer arcs inside one than the subset has nodes.
import { levelOf, type Program, type Row, total } from "./program.ts";
import type { Indicators } from "./relaxation.ts";

/** A tour crosses the boundary of a subset twice. */
const TOO_FEW_CROSSINGS = 1.95;
const LEAST_OVERLOAD = 0.02;

export interface Route {
  successors: readonly Indicators[];
  /** If not, node 0 may be visited many times, and only subsets without it count. */
  isCircuit: boolean;
  /** If no node is entered twice, and the needs of the nodes on one trip from node 0 add up to at most the room. */
  loads?: { needs: readonly number[]; room: number };
}

/** The rows for subsets that these values leave too seldom. The values only choose among rows that always hold. */
export function subtourCuts(program: Program, { successors, isCircuit, loads }: Route, values: Float64Array): Row[] {
  const count = successors.length;
  const traffic = successors.map(() => new Float64Array(count));
  for (const [from, arcs] of successors.entries()) {
    arcs.forEach((isUsed, to) => {
      if (to < 0 || to >= count) return;
      const level = levelOf(isUsed, values);
      traffic[from][to] += level;
      traffic[to][from] += level;
    });
  }
  const needing = (nodes: number[], trips: number) => {
    const inside = nodes.flatMap((from) => nodes.flatMap((to) => successors[from].get(to) ?? []));
    return program.rowOf(total(inside), Number.NEGATIVE_INFINITY, nodes.length - trips);
  };
  const overloaded = loads ? overloadedSets(traffic, loads).map(({ nodes, trips }) => needing(nodes, trips)) : [];
  const smaller = (side: number[]) =>
    !isCircuit || side.length * 2 <= count ? side : [...successors.keys()].filter((node) => !side.includes(node));
  return overloaded.concat(thinCuts(traffic).map((side) => needing(smaller(side), 1)));
}

/** Sets that need more trips than the traffic gives them. One is grown from each node, and its worst stage is kept. */
function overloadedSets(traffic: Float64Array[], { needs, room }: NonNullable<Route["loads"]>) {
  const sets = new Map<string, { nodes: number[]; trips: number }>();
  for (let seed = 1; seed < traffic.length; seed++) {
    const pull = new Float64Array(traffic.length).fill(-Infinity, 0, 1);
    const nodes: number[] = [];
    let worst = { excess: LEAST_OVERLOAD, size: 0, trips: 0 };
    for (let next = seed, inside = 0, load = 0; pull[next] > -1; next = pull.indexOf(Math.max(...pull))) {
      nodes.push(next);
      inside += pull[next];
      load += needs[next];
      const trips = Math.ceil(load / room);
      const excess = inside - nodes.length + trips;
      if (trips > 1 && excess > worst.excess) worst = { excess, size: nodes.length, trips };
      for (let node = 0; node < pull.length; node++) pull[node] += traffic[next][node];
      pull[next] = -Infinity;
    }
    const set = nodes.slice(0, worst.size).sort((a, b) => a - b);
    if (set.length > 0) sets.set(set.join(), { nodes: set, trips: worst.trips });
  }
  return [...sets.values()];
}

/** Stoer and Wagner's minimum cut, keeping each phase's thin cut as the side without node 0. It alters `traffic`. */
function thinCuts(traffic: Float64Array[]): number[][] {
  const members = traffic.map((_, node) => [node]);
  const nodes = [...traffic.keys()];
  const cuts: number[][] = [];
  while (nodes.length > 1) {
    const pull = new Float64Array(traffic.length);
    for (let placed = 1; placed < nodes.length; placed++) {
      const latest = traffic[nodes[placed - 1]];
      let strongest = placed;
      for (let at = placed; at < nodes.length; at++) {
        pull[nodes[at]] += latest[nodes[at]];
        if (pull[nodes[at]] > pull[nodes[strongest]]) strongest = at;
      }
      [nodes[placed], nodes[strongest]] = [nodes[strongest], nodes[placed]];
    }
    const last = nodes.pop() as number;
    const kept = nodes[nodes.length - 1];
    if (pull[last] < TOO_FEW_CROSSINGS) cuts.push(members[last]);
    members[kept] = members[kept].concat(members[last]);
    for (const node of nodes) {
      traffic[kept][node] += traffic[last][node];
      traffic[node][kept] = traffic[kept][node];
    }
  }
  return cuts;
}
