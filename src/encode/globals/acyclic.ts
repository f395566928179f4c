import type { Budget } from "../../base/budget.ts";
import type { Literal } from "../../sat/solver.ts";
import { NEVER, type Target } from "../target.ts";

/** For each vertex, the arcs that may leave it: where to, and the literal that chooses the arc. */
export type Arcs = Map<number, Literal>[];

/** An order in which to take vertices out of a graph, each time joining the neighbours of the one that goes. */
export interface Elimination {
  order: number[];
  /** False if the rest would have cost too many clauses. */
  isComplete: boolean;
}

/** Takes a vertex of least degree each time, until about `allowance` clauses are spent. */
export function planElimination(arcs: Arcs, allowance: number, budget: Budget): Elimination {
  const neighbours = arcs.map((out) => new Set(out.keys()));
  arcs.forEach((out, from) => {
    for (const to of out.keys()) neighbours[to].add(from);
  });
  // A vertex is listed again whenever its degree changes, and stale entries are passed over.
  const byDegree: number[][] = arcs.map(() => []);
  for (let vertex = arcs.length - 1; vertex >= 0; vertex--) byDegree[neighbours[vertex].size].push(vertex);
  const order = new Set<number>();
  let left = allowance;
  for (let degree = 0; order.size < arcs.length; ) {
    const vertex = byDegree[degree].pop();
    if (vertex === undefined) degree++;
    if (vertex === undefined || order.has(vertex) || neighbours[vertex].size !== degree) continue;
    left -= degree * degree;
    if (left < 0) break;
    budget.tick(degree * degree);
    order.add(vertex);
    for (const a of neighbours[vertex]) {
      neighbours[a].delete(vertex);
      for (const b of neighbours[vertex]) if (a !== b) neighbours[a].add(b);
      byDegree[neighbours[a].size].push(a);
    }
    degree = Math.max(degree - 1, 0);
  }
  return { order: [...order], isComplete: order.size === arcs.length };
}

/**
 * Whenever the guard holds, the chosen arcs make no cycle. By vertex elimination: a path through a vertex that is taken
 * out becomes an arc, so every cycle shrinks to two arcs, and propagation finds it. What the plan leaves is ranked.
 */
export function assertAcyclic(target: Target, arcs: Arcs, plan: Elimination, guard: Literal): void {
  const outgoing = arcs.map((out) => new Map(out));
  const incoming = arcs.map(() => new Set<number>());
  arcs.forEach((out, from) => {
    for (const to of out.keys()) incoming[to].add(from);
  });
  // An arc that is chosen is kept apart from a path between the same ends, which must not force it.
  const pathBetween = (from: number, to: number): Literal => {
    const known = outgoing[from].get(to);
    if (known !== undefined && known !== arcs[from].get(to)) return known;
    const path = target.newVariable();
    if (known !== undefined) target.clause([-known, path]);
    outgoing[from].set(to, path);
    incoming[to].add(from);
    return path;
  };

  for (const vertex of plan.order) {
    for (const from of incoming[vertex]) {
      const first = outgoing[from].get(vertex) as Literal;
      outgoing[from].delete(vertex);
      for (const [to, second] of outgoing[vertex]) {
        target.clause([-first, -second, from === to ? -guard : pathBetween(from, to)]);
      }
    }
    for (const to of outgoing[vertex].keys()) incoming[to].delete(vertex);
    outgoing[vertex].clear();
  }
  if (!plan.isComplete) assertRanked(target, outgoing, arcs.length - plan.order.length, guard);
}

/** Gives each vertex a binary rank that every chosen arc lowers. */
function assertRanked(target: Target, arcs: Arcs, vertexCount: number, guard: Literal): void {
  const bits = Math.max(1, Math.ceil(Math.log2(vertexCount)));
  const ranks: Literal[][] = [];
  const rankOf = (vertex: number) => {
    ranks[vertex] ??= Array.from({ length: bits }, () => target.newVariable());
    return ranks[vertex];
  };
  arcs.forEach((out, from) => {
    for (const [to, chosen] of out) {
      let tiedSoFar = target.and([guard, chosen]);
      rankOf(from).forEach((high, bit) => {
        const low = rankOf(to)[bit];
        const stillTied = bit === bits - 1 ? NEVER : target.newVariable();
        target.clause([-tiedSoFar, high, -low]);
        target.clause([-tiedSoFar, high, stillTied]);
        target.clause([-tiedSoFar, -low, stillTied]);
        tiedSoFar = stillTied;
      });
    }
  });
}
