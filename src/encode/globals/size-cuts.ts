import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import type { Target } from "../target.ts";
import { negated, type Piece } from "./pieces.ts";

/**
 * Ties a size to a piece of a solution: a piece that no link leaves is no larger, and one whose links all stay is no
 * smaller. The size is not read, since it may have no literal for its value. So this says whether the clauses are new.
 */
export function refuteSize(
  target: Target,
  { nodes, tree, shore }: Piece,
  links: readonly Literal[],
  size: Term,
  guard: Literal,
  seen: Set<string>,
): boolean {
  const key = `${size} ${guard} ${nodes[0]} ${tree}`;
  if (seen.has(key)) return false;
  seen.add(key);
  target.clause([-guard, ...shore.map(({ edge }) => links[edge]), -target.atLeast(size, nodes.length + 1)]);
  target.clause([-guard, ...negated(tree.map((edge) => links[edge])), target.atLeast(size, nodes.length)]);
  return true;
}
