import * as int from "../../base/integer.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER } from "../target.ts";
import type { Bits } from "./bits.ts";
import { Quantity, type Workshop } from "./quantity.ts";

type Int = int.Int;

/**
 * The sum of two unary quantities. A balanced tree of these is a totalizer, a chain of them is a decision diagram,
 * and one alone states `x - y <= k` on the order literals of x and y.
 */
export class Pair extends Quantity {
  /** The one with fewer values, which the clauses go through. */
  readonly short: Quantity;
  readonly long: Quantity;

  constructor(shop: Workshop, a: Quantity, b: Quantity) {
    super(shop, a.domain.plus(b.domain, shop.exact));
    [this.short, this.long] = a.domain.size <= b.domain.size ? [a, b] : [b, a];
    this.unary = true;
    this.ordered = true;
  }

  override requireAtLeast(limit: Int, guard: Literal): void {
    if (this.isKnown(limit)) super.requireAtLeast(limit, guard);
    else this.implyAtLeast(limit, guard);
  }

  override requireAtMost(limit: Int, guard: Literal): void {
    if (this.isKnown(int.add(limit, 1))) super.requireAtMost(limit, guard);
    else this.implyAtMost(limit, guard);
  }

  override requireEqual(value: Int, guard: Literal): void {
    if (this.goesByValue()) this.implyEqual(value, guard);
    else {
      this.requireAtLeast(value, guard);
      this.requireAtMost(value, guard);
    }
  }

  override requireDifferent(value: Int, guard: Literal): void {
    if (this.goesByValue()) this.implyDifferent(value, guard);
    else super.requireDifferent(value, guard);
  }

  protected override defineAtLeast(value: Int): Literal {
    const { circuit, short, long } = this;
    this.listParts();
    if (short.domain.size === 2) {
      const withHigh = long.atLeast(int.subtract(value, short.domain.max));
      const withLow = long.atLeast(int.subtract(value, short.domain.min));
      if (withHigh === withLow) return withLow;
      if (withHigh === ALWAYS) return this.inLadder(value, circuit.either(short.atLeast(short.domain.max), withLow));
      if (withLow === NEVER) return this.inLadder(value, circuit.both(short.atLeast(short.domain.max), withHigh));
    }
    const literal = circuit.newVariable();
    this.implyAtLeast(value, literal);
    this.implyAtMost(int.subtract(value, 1), -literal);
    return this.inLadder(value, literal);
  }

  protected override defineEquals(value: Int): Literal {
    const { circuit, short, long } = this;
    if (!this.goesByValue()) return this.equalsByOrder(value);
    const ways = this.waysToMake(value);
    if (ways.length === 1) return circuit.both(short.equals(ways[0]), long.equals(int.subtract(value, ways[0])));
    const literal = circuit.newVariable();
    this.implyEqual(value, literal);
    this.implyDifferent(value, -literal);
    return literal;
  }

  protected override defineBits(): Bits {
    return this.bitsByValue();
  }

  /** Implied, but it lets a bound reach the thresholds beside it at once. */
  private inLadder(value: Int, literal: Literal): Literal {
    const { circuit, domain, shop } = this;
    const below = shop.recall(this.id, domain.roundDown(int.subtract(value, 1)));
    const above = value < domain.max ? shop.recall(this.id, domain.roundUp(int.add(value, 1))) : 0;
    if (below && below !== literal) circuit.clause([-literal, below]);
    if (above && above !== literal) circuit.clause([-above, literal]);
    return literal;
  }

  private isKnown(limit: Int): boolean {
    const { domain } = this;
    return limit <= domain.min || limit > domain.max || this.shop.recall(this.id, domain.roundUp(limit)) !== 0;
  }

  private goesByValue(): boolean {
    this.listParts();
    return !this.short.ordered && !this.long.ordered;
  }

  private listParts(): void {
    this.short.expectListing();
    this.long.expectListing();
  }

  /** If the short part is at most v, the long part makes up the rest. */
  private implyAtLeast(limit: Int, guard: Literal): void {
    const { short, long } = this;
    this.listParts();
    const hopeless = short.domain.rank(int.subtract(limit, long.domain.max));
    for (let rank = Math.max(hopeless - 1, 0); rank < short.domain.size; rank++) {
      const value = short.domain.at(rank);
      const rest = int.subtract(limit, value);
      if (rest <= long.domain.min) break;
      this.circuit.clause([-guard, -short.atMost(value), long.atLeast(rest)]);
    }
  }

  private implyAtMost(limit: Int, guard: Literal): void {
    const { short, long } = this;
    this.listParts();
    const harmless = short.domain.rank(int.add(int.subtract(limit, long.domain.max), 1));
    for (let rank = harmless; rank < short.domain.size; rank++) {
      const value = short.domain.at(rank);
      const rest = int.subtract(limit, value);
      this.circuit.clause([-guard, -short.atLeast(value), long.atMost(rest)]);
      if (rest < long.domain.min) break;
    }
  }

  private implyEqual(total: Int, guard: Literal): void {
    const { short, long } = this;
    this.implyRest(short, long, total, guard);
    // The other way only adds propagation, so it is left out where it would cost the most.
    if (long.domain.size <= short.domain.size * 2 || guard === ALWAYS) this.implyRest(long, short, total, guard);
  }

  private implyRest(from: Quantity, to: Quantity, total: Int, guard: Literal): void {
    for (const value of from.domain.values()) {
      this.circuit.clause([-guard, -from.equals(value), to.equals(int.subtract(total, value))]);
    }
  }

  private implyDifferent(total: Int, guard: Literal): void {
    for (const value of this.waysToMake(total)) {
      this.circuit.clause([-guard, -this.short.equals(value), -this.long.equals(int.subtract(total, value))]);
    }
  }

  private waysToMake(total: Int): Int[] {
    const { short, long } = this;
    const ways: Int[] = [];
    const end = short.domain.rank(int.add(int.subtract(total, long.domain.min), 1));
    for (let rank = short.domain.rank(int.subtract(total, long.domain.max)); rank < end; rank++) {
      const value = short.domain.at(rank);
      if (long.domain.has(int.subtract(total, value))) ways.push(value);
    }
    return ways;
  }
}
