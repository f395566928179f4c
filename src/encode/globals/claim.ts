// One region that grows from a clue, as a boolean for each cell that it can reach.
import { type Edge, type Exit, exitsOf } from "../../model/globals/spec.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import { linksOf } from "../watchers/links.ts";
import { Region } from "../watchers/region.ts";
import { connected } from "./connected.ts";
import { negated } from "./pieces.ts";

/** Past this reach, a literal for each cell and distance costs more than cuts do. */
const FARTHEST_LAYERED = 23;
const SIZE_PATIENCE = 1000;
/** The clauses for a region this small are few, and quicker than a watcher. */
const LARGEST_UNWATCHED = 3;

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
  members.forEach((term, cell) => {
    const member = target.literal(term);
    if (inside(cell) !== ALWAYS) target.clause([-member, inside(cell)]);
    for (const { edge, to } of exits[cell]) {
      const beside = members.get(to);
      const other = beside === undefined ? NEVER : target.literal(beside);
      target.clause([-member, -inside(to), wall(edge), other]);
      if (cell < to && other !== NEVER) target.clause([-member, -other, -wall(edge)]);
    }
  });
}

/** A size that is not told reaches far, and seldom matters. So it is tied to each region that turns up, and not counted. */
export function requireSize(target: Target, members: Members, size: Term, guard: Literal): void {
  const { graph } = target;
  const count = () => graph.sum(Array.from(members.values(), (member) => graph.toInt(member)));
  const encode = () => target.require(graph.equal(count(), size), guard);
  if (guard !== ALWAYS || graph.isConstant(size) || graph.max(size) <= FARTHEST_LAYERED) {
    encode();
    return;
  }
  const literals = Array.from(members.values(), (member) => target.literal(member));
  const seen = new Set<string>();
  const refute = (holds: (literal: Literal) => boolean) => {
    const [taken, left] = [true, false].map((isIn) => literals.filter((literal) => holds(literal) === isIn));
    if (seen.has(`${taken}`)) return false;
    seen.add(`${taken}`);
    target.clause([...negated(taken), target.atLeast(size, taken.length)]);
    target.clause([...left, -target.atLeast(size, taken.length + 1)]);
    return true;
  };
  target.defer({ refute, patience: SIZE_PATIENCE, encode });
}

/** The members are in one piece with the seeds, which are at distance 0. None is over `farthest` steps from them. */
export function tieToSeeds(
  target: Target,
  members: Members,
  distances: Map<number, number>,
  exits: Exit[][],
  farthest: number,
): void {
  if (farthest <= FARTHEST_LAYERED) {
    tieByLayers(target, members, distances, exits, farthest);
    return;
  }
  const literals = Array.from(members.values(), (member) => target.literal(member));
  for (const literal of literals) target.clause([-literal, literals[0]]);
  connected(target, { cells: literals, edges: edgesAmong(members, exits) }).assert(ALWAYS);
}

/** In place of `tieToSeeds` and `requireSize`, for a region that is sure to exist. Says whether the solver takes that. */
export function watchRegion(target: Target, members: Members, exits: Exit[][], size: number): boolean {
  if (!target.watches || size <= LARGEST_UNWATCHED) return false;
  const literals = Array.from(members.values(), (member) => target.literal(member));
  const links = linksOf(exitsOf(members.size, edgesAmong(members, exits)));
  target.watches.push((codesOf) => new Region(codesOf(literals), links, size));
  return true;
}

/** By their order in the map. */
function edgesAmong(members: Members, exits: Exit[][]): Edge[] {
  const indexes = new Map(Array.from(members.keys(), (cell, at) => [cell, at]));
  const edges: Edge[] = [];
  for (const [cell, at] of indexes) {
    for (const { to } of exits[cell]) if (to > cell && indexes.has(to)) edges.push([at, indexes.get(to) as number]);
  }
  return edges;
}

/** A member within t steps of the seed has a neighbour within t - 1. From one cell of a grid only every other t occurs. */
function tieByLayers(
  target: Target,
  members: Members,
  distances: Map<number, number>,
  exits: Exit[][],
  farthest: number,
): void {
  const [, second] = distances.values();
  const stride = second === 0 ? 1 : 2;
  const layers = new Map<number, Literal[]>();
  for (const [cell, distance] of distances) {
    const member = target.literal(members.get(cell) as Term);
    const within: Literal[] = [];
    for (let steps = distance; steps <= farthest; steps += stride) {
      within[steps] = distance === 0 || steps + stride > farthest ? member : target.newVariable();
    }
    layers.set(cell, within);
  }
  for (const [cell, within] of layers) {
    const distance = distances.get(cell) as number;
    for (let steps = distance; distance > 0 && steps <= farthest; steps += stride) {
      if (steps + stride <= farthest) target.clause([-within[steps], within[steps + stride]]);
      target.clause([-within[steps], ...exits[cell].map(({ to }) => layers.get(to)?.[steps - 1] ?? NEVER)]);
    }
  }
}
