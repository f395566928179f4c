import * as int from "../../base/integer.ts";
import type { Literal } from "../../sat/solver.ts";
import { atMostOne } from "../at-most-one.ts";
import { ALWAYS, NEVER } from "../target.ts";
import { type Bits, bitsAtLeast, bitsWithin, constantBits, requireBitsEqual, valueOfBits } from "./bits.ts";
import type { Domain } from "./domain.ts";
import { Quantity, type Workshop } from "./quantity.ts";

/** An integer that is free within its domain. It takes on each encoding that is asked of it, and ties them together. */
export class Variable extends Quantity {
  /** `x = v` for each value. */
  private direct: Literal[] | undefined = undefined;
  /** `x >= v` for each value, and `NEVER` after the last. */
  private ladder: Literal[] | undefined = undefined;
  private freeBits: Bits | undefined = undefined;

  constructor(shop: Workshop, domain: Domain, unary = domain.size <= shop.limits.manyValues) {
    super(shop, domain);
    this.unary = unary;
  }

  /**
   * Its value in a solution. That is read from its oldest form, since the solution may be older than the others.
   * If nothing had been asked of it, any value will do.
   */
  read(holds: (literal: Literal) => boolean): int.Int {
    const { direct, ladder, domain, freeBits } = this;
    if (freeBits) {
      const value = int.fromBigInt(valueOfBits(freeBits, holds));
      return domain.has(value) ? value : domain.min;
    }
    if (direct) return domain.at(Math.max(direct.findIndex(holds), 0));
    if (ladder) return domain.at(ladder.findIndex((literal) => !holds(literal)) - 1);
    return domain.has(0) ? 0 : domain.min;
  }

  override showsAsBits(): boolean {
    return !this.hasUnaryForm() && (this.freeBits !== undefined || super.showsAsBits());
  }

  protected override defineAtLeast(value: int.Int): Literal {
    return this.inBestForm(() =>
      this.takesUnaryForm() ? this.makeLadder()[this.domain.rank(value)] : super.defineAtLeast(value),
    );
  }

  protected override defineEquals(value: int.Int): Literal {
    return this.inBestForm(() => {
      if (!this.takesUnaryForm()) return super.defineEquals(value);
      if (!this.hasUnaryForm()) this.makeDirect();
      return this.unaryEquals(this.domain.rank(value));
    });
  }

  protected override defineBits(): Bits {
    if (this.hasUnaryForm() || (this.unary && this.domain.size < Number(this.domain.span) + 1)) {
      this.listed = true;
      return this.bitsByValue();
    }
    const { circuit } = this;
    const { min, max } = this.domain;
    const bits = bitsWithin(min, max, () => circuit.newVariable());
    circuit.clause([bitsAtLeast(circuit, bits, constantBits(min))]);
    circuit.clause([bitsAtLeast(circuit, constantBits(max), bits)]);
    this.freeBits = bits;
    return bits;
  }

  /** A middling variable waits to see whether any constraint lists its values. */
  private inBestForm(definition: () => Literal): Literal {
    const undecided = this.unary && !this.freeBits && !this.takesUnaryForm();
    return undecided ? this.circuit.defineLater(definition) : definition();
  }

  private hasUnaryForm(): boolean {
    return this.direct !== undefined || this.ladder !== undefined;
  }

  private takesUnaryForm(): boolean {
    if (this.hasUnaryForm()) return true;
    return this.unary && (this.listed || (!this.freeBits && this.domain.size <= this.shop.limits.fewValues));
  }

  private unaryEquals(rank: number): Literal {
    if (this.direct) return this.direct[rank];
    const ladder = this.makeLadder();
    return this.circuit.both(ladder[rank], -ladder[rank + 1]);
  }

  private makeDirect(): void {
    const direct = Array.from({ length: this.domain.size }, () => this.circuit.newVariable());
    this.direct = direct;
    this.circuit.clause(direct);
    atMostOne(this.circuit, direct);
    this.tieToFreeBits();
  }

  private makeLadder(): Literal[] {
    if (this.ladder) return this.ladder;
    const { circuit, direct } = this;
    const { size } = this.domain;
    const ladder = [ALWAYS];
    for (let rank = 1; rank < size; rank++) {
      if (direct && rank === 1) ladder.push(-direct[0]);
      else ladder.push(direct && rank === size - 1 ? direct[rank] : circuit.newVariable());
      circuit.clause([-ladder[rank], ladder[rank - 1]]);
    }
    ladder.push(NEVER);
    this.ladder = ladder;
    for (let rank = 1; direct && rank < size - 1; rank++) {
      circuit.clause([-direct[rank], ladder[rank]]);
      circuit.clause([-direct[rank], -ladder[rank + 1]]);
      circuit.clause([direct[rank], -ladder[rank], ladder[rank + 1]]);
    }
    if (!direct) this.tieToFreeBits();
    return ladder;
  }

  /** Literals made from the bits may be on record already, so this goes to the unary form itself. */
  private tieToFreeBits(): void {
    const { circuit, freeBits, domain } = this;
    for (let rank = 0; freeBits && rank < domain.size; rank++) {
      const pattern = constantBits(domain.at(rank), freeBits.length);
      const chosen = this.unaryEquals(rank);
      requireBitsEqual(circuit, freeBits, pattern, chosen);
      circuit.clause([chosen, ...freeBits.map((bit, place) => -bit * pattern[place])]);
    }
  }
}
