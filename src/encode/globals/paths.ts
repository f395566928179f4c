import type { Int } from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import type { Constraint } from "./constraint.ts";
import { type Branch, DEAD, type Diagram } from "./diagram.ts";
import type { Slot } from "./slots.ts";

const MANY_BRANCHES = 2000;

/** The slots spell out a path through the diagram. */
export function somePath(target: Target, diagram: Diagram, slots: readonly Slot[]): Constraint {
  return {
    assert: (guard) => assertPath(target, diagram, slots, guard),
    deny: (guard) => target.clause([-guard, -pathExists(target, diagram, slots)]),
    reify() {
      const holds = pathExists(target, diagram, slots);
      // Implied, but it propagates better once the literal is true.
      if (diagram.branchCount <= MANY_BRANCHES) assertPath(target, diagram, slots, holds);
      return holds;
    },
  };
}

function labelOf(slot: Slot, branch: Branch): Literal[] {
  const clause = branch.values.length > 0 ? slot.holdsAny(branch.values) : [];
  return branch.onHole ? [...clause, -slot.present] : clause;
}

/**
 * A literal for each node and branch says that the path takes it. Each needs a way in and a way on, and each value
 * needs a branch, so unit propagation removes exactly the values that no path reads.
 */
function assertPath(target: Target, diagram: Diagram, slots: readonly Slot[], guard: Literal): void {
  if (diagram.root === DEAD) {
    target.clause([-guard]);
    return;
  }
  // In a large diagram, guessing values and letting the path follow meets far fewer conflicts than guessing nodes.
  if (guard === ALWAYS && diagram.branchCount > MANY_BRANCHES) {
    target.tryFirst(slots.flatMap((slot) => slot.values?.map(slot.holds) ?? []));
  }
  let nodes = [guard];
  diagram.layers.forEach((layer, depth) => {
    const slot = slots[depth];
    const waysIn: Literal[][] = Array.from({ length: diagram.layers[depth + 1]?.length ?? 1 }, () => []);
    const readers = new Map<Int | null, Literal[]>();

    layer.forEach((branches, node) => {
      // A node's only branch shares its literal.
      const ways = branches.length === 1 ? [nodes[node]] : branches.map(() => target.newVariable());
      branches.forEach((branch, at) => {
        target.clause([-ways[at], ...labelOf(slot, branch)]);
        if (branches.length > 1) target.clause([-ways[at], nodes[node]]);
        waysIn[branch.child].push(ways[at]);
        for (const value of branch.values) fileUnder(readers, value, ways[at]);
        if (branch.onHole) fileUnder(readers, null, ways[at]);
      });
      if (branches.length > 1) target.clause([-nodes[node], ...ways]);
    });

    for (const value of slot.values ?? []) target.clause([-guard, -slot.holds(value), ...(readers.get(value) ?? [])]);
    target.clause([-guard, slot.present, ...(readers.get(null) ?? [])]);
    nodes = waysIn.length === 1 ? [guard] : waysIn.map((ways) => joined(target, ways));
  });
}

/** A literal that is true when one of the ways is taken. */
function joined(target: Target, ways: Literal[]): Literal {
  if (ways.length === 1) return ways[0];
  const node = target.newVariable();
  for (const way of ways) target.clause([-way, node]);
  target.clause([-node, ...ways]);
  return node;
}

/** From the last layer up, a gate for each node says that the rest of the list is accepted from there. */
function pathExists(target: Target, diagram: Diagram, slots: readonly Slot[]): Literal {
  if (diagram.root === DEAD) return NEVER;
  const accepts = diagram.layers.reduceRight(
    (below, layer, depth) =>
      layer.map((branches) =>
        target.or(
          branches.map((branch) => target.and([target.or(labelOf(slots[depth], branch)), below[branch.child]])),
        ),
      ),
    [ALWAYS],
  );
  return accepts[diagram.root];
}
