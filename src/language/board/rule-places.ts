import type { Place } from "../../board/place.ts";
import type { Graph } from "../../model/graph.ts";
import type { ModelBoard, Rule, Term } from "../../model/model.ts";

/** A rule that reads more than this speaks of the whole board, and so of no place. */
const MOST_PLACES = 64;
const MOST_TERMS = MOST_PLACES * 16;

/** Gives each rule whose label names no place the places of the slots that it reads. */
export function withPlaces(graph: Graph, layers: ModelBoard["layers"], rules: Rule[]): Rule[] {
  let slots: Map<Term, Place> | undefined;
  return rules.map((rule) => {
    if (rule.places.length > 0) return rule;
    slots ??= new Map(layers.flatMap((layer) => layer.slots.map(({ term, place }) => [term, place])));
    return { ...rule, places: placesRead(graph, slots, rule.terms) };
  });
}

function placesRead(graph: Graph, slots: ReadonlyMap<Term, Place>, roots: readonly Term[]): Place[] {
  const places: Place[] = [];
  const terms = new Set(roots);
  for (const term of terms) {
    if (graph.isConstant(term)) continue;
    const place = slots.get(term);
    if (place) places.push(place);
    else for (const operand of graph.operands(term)) terms.add(operand);
    if (places.length > MOST_PLACES || terms.size > MOST_TERMS) return [];
  }
  return places;
}
