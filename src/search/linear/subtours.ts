// A circuit leaves every proper subset of its nodes, so it uses fewer arcs inside one than the subset has nodes.
import { levelOf, type Program, type Row, total } from "./program.ts";
import type { Indicators } from "./relaxation.ts";

/** A tour crosses the boundary of a subset twice. */
const TOO_FEW_CROSSINGS = 1.95;

export interface Route {
  successors: readonly Indicators[];
  /** If not, node 0 may be visited many times, and only subsets without it count. */
  isCircuit: boolean;
}

/** The rows for subsets that these values leave too seldom. The values only choose among rows that always hold. */
export function subtourCuts(program: Program, { successors, isCircuit }: Route, values: Float64Array): Row[] {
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
  return thinCuts(traffic).map((side) => {
    const nodes =
      !isCircuit || side.length * 2 <= count ? side : [...successors.keys()].filter((node) => !side.includes(node));
    const inside = nodes.flatMap((from) => nodes.flatMap((to) => successors[from].get(to) ?? []));
    return program.rowOf(total(inside), Number.NEGATIVE_INFINITY, nodes.length - 1);
  });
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
