import * as int from "../../base/integer.ts";
import { absRange } from "../../model/ranges.ts";
import type { Literal } from "../../sat/solver.ts";
import { NEVER } from "../target.ts";
import { Adder, type Bits, bitAt, bitsAtLeast, bitsWithin, chooseBits } from "./bits.ts";
import { Domain } from "./domain.ts";
import { Quantity, type Workshop } from "./quantity.ts";

type Int = int.Int;

/** A quantity that takes the value of one of its options, so that comparisons can be pushed into them. */
abstract class Selection extends Quantity {
  private pushes = 0;

  constructor(
    shop: Workshop,
    protected readonly options: readonly Quantity[],
    domain = unionOf(shop, options),
  ) {
    super(shop, domain);
    const { manyValues, clauses } = shop.limits;
    const affordable = domain.size <= manyValues && domain.size * options.length * 2 <= clauses;
    this.unary = affordable && options.every((option) => option.unary);
  }

  protected override sources(): readonly Quantity[] {
    return this.options;
  }

  protected override defineAtLeast(value: Int): Literal {
    return this.mayPush() ? this.pushAtLeast(value) : super.defineAtLeast(value);
  }

  protected override defineEquals(value: Int): Literal {
    return this.mayPush() ? this.pushEquals(value) : super.defineEquals(value);
  }

  protected abstract pushAtLeast(value: Int): Literal;
  protected abstract pushEquals(value: Int): Literal;

  /** In a chain of wide choices, each comparison could become two in the link before. */
  private mayPush(): boolean {
    const { sumValues, pushes } = this.shop.limits;
    return this.listed || (this.unary && this.domain.size <= sumValues) || this.pushes++ < pushes;
  }
}

function unionOf(shop: Workshop, options: readonly Quantity[]): Domain {
  return Domain.union(
    options.map((option) => option.domain),
    shop.exact,
  );
}

export class Choice extends Selection {
  constructor(
    shop: Workshop,
    private readonly condition: () => Literal,
    then: Quantity,
    otherwise: Quantity,
  ) {
    super(shop, [then, otherwise]);
  }

  protected override pushAtLeast(value: Int): Literal {
    return this.circuit.choose(this.condition(), this.options[0].atLeast(value), this.options[1].atLeast(value));
  }

  protected override pushEquals(value: Int): Literal {
    return this.circuit.choose(this.condition(), this.options[0].equals(value), this.options[1].equals(value));
  }

  protected override defineBits(): Bits {
    return chooseBits(this.circuit, this.condition(), this.options[0].bits(), this.options[1].bits());
  }
}

/** The option whose case holds. Exactly one does. */
export class Element extends Selection {
  private knownCases: readonly Literal[] | undefined = undefined;

  constructor(
    shop: Workshop,
    private readonly makeCases: () => readonly Literal[],
    options: readonly Quantity[],
  ) {
    super(shop, options);
  }

  protected override pushAtLeast(value: Int): Literal {
    return this.select((option) => option.atLeast(value));
  }

  protected override pushEquals(value: Int): Literal {
    return this.select((option) => option.equals(value));
  }

  protected override defineBits(): Bits {
    return bitsWithin(this.domain.min, this.domain.max, (place) => this.select((item) => bitAt(item.bits(), place)));
  }

  private select(literalOf: (option: Quantity) => Literal): Literal {
    this.knownCases ??= this.makeCases();
    return this.circuit.select(this.knownCases, this.options.map(literalOf));
  }
}

export class Extreme extends Selection {
  constructor(
    shop: Workshop,
    private readonly greatest: boolean,
    options: readonly Quantity[],
  ) {
    const pick = greatest ? int.max : int.min;
    const min = options.map((option) => option.domain.min).reduce(pick);
    const max = options.map((option) => option.domain.max).reduce(pick);
    super(shop, options, unionOf(shop, options).within(min, max));
    this.ordered = true;
  }

  protected override pushAtLeast(value: Int): Literal {
    const literals = this.options.map((option) => option.atLeast(value));
    return this.greatest ? this.circuit.or(literals) : this.circuit.and(literals);
  }

  protected override pushEquals(value: Int): Literal {
    return this.equalsByOrder(value);
  }

  protected override defineBits(): Bits {
    const { circuit } = this;
    const queue = this.options.map((option) => option.bits());
    for (let at = 0; at + 1 < queue.length; at += 2) {
      const firstIsGreater = bitsAtLeast(circuit, queue[at], queue[at + 1]);
      queue.push(chooseBits(circuit, this.greatest ? firstIsGreater : -firstIsGreater, queue[at], queue[at + 1]));
    }
    return queue[queue.length - 1];
  }
}

export class Magnitude extends Selection {
  constructor(shop: Workshop, signed: Quantity) {
    const { domain } = signed;
    const mirrored = Domain.union([domain, domain.transformed(-1, 0, shop.exact)], shop.exact);
    super(shop, [signed], mirrored.within(...absRange([domain.min, domain.max])));
    this.ordered = signed.ordered;
  }

  protected override pushAtLeast(value: Int): Literal {
    return this.circuit.either(this.options[0].atLeast(value), this.options[0].atMost(int.negate(value)));
  }

  protected override pushEquals(value: Int): Literal {
    return this.circuit.either(this.options[0].equals(value), this.options[0].equals(int.negate(value)));
  }

  protected override defineBits(): Bits {
    const bits = this.options[0].bits();
    const sign = bits[bits.length - 1];
    const adder = new Adder(this.circuit);
    adder.addBits([...bits.slice(0, -1).map((bit) => this.circuit.xor(bit, sign)), NEVER], 1n);
    adder.addLiteral(sign, 1n);
    return adder.total(this.domain.min, this.domain.max);
  }
}
