import type { Edge } from "../../model/globals/spec.ts";
import type { Literal } from "../../sat/solver.ts";
import type { Deferred, Target } from "../target.ts";

/** How many cells stand for the mainland in a cut. With one alone, the solver would just give that cell up. */
const LANDMARKS = 8;

/** True cells that are joined to each other, and the false cells around them. */
interface Island {
  land: number[];
  shore: Set<number>;
}

function islandsOf(isLand: boolean[], neighbours: number[][]): Island[] {
  const seen = new Uint8Array(isLand.length);
  const islands: Island[] = [];
  for (let start = 0; start < isLand.length; start++) {
    if (!isLand[start] || seen[start]) continue;
    seen[start] = 1;
    const island: Island = { land: [start], shore: new Set() };
    for (const cell of island.land) {
      for (const beside of neighbours[cell]) {
        if (!isLand[beside]) island.shore.add(beside);
        else if (!seen[beside]) island.land.push(beside);
        seen[beside] = 1;
      }
    }
    islands.push(island);
  }
  return islands;
}

/** Refutes true cells that lie in several pieces: a way from an island to the mainland must cross the island's shore. */
export function islandRefuter(target: Target, cells: Literal[], edges: Edge[]): Deferred["refute"] {
  const neighbours = cells.map((): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const anyOf = (some: number[]) => target.or(some.map((cell) => cells[cell]));
  return (holds) => {
    const [mainland, ...others] = islandsOf(cells.map(holds), neighbours).sort((a, b) => b.land.length - a.land.length);
    if (others.length === 0) return false;
    const stride = Math.ceil(mainland.land.length / LANDMARKS);
    const onMainland = anyOf(mainland.land.filter((_, at) => at % stride === 0));
    for (const { land, shore } of others) {
      target.clause([-anyOf(land), -onMainland, ...Array.from(shore, (cell) => cells[cell])]);
    }
    return true;
  };
}
