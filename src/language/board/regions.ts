// The constraints on a board's regions and shapes, as functions of layers.
import { orientationsOf } from "../../board/polyomino.ts";
import type { Division, Point } from "../../model/globals/division.ts";
import { polyominoes, regions } from "../../model/globals/regions.ts";
import { rectangleEdges } from "../../model/globals/spec.ts";
import { table } from "../../model/globals/values.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import { type Builtin, type Library, plain } from "../library/builtin.ts";
import { constantKey, withoutKnownHoles } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import type { List, Value } from "../values/value.ts";
import { cellTerms, onBoard } from "./graphs.ts";
import { holdsAt, numberAt } from "./layers.ts";
import type { Places } from "./places.ts";
import { ClueList } from "./values.ts";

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

function placements(places: Places, group: Value, drawings: Value[]): List {
  const { run, lattice } = places;
  const within = new Set(places.ids(group));
  const orientations = drawings.flatMap((drawing) =>
    orientationsOf(constantKey(run, run.listOf(Shape.CHARACTER, drawing)) ?? run.fail("a shape must be a constant")),
  );
  run.spend(within.size * orientations.length);
  const found = [...within]
    .flatMap((first) => orientations.map((steps) => steps.map((step) => lattice.move(first, step, 2))))
    .filter((ids) => ids.every((id) => within.has(id)));
  return places.groups(found.map((ids) => places.group(ids, () => ids.map((id) => places.name(id)).join(", "))));
}

export function regionFunctions(places: Places): Library {
  const { run, lattice } = places;
  const numbers = (layer: Value) => lattice.all.cells.map((id) => numberAt(places, layer, id));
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
      apply: (_, [group, ...drawings]) => placements(places, group, drawings),
    },
    "oneOf?": plain(3, (_, layer, group, choices) => {
      const ids = places.ids(group);
      const rows = withoutKnownHoles(run, run.list(choices)).items.map((choice) => {
        const chosen = new Set(places.ids(choice));
        run.spend(ids.length);
        return ids.map((id) => chosen.has(id));
      });
      const terms = ids.map((id) => holdsAt(places, layer, id));
      return run.boolean(table(run.graph, terms, rows));
    }),
  };
}
