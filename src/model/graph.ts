import { PuzzleError } from "../base/errors.ts";
import * as int from "../base/integer.ts";
import { rising } from "../base/lists.ts";
import { LogicGraph } from "./logic.ts";
import { absRange, productRange, quotientRange, type Range, remainderRange, squareRange } from "./ranges.ts";
import { FALSE, Op, TRUE } from "./store.ts";
import type { Term } from "./term.ts";

export { FALSE, Op, TRUE };

/** Squaring in a loop doubles a number's length each time, so without a limit it would fill the memory. */
const MAX_PRODUCT_BITS = 65536;
const PRODUCT_LIMIT = 1n << BigInt(MAX_PRODUCT_BITS);

/**
 * Boolean and integer expressions, each kept once. Constants are folded as terms are built, so a term without
 * unknowns is a constant. Every operator is total, and every integer term has bounds.
 */
export class Graph extends LogicGraph {
  range(term: Term): Range {
    return [this.min(term), this.max(term)];
  }

  /** For two booleans or two integers. */
  equal(a: Term, b: Term): Term {
    if (this.isBool(a)) return this.same(a, b);
    if (a === b) return TRUE;
    if (this.max(a) < this.min(b) || this.max(b) < this.min(a)) return FALSE;
    if (this.isConstant(a)) return this.equalsConstant(b, this.min(a));
    if (this.isConstant(b)) return this.equalsConstant(a, this.min(b));
    return this.intern(Op.Equal, a < b ? [a, b] : [b, a]);
  }

  less(a: Term, b: Term): Term {
    return this.not(this.lessOrEqual(b, a));
  }

  lessOrEqual(a: Term, b: Term): Term {
    if (a === b || this.max(a) <= this.min(b)) return TRUE;
    if (this.min(a) > this.max(b)) return FALSE;
    if (this.isConstant(a)) return this.not(this.atMostConstant(b, int.subtract(this.min(a), 1)));
    if (this.isConstant(b)) return this.atMostConstant(a, this.min(b));
    return this.intern(Op.LessOrEqual, [a, b]);
  }

  /** `a` if the condition holds, else `b`: two booleans or two integers. */
  choose(condition: Term, a: Term, b: Term): Term {
    if (condition === TRUE || a === b) return a;
    if (condition === FALSE) return b;
    if (this.op(condition) === Op.Not) return this.choose(this.operand(condition, 0), b, a);
    if (this.isBool(a)) return this.chooseBool(condition, a, b);
    const then = this.isChoiceOn(a, condition) ? this.operand(a, 1) : a;
    const otherwise = this.isChoiceOn(b, condition) ? this.operand(b, 2) : b;
    if (then === otherwise) return then;
    const min = int.min(this.min(then), this.min(otherwise));
    return this.intern(Op.Choose, [condition, then, otherwise], min, int.max(this.max(then), this.max(otherwise)));
  }

  /** The item at `index`, from 0, or the fallback when there is none. Items are all booleans or all integers. */
  lookup(index: Term, items: readonly Term[], fallback: Term): Term {
    const itemAt = (at: int.Int) => (at >= 0 && at < items.length ? items[Number(at)] : fallback);
    if (this.isConstant(index)) return itemAt(this.min(index));
    if (this.isSwitch(index)) return this.mapSwitch(index, itemAt);
    if (this.max(index) < 0 || this.min(index) >= items.length) return fallback;
    const first = Number(int.max(this.min(index), 0));
    const last = Number(int.min(this.max(index), items.length - 1));
    // What the index cannot reach is replaced by something it can, so that it is neither bounded nor encoded.
    const operands = [index, this.min(index) < 0 || this.max(index) > last ? fallback : items[first]];
    let [min, max] = this.range(operands[1]);
    let varies = false;
    for (let at = 0; at <= last; at++) {
      const item = items[Math.max(at, first)];
      operands.push(item);
      varies ||= item !== operands[1];
      min = int.min(min, this.min(item));
      max = int.max(max, this.max(item));
    }
    if (!varies) return operands[1];
    return this.isBool(operands[1]) ? this.intern(Op.BoolLookup, operands) : this.intern(Op.Lookup, operands, min, max);
  }

