import * as integer from "../../base/integer.ts";
import { cellsAt, type Division, type DivisionParts, mirrorOf, OFF_BOARD } from "../../model/globals/division.ts";
import { distancesFrom, type Exit, exitsOf, rectangleEdges } from "../../model/globals/spec.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import { linksOf } from "../watchers/links.ts";
import { enclose, type Ground, type Members, requireSize, tieToSeeds, watchRegion } from "./claim.ts";
import { rectangle } from "./rectangles.ts";
import { NOBODY, reserveSoleClaims, SEVERAL } from "./sole-claims.ts";

/** Each cell that is inside belongs to exactly one of the clues that can reach it. */
export function assertOwners(target: Target, parts: DivisionParts<Term>, division: Division, guard: Literal): void {
  const { graph } = target;
  const { points, shape } = division;
  const inside = parts.inside.map((term) => target.literal(term));
  const walls = parts.walls.map((term) => target.literal(term));
  const exits = exitsOf(inside.length, rectangleEdges(division));
  const ground: Ground = { exits, inside: (cell) => inside[cell], wall: (edge) => walls[edge] };
  const isSurelyJoined = ({ edge, to }: Exit) => walls[edge] === NEVER && inside[to] === ALWAYS;
  const seeds = points.map((point) => [
    ...distancesFrom(cellsAt(point, division), exits, inside.length, isSurelyJoined).keys(),
  ]);

  // A cell under a clue, or joined to one whenever it is inside, can be no other clue's.
  const reserved = new Int32Array(inside.length).fill(NOBODY);
  for (const [clue, under] of seeds.entries()) {
    if (parts.present[clue] !== TRUE) continue;
    const beside = under.flatMap((cell) => exits[cell].filter(({ edge }) => walls[edge] === NEVER).map(({ to }) => to));
    for (const cell of new Set([...under, ...beside])) reserved[cell] = reserved[cell] === NOBODY ? clue : SEVERAL;
  }

  const isSure = guard === ALWAYS && [...parts.inside, ...parts.present].every((term) => term === TRUE);
  if (shape === "symmetric" && isSure) reserveSoleClaims(reserved, seeds, linksOf(exits), division, target.budget);

  function grow(clue: number, isOn: Literal, isFree: (cell: number) => boolean, most: number): Members {
    const twin = (cell: number) => (shape === "symmetric" ? mirrorOf(cell, points[clue], division) : cell);
    const farthest = Math.max(most - seeds[clue].length, 0);
    const distances = distancesFrom(
      seeds[clue],
      exits,
      farthest,
      ({ edge, to }) => walls[edge] !== ALWAYS && isFree(to) && twin(to) !== OFF_BOARD && isFree(twin(to)),
    );
    const seed = isOn === ALWAYS ? TRUE : graph.newBool();
    target.clause([-isOn, target.literal(seed)]);
    target.clause([isOn, -target.literal(seed)]);
    if (seeds[clue].some((cell) => !distances.has(twin(cell)))) target.clause([-isOn]);
    const members: Members = new Map();
    for (const [cell, distance] of distances) {
      const isAlone = !distances.has(twin(cell));
      members.set(cell, distance === 0 ? seed : isAlone ? FALSE : (members.get(twin(cell)) ?? graph.newBool()));
    }
    const isExact = isOn === ALWAYS && parts.sizes.length > 0 && graph.constantOf(parts.sizes[clue]) === most;
    if (isExact && watchRegion(target, members, exits, most)) return members;
    tieToSeeds(target, members, distances, exits, farthest);
    if (parts.sizes.length > 0) requireSize(target, members, parts.sizes[clue], isOn);
    return members;
  }

  const owners = inside.map((): Literal[] => []);
  for (const [clue, point] of points.entries()) {
    const isOn = target.and([guard, target.literal(parts.present[clue])]);
    if (isOn === NEVER) continue;
    const isFree = (cell: number) => inside[cell] !== NEVER && (reserved[cell] === NOBODY || reserved[cell] === clue);
    const bounds = parts.sizes.length > 0 ? graph.range(parts.sizes[clue]) : [1, inside.length];
    const [least, most] = bounds.map((bound) => Number(integer.max(1, integer.min(bound, inside.length))));
    const members =
      shape === "rectangle"
        ? rectangle(target, { point, isOn, isFree, size: parts.sizes[clue], least, most }, division)
        : grow(clue, isOn, isFree, most);
    enclose(target, members, ground);
    members.forEach((member, cell) => {
      owners[cell].push(target.literal(member));
    });
  }
  for (const [cell, literals] of owners.entries()) {
    target.clause([-guard, -inside[cell], ...literals]);
    target.atMostOne(literals);
  }
}
