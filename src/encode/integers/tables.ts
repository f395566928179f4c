import * as int from "../../base/integer.ts";
import { productRange, squareRange } from "../../model/ranges.ts";
import type { Literal } from "../../sat/solver.ts";
import { Adder, type Bits, bitAt, bitsWithin, constantBits } from "./bits.ts";
import { Domain } from "./domain.ts";
import { Quantity, type Workshop } from "./quantity.ts";
import { Variable } from "./variable.ts";

type Int = int.Int;

function addTo<Key>(groups: Map<Key, Literal[]>, key: Key, literal: Literal): void {
  const group = groups.get(key);
  if (group) group.push(literal);
  else groups.set(key, [literal]);
}

/** The constant whose case holds, given that exactly one does: a lookup in constants, or a function of one integer. */
export class ValueMap extends Quantity {
  private knownCases: readonly Literal[] | undefined = undefined;
  private casesByValue: Map<Int, Literal[]> | undefined = undefined;
  private result: Variable | undefined = undefined;

  constructor(
    shop: Workshop,
    private readonly makeCases: () => readonly Literal[],
    private readonly results: readonly Int[],
  ) {
    super(shop, Domain.of(results));
    this.unary = this.domain.size <= shop.limits.manyValues;
  }

  protected override defineAtLeast(value: Int): Literal {
    return this.unary ? this.variable().atLeast(value) : super.defineAtLeast(value);
  }

  protected override defineEquals(value: Int): Literal {
    const cases = this.groups().get(value) ?? [];
    return cases.length > 1 && this.unary ? this.variable().equals(value) : this.circuit.or(cases);
  }

  protected override defineBits(): Bits {
    const patterns = this.results.map((result) => constantBits(result));
    const column = (place: number) => patterns.map((pattern) => bitAt(pattern, place));
    return bitsWithin(this.domain.min, this.domain.max, (place) => this.circuit.select(this.cases(), column(place)));
  }

  private cases(): readonly Literal[] {
    this.knownCases ??= this.makeCases();
    return this.knownCases;
  }

  private groups(): Map<Int, Literal[]> {
    if (this.casesByValue) return this.casesByValue;
    const groups = new Map<Int, Literal[]>();
    for (const [at, literal] of this.cases().entries()) addTo(groups, this.results[at], literal);
    this.casesByValue = groups;
    return groups;
  }

  /** A variable of its own knows that its values exclude each other before the case is known. */
  private variable(): Variable {
    if (this.result) return this.result;
    const result = new Variable(this.shop, this.domain);
    result.expectListing();
    this.result = result;
    for (const value of this.domain.values()) {
      const cases = this.groups().get(value) ?? [];
      const chosen = result.equals(value);
      for (const literal of cases) this.circuit.clause([-literal, chosen]);
      this.circuit.clause([-chosen, ...cases]);
    }
    return result;
  }
}

export function mapValues(shop: Workshop, source: Quantity, map: (value: Int) => Int): ValueMap {
  const values = source.domain.values();
  const cases = () => {
    source.expectListing();
    return values.map((value) => source.equals(value));
  };
  return new ValueMap(shop, cases, values.map(map));
}

export function fitsTable(shop: Workshop, a: Quantity, b: Quantity): boolean {
  return a.unary && b.unary && a.domain.size * b.domain.size <= shop.limits.pairs;
}

/** A function of two small integers, written out pair by pair. */
export class Table extends Quantity {
  private result: Variable | undefined = undefined;

  constructor(
    shop: Workshop,
    private readonly a: Quantity,
    private readonly b: Quantity,
    private readonly operator: (a: Int, b: Int) => Int,
  ) {
    super(shop, Domain.of(a.domain.values().flatMap((x) => b.domain.values().map((y) => operator(x, y)))));
    this.unary = true;
  }

  protected override defineAtLeast(value: Int): Literal {
    return this.variable().atLeast(value);
  }

  protected override defineEquals(value: Int): Literal {
    return this.variable().equals(value);
  }

  protected override defineBits(): Bits {
    return this.bitsByValue();
  }

  private variable(): Variable {
    if (this.result) return this.result;
    const { a, b, circuit } = this;
    const result = new Variable(this.shop, this.domain, true);
    this.result = result;
    for (const quantity of [a, b, result]) quantity.expectListing();
    const supportsInA = new Map<Int, Literal[]>();
    const supportsInB = new Map<Int, Literal[]>();
    for (const x of a.domain.values()) {
      for (const y of b.domain.values()) {
        const value = this.operator(x, y);
        circuit.clause([-a.equals(x), -b.equals(y), result.equals(value)]);
        addTo(supportsInA, value, a.equals(x));
        addTo(supportsInB, value, b.equals(y));
      }
    }
    for (const [value, supports] of [...supportsInA, ...supportsInB]) {
      circuit.clause([-result.equals(value), ...new Set(supports)]);
    }
    return result;
  }
}

/** Compared through a table if it is small, and multiplied out in binary otherwise. */
export class Product extends Quantity {
  private readonly table: Quantity | undefined;

  constructor(
    shop: Workshop,
    private readonly a: Quantity,
    private readonly b: Quantity,
  ) {
    const table = productTable(shop, a, b);
    const rangeOf = ({ domain }: Quantity) => [domain.min, domain.max] as const;
    const [min, max] = a === b ? squareRange(rangeOf(a)) : productRange(rangeOf(a), rangeOf(b));
    super(shop, table?.domain ?? Domain.range(min, max));
    this.table = table;
    this.unary = table?.unary ?? false;
  }

  protected override defineAtLeast(value: Int): Literal {
    return this.table?.atLeast(value) ?? super.defineAtLeast(value);
  }

  protected override defineEquals(value: Int): Literal {
    return this.table?.equals(value) ?? super.defineEquals(value);
  }

  protected override defineBits(): Bits {
    const adder = new Adder(this.circuit);
    adder.addProduct(this.a.bits(), this.b.bits());
    return adder.total(this.domain.min, this.domain.max);
  }
}

function productTable(shop: Workshop, a: Quantity, b: Quantity): Quantity | undefined {
  if (a !== b) return fitsTable(shop, a, b) ? new Table(shop, a, b, int.multiply) : undefined;
  return a.unary && a.domain.size <= shop.limits.fewValues ? mapValues(shop, a, (x) => int.multiply(x, x)) : undefined;
}
