import * as int from "../../base/integer.ts";
import type { Term } from "../../model/model.ts";
import { ceilDivide, floorDivide } from "../../model/ranges.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, type Target } from "../target.ts";
import { Adder, type Bits, chooseBits, constantBits } from "./bits.ts";
import { Domain } from "./domain.ts";
import { Quantity, type Workshop } from "./quantity.ts";

type Int = int.Int;

export class Constant extends Quantity {
  constructor(shop: Workshop, value: Int) {
    super(shop, Domain.range(value, value));
    this.unary = true;
  }

  protected override defineBits(): Bits {
    return constantBits(this.domain.min);
  }
}

/** One of two constants, by a condition. Counts are made of these, so it is kept small. */
export class Switch extends Quantity {
  constructor(
    shop: Workshop,
    private readonly target: Target,
    private readonly condition: Term,
    private readonly ifTrue: Int,
    ifFalse: Int,
  ) {
    const min = int.min(ifTrue, ifFalse);
    const max = int.max(ifTrue, ifFalse);
    super(shop, Domain.range(min, max, int.subtract(max, min)));
    this.unary = shop.limits.manyValues > 0;
  }

  override atLeast(limit: Int): Literal {
    if (limit <= this.domain.min) return ALWAYS;
    if (limit > this.domain.max) return -ALWAYS;
    const literal = this.target.literal(this.condition);
    return this.ifTrue === this.domain.max ? literal : -literal;
  }

  protected override defineBits(): Bits {
    const { min, max } = this.domain;
    return chooseBits(this.circuit, this.atLeast(max), constantBits(max), constantBits(min));
  }
}

export function affine(shop: Workshop, inner: Quantity, factor: Int, offset: Int): Quantity {
  if (inner instanceof Affine) {
    const shift = int.add(int.multiply(inner.offset, factor), offset);
    return affine(shop, inner.inner, int.multiply(inner.factor, factor), shift);
  }
  return factor === 1 && offset === 0 ? inner : new Affine(shop, inner, factor, offset);
}

/** `inner * factor + offset`, which has no literals of its own. The factor is not 0. */
export class Affine extends Quantity {
  constructor(
    shop: Workshop,
    readonly inner: Quantity,
    readonly factor: Int,
    readonly offset: Int,
  ) {
    super(shop, inner.domain.transformed(factor, offset, shop.exact));
    this.unary = inner.unary && (shop.exact || this.domain.size <= shop.limits.manyValues);
    this.ordered = inner.ordered;
  }

  override atLeast(limit: Int): Literal {
    return this.factor > 0 ? this.inner.atLeast(this.above(limit)) : this.inner.atMost(this.below(limit));
  }

  override equals(value: Int): Literal {
    return this.domain.has(value) ? this.inner.equals(this.below(value)) : -ALWAYS;
  }

  override differs(value: Int): Literal[] {
    return this.domain.has(value) ? this.inner.differs(this.below(value)) : [ALWAYS];
  }

  override requireAtLeast(limit: Int, guard: Literal): void {
    if (this.factor > 0) this.inner.requireAtLeast(this.above(limit), guard);
    else this.inner.requireAtMost(this.below(limit), guard);
  }

  override requireAtMost(limit: Int, guard: Literal): void {
    if (this.factor > 0) this.inner.requireAtMost(this.below(limit), guard);
    else this.inner.requireAtLeast(this.above(limit), guard);
  }

  override requireEqual(value: Int, guard: Literal): void {
    if (this.domain.has(value)) this.inner.requireEqual(this.below(value), guard);
    else this.circuit.clause([-guard]);
  }

  override requireDifferent(value: Int, guard: Literal): void {
    if (this.domain.has(value)) this.inner.requireDifferent(this.below(value), guard);
  }

  protected override sources(): Quantity[] {
    return [this.inner];
  }

  protected override defineBits(): Bits {
    const adder = new Adder(this.circuit);
    addQuantity(adder, this.inner, this.factor);
    adder.addConstant(this.offset);
    return adder.total(this.domain.min, this.domain.max);
  }

  /** The inner value that gives this one, rounded up or down. */
  private above(value: Int): Int {
    return ceilDivide(int.subtract(value, this.offset), this.factor);
  }

  private below(value: Int): Int {
    return floorDivide(int.subtract(value, this.offset), this.factor);
  }
}

export function addQuantity(adder: Adder, quantity: Quantity, factor: Int): void {
  const { min, max, size, span } = quantity.domain;
  if (size > 2) {
    adder.addBits(quantity.bits(), BigInt(factor));
    return;
  }
  adder.addConstant(int.multiply(min, factor));
  adder.addLiteral(quantity.atLeast(max), BigInt(int.multiply(span, factor)));
}

/** A quantity that the rules keep within tighter bounds than its definition does. */
export class Narrowed extends Quantity {
  constructor(
    shop: Workshop,
    private readonly inner: Quantity,
    private readonly min: Int,
    private readonly max: Int,
  ) {
    // With no value left, `enforce` finds the contradiction.
    super(shop, inner.domain.within(min, max) ?? Domain.range(min, min));
    this.unary = inner.unary;
    this.ordered = inner.ordered;
  }

  /** Everything else here relies on this having been called once. */
  enforce(): void {
    this.inner.requireAtLeast(this.min, ALWAYS);
    this.inner.requireAtMost(this.max, ALWAYS);
  }

  protected override sources(): Quantity[] {
    return [this.inner];
  }

  protected override defineAtLeast(value: Int): Literal {
    return this.inner.atLeast(value);
  }

  protected override defineEquals(value: Int): Literal {
    return this.inner.equals(value);
  }

  protected override defineBits(): Bits {
    return this.inner.bits();
  }
}
