import type { Symbols } from "./symbols.ts";

/** A value's kind and how deeply it is nested. Each shape exists once, so shapes compare by identity. */
export class Shape {
  private outer?: Shape;

  private constructor(
    /** What the innermost elements are. It is undefined inside `[]`, which fits any array at least as deep. */
    readonly leaf: "boolean" | "integer" | "character" | Symbols | undefined,
    readonly depth = 0,
    readonly element?: Shape,
  ) {}

  static readonly ANY = new Shape(undefined);
  static readonly BOOLEAN = new Shape("boolean");
  static readonly INTEGER = new Shape("integer");
  static readonly CHARACTER = new Shape("character");
  private static readonly enums = new WeakMap<Symbols, Shape>();

  static of(symbols: Symbols): Shape {
    if (symbols.name === undefined) return Shape.CHARACTER;
    const known = Shape.enums.get(symbols);
    if (known) return known;
    const shape = new Shape(symbols);
    Shape.enums.set(symbols, shape);
    return shape;
  }

  /** The shape of an array of these. */
  get list(): Shape {
    this.outer ??= new Shape(this.leaf, this.depth + 1, this);
    return this.outer;
  }

  /** The shape that both fit; undefined if they disagree. */
  join(other: Shape): Shape | undefined {
    if (this === other) return this;
    if (this.leaf === undefined && this.depth <= other.depth) return other;
    return other.leaf === undefined && other.depth <= this.depth ? this : undefined;
  }

  /** As part of a sentence: "an array of integers". */
  get description(): string {
    const { leaf, depth } = this;
    const noun = typeof leaf === "object" ? `${leaf.name} value` : (leaf ?? "value");
    if (depth === 0) return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
    const arrays = depth > 4 ? `an array, ${depth} deep,` : `an array${" of arrays".repeat(depth - 1)}`;
    return leaf === undefined ? arrays : `${arrays} of ${noun}s`;
  }
}
