import * as int from "../../base/integer.ts";
import type { Literal } from "../../sat/solver.ts";
import type { Circuit } from "../circuit.ts";
import type { Limits } from "../limits.ts";
import { ALWAYS, NEVER } from "../target.ts";
import { TripleMap } from "../triple-map.ts";
import { type Bits, bitAt, bitsAtLeast, bitsEqual, bitsWithin, constantBits, mismatches, widthOf } from "./bits.ts";
import type { Domain } from "./domain.ts";

type Int = int.Int;

/** After this many values have been listed in domains, new ones are kept as ranges. */
const LISTING_ALLOWANCE = 8_000_000;

/** What the quantities of one encoding share. */
export class Workshop {
  private quantities = 0;
  private listed = 0;
  private readonly literals = new TripleMap();
  private readonly hugeLiterals = new Map<string, Literal>();

  constructor(
    readonly circuit: Circuit,
    readonly limits: Limits,
  ) {}

  /** Whether domains with gaps may still be worked out exactly. */
  get exact(): boolean {
    return this.listed < LISTING_ALLOWANCE;
  }

  enrol(domain: Domain): number {
    this.listed += domain.listed;
    this.circuit.budget.tick(1 + domain.listed);
    return ++this.quantities;
  }

  /** 0 if there is none yet. */
  recall(key: number, value: Int): Literal {
    if (typeof value === "bigint") return this.hugeLiterals.get(`${key} ${value}`) ?? 0;
    return this.literals.get(key, value | 0, Math.floor(value / 2 ** 32));
  }

  remember(key: number, value: Int, literal: Literal): Literal {
    if (typeof value === "bigint") this.hugeLiterals.set(`${key} ${value}`, literal);
    else this.literals.set(key, value | 0, Math.floor(value / 2 ** 32), literal);
    return literal;
  }
}

/**
 * An integer as the solver sees it: literals for `x >= k` and `x = k`, and bits. Each is made only when asked for,
 * so a sum compared with 3 never counts beyond 4, and the constraint that asks decides the encoding.
 */
export abstract class Quantity {
  // Declared only: field initialisers are slow in a class that has many subclasses.
  declare readonly id: number;
  declare readonly domain: Domain;
  declare protected readonly shop: Workshop;
  /** Whether a literal for every value can be had at a fair price, without going through bits. */
  declare unary: boolean;
  /** Whether `x >= k` comes more naturally than `x = k`. */
  declare ordered: boolean;
  /** Whether a constraint is going through its values. */
  declare protected listed: boolean;
  declare private knownBits: Bits | undefined;

  constructor(shop: Workshop, domain: Domain) {
    this.id = shop.enrol(domain);
    this.domain = domain;
    this.shop = shop;
    this.unary = false;
    this.ordered = false;
    this.listed = false;
    this.knownBits = undefined;
  }

  protected get circuit(): Circuit {
    return this.shop.circuit;
  }

  atLeast(limit: Int): Literal {
    const { domain, shop } = this;
    if (limit <= domain.min) return ALWAYS;
    if (limit > domain.max) return NEVER;
    const value = domain.roundUp(limit);
    return (
      shop.recall(this.id, value) ||
      shop.remember(
        this.id,
        value,
        shop.circuit.define(() => this.defineAtLeast(value)),
      )
    );
  }

  atMost(limit: Int): Literal {
    return -this.atLeast(int.add(limit, 1));
  }

  equals(value: Int): Literal {
    const { domain, shop } = this;
    if (!domain.has(value)) return NEVER;
    if (domain.size <= 2) return value === domain.max ? this.atLeast(value) : this.atMost(value);
    return (
      shop.recall(-this.id, value) ||
      shop.remember(
        -this.id,
        value,
        shop.circuit.define(() => this.defineEquals(value)),
      )
    );
  }

  bits(): Bits {
    const { min, max, size } = this.domain;
    this.knownBits ??= this.circuit.defineAll(widthOf(min, max), () => {
      const bits = size === 1 ? constantBits(min) : this.defineBits();
      return bitsWithin(min, max, (place) => bitAt(bits, place));
    });
    return this.knownBits;
  }

  /** A clause that is true exactly when the value is another. */
  differs(value: Int): Literal[] {
    if (!this.domain.has(value)) return [ALWAYS];
    return this.showsAsBits() ? this.differsInBits(value) : [-this.equals(value)];
  }

  /** Whether bits are the cheaper way to tell all its values apart. */
  showsAsBits(): boolean {
    return !this.unary || !(this.listed || this.domain.size <= this.shop.limits.fewValues);
  }

  requireAtLeast(limit: Int, guard: Literal): void {
    this.circuit.clause([-guard, this.atLeast(limit)]);
  }

  requireAtMost(limit: Int, guard: Literal): void {
    this.circuit.clause([-guard, this.atMost(limit)]);
  }

  requireEqual(value: Int, guard: Literal): void {
    this.circuit.clause([-guard, this.equals(value)]);
  }

  requireDifferent(value: Int, guard: Literal): void {
    this.circuit.clause([-guard, -this.equals(value)]);
  }

  /** Says that many values will be asked about, so that the unknowns behind it choose unary if they can. */
  expectListing(): void {
    if (this.listed) return;
    const pending: Quantity[] = [this];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (next.listed || !next.unary) continue;
      next.listed = true;
      for (const source of next.sources()) pending.push(source);
    }
  }

  /** The quantities that its literals are passed on to. */
  protected sources(): readonly Quantity[] {
    return [];
  }

  /** The value is in the domain and above its least. */
  protected defineAtLeast(value: Int): Literal {
    return bitsAtLeast(this.circuit, this.bits(), constantBits(value));
  }

  protected defineEquals(value: Int): Literal {
    return bitsEqual(this.circuit, this.bits(), constantBits(value));
  }

  protected abstract defineBits(): Bits;

  protected differsInBits(value: Int): Literal[] {
    return mismatches(this.circuit, this.bits(), constantBits(value));
  }

  protected equalsByOrder(value: Int): Literal {
    return this.circuit.both(this.atLeast(value), this.atMost(value));
  }

  /** For a unary quantity. */
  protected bitsByValue(): Bits {
    const { min, max } = this.domain;
    const values = this.domain.values();
    const cases = values.map((value) => this.equals(value));
    const patterns = values.map((value) => constantBits(value, widthOf(min, max)));
    return bitsWithin(min, max, (place) =>
      this.circuit.select(
        cases,
        patterns.map((pattern) => pattern[place]),
      ),
    );
  }
}
