// The constraints on a board's lines and on what is joined to what, as functions of layers.
import type { PlaceKind } from "../../board/lattice.ts";
import { connected } from "../../model/globals/graphs.ts";
import { acyclic, joins, keepsApart, loop } from "../../model/globals/networks.ts";
import { type Edge, rectangleEdges } from "../../model/globals/spec.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { type Builtin, type Library, plain } from "../library/builtin.ts";
import { LIBRARY } from "../library/index.ts";
import { withoutKnownHoles } from "../values/lists.ts";
import type { List, Value } from "../values/value.ts";
import { holdsAt, numberAt } from "./layers.ts";
import type { Places } from "./places.ts";

/** Lines that may be drawn between places. */
interface Drawing {
  lines: Term[];
  ends: Edge[];
  /** The id of each node. */
  nodes: readonly number[];
}

/** A boolean or clue layer's term for each cell, in reading order. */
export function cellTerms(places: Places, layer: Value): Term[] {
  return places.lattice.all.cells.map((id) => holdsAt(places, layer, id));
}

/** On a board the name also means this. With other values than `isMeant` asks for, it means what it always does. */
export function onBoard(name: string, isMeant: (args: Value[]) => boolean, term: (args: Value[]) => Term): Library {
  const usual = LIBRARY.get(name) as Extract<Builtin, { apply: unknown }>;
  const apply: typeof usual.apply = (run, args) => {
    if (isMeant(args)) return run.boolean(term(args));
    return args.length === usual.most ? usual.apply(run, args) : run.needs("places, or a layer", args[args.length - 1]);
  };
  return { [name]: { least: Math.min(usual.least, 2), most: usual.most, apply } };
}

/** A layer on sides, as lines that cross them between cells or run along them between corners. */
function between(places: Places, layer: Value, kind: PlaceKind): Drawing {
  const { lattice } = places;
  const drawing: Drawing = { lines: [], ends: [], nodes: lattice.all[kind] };
  for (const side of lattice.all.sides) {
    const [a, b] = lattice.touching(side, kind);
    if (b === undefined) continue;
    drawing.lines.push(holdsAt(places, layer, side));
    drawing.ends.push([lattice.indexOf(a), lattice.indexOf(b)]);
  }
  return drawing;
}

/** `over` is the cells, the corners, or a pair of places for each line. */
function drawingOf(places: Places, layer: Value, over: Value): Drawing {
  const { run, lattice } = places;
  if (run.list(over).shape.depth === 1) {
    const kind = lattice.kindOf(places.ids(over)[0]);
    if (kind === "cells" || kind === "corners") return between(places, layer, kind);
    run.needs("cells, corners, or a pair of places for each line", over);
  }
  const itemsOf = (list: Value) => withoutKnownHoles(run, run.list(list)).items;
  const pairs = itemsOf(over).map((pair) => places.ids(pair));
  if (pairs.some(({ length }) => length !== 2)) run.needs("a pair of places for each line", over);
  const nodes = [...new Set(pairs.flat())];
  const indexes = new Map(nodes.map((id, node) => [id, node]));
  const lines = itemsOf(layer).map((line) => run.booleanTerm(line));
  return { lines, ends: pairs.map(([a, b]) => [indexes.get(a), indexes.get(b)] as Edge), nodes };
}

export function graphFunctions(places: Places): Library {
  const { run, lattice } = places;
  const { graph } = run;
  const named = ({ nodes }: Drawing) => ({
    names: nodes.map((id) => (lattice.kindOf(id) === "cells" ? places.name(id) : places.show(places.value(id), []))),
  });
  const cellNames = () => lattice.all.cells.map((id) => places.name(id));
  const overPlaces = ([, over]: Value[]) => places.holdsPlaces(over);
  const withLayer = (args: Value[]) => args.length === 2;

  function asLayer(cells: Value): Term[] {
    if (!places.holdsPlaces(cells)) return cellTerms(places, cells);
    const list = cells as List;
    const wanted = lattice.all.cells.map(() => FALSE);
    for (const [slot, item] of list.items.entries()) {
      if (lattice.kindOf(places.id(item)) !== "cells") run.needs("cells", cells);
      const at = lattice.indexOf(places.id(item));
      wanted[at] = graph.or([wanted[at], list.presentAt(slot)]);
    }
    return wanted;
  }

  /** A loop through one more node, to which just the two ends are joined. */
  function path([layer, from, to]: Value[]): Term {
    const drawing = between(places, layer, "cells");
    const isEnd = asLayer(to === undefined ? from : places.list([places.id(from), places.id(to)]));
    const cells = [...isEnd.keys()].filter((cell) => isEnd[cell] !== FALSE);
    const lines = [...drawing.lines, ...cells.map((cell) => isEnd[cell])];
    const ends = [...drawing.ends, ...cells.map((cell): Edge => [cell, isEnd.length])];
    return graph.and([graph.or(isEnd), loop(graph, lines, ends, { ...named(drawing), noun: "path" })]);
  }

  /** The rim is one more true cell, which comes first so that reasons start from it. */
  function reachesRim(layer: Value): Term {
    const isOuter = (id: number) => lattice.touching(id, "sides").some((side) => lattice.isOnRim(side));
    const inner = rectangleEdges(lattice).map(([a, b]): Edge => [a + 1, b + 1]);
    const outer = lattice.all.cells.flatMap((id, cell): Edge[] => (isOuter(id) ? [[0, cell + 1]] : []));
    return connected(graph, [TRUE, ...cellTerms(places, layer)], [...inner, ...outer], ["the rim", ...cellNames()]);
  }

  const ofDrawing =
    (make: typeof loop | typeof acyclic) =>
    ([layer, over]: Value[]) => {
      const drawing = drawingOf(places, layer, over);
      return make(graph, drawing.lines, drawing.ends, named(drawing));
    };

  return {
    ...onBoard(
      "connected?",
      ([layer]) => run.list(layer).shape.depth === 1 || places.holdsPlaces(layer),
      ([layer]) => connected(graph, cellTerms(places, layer), rectangleEdges(lattice), cellNames()),
    ),
    ...onBoard("loop?", overPlaces, ofDrawing(loop)),
    ...onBoard("acyclic?", overPlaces, ofDrawing(acyclic)),
    ...onBoard("joins?", withLayer, ([layer, wanted]) => {
      const drawing = between(places, layer, "cells");
      return joins(graph, drawing.lines, drawing.ends, asLayer(wanted), named(drawing));
    }),
    ...onBoard("keepsApart?", withLayer, ([layer, numbers]) => {
      const drawing = between(places, layer, "cells");
      const labels = drawing.nodes.map((id) => numberAt(places, numbers, id));
      return keepsApart(graph, drawing.lines, drawing.ends, labels, named(drawing));
    }),
    "reachesRim?": plain(1, (_, layer) => run.boolean(reachesRim(layer))),
    "path?": { least: 2, most: 3, apply: (_, args) => run.boolean(path(args)) },
  };
}
