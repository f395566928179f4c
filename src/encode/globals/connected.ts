import { exitsOf } from "../../model/globals/spec.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target, type Watch } from "../target.ts";
import { Connectivity } from "../watchers/connectivity.ts";
import { linksOf } from "../watchers/links.ts";
import { type Arcs, assertAcyclic, planElimination } from "./acyclic.ts";
import { bothWays, type Constraint } from "./constraint.ts";
import { type Chosen, islandRefuter } from "./islands.ts";

const ELIMINATION_ALLOWANCE = 1_000_000;
const LEAST_PATIENCE = 40;
const PATIENCE_PER_CELL = 1;

/** A spanning tree shows that the true cells are connected, and a cut shows that they are not. */
export function connected(target: Target, whole: Chosen): Constraint {
  const { cells } = whole;
  const isPossible = (_: unknown, edge: number) =>
    whole.lines?.[edge] !== NEVER && whole.edges[edge].every((cell) => cells[cell] !== NEVER);
  const chosen = { cells, edges: whole.edges.filter(isPossible), lines: whole.lines?.filter(isPossible) };
  return bothWays(target, {
    assert(guard) {
      const encode = () => assertTree(target, chosen, guard);
      const patience = LEAST_PATIENCE + PATIENCE_PER_CELL * cells.length;
      if (guard !== ALWAYS) encode();
      else if (target.watches) target.watches.push(watchOf(chosen));
      else target.defer({ refute: islandRefuter(target, chosen), patience, encode });
    },
    deny: (guard) => assertCut(target, chosen, guard),
  });
}

function watchOf({ cells, edges, lines }: Chosen): Watch {
  return (codesOf) => new Connectivity(codesOf(cells), linksOf(exitsOf(cells.length, edges)), lines && codesOf(lines));
}

/** For each cell, a literal that is true if it is the root: a cell known to be true, or else the first true one. */
function roots(target: Target, cells: readonly Literal[]): Literal[] {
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
function assertTree(target: Target, { cells, edges, lines }: Chosen, guard: Literal): void {
  const isRoot = roots(target, cells);
  const parents: Arcs = cells.map(() => new Map());
  const offer = (child: number, parent: number, line: Literal) => {
    if (isRoot[child] === ALWAYS) return;
    const chosen = target.newVariable();
    parents[child].set(parent, target.or([chosen, parents[child].get(parent) ?? NEVER]));
    target.clause([-chosen, line]);
    target.clause([-chosen, cells[parent]]);
    target.clause([-chosen, cells[child]]);
  };
  for (const [edge, [a, b]] of edges.entries()) {
    offer(a, b, lines?.[edge] ?? ALWAYS);
    offer(b, a, lines?.[edge] ?? ALWAYS);
  }
  cells.forEach((cell, at) => {
    target.clause([-guard, -cell, isRoot[at], ...parents[at].values()]);
  });
  assertAcyclic(target, parents, planElimination(parents, ELIMINATION_ALLOWANCE, target.budget), ALWAYS);
}

/** The root's side takes in every true neighbour, and still leaves a true cell out. */
function assertCut(target: Target, { cells, edges, lines }: Chosen, guard: Literal): void {
  const onRootSide = roots(target, cells).map((isRoot) => {
    const onSide = target.newVariable();
    target.clause([-isRoot, onSide]);
    return onSide;
  });
  for (const [edge, [a, b]] of edges.entries()) {
    target.clause([-onRootSide[a], -(lines?.[edge] ?? cells[b]), onRootSide[b]]);
    target.clause([-onRootSide[b], -(lines?.[edge] ?? cells[a]), onRootSide[a]]);
  }
  target.clause([-guard, ...cells.map((cell, at) => target.and([cell, -onRootSide[at]]))]);
}
