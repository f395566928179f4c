import { Graph } from "./graph.ts";
import type { Model } from "./model.ts";
import type { PackedGraph } from "./store.ts";

/** A model as data that crosses threads by structured cloning. It is not a stored format. */
export interface PackedModel extends Omit<Model, "graph"> {
  graph: PackedGraph;
}

export function packModel(model: Model): PackedModel {
  return { ...model, graph: model.graph.pack() };
}

/** Every term keeps its handle. */
export function unpackModel(packed: PackedModel): Model {
  return { ...packed, graph: new Graph(packed.graph) };
}
