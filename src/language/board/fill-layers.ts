// Gives each layer its values: unknowns for answers and notes, and the puzzle's own for clues.
import { holdsGroups, liesOn, numberIn, type PlacedClue, placeClues, rangeOf } from "../../board/clues.ts";
import type { Field, GenreLayer } from "../../board/genre.ts";
import type { PlaceKind } from "../../board/lattice.ts";
import { placeName } from "../../board/place.ts";
import type { Clue, ClueValue } from "../../board/puzzle.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { BoardSlot, ModelBoard, OpenClue, Term } from "../../model/model.ts";
import { givenRule, makeRule, type Rule } from "../../model/rule.ts";
import { listWithHoles } from "../values/lists.ts";
import type { Shape } from "../values/shape.ts";
import type { Symbols } from "../values/symbols.ts";
import { List, type Sort, shapeOfSort, type Value } from "../values/value.ts";
import { holdsAt } from "./layers.ts";
import type { Places } from "./places.ts";
import { ClueList, type ClueSite, LazyList, Untold } from "./values.ts";

/** A clue with its values, each of which is null if it is left out. */
interface Filled extends ClueSite {
  values: (Value | null)[];
  /** For a list: whether each of its values is there. */
  used?: Term[];
}

const SLOT_COST = 4;

function kindOf({ on }: GenreLayer): PlaceKind | undefined {
  if (on === "points") return undefined;
  return holdsGroups(on) ? "cells" : (on as PlaceKind);
}

export class LayerFiller {
  readonly layers: ModelBoard["layers"] = [];
  readonly openClues: ModelBoard["openClues"] = {};
  /** Those that declarations make: givens, and the form of open lists. */
  readonly rules: Rule[] = [];

  constructor(
    private readonly places: Places,
    private readonly enums: ReadonlyMap<string, Symbols>,
  ) {}

  /** An answer or a note. */
  unknowns(layer: GenreLayer, isOutline: boolean): List {
    const { run, lattice } = this.places;
    const slots: BoardSlot[] = [];
    this.layers.push({ layer, slots });
    const shape = shapeOfSort(this.sortOf(layer.fields[0])).list;
    const make = () => this.makeUnknowns(layer, slots);
    const { length } = lattice.all[layer.on as PlaceKind];
    run.spend(SLOT_COST * length);
    return isOutline ? new LazyList(length, shape, make) : new List(make(), length, shape);
  }

  /** The values of the layer's name and of its fields' names. An open layer with no clues may have one anywhere. */
  clues(layer: GenreLayer, given: readonly Clue[] | undefined, isOpen: boolean, isBare: boolean): Map<string, Value> {
    const { lattice } = this.places;
    const placed = placeClues(layer, given ?? [], lattice);
    const stated = (clue: PlacedClue, at: number) => {
      const filled = this.stated(layer, clue, isOpen && given?.[at].value !== undefined);
      return isOpen && layer.on === "lines" ? { ...filled, present: this.places.run.graph.newBool() } : filled;
    };
    const clues = isOpen && !given ? this.anywhere(layer) : placed.map(stated);
    if (isOpen) this.openClues[layer.name] = clues.map((clue) => this.opened(clue));
    if (layer.gives !== undefined) for (const clue of placed) this.give(layer, clue);

    const named = new Map<string, Value>();
    if (isBare && layer.gives === undefined) named.set(layer.name, this.listOf(layer, clues));
    for (const [at, field] of layer.fields.entries()) {
      const having = clues.filter(({ values }) => values[at] !== null);
      named.set(field.name, this.listOf(layer, having, at));
    }
    return named;
  }

  private makeUnknowns(layer: GenreLayer, slots: BoardSlot[]): Value[] {
    const { places } = this;
    const { run, lattice } = places;
    const { graph } = run;
    const [field] = layer.fields;
    const fixed = (value: number) => (field.type === "bool" ? graph.bool(value === 1) : graph.int(value));
    const blocks = (layer.except ?? []).map((name) => run.scopes.constants.get(name) as Value);
    const terms = lattice.all[layer.on as PlaceKind].map((id) => {
      if (layer.rim !== undefined && lattice.isOnRim(id)) return fixed(layer.rim);
      const blocked = blocks.length === 0 ? FALSE : graph.or(blocks.map((block) => holdsAt(places, block, id)));
      const own = this.fieldAt(layer, id);
      if (blocked === TRUE || !own) return fixed(0);
      const term = graph.choose(blocked, fixed(0), this.unknown(own));
      const name = layer.role === "note" ? `${layer.name}(${places.name(id)})` : places.name(id);
      slots.push({ place: lattice.placeOf(id), name, term });
      return term;
    });
    const sort = this.sortOf(field);
    return terms.map((term) => run.valueOf(sort, term));
  }

  /** An answer's field as `within` leaves it at one place. Undefined outside the groups. */
  private fieldAt({ fields: [field], within }: GenreLayer, id: number): Field | undefined {
    if (within === undefined) return field;
    const groups = this.places.run.scopes.constants.get(within) as ClueList;
    const slot = groups.slotOf(id);
    if (slot === undefined) return undefined;
    const size = groups.sites[slot].ids.length;
    return field.type === "int" ? { ...field, max: Math.max(field.min, Math.min(field.max, size)) } : field;
  }

  private sortOf(field: Field): Sort {
    if (field.type !== "enum") return field.type === "bool" ? "boolean" : "integer";
    return [...this.enums.values()].find(({ list }) => list[0] === field.members[0]) as Symbols;
  }

