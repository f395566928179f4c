import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { isAllDifferent } from "../../reason/hints/find-counts.ts";
import type { BoardModel } from "./rules.ts";

function distinctIn(graph: Graph, term: Term): (readonly Term[])[] {
  if (isAllDifferent(graph, term)) return [graph.operands(term)];
  if (graph.op(term) === Op.And) return graph.operands(term).flatMap((part) => distinctIn(graph, part));
  const denied = graph.op(term) === Op.Not ? graph.operand(term, 0) : undefined;
  return denied !== undefined && graph.op(denied) === Op.Equal ? [graph.operands(denied)] : [];
}

/** The groups of places whose values a rule says outright must differ, by their names. */
export function housesOf({ graph, rules, board }: BoardModel): string[][] {
  const slots = board.layers.flatMap(({ layer, slots }) => (layer.role === "answer" ? slots : []));
  const names = new Map(slots.map(({ term, name }) => [term, name]));
  return rules
    .flatMap(({ terms }) => terms.flatMap((term) => distinctIn(graph, term)))
    .map((terms) => terms.flatMap((term) => names.get(term) ?? []))
    .filter((house) => house.length > 1);
}
