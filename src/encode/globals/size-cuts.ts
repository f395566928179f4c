import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import type { Target } from "../target.ts";
import type { Piece } from "./pieces.ts";

/** A piece of one solution, as conditions on any other. */
export interface Outline {
  /** Its cells are all joined, so their region is no smaller. */
  isWhole: Literal;
  /** No link leaves it, so their region is no larger. */
  isClosed: Literal;
  /** Whenever the guard holds, the term is the size of one of its cells' regions. */
  measure(size: Term, guard: Literal): void;
}

/**
 * Gives an outline only for a piece that is new. A size may have no literal to read its value from, so each new piece
 * is taken to be wrong, and is tied to its sizes once and for all.
 */
export function newOutlines(target: Target, links: readonly Literal[]): (piece: Piece) => Outline | undefined {
  const seen = new Set<string>();
  return ({ nodes, tree, shore }) => {
    const key = `${nodes[0]} ${tree}`;
    if (seen.has(key)) return undefined;
    seen.add(key);
    const isWhole = target.and(tree.map((edge) => links[edge]));
    const isClosed = target.and(shore.map(({ edge }) => -links[edge]));
    const measure = (size: Term, guard: Literal) => {
      target.clause([-guard, -isWhole, target.atLeast(size, nodes.length)]);
      target.clause([-guard, -isClosed, -target.atLeast(size, nodes.length + 1)]);
    };
    return { isWhole, isClosed, measure };
  };
}