  private unknown(field: Field): Term {
    const { graph } = this.places.run;
    return field.type === "bool" ? graph.newBool() : graph.newInt(...rangeOf(field));
  }

  private constant(field: Field, value: ClueValue): Term {
    const { graph } = this.places.run;
    const number = numberIn(field, value) as number;
    return field.type === "bool" ? graph.bool(number === 1) : graph.int(number);
  }

  private answerAt(layer: GenreLayer, id: number): Value {
    const { run, lattice } = this.places;
    return (run.scopes.constants.get(layer.gives as string) as List).at(lattice.indexOf(id));
  }

  private stated(layer: GenreLayer, clue: PlacedClue, isOpen: boolean): Filled {
    const { places } = this;
    const ids = clue.places.map((place) => places.lattice.idOf(place));
    const values = clue.values.map((value, at) => {
      const field = layer.fields[layer.list ? 0 : at];
      const sort = this.sortOf(field);
      if (value !== "?") return value === null ? null : places.run.valueOf(sort, this.constant(field, value));
      if (layer.gives !== undefined) return this.answerAt(layer, ids[0]);
      return isOpen ? places.run.valueOf(sort, this.unknown(field)) : new Untold(sort, this.unknown(field));
    });
    const key = holdsGroups(layer.on) ? places.group(ids, () => this.groupName(layer, ids)) : places.value(ids[0]);
    return { key, ids, present: TRUE, values };
  }

  private groupName({ name, on }: GenreLayer, ids: readonly number[]): string {
    const { places } = this;
    const noun = on === "regions" ? "region" : name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    if (on === "lines") return `the ${noun} from ${places.name(ids[0])} to ${places.name(ids[ids.length - 1])}`;
    return `the ${noun} at ${places.name(ids.reduce((a, b) => Math.min(a, b)))}`;
  }

  private anywhere(layer: GenreLayer): Filled[] {
    const { places } = this;
    const { run, lattice } = places;
    const kinds = holdsGroups(layer.on) ? [] : Object.values(lattice.all);
    // Nothing can be given on a block.
    const shown = this.layers.find((other) => other.layer.name === layer.gives)?.slots;
    const ids =
      shown?.map(({ place }) => lattice.idOf(place)) ??
      kinds.flat().filter((id) => liesOn(layer, lattice.placeOf(id), lattice));
    const fresh = (field: Field) => run.valueOf(this.sortOf(field), this.unknown(field));
    return ids.map((id) => {
      const site = { key: places.value(id), ids: [id], present: run.graph.newBool() };
      if (layer.list) return { ...site, ...this.openList(layer, id) };
      return { ...site, values: layer.gives === undefined ? layer.fields.map(fresh) : [this.answerAt(layer, id)] };
    });
  }

  /** A 0 ends the list. */
  private openList({ name, fields: [field], list = 1 }: GenreLayer, id: number): Pick<Filled, "values" | "used"> {
    const { run } = this.places;
    const { graph } = run;
    const [min, max] = rangeOf(field);
    const terms = Array.from({ length: list }, (_, at) => graph.newInt(at === 0 ? min : Math.min(min, 0), max));
    const filled = terms.map((term) => graph.not(graph.equal(term, graph.int(0))));
    const form = terms.slice(1).map((term, at) => {
      const follows = graph.and([filled[at], graph.lessOrEqual(graph.int(min), term)]);
      return graph.implies(filled[at + 1], follows);
    });
    const label = `the ${name} at ${this.places.name(id)} is a list`;
    this.rules.push(makeRule({ id: label, label, role: "background" }, form));
    return { values: terms.map((term) => run.valueOf(this.sortOf(field), term)), used: [TRUE, ...filled.slice(1)] };
  }

  private numberTerm(value: Value): Term {
    const { graph } = this.places.run;
    if (typeof value !== "object") return graph.int(Number(value));
    const term = value instanceof List ? FALSE : value.term;
    return graph.isBool(term) ? graph.toInt(term) : term;
  }

  private opened({ ids, present, values }: Filled): OpenClue {
    const places = ids.map((id) => this.places.lattice.placeOf(id));
    return {
      places,
      present,
      values: values.map((value) => (value === null || value instanceof Untold ? null : this.numberTerm(value))),
    };
  }

  private give(layer: GenreLayer, { places: [place], values: [value] }: PlacedClue): void {
    if (value === "?") return;
    const { run, lattice } = this.places;
    const number = numberIn(layer.fields[0], value) as number;
    const holds = run.graph.equal(this.numberTerm(this.answerAt(layer, lattice.idOf(place))), run.graph.int(number));
    this.rules.push(givenRule(placeName(place), number, [holds], [place]));
  }

  /** Of one field's values, or else of the clues' keys. */
  private listOf(layer: GenreLayer, clues: readonly Filled[], fieldAt?: number): ClueList {
    const { run, shape } = this.places;
    const keyShape = holdsGroups(layer.on) ? shape.list : shape;
    const present = clues.map((clue) => clue.present);
    const made = (items: Value[], element: Shape) =>
      new ClueList(clues, kindOf(layer), keyShape, fieldAt !== undefined, listWithHoles(run, items, element, present));
    if (fieldAt === undefined) {
      const keys = clues.map(({ key }) => key);
      return made(keys, keyShape);
    }
    const scalar = shapeOfSort(this.sortOf(layer.fields[fieldAt]));
    const items = clues.map(({ values, used = [] }) =>
      layer.list ? listWithHoles(run, values as Value[], scalar, used, true) : (values[fieldAt] as Value),
    );
    return made(items, layer.list ? scalar.list : scalar);
  }
}
