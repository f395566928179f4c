// The constraints on a board's regions and shapes, as functions of layers.
import { fileUnder } from "../../base/lists.ts";
import type { Offset } from "../../board/lattice.ts";
import { orientationsOf } from "../../board/polyomino.ts";
import type { Division, Point } from "../../model/globals/division.ts";
import { polyominoes, regions } from "../../model/globals/regions.ts";
import { rectangleEdges } from "../../model/globals/spec.ts";
import { table } from "../../model/globals/values.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/term.ts";
import { type Builtin, type Library, plain } from "../library/builtin.ts";
import { constantKey, withoutKnownHoles } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import type { List, Value } from "../values/value.ts";
import { cellTerms, onBoard } from "./graphs.ts";
import { holdsAt, numberAt } from "./layers.ts";
import type { Places } from "./places.ts";
import { ClueList, type Group } from "./values.ts";

/** A table has a column for each cell and a row for each choice, and both grow with the group. Hints see more in one. */
const LARGEST_TABLED_GROUP = { toSolve: 36, forHints: 150 };

/** The layer is the cells that are in regions, or the borders between them. */
function divided(places: Places, shape: Division["shape"]): Builtin {
  return plain(2, (run, layer, clues) => {
    const { lattice } = places;
    const { width, height, all } = lattice;
    const isAtPoints = clues instanceof ClueList && clues.keyShape.depth === 0 && clues.ground !== "outside";
    if (!isAtPoints || clues.sites.some(({ ids: [id] }) => lattice.isOnRim(id))) {
      return run.needs("a layer of clues on cells or points", clues);
    }
    const isOfBorders = run.list(layer).length === all.sides.length;
    const inside = isOfBorders ? all.cells.map(() => TRUE) : cellTerms(places, layer);
    // Ids are linear in the coordinates, so a side's is halfway between its cells'.
    const walls = rectangleEdges(lattice).map(([a, b]) =>
      isOfBorders ? holdsAt(places, layer, (all.cells[a] + all.cells[b]) / 2) : FALSE,
    );
    const points = clues.sites.map(({ ids: [id] }): Point => [lattice.y(id) - 1, lattice.x(id) - 1]);
    const present = clues.sites.map((site) => site.present);
    const sizes = clues.element === Shape.INTEGER ? clues.items.map((size) => run.integerTerm(size)) : [];
    return run.boolean(regions(run.graph, { inside, walls, present, sizes }, { width, height, shape, points }));
  });
}

function placements(places: Places, group: Value, orientations: Offset[][]): List {
  const { run, lattice } = places;
  const within = new Set(places.ids(group));
  run.spend(within.size * orientations.length);
  const found: Group[] = [];
  for (const first of within) {
    for (const steps of orientations) {
      if (!steps.every((step) => within.has(lattice.move(first, step, 2)))) continue;
      const ids = steps.map((step) => lattice.move(first, step, 2));
      found.push(places.group(ids, () => ids.map((id) => places.name(id)).join(", ")));
    }
  }
  return places.groups(found);
}

/** The layer holds on just the cells of one choice, of those in the group. */
function oneOf(
  places: Places,
  layer: Value,
  ids: readonly number[],
  choices: readonly Set<number>[],
  largest: number,
): Term {
  const { run } = places;
  const { graph } = run;
  const terms = ids.map((id) => holdsAt(places, layer, id));
  if (ids.length <= largest) {
    run.spend(ids.length * choices.length);
    return table(
      graph,
      terms,
      choices.map((chosen) => ids.map((id) => chosen.has(id))),
    );
  }
  const termAt = new Map(ids.map((id, at) => [id, terms[at]]));
  const covering = new Map<Term, Term[]>();
  const bySize = new Map<number, Term[]>();
  for (const chosen of choices) {
    const cells = [...chosen].flatMap((id) => termAt.get(id) ?? []);
    const isFull = graph.and(cells);
    fileUnder(bySize, cells.length, isFull);
    for (const cell of cells) fileUnder(covering, cell, isFull);
  }
  const count = graph.sum(Array.from(termAt.values(), (term) => graph.toInt(term)));
  const cases = Array.from(bySize, ([size, some]) => graph.and([graph.equal(count, graph.int(size)), graph.or(some)]));
  // Implied, but it keeps a cell near the rest of its shape.
  const supports = terms.map((term) => graph.implies(term, graph.or(covering.get(term) ?? [])));
  return graph.and([graph.or(cases), ...supports]);
}

export function regionFunctions(places: Places, withHints = false): Library {
  const { run, lattice } = places;
  const numbers = (layer: Value) => lattice.all.cells.map((id) => numberAt(places, layer, id));
  const known = new Map<string, Offset[][]>();
  const turnsOf = (shape: Value) => {
    const drawing = constantKey(run, run.listOf(Shape.CHARACTER, shape)) ?? run.fail("a shape must be a constant");
    if (!known.has(drawing)) known.set(drawing, orientationsOf(drawing));
    return known.get(drawing) as Offset[][];
  };
  return {
    "regions?": divided(places, "any"),
    "rectangles?": divided(places, "rectangle"),
    "symmetricRegions?": divided(places, "symmetric"),
    ...onBoard(
      "polyominoes?",
      ([layer]) => run.list(layer).shape.depth === 1,
      ([layer]) => polyominoes(run.graph, numbers(layer), lattice),
    ),
    placements: {
      least: 2,
      most: Number.POSITIVE_INFINITY,
      apply: (_, [group, ...drawings]) => placements(places, group, drawings.flatMap(turnsOf)),
    },
    "oneOf?": plain(3, (_, layer, group, choices) => {
      const ids = places.ids(group);
      const chosen = withoutKnownHoles(run, run.list(choices)).items.map((choice) => new Set(places.ids(choice)));
      return run.boolean(oneOf(places, layer, ids, chosen, LARGEST_TABLED_GROUP[withHints ? "forHints" : "toSolve"]));
    }),
  };
}