  /** What a lookup gives when its index has this value. */
  itemAt(lookup: Term, index: int.Int): Term {
    return this.operand(lookup, index >= 0 && index < this.arity(lookup) - 2 ? Number(index) + 2 : 1);
  }

  toInt(condition: Term): Term {
    const one = this.int(1);
    const zero = this.int(0);
    if (condition <= TRUE) return condition === TRUE ? one : zero;
    const isNegated = this.op(condition) === Op.Not;
    return this.intern(Op.Choose, isNegated ? [this.operand(condition, 0), zero, one] : [condition, one, zero]);
  }

  add(a: Term, b: Term): Term {
    if (this.isConstant(b)) return this.shift(a, this.min(b));
    if (this.isConstant(a)) return this.shift(b, this.min(a));
    const min = int.add(this.min(a), this.min(b));
    return this.intern(Op.Sum, a < b ? [a, b] : [b, a], min, int.add(this.max(a), this.max(b)));
  }

  subtract(a: Term, b: Term): Term {
    if (a === b) return this.int(0);
    return this.isConstant(b) ? this.shift(a, int.negate(this.min(b))) : this.add(a, this.negate(b));
  }

  negate(term: Term): Term {
    return this.scale(term, -1);
  }

  sum(terms: readonly Term[]): Term {
    if (terms.length === 2) return this.add(terms[0], terms[1]);
    const operands: Term[] = [];
    let constant: int.Int = 0;
    let min: int.Int = 0;
    let max: int.Int = 0;
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at];
      if (this.isConstant(term)) {
        constant = int.add(constant, this.min(term));
        continue;
      }
      operands.push(term);
      min = int.add(min, this.min(term));
      max = int.add(max, this.max(term));
    }
    if (operands.length === 0) return this.int(constant);
    return this.shift(operands.length === 1 ? operands[0] : this.intern(Op.Sum, rising(operands), min, max), constant);
  }

  multiply(a: Term, b: Term): Term {
    if (this.isConstant(b)) return this.scale(a, this.min(b));
    if (this.isConstant(a)) return this.scale(b, this.min(a));
    if (this.isSwitch(a)) return this.mapSwitch(a, (factor) => this.scale(b, factor));
    if (this.isSwitch(b)) return this.mapSwitch(b, (factor) => this.scale(a, factor));
    const range = a === b ? squareRange(this.range(a)) : productRange(this.range(a), this.range(b));
    return this.intern(Op.Multiply, a < b ? [a, b] : [b, a], ...withinLimit(range));
  }

  /** Euclidean. A zero divisor gives 0; the caller adds the demand that rules it out. */
  divide(a: Term, b: Term): Term {
    const divisor = this.constantOf(b);
    if (divisor === 1) return a;
    if (divisor === -1) return this.negate(a);
    return this.intern(Op.Divide, [a, b], ...quotientRange(this.range(a), this.range(b)));
  }

  /** From 0 to |b| - 1. A zero divisor gives 0. */
  modulo(a: Term, b: Term): Term {
    if (this.min(a) >= 0 && this.max(a) < absRange(this.range(b))[0]) return a;
    return this.intern(Op.Modulo, [a, b], ...remainderRange(this.range(a), this.range(b)));
  }

  abs(term: Term): Term {
    if (this.min(term) >= 0) return term;
    if (this.max(term) <= 0) return this.negate(term);
    return this.intern(Op.Abs, [term], ...absRange(this.range(term)));
  }

  /** Of one term or more. */
  minimum(terms: readonly Term[]): Term {
    const best = terms.reduce((a, b) => (this.max(b) < this.max(a) ? b : a));
    const rivals = terms.filter((term) => this.min(term) < this.max(best));
    return this.extreme(Op.Minimum, [best, ...rivals], int.min);
  }

  maximum(terms: readonly Term[]): Term {
    const best = terms.reduce((a, b) => (this.min(b) > this.min(a) ? b : a));
    const rivals = terms.filter((term) => this.max(term) > this.min(best));
    return this.extreme(Op.Maximum, [best, ...rivals], int.max);
  }

  /** Whether the term is a choice between two constants, as `toInt` makes. */
  isSwitch(term: Term): boolean {
    return (
      this.op(term) === Op.Choose && this.isConstant(this.operand(term, 1)) && this.isConstant(this.operand(term, 2))
    );
  }

  /** If the term is 1 or 0 by a condition: that, or `~condition` if it is 1 when the condition is false. */
  countedBy(term: Term): number | undefined {
    if (!this.isSwitch(term)) return undefined;
    const then = this.min(this.operand(term, 1));
    const otherwise = this.min(this.operand(term, 2));
    if (then === 1 && otherwise === 0) return this.operand(term, 0);
    return then === 0 && otherwise === 1 ? ~this.operand(term, 0) : undefined;
  }

  /** Whether the term is a sum or a product of another term and a constant. */
  hasConstantOperand(term: Term, op: Op.Sum | Op.Multiply): boolean {
    return this.op(term) === op && this.isConstant(this.operand(term, 1));
  }

  /** Whether the term is a sum, or a multiple of another term. */
  isLinear(term: Term): boolean {
    return this.op(term) === Op.Sum || this.hasConstantOperand(term, Op.Multiply);
  }

  private extreme(op: Op, terms: readonly Term[], pick: (a: int.Int, b: int.Int) => int.Int): Term {
    const operands = [...new Set(terms)].sort((a, b) => a - b);
    if (operands.length === 1) return operands[0];
    const min = operands.map((term) => this.min(term)).reduce(pick);
    return this.intern(op, operands, min, operands.map((term) => this.max(term)).reduce(pick));
  }

  private shift(term: Term, amount: int.Int): Term {
    if (amount === 0) return term;
    if (this.isConstant(term)) return this.int(int.add(this.min(term), amount));
    if (this.hasConstantOperand(term, Op.Sum)) {
      return this.shift(this.operand(term, 0), int.add(this.min(this.operand(term, 1)), amount));
    }
    const min = int.add(this.min(term), amount);
    return this.intern(Op.Sum, [term, this.int(amount)], min, int.add(this.max(term), amount));
  }

  private scale(term: Term, factor: int.Int): Term {
    if (factor === 1) return term;
    if (this.hasConstantOperand(term, Op.Multiply)) {
      return this.scale(this.operand(term, 0), int.multiply(this.min(this.operand(term, 1)), factor));
    }
    const ends: Range = [int.multiply(this.min(term), factor), int.multiply(this.max(term), factor)];
    const [min, max] = withinLimit(factor < 0 ? [ends[1], ends[0]] : ends);
    if (min === max) return this.int(min);
    if (this.isSwitch(term)) return this.mapSwitch(term, (value) => this.int(int.multiply(value, factor)));
    return this.intern(Op.Multiply, [term, this.int(factor)], min, max);
  }

  private equalsConstant(term: Term, value: int.Int): Term {
    if (this.hasConstantOperand(term, Op.Sum)) {
      return this.equal(this.operand(term, 0), this.int(int.subtract(value, this.min(this.operand(term, 1)))));
    }
    if (this.isSwitch(term)) return this.mapSwitch(term, (side) => this.bool(side === value));
    return this.intern(Op.Equal, [term, this.int(value)]);
  }

  private atMostConstant(term: Term, limit: int.Int): Term {
    if (this.hasConstantOperand(term, Op.Sum)) {
      return this.lessOrEqual(this.operand(term, 0), this.int(int.subtract(limit, this.min(this.operand(term, 1)))));
    }
    if (this.isSwitch(term)) return this.mapSwitch(term, (side) => this.bool(side <= limit));
    return this.intern(Op.LessOrEqual, [term, this.int(limit)]);
  }

  private mapSwitch(term: Term, result: (value: int.Int) => Term): Term {
    const then = result(this.min(this.operand(term, 1)));
    return this.choose(this.operand(term, 0), then, result(this.min(this.operand(term, 2))));
  }

  private isChoiceOn(term: Term, condition: Term): boolean {
    return this.op(term) === Op.Choose && this.operand(term, 0) === condition;
  }
}

function withinLimit(range: Range): Range {
  if (range.some((end) => typeof end === "bigint" && int.abs(end) > PRODUCT_LIMIT)) {
    throw new PuzzleError(`this product can be longer than ${MAX_PRODUCT_BITS} bits, which is the limit`);
  }
  return range;
}
