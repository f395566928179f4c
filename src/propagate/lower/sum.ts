import type { Row } from "../arithmetic/linear.ts";
import { type Literal, negated, WHEN_TRUE } from "../literal.ts";
import type { Store, Variable } from "../store.ts";
import { exact } from "./limits.ts";

const BOOLEAN = 3;

function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b);
}

/** A linear expression that is being added up. It throws `TooLarge` rather than lose a digit. */
export class Sum {
  private constant = 0;
  private readonly factors = new Map<Variable, number>();
  private readonly literals: [Literal, number][] = [];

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
    if (domain !== BOOLEAN) this.literals.push([literal, weight]);
    else if (literal.mask & WHEN_TRUE) this.add(literal.variable, weight);
    else this.addConstant(weight).add(literal.variable, -weight);
    return this;
  }

  /** The row which says that the sum lies from `min` to `max`, in lowest terms. Its bounds may have crossed. */
  between(min: number, max: number): Row {
    const { store } = this;
    const integers: Variable[] = [];
    const factors: number[] = [];
    const weighted = [...this.literals];
    let size = Math.abs(this.constant);
    let divisor = 0;
    for (const [variable, factor] of this.factors) {
      if (factor === 0) continue;
      if (store.mask(variable) === BOOLEAN) weighted.push([{ variable, mask: WHEN_TRUE }, factor]);
      else {
        integers.push(variable);
        factors.push(factor);
        size += Math.abs(factor) * Math.max(-store.min(variable), store.max(variable));
        divisor = commonDivisor(factor, divisor);
      }
    }
    let { constant } = this;
    for (const [, weight] of weighted) {
      if (weight < 0) constant += weight;
      size += Math.abs(weight);
      divisor = commonDivisor(weight, divisor);
    }
    exact(size);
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
