import type { Edge } from "../../model/globals/spec.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import { type Arcs, assertAcyclic, planElimination } from "./acyclic.ts";
import type { Constraint } from "./constraint.ts";
import { islandRefuter } from "./islands.ts";

const ELIMINATION_ALLOWANCE = 1_000_000;
const PATIENCE = 40;

/** A spanning tree shows that the true cells are connected, and a cut shows that they are not. */
export function connected(target: Target, terms: readonly Term[], allEdges: readonly Edge[]): Constraint {
  const cells = terms.map((term) => target.literal(term));
  const edges = allEdges.filter(([a, b]) => cells[a] !== NEVER && cells[b] !== NEVER);
  return {
    assert(guard) {
      const encode = () => assertTree(target, cells, edges, guard);
      if (guard === ALWAYS) target.defer({ refute: islandRefuter(target, cells, edges), patience: PATIENCE, encode });
      else encode();
    },
    deny: (guard) => assertCut(target, cells, edges, guard),
    reify() {
      const holds = target.newVariable();
      assertTree(target, cells, edges, holds);
      assertCut(target, cells, edges, -holds);
      return holds;
    },
  };
}

/** For each cell, a literal that is true if it is the root: a cell known to be true, or else the first true one. */
function roots(target: Target, cells: Literal[]): Literal[] {
  const known = cells.indexOf(ALWAYS);
  if (known >= 0) return cells.map((_, cell) => (cell === known ? ALWAYS : NEVER));
  let seen = NEVER;
  return cells.map((cell) => {
    const isFirst = target.and([cell, -seen]);
    seen = target.or([seen, cell]);
    return isFirst;
  });
}

/** Each true cell but the root has a true neighbour as its parent, and no cell is its own ancestor. */
function assertTree(target: Target, cells: Literal[], edges: Edge[], guard: Literal): void {
  const isRoot = roots(target, cells);
  const parents: Arcs = cells.map(() => new Map());
  const offer = (child: number, parent: number) => {
    if (isRoot[child] === ALWAYS || parents[child].has(parent)) return;
    const chosen = target.newVariable();
    parents[child].set(parent, chosen);
    target.clause([-chosen, cells[parent]]);
    target.clause([-chosen, cells[child]]);
  };
  for (const [a, b] of edges) {
    offer(a, b);
    offer(b, a);
  }
  cells.forEach((cell, at) => {
    target.clause([-guard, -cell, isRoot[at], ...parents[at].values()]);
  });
  assertAcyclic(target, parents, planElimination(parents, ELIMINATION_ALLOWANCE, target.budget), ALWAYS);
}

/** The root's side takes in every true neighbour, and still leaves a true cell out. */
function assertCut(target: Target, cells: Literal[], edges: Edge[], guard: Literal): void {
  const onRootSide = roots(target, cells).map((isRoot) => {
    const onSide = target.newVariable();
    target.clause([-isRoot, onSide]);
    return onSide;
  });
  for (const [a, b] of edges) {
    target.clause([-onRootSide[a], -cells[b], onRootSide[b]]);
    target.clause([-onRootSide[b], -cells[a], onRootSide[a]]);
  }
  target.clause([-guard, ...cells.map((cell, at) => target.and([cell, -onRootSide[at]]))]);
}
