// Reading layers and clues by place.
import { NOWHERE } from "../../board/lattice.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { type Library, plain } from "../library/builtin.ts";
import { choose } from "../values/choose.ts";
import { elementAt } from "../values/indexing.ts";
import { listWithHoles, makeList, times } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { List, type Value } from "../values/value.ts";
import type { Places } from "./places.ts";
import { ClueList, Group, Untold } from "./values.ts";

/** What a layer of such elements reads as where it has none. */
function blank({ run }: Places, element: Shape): Value {
  if (element.depth > 0) return makeList(run, [], element.element);
  if (typeof element.leaf === "object") return run.valueOf(element.leaf, run.graph.int(0));
  return element.leaf === "boolean" ? false : 0;
}

function presence(clues: ClueList, key: Group | number): Term {
  const slot = clues.slotOf(key);
  return slot === undefined ? FALSE : clues.presentAt(slot);
}

function clueAt(places: Places, clues: ClueList, key: Group | number): Value {
  const present = presence(clues, key);
  if (!clues.hasValues) return places.run.boolean(present);
  if (present === FALSE) return blank(places, clues.element);
  const value = clues.at(clues.slotOf(key) as number);
  return present === TRUE ? value : choose(places.run, present, value, blank(places, clues.element));
}

function valueAt(places: Places, layer: List, id: number): Value {
  if (layer instanceof ClueList) return clueAt(places, layer, id);
  const { lattice, run } = places;
  const kind = lattice.kindOf(id);
  if (kind === undefined) return blank(places, layer.element);
  if (layer.length !== lattice.all[kind].length) {
    run.fail(`${places.name(id)} is one of the ${kind}, but this array is not a layer on ${kind}`);
  }
  return layer.holes || !layer.isRegular ? elementAt(run, layer, lattice.indexOf(id)) : layer.at(lattice.indexOf(id));
}

/** `layer[place]`, or the same for each place of an array. */
function read(places: Places, layer: List, index: Value): Value {
  if (!(index instanceof List)) return valueAt(places, layer, places.id(index));
  const isClues = layer instanceof ClueList;
  if (isClues && index instanceof Group && layer.slotOf(index) !== undefined) return clueAt(places, layer, index);
  const items = times(places.run, index.length, (slot) => read(places, layer, index.at(slot)));
  if (!isClues && items.length > 0 && index.shape.depth === 1 && layer.shape.depth === 1) {
    return new List(items, items.length, layer.shape, true, index.holes);
  }
  let element = isClues && !layer.hasValues ? Shape.BOOLEAN : layer.element;
  for (let depth = 1; depth < index.shape.depth; depth++) element = element.list;
  return makeList(places.run, items, items.length > 0 ? Shape.ANY : element, index.holes);
}

/** Whether a boolean layer is true at the place, or a clue layer has a clue there. */
export function holdsAt(places: Places, layer: Value, id: number): Term {
  if (layer instanceof ClueList) return presence(layer, id);
  return places.run.booleanTerm(valueAt(places, places.run.list(layer), id));
}

/** An integer layer's value at the place, or a clue's: 0 where there is none. */
export function numberAt(places: Places, layer: Value, id: number): Term {
  return places.run.integerTerm(valueAt(places, places.run.list(layer), id));
}

function until(places: Places, value: Value, layer: Value): List {
  const { run } = places;
  const list = run.listOf(places.shape, value);
  const present: Term[] = [];
  for (let slot = 0, clear = TRUE; slot < list.length; slot++) {
    const holds = holdsAt(places, layer, places.id(list.at(slot)));
    if (holds === FALSE && !list.holes) {
      present.push(clear);
      continue;
    }
    const stops = run.graph.and([list.presentAt(slot), holds]);
    clear = run.graph.and([clear, run.graph.not(stops)]);
    if (clear === FALSE) break;
    present.push(run.graph.and([clear, list.presentAt(slot)]));
  }
  return listWithHoles(
    run,
    times(run, present.length, (slot) => list.at(slot)),
    places.shape,
    present,
    !list.holes,
  );
}

function split(places: Places, list: Value, layer: Value): List {
  const runs: number[][] = [[]];
  for (const id of places.ids(list)) {
    const stops = holdsAt(places, layer, id);
    if (stops > TRUE) places.run.fail("'split' needs a layer that is a constant", "'until' takes any layer");
    if (stops === TRUE) runs.push([]);
    else runs[runs.length - 1].push(id);
  }
  const nameOf = (ids: number[]) => [...new Set([ids[0], ids[ids.length - 1]])].map((id) => places.name(id));
  const groups = runs.filter((ids) => ids.length > 0).map((ids) => places.group(ids, () => nameOf(ids).join(" to ")));
  return places.groups(groups);
}

function presentLayer(places: Places, clues: ClueList): List {
  const { lattice, run } = places;
  const kind = clues.ground ?? run.fail("clues on points make no layer", "ask for each with at?(place)");
  const flags = lattice.all[kind].map((id) => run.boolean(presence(clues, id)));
  return makeList(run, flags);
}

export function layerFunctions(places: Places): Library {
  const ofClues = (more: number, apply: (clues: ClueList, value: Value) => Value) =>
    plain(1 + more, (run, clues, value) =>
      clues instanceof ClueList ? apply(clues, value) : run.needs("a clue layer", clues),
    );
  const { run } = places;
  const opposite = (value: Value): Value =>
    value instanceof List
      ? makeList(run, value.items.map(opposite), value.element, value.holes)
      : run.boolean(run.graph.not(run.booleanTerm(value)));

  return {
    "[]": plain(2, (_, value, index) => {
      const list = run.list(value);
      const isByPlace = places.holdsPlaces(index) || (index instanceof List && index.length === 0);
      return isByPlace ? read(places, list, index) : elementAt(run, list, index);
    }),
    "!@": plain(1, (_, value) => opposite(value instanceof ClueList ? presentLayer(places, value) : value)),
    "at?": ofClues(1, (clues, at) => run.boolean(presence(clues, at instanceof Group ? at : places.id(at)))),
    places: ofClues(0, (clues) => {
      const keys = clues.sites.map(({ key }) => key);
      return makeList(run, keys, clues.keyShape, clues.holes);
    }),
    present: ofClues(0, (clues) => presentLayer(places, clues)),
    of: ofClues(1, (clues, cell) => {
      const slot = clues.slotOf(places.id(cell));
      if (slot !== undefined) return clues.keyAt(slot);
      return clues.keyShape.depth > 0 ? places.list([]) : places.value(NOWHERE);
    }),
    indexAt: ofClues(1, (clues, cell) => clues.slotOf(places.id(cell)) ?? -1),
    "told?": plain(1, (_, value) => !(value instanceof Untold)),
    until: plain(2, (_, list, layer) => until(places, list, layer)),
    split: plain(2, (_, list, layer) => split(places, list, layer)),
  };
}
