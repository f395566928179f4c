// The values that only a board has.
import type { PlaceKind } from "../../board/lattice.ts";
import type { Term } from "../../model/model.ts";
import type { Shape } from "../values/shape.ts";
import { List, Symbolic, type Value } from "../values/value.ts";

/** Cells that a player has a name for, such as "row 3". */
export class Group extends List {
  constructor(
    cells: Value[],
    shape: Shape,
    /** Asked for only by a label. */
    readonly name: () => string,
  ) {
    super(cells, cells.length, shape);
  }
}

/** A list whose elements are made only if they are read. A genre uses few of the lists that a board offers it. */
export class LazyList extends List {
  constructor(
    length: number,
    shape: Shape,
    private readonly make: () => Value[],
  ) {
    super(undefined, length, shape);
  }

  protected override build(): Value[] {
    return this.make();
  }
}

/** The value of a "?" clue. */
export class Untold extends Symbolic {}

/** Where one clue is. */
export interface ClueSite {
  /** Its place, or its group. */
  key: Value;
  ids: readonly number[];
  present: Term;
}

/** The clues of a layer, or one field of them. Its elements are their values or, if they have none, their keys. */
export class ClueList extends List {
  private slots: Map<Value | number, number> | undefined;

  constructor(
    readonly sites: readonly ClueSite[],
    /** The kind of place that its clues are on or cover, if they are all of one. */
    readonly ground: PlaceKind | undefined,
    readonly keyShape: Shape,
    readonly hasValues: boolean,
    elements: List,
  ) {
    super([...elements.items], elements.length, elements.shape, elements.isRegular, elements.holes);
  }

  override keyAt(slot: number): Value {
    return this.sites[slot].key;
  }

  /** Of the clue that is this group, or the first that covers the place with this id. */
  slotOf(key: Group | number): number | undefined {
    if (!this.slots) {
      this.slots = new Map();
      for (let slot = this.sites.length - 1; slot >= 0; slot--) {
        const { key: group, ids } = this.sites[slot];
        if (group instanceof Group) this.slots.set(group, slot);
        for (let at = 0; at < ids.length; at++) this.slots.set(ids[at], slot);
      }
    }
    return this.slots.get(key);
  }
}
