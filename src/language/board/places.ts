import { Lattice, NOWHERE } from "../../board/lattice.ts";
import { type Place, placeInWords, placeName, type Size } from "../../board/place.ts";
import { TRUE } from "../../model/graph.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { showConstant } from "../run/outputs.ts";
import { constantKey, makeList, withoutKnownHoles } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { Symbols } from "../values/symbols.ts";
import { List, Symbolic, type Value } from "../values/value.ts";
import { Group, LazyList } from "./values.ts";

/** A board's places as values of the language. A place is a member of an enum, numbered as in the lattice. */
export class Places {
  readonly lattice: Lattice;
  private readonly sort = new Symbols([], "place");
  readonly shape = Shape.of(this.sort);
  private readonly values: (Symbolic | undefined)[];
  private readonly names: (string | undefined)[];

  constructor(
    readonly run: Elaboration,
    size: Size,
  ) {
    this.lattice = new Lattice(size);
    this.values = new Array(this.lattice.idCount);
    this.names = new Array(this.lattice.idCount);
  }

  value(id: number): Symbolic {
    this.values[id] ??= new Symbolic(this.sort, this.run.graph.int(id));
    return this.values[id];
  }

  list(ids: readonly number[]): List {
    return new List(this.valuesOf(ids), ids.length, this.shape.list);
  }

  lazyList(ids: readonly number[]): List {
    return new LazyList(ids.length, this.shape.list, () => this.valuesOf(ids));
  }

  group(ids: readonly number[], name: () => string): Group {
    return new Group(this.valuesOf(ids), this.shape.list, name);
  }

  groups(groups: Group[]): List {
    return makeList(this.run, groups, this.shape.list);
  }

  /** Whether it is a place, or an array of them at any depth. */
  holdsPlaces(value: Value): boolean {
    return value instanceof List ? value.shape.leaf === this.sort : this.isPlace(value);
  }

  id(value: Value): number {
    const run: Elaboration = this.run;
    if (!(value instanceof Symbolic && value.sort === this.sort)) run.needs("a place", value);
    const id = run.graph.constantOf(value.term);
    if (id !== undefined) return id as number;
    run.fail(`${run.subject} needs a place that is a constant`, "go through the choices with 'for' and 'when'");
  }

  /** Of an array whose elements are all certain. */
  ids(value: Value): number[] {
    const { run } = this;
    const list = withoutKnownHoles(run, run.listOf(this.shape, value));
    if (list.holes?.present.some((present) => present !== TRUE)) {
      run.fail(`${run.subject} needs places that are constants, but these depend on unknowns`);
    }
    run.spend(list.length);
    return list.items.map((item) => this.id(item));
  }

  name(id: number): string {
    this.names[id] ??= placeName(this.lattice.placeOf(id));
    return this.names[id];
  }

  /** A value as it reads in a label, where one that is not known is "?". The places that it names join `named`. */
  show(value: Value, named: Place[]): string {
    const { run, lattice } = this;
    if (typeof value === "number") return String(value);
    if (value instanceof Group) {
      for (const id of this.ids(value)) named.push(lattice.placeOf(id));
      return value.name();
    }
    if (value instanceof List && value.element !== Shape.CHARACTER) {
      const shown = withoutKnownHoles(run, value).items.map((item) => this.show(item, named));
      return shown.join(this.holdsPlaces(value) ? ", " : " ");
    }
    if (!this.isPlace(value)) return constantKey(run, value) === undefined ? "?" : showConstant(run, value);
    if (!run.graph.isConstant(value.term)) return "?";
    const id = this.id(value);
    if (id === NOWHERE) return "nowhere";
    named.push(lattice.placeOf(id));
    return lattice.kindOf(id) === "cells" ? this.name(id) : placeInWords(lattice.placeOf(id), lattice);
  }

  private isPlace(value: Value): value is Symbolic {
    return value instanceof Symbolic && value.sort === this.sort;
  }

  private valuesOf(ids: readonly number[]): Symbolic[] {
    this.run.spend(ids.length + 1);
    return ids.map((id) => this.value(id));
  }
}
