import { type Edge, exitsOf, type Network } from "../../model/globals/spec.ts";
import type { Literal } from "../../sat/solver.ts";
import { NEVER, type Target } from "../target.ts";
import { piecesFrom } from "./pieces.ts";

const OUTSIDE = 0;
const MOST_EXITS = 4;

/**
 * On a grid, closed lines are the borders of a set of its squares. With a literal for each square, a solver can learn
 * that a loop crosses any cut an even number of times, which it is very slow to learn from the lines alone.
 */
export function colourFaces(target: Target, lines: readonly Literal[], network: Network): void {
  const faces = facesOf(network);
  if (!faces) return;
  const insides = Array.from({ length: faces.count }, (_, face) => (face === OUTSIDE ? NEVER : target.newVariable()));
  for (const [edge, [left, right]] of faces.beside.entries()) {
    for (const line of [lines[edge], -lines[edge]]) {
      const other = line === lines[edge] ? insides[right] : -insides[right];
      target.clause([-line, insides[left], other]);
      target.clause([-line, -insides[left], -other]);
    }
  }
}

/** The two faces beside each edge, if every cycle of the graph is a sum of its squares. */
function facesOf({ nodeCount, ends }: Network): { count: number; beside: Edge[] } | undefined {
  const exits = exitsOf(nodeCount, ends);
  if (exits.some(({ length }) => length > MOST_EXITS)) return undefined;
  const squares = ends.map((): number[] => []);
  let count = OUTSIDE + 1;
  // Each square is found from its lowest node.
  for (const [first, around] of exits.entries()) {
    for (const left of around) {
      for (const right of around) {
        if (left.to <= first || right.to <= left.to) continue;
        for (const on of exits[left.to]) {
          const back = on.to > first && on.to !== left.to && exits[right.to].find(({ to }) => to === on.to);
          if (!back || on.to === right.to) continue;
          for (const { edge } of [left, right, on, back]) squares[edge].push(count);
          count++;
        }
      }
    }
  }
  if (squares.some(({ length }) => length > 2)) return undefined;
  const beside = squares.map(([left = OUTSIDE, right = OUTSIDE]): Edge => [left, right]);
  // Squares that all reach the outside are independent, so it is enough that there are as many as the graph has cycles.
  const areIndependent = piecesFrom([OUTSIDE], exitsOf(count, beside), () => true)[0].nodes.length === count;
  const cycles = ends.length - nodeCount + piecesFrom(exits.keys(), exits, () => true).length;
  return areIndependent && count - 1 === cycles ? { count, beside } : undefined;
}
