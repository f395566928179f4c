import { Lattice, NOWHERE } from "../../board/lattice.ts";
import { type Place, placeInWords, placeName, type Size } from "../../board/place.ts";
import { TRUE } from "../../model/graph.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { showConstant } from "../run/outputs.ts";
import { constantKey, makeList, withoutKnownHoles } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { Symbols } from "../values/symbols.ts";
import { List, Symbolic, shapeOf, type Value } from "../values/value.ts";
import { Group } from "./values.ts";

/** A board's places as values of the language. A place is a member of an enum, numbered as in the lattice. */
export class Places {
  readonly lattice: Lattice;
  private readonly sort = new Symbols([], "place");
  readonly shape = Shape.of(this.sort);
  private readonly values = new Map<number, Symbolic>();

  constructor(
    readonly run: Elaboration,
    size: Size,
  ) {
    this.lattice = new Lattice(size);
  }

  value(id: number): Symbolic {
    let value = this.values.get(id);
    if (!value) {
      value = new Symbolic(this.sort, this.run.graph.int(id));
      this.values.set(id, value);
    }
    return value;
  }

  list(ids: readonly number[]): List {
    this.run.spend(ids.length + 1);
    const values = ids.map((id) => this.value(id));
    return new List(values, values.length, this.shape.list);
  }

  group(ids: readonly number[], name: () => string): Group {
    this.run.spend(ids.length + 1);
    const values = ids.map((id) => this.value(id));
    return new Group(values, this.shape.list, name);
  }

  groups(groups: Group[]): List {
    return makeList(this.run, groups, this.shape.list);
  }

  /** Whether it is a place, or an array of them at any depth. */
  holdsPlaces(value: Value): boolean {
    return shapeOf(value).leaf === this.sort;
  }

  id(value: Value): number {
    const run: Elaboration = this.run;
    if (!(value instanceof Symbolic && value.sort === this.sort)) run.needs("a place", value);
    if (run.graph.isConstant(value.term)) return run.graph.min(value.term) as number;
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
    return placeName(this.lattice.placeOf(id));
  }

  /** A value as it reads in a label, where one that is not known is "?". The places that it names join `named`. */
  show(value: Value, named: Place[]): string {
    const { run, lattice } = this;
    if (value instanceof Group) {
      for (const id of this.ids(value)) named.push(lattice.placeOf(id));
      return value.name();
    }
    if (value instanceof List && value.element !== Shape.CHARACTER) {
      const shown = withoutKnownHoles(run, value).items.map((item) => this.show(item, named));
      return shown.join(this.holdsPlaces(value) ? ", " : " ");
    }
    if (constantKey(run, value) === undefined) return "?";
    if (!this.holdsPlaces(value)) return showConstant(run, value);
    if (this.id(value) === NOWHERE) return "nowhere";
    named.push(lattice.placeOf(this.id(value)));
    return placeInWords(named[named.length - 1], lattice);
  }
}
