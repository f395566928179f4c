// The constraints on a board's graphs and shapes, as functions of layers.
import { connected } from "../../model/globals/graphs.ts";
import { type Edge, gridEdges } from "../../model/globals/spec.ts";
import type { Term } from "../../model/model.ts";
import { type Builtin, type Library, plain } from "../library/builtin.ts";
import { LIBRARY } from "../library/index.ts";
import type { Value } from "../values/value.ts";
import { holdsAt } from "./layers.ts";
import type { Places } from "./places.ts";

/** A boolean or clue layer's term for each cell, in reading order. */
function cellTerms(places: Places, layer: Value): Term[] {
  return places.lattice.all.cells.map((id) => holdsAt(places, layer, id));
}

function cellEdges({ lattice }: Places): Edge[] {
  return gridEdges(Array(lattice.height).fill(lattice.width));
}

export function graphFunctions(places: Places): Library {
  const gridConnected = LIBRARY.get("connected?") as Extract<Builtin, { apply: unknown }>;
  return {
    "connected?": plain(1, (run, layer) =>
      run.list(layer).shape.depth > 1 && !places.holdsPlaces(layer)
        ? gridConnected.apply(run, [layer])
        : run.boolean(connected(run.graph, cellTerms(places, layer), cellEdges(places))),
    ),
  };
}
