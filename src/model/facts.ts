import { PuzzleError } from "../base/errors.ts";
import * as Integer from "../base/integer.ts";
import { parsePlace, placeName } from "../board/place.ts";
import type { Graph } from "./graph.ts";
import type { Fact, Model, Output, Scalar, ScalarOutput, Term } from "./model.ts";
import { hasValue, rawValue } from "./values.ts";

/** One scalar place in a solution, such as `grid[2][0]`. Lists are numbered as they show, without their holes. */
export interface Slot {
  name: string;
  output: ScalarOutput;
  /** False in the solutions whose list is too short to have this place. */
  exists: Term;
}

/** Wider slots get no `not` facts: nobody wants to read them, and each costs a literal. */
const MOST_LISTED_VALUES = 256;

export function factValue(fact: Fact): Scalar {
  return "is" in fact ? fact.is : fact.not;
}

/** Equal for two facts exactly when they say the same. */
export const factKey = (fact: Fact) => `${fact.name}\n${"is" in fact ? "is" : "not"} ${factValue(fact)}`;

export function slotsOf(model: Model): Slot[] {
  return [...model.outputs].flatMap(([name, output]) => slotsIn(model.graph, output, name));
}

export function slotsIn(graph: Graph, output: Output, name: string): Slot[] {
  if (output.type !== "list") return [{ name, output, exists: graph.bool(true) }];
  const { items, present } = output;
  if (!present) return items.flatMap((item, index) => slotsIn(graph, item, `${name}[${index}]`));

  const merged = new Map<string, Slot>();
  let presentBefore = graph.int(0);
  for (const [index, item] of items.entries()) {
    const inner = slotsIn(graph, item, "");
    for (let shownAt = Number(graph.min(presentBefore)); shownAt <= graph.max(presentBefore); shownAt++) {
      const landsHere = graph.and([present[index], hasValue(graph, presentBefore, shownAt)]);
      if (graph.constantOf(landsHere) === false) continue;
      for (const slot of inner) {
        const path = `${name}[${shownAt}]${slot.name}`;
        const earlier = merged.get(path);
        const exists = graph.and([landsHere, slot.exists]);
        const term = earlier ? graph.choose(landsHere, slot.output.term, earlier.output.term) : slot.output.term;
        merged.set(path, {
          name: path,
          output: { ...slot.output, term },
          exists: earlier ? graph.or([earlier.exists, exists]) : exists,
        });
      }
    }
    presentBefore = graph.add(presentBefore, graph.toInt(present[index]));
  }
  return [...merged.values()];
}

/** True when the slot shows this value. */
export function slotIs(graph: Graph, slot: Slot, value: Scalar): Term {
  const raw = rawValue(slot.output, value);
  return raw === undefined ? graph.bool(false) : graph.and([slot.exists, hasValue(graph, slot.output.term, raw)]);
}

/** The values that the slot's declaration allows; undefined if they are too many to list. */
export function valuesOfSlot(graph: Graph, { output }: Slot): Scalar[] | undefined {
  if (output.type === "bool") return [true, false];
  const [least, most] = [graph.min(output.term), graph.max(output.term)];
  if ("symbols" in output) return output.symbols.filter((_, index) => index >= least && index <= most);
  const count = Integer.add(Integer.subtract(most, least), 1);
  if (count > MOST_LISTED_VALUES) return undefined;
  return Array.from({ length: Number(count) }, (_, offset) => Integer.add(least, offset));
}

/** Turns facts about a model's slots and notes into terms. */
export class FactTerms {
  private readonly slots: Map<string, Slot>;
  private readonly notes = new Map<string, Term>();

  constructor(
    private readonly model: Model,
    slots = slotsOf(model),
  ) {
    this.slots = new Map(slots.map((slot) => [slot.name, slot]));
    for (const { layer, slots: noted } of model.board?.layers ?? []) {
      if (layer.role !== "note") continue;
      for (const { name, term } of noted) {
        const number = model.graph.isBool(term) ? model.graph.toInt(term) : term;
        this.slots.set(name, { name, exists: model.graph.bool(true), output: { type: "int", term: number } });
      }
    }
    for (const { name, value, term } of model.notes ?? []) this.notes.set(`${name}\n${value}`, term);
  }

  termOf(fact: Fact): Term {
    const value = factValue(fact);
    const holds = this.notes.get(`${fact.name}\n${value}`) ?? this.slotTerm(fact.name, value);
    return "is" in fact ? holds : this.model.graph.not(holds);
  }

  private slotTerm(name: string, value: Scalar): Term {
    const { graph, board } = this.model;
    const place = board && !this.slots.has(name) ? parsePlace(name, board) : undefined;
    const slot = this.slots.get(place ? placeName(place) : name);
    if (!slot) {
      // A block, or the rim of a layer on inner sides, has one value in every solution.
      const fixed = place && board?.layers.find(({ layer }) => layer.role === "answer" && layer.on === `${place.on}s`);
      if (fixed) return graph.bool(value === (fixed.layer.rim ?? 0));
      const [example] = this.slots.keys();
      throw new PuzzleError(`"${name}" is not part of this puzzle's answer`, {
        fix: example && `use a name like ${example}`,
      });
    }
    if (rawValue(slot.output, value) === undefined) {
      const { output } = slot;
      const kinds = { bool: "true or false", int: "a whole number" };
      const wanted = "symbols" in output ? `one of ${output.symbols.join(", ")}` : kinds[output.type];
      throw new PuzzleError(`${name} cannot be ${JSON.stringify(String(value))}`, { fix: `give ${wanted}` });
    }
    return slotIs(graph, slot, value);
  }
}
