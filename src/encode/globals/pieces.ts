import type { Exit } from "../../model/globals/spec.ts";
import type { Literal } from "../../sat/solver.ts";

/** Nodes that are joined to each other, and the edges that leave them. */
export interface Piece {
  /** Breadth first, so that any start of the list is joined too. */
  nodes: number[];
  /** For each node but the first, the edge by which it was reached. */
  tree: number[];
  shore: Exit[];
}

/** The pieces that these nodes lie in, each once. */
export function piecesFrom(starts: Iterable<number>, exits: Exit[][], leads: (exit: Exit) => boolean): Piece[] {
  const pieceOf = new Int32Array(exits.length);
  const pieces: Piece[] = [];
  for (const start of starts) {
    if (pieceOf[start]) continue;
    const piece: Piece = { nodes: [start], tree: [], shore: [] };
    pieceOf[start] = pieces.push(piece);
    for (const node of piece.nodes) {
      for (const exit of exits[node]) {
        if (pieceOf[exit.to] === pieces.length) continue;
        if (leads(exit)) {
          pieceOf[exit.to] = pieces.length;
          piece.nodes.push(exit.to);
          piece.tree.push(exit.edge);
        } else piece.shore.push(exit);
      }
    }
    piece.shore = piece.shore.filter(({ to }) => pieceOf[to] !== pieces.length);
  }
  return pieces;
}

export const negated = (literals: readonly Literal[]): Literal[] => literals.map((literal) => -literal);
