// What a player can write down: spots, the options of each, and claims about them.
import { fileUnder } from "../../base/lists.ts";
import type { GenreLayer } from "../../board/genre.ts";
import type { Place } from "../../board/place.ts";
import { factValue, type Slot, slotsOf, valuesOfSlot } from "../../model/facts.ts";
import type { Graph } from "../../model/graph.ts";
import type { BoardSlot, Fact, Model, Scalar, Term } from "../../model/model.ts";
import { declaredNames } from "../../model/names.ts";
import { rawValue, showScalar, type Valuation } from "../../model/values.ts";

/** One value of one spot. A spot's options are numbered in a row. */
export type Option = number;
/** That an option is its spot's value, or that it is not. */
export type Claim = number;

export const holds = (option: Option): Claim => 2 * option + 1;
export const fails = (option: Option): Claim => 2 * option;
export const optionOf = (claim: Claim): Option => claim >> 1;
export const isValue = (claim: Claim): boolean => (claim & 1) === 1;
export const opposite = (claim: Claim): Claim => claim ^ 1;

interface SpotPlan {
  name: string;
  term: Term;
  /** A note is always at hand. An aid is a note that is pencilled in only when the steps would be long without it. */
  role: "answer" | "note" | "aid";
  /** The term's value for each option. */
  raws: number[];
  /** What it is to say that each option holds. */
  facts: Fact[];
  /** Whether one more option stands for all that is not listed: other values of a wide integer, or a hole. */
  hasRest?: boolean;
  place?: Place;
  layer?: GenreLayer;
}

/** A part of the answer, or a note. */
export interface Spot extends SpotPlan {
  index: number;
  first: Option;
  /** One past its last option. */
  end: Option;
}

export class Spots {
  readonly all: Spot[] = [];
  /** By option. */
  readonly owners: Spot[] = [];
  /** Where two spots show one term, the first. */
  readonly byTerm = new Map<Term, Spot>();
  private readonly byName = new Map<string, Pick<Spot, "facts" | "first">[]>();
  private declared: ReturnType<typeof declaredNames> | undefined;

  /** `solution` is asked for only if a slot has too many values to list. */
  constructor(
    private readonly model: Model,
    solution: () => Valuation,
  ) {
    const { graph, board, notes = [] } = model;
    for (const { layer, slots } of board?.layers ?? []) {
      for (const slot of slots) this.add(boardSpot(graph, layer, slot));
    }
    if (!board) for (const slot of slotsOf(model)) this.add(slotSpot(graph, slot, solution));
    for (const { name, value, term } of notes) {
      const facts = [
        { name, not: value },
        { name, is: value },
      ];
      const twin = this.byTerm.get(term);
      if (twin) this.name(name, { facts, first: twin.first });
      else if (!graph.isConstant(term)) this.add({ name, term, role: "note", raws: [0, 1], facts });
    }
  }

  /** Makes a note of an unknown that is not exposed, unless it has too many values. */
  addHidden(term: Term): void {
    const { graph } = this.model;
    this.declared ??= declaredNames(this.model);
    const { name = `unknown ${term}`, symbols } = this.declared.get(term) ?? {};
    const type = graph.isBool(term) ? "bool" : "int";
    const slot: Slot = {
      name,
      exists: graph.bool(true),
      output: symbols ? { type: "enum", term, symbols } : { type, term },
    };
    const values = valuesOfSlot(graph, slot);
    if (values) this.add({ ...listedSpot(slot, values), role: "note" });
  }

  factOf(claim: Claim): Fact {
    const option = optionOf(claim);
    const { facts, first } = this.owners[option];
    const fact = facts[option - first];
    if (isValue(claim)) return fact;
    return "is" in fact ? { name: fact.name, not: fact.is } : { name: fact.name, is: fact.not };
  }

  /** Undefined if no option is listed for it. */
  claimOf(fact: Fact): Claim | undefined {
    const value = String(factValue(fact));
    for (const { facts, first } of this.byName.get(fact.name) ?? []) {
      const at = facts.findIndex((listed) => "is" in listed && String(listed.is) === value);
      if (at >= 0) return "is" in fact ? holds(first + at) : fails(first + at);
    }
    return undefined;
  }

  isRest(option: Option): boolean {
    const { first, raws } = this.owners[option];
    return option === first + raws.length;
  }

  private add(plan: SpotPlan): void {
    const first = this.owners.length;
    const spot = { ...plan, index: this.all.length, first, end: first + plan.raws.length + (plan.hasRest ? 1 : 0) };
    this.all.push(spot);
    for (let option = first; option < spot.end; option++) this.owners.push(spot);
    if (!this.byTerm.has(spot.term) && !this.model.graph.isConstant(spot.term)) this.byTerm.set(spot.term, spot);
    this.name(spot.name, spot);
  }

  private name(name: string, options: Pick<Spot, "facts" | "first">): void {
    fileUnder(this.byName, name, options);
  }
}

function boardSpot(graph: Graph, layer: GenreLayer, { name, place, term }: BoardSlot): SpotPlan {
  const [least, most] = graph.range(term).map(Number);
  const raws = Array.from({ length: most - least + 1 }, (_, offset) => least + offset);
  const facts = raws.map((is) => ({ name, is }));
  return { name, term, role: layer.role === "answer" ? "answer" : "aid", raws, facts, place, layer };
}

function listedSpot({ name, output }: Slot, values: readonly Scalar[]): SpotPlan {
  const raws = values.map((value) => Number(rawValue(output, value)));
  return { name, term: output.term, role: "answer", raws, facts: values.map((is) => ({ name, is })) };
}

function slotSpot(graph: Graph, slot: Slot, solution: () => Valuation): SpotPlan {
  const { output, exists } = slot;
  const constant = graph.constantOf(output.term);
  const listed = constant === undefined ? valuesOfSlot(graph, slot) : [showScalar(output, constant)];
  const spot = listedSpot(slot, listed ?? [showScalar(output, solution()(output.term))]);
  if (exists === graph.bool(true)) return { ...spot, hasRest: !listed };
  const shown = graph.isBool(output.term) ? graph.toInt(output.term) : output.term;
  const hole = graph.subtract(graph.int(graph.min(shown)), graph.int(1));
  return { ...spot, term: graph.choose(exists, shown, hole), hasRest: true };
}
