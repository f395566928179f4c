// One region that grows from a clue, as a boolean for each cell that it can reach.
import type { Exit } from "../../model/globals/spec.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import { connected } from "./connected.ts";

/** Past this size, a literal for each cell and distance costs more than cuts do. */
const LARGEST_LAYERED = 24;

/** By cell. The clue's own cells come first. */
export type Members = Map<number, Term>;

/** Where regions grow. */
export interface Ground {
  exits: Exit[][];
  inside(cell: number): Literal;
  wall(edge: number): Literal;
}

/** The members are inside, have no wall between them, and take in every cell that is joined to one of them. */
export function enclose(target: Target, members: Members, { exits, inside, wall }: Ground): void {
  for (const [cell, term] of members) {
    const member = target.literal(term);
    target.clause([-member, inside(cell)]);
    for (const { edge, to } of exits[cell]) {
      const other = members.has(to) ? target.literal(members.get(to) as Term) : NEVER;
      target.clause([-member, -inside(to), wall(edge), other]);
      if (cell < to) target.clause([-member, -other, -wall(edge)]);
    }
  }
}

export function requireSize(target: Target, members: Members, size: Term, guard: Literal): void {
  const { graph } = target;
  const count = graph.sum(Array.from(members.values(), (member) => graph.toInt(member)));
  target.require(graph.equal(count, size), guard);
}

/** The members are in one piece with the seeds, which are at distance 0. There are at most `most` of them. */
export function tieToSeeds(
  target: Target,
  members: Members,
  distances: Map<number, number>,
  exits: Exit[][],
  most: number,
): void {
  const [, second] = distances.values();
  if (most <= LARGEST_LAYERED && second !== 0) {
    tieByLayers(target, members, distances, exits, most);
    return;
  }
  const cells = [...members.keys()];
  const indexes = new Map(cells.map((cell, at) => [cell, at]));
  const edges = cells.flatMap((cell, at) =>
    exits[cell].filter(({ to }) => to > cell && indexes.has(to)).map(({ to }) => [at, indexes.get(to) ?? 0] as const),
  );
  const literals = Array.from(members.values(), (member) => target.literal(member));
  for (const literal of literals) target.clause([-literal, literals[0]]);
  connected(target, { cells: literals, edges }).assert(ALWAYS);
}

/** A member within t steps of the seed has a neighbour within t - 1. On a grid only every other t can occur. */
function tieByLayers(
  target: Target,
  members: Members,
  distances: Map<number, number>,
  exits: Exit[][],
  most: number,
): void {
  const layers = new Map<number, Literal[]>();
  for (const [cell, distance] of distances) {
    const member = target.literal(members.get(cell) as Term);
    const within: Literal[] = [];
    for (let steps = distance; steps < most; steps += 2) {
      within[steps] = distance === 0 || steps + 2 >= most ? member : target.newVariable();
    }
    layers.set(cell, within);
  }
  for (const [cell, within] of layers) {
    const distance = distances.get(cell) as number;
    for (let steps = distance; distance > 0 && steps < most; steps += 2) {
      if (steps + 2 < most) target.clause([-within[steps], within[steps + 2]]);
      target.clause([-within[steps], ...exits[cell].map(({ to }) => layers.get(to)?.[steps - 1] ?? NEVER)]);
    }
  }
}
