import { gcd } from "../../base/integer.ts";
import type { Row } from "../arithmetic/linear.ts";
import { type Literal, literalKey, negated, WHEN_TRUE } from "../literal.ts";
import type { Store, Variable } from "../store.ts";
import { exact } from "./limits.ts";

const BOOLEAN = 3;

/** A linear expression that is being added up. It throws `TooLarge` rather than lose a digit. */
export class Sum {
  constant = 0;
  private readonly factors = new Map<Variable, number>();
  /** By variable and mask, so that equal and opposite literals cancel. */
  private readonly literals = new Map<string, [Literal, number]>();

  constructor(private readonly store: Store) {}

  addConstant(amount: number): this {
    this.constant = exact(this.constant + exact(amount));
    return this;
  }

  add(variable: Variable, factor: number): this {
    if (this.store.isFixed(variable)) return this.addConstant(this.store.min(variable) * factor);
    this.factors.set(variable, exact((this.factors.get(variable) ?? 0) + factor));
    return this;
  }

  addLiteral(literal: Literal, weight: number): this {
    const domain = this.store.mask(literal.variable);
    if ((domain & literal.mask) === 0) return this;
    if ((domain & ~literal.mask) === 0) return this.addConstant(weight);
    if (literal.mask & domain & -domain) return this.addConstant(weight).addLiteral(negated(literal), -weight);
    if (domain === BOOLEAN) return this.add(literal.variable, weight);
    const key = literalKey(this.store, literal);
    this.literals.set(key, [literal, exact((this.literals.get(key)?.[1] ?? 0) + weight)]);
    return this;
  }

  /** Adds what the row bounds. */
  addRow({ integers, factors, literals, weights }: Row, times: number): this {
    for (const [at, variable] of integers.entries()) this.add(variable, exact(factors[at] * times));
    for (const [at, literal] of literals.entries()) this.addLiteral(literal, exact(weights[at] * times));
    return this;
  }

  /** Adds a multiple of an equation, which comes to zero. */
  addEquation(row: Row, times: number): this {
    return this.addRow(row, times).addConstant(-row.max * times);
  }

  /** The row which says that the sum lies from `min` to `max`, in lowest terms. Its bounds may have crossed. */
  between(min: number, max: number): Row {
    const { store } = this;
    const integers: Variable[] = [];
    const factors: number[] = [];
    const weighted = [...this.literals.values()].filter(([, weight]) => weight !== 0);
    let size = Math.abs(this.constant);
    let divisor = 0;
    for (const [variable, factor] of this.factors) {
      if (factor === 0) continue;
      if (store.mask(variable) === BOOLEAN) weighted.push([{ variable, mask: WHEN_TRUE }, factor]);
      else {
        integers.push(variable);
        factors.push(factor);
        size += Math.abs(factor) * Math.max(-store.min(variable), store.max(variable));
        divisor = Number(gcd(factor, divisor));
      }
    }
    let { constant } = this;
    for (const [, weight] of weighted) {
      if (weight < 0) constant += weight;
      size += Math.abs(weight);
      divisor = Number(gcd(weight, divisor));
    }
    exact(size);
    for (const end of [min, max]) if (Number.isFinite(end)) exact(end);
    divisor ||= 1;
    weighted.sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
    return {
      integers,
      factors: factors.map((factor) => factor / divisor),
      literals: weighted.map(([literal, weight]) => (weight < 0 ? negated(literal) : literal)),
      weights: weighted.map(([, weight]) => Math.abs(weight) / divisor),
      min: Math.ceil((min - constant) / divisor) + 0,
      max: Math.floor((max - constant) / divisor) + 0,
    };
  }
}
