import { type Edge, type Exit, exitsOf } from "../../model/globals/spec.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, type Deferred, type Target } from "../target.ts";
import { piecesFrom } from "./pieces.ts";

/** How many cells stand for the mainland in a cut. With one alone, the solver would just give that cell up. */
const LANDMARKS = 8;

/** A graph of which a part is chosen. An edge joins its ends when both are chosen and, if it has a line, that is too. */
export interface Chosen {
  cells: readonly Literal[];
  edges: readonly Edge[];
  /** A true line makes both its ends true. */
  lines?: readonly Literal[];
}

/** Refutes true cells that lie in several pieces: a way from an island to the mainland must cross the island's shore. */
export function islandRefuter(target: Target, { cells, edges, lines }: Chosen): Deferred["refute"] {
  const exits = exitsOf(cells.length, edges);
  const crossing = ({ edge, to }: Exit) => lines?.[edge] ?? cells[to];
  const anyOf = (some: number[]) => target.or(some.map((cell) => cells[cell]));
  return (holds) => {
    const chosen = [...cells.keys()].filter((cell) => holds(cells[cell]));
    const pieces = piecesFrom(chosen, exits, (exit) => holds(crossing(exit)));
    if (pieces.length < 2) return false;
    const [mainland, ...others] = pieces.sort((a, b) => b.nodes.length - a.nodes.length);
    const stride = Math.ceil(mainland.nodes.length / LANDMARKS);
    const isSure = mainland.nodes.some((cell) => cells[cell] === ALWAYS);
    const onMainland = isSure ? ALWAYS : anyOf(mainland.nodes.filter((_, at) => at % stride === 0));
    for (const { nodes, shore } of others) target.clause([-anyOf(nodes), -onMainland, ...shore.map(crossing)]);
    return true;
  };
}
