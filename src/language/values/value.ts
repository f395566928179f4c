import type { Int } from "../../base/integer.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Site } from "../syntax/source.ts";
import { Shape } from "./shape.ts";
import type { Symbols } from "./symbols.ts";

/**
 * What a name can hold. A constant boolean, integer or character (a string of one) is the JavaScript value itself, so
 * computing with constants never touches the graph.
 */
export type Value = boolean | Int | string | Symbolic | List;

export type Sort = "boolean" | "integer" | Symbols;

/** A scalar that depends on unknowns, or any value of an enum. */
export class Symbolic {
  constructor(
    readonly sort: Sort,
    readonly term: Term,
  ) {}
}

export interface Holes {
  /** Whether each slot is present. */
  present: readonly Term[];
  /** True if no hole can come before an element. */
  trailing?: boolean;
}

/** An immutable array. Its slots are fixed, though some may be holes. */
export class List {
  /** `push` lengthens this in place while nobody else holds it, so that building an array takes linear time. */
  private store: Value[] | undefined;
  private isStoreShared = false;

  constructor(
    store: Value[] | undefined,
    readonly length: number,
    readonly shape: Shape,
    /** Whether all its rows have the same slots, at every level. */
    readonly isRegular = true,
    private readonly knownHoles?: Holes,
  ) {
    this.store = store;
  }

  /** Undefined if it cannot have holes. */
  get holes(): Holes | undefined {
    return this.knownHoles;
  }

  get element(): Shape {
    return this.shape.element ?? Shape.ANY;
  }

  get items(): readonly Value[] {
    if (this.store?.length !== this.length) this.store = this.store?.slice(0, this.length) ?? this.build();
    this.isStoreShared = true;
    return this.store;
  }

  at(slot: number): Value {
    return (this.store ?? this.items)[slot];
  }

  /** What a loop's second name is bound to. */
  keyAt(slot: number): Value {
    return slot;
  }

  presentAt(slot: number): Term {
    return slot < this.length ? (this.holes?.present[slot] ?? TRUE) : FALSE;
  }

  /** The same slots, with these holes in place of its own. */
  withHoles(holes: Holes): List {
    const list = new List(this.items as Value[], this.length, this.shape, this.isRegular, holes);
    list.isStoreShared = true;
    return list;
  }

  get canGrowInPlace(): boolean {
    return !this.isStoreShared && this.store?.length === this.length;
  }

  /** The slots of a new list that has one more. */
  storeWith(value: Value): Value[] {
    const store = this.store && this.canGrowInPlace ? this.store : this.items.slice();
    store.push(value);
    return store;
  }

  /** Makes the slots of a list that was created without them. */
  protected build(): Value[] {
    return [];
  }
}

/** A constant string. A word list is many of these, and their letters are never stored apart. */
export class Text extends List {
  constructor(
    readonly text: string,
    /** Where it came from: a literal, whose errors can be pointed at, or a file of lines. */
    readonly origin?: Site | "lines",
  ) {
    super(undefined, /[\ud800-\udbff]/.test(text) ? [...text].length : text.length, Shape.CHARACTER.list);
  }

  override at(slot: number): Value {
    return this.length === this.text.length ? this.text[slot] : super.at(slot);
  }

  protected override build(): Value[] {
    return [...this.text];
  }
}

export function isInteger(value: Value): value is Int {
  return typeof value === "number" || typeof value === "bigint";
}

export function shapeOf(value: Value): Shape {
  if (typeof value === "boolean") return Shape.BOOLEAN;
  if (typeof value === "string") return Shape.CHARACTER;
  if (typeof value !== "object") return Shape.INTEGER;
  return value instanceof List ? value.shape : shapeOfSort(value.sort);
}

export function shapeOfSort(sort: Sort): Shape {
  if (sort === "boolean") return Shape.BOOLEAN;
  return sort === "integer" ? Shape.INTEGER : Shape.of(sort);
}

export function describe(value: Value): string {
  return value instanceof Text ? "a string" : shapeOf(value).description;
}

/** Whether two values of one shape have the same slots at every level, and neither is ragged. */
export function haveSameSlots(a: Value, b: Value): boolean {
  if (!(a instanceof List && b instanceof List)) return true;
  if (a.length !== b.length || !a.isRegular || !b.isRegular) return false;
  return a.length === 0 || a.shape.depth === 1 || haveSameSlots(a.at(0), b.at(0));
}
