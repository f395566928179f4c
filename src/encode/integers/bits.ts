import type { Int } from "../../base/integer.ts";
import type { Literal } from "../../sat/solver.ts";
import type { Circuit } from "../circuit.ts";
import { TooManyClauses } from "../clauses.ts";
import { ALWAYS, NEVER } from "../target.ts";

/** An integer in two's complement, lowest bit first. The last is the sign, and repeats for ever. */
export type Bits = readonly Literal[];

export function widthOf(min: Int, max: Int): number {
  return Math.max(magnitudeBits(min), magnitudeBits(max)) + 1;
}

function magnitudeBits(value: Int): number {
  if (value >= -(2 ** 31) && value < 2 ** 31) return 32 - Math.clz32(value < 0 ? ~Number(value) : Number(value));
  return (value < 0 ? ~BigInt(value) : BigInt(value)).toString(2).length;
}

export function bitAt(bits: Bits, place: number): Literal {
  return bits[Math.min(place, bits.length - 1)];
}

export function constantBits(value: Int, width = widthOf(value, value)): Literal[] {
  const digits = BigInt.asUintN(width, BigInt(value)).toString(2);
  const bits: Literal[] = [];
  for (let place = 0; place < width; place++) bits.push(digits[digits.length - 1 - place] === "1" ? ALWAYS : NEVER);
  return bits;
}

export function valueOfBits(bits: Bits, holds: (literal: Literal) => boolean): bigint {
  const digits = bits.map((bit) => (holds(bit) ? "1" : "0")).reverse();
  return BigInt.asIntN(bits.length, BigInt(`0b${digits.join("")}`));
}

/** The bits of an integer between the bounds. The sign is not asked for when the bounds give it. */
export function bitsWithin(min: Int, max: Int, bit: (place: number) => Literal): Literal[] {
  const width = widthOf(min, max);
  const bits: Literal[] = [];
  for (let place = 0; place < width - 1; place++) bits.push(bit(place));
  bits.push(min >= 0 ? NEVER : max < 0 ? ALWAYS : bit(width - 1));
  return bits;
}

export function bitsAtLeast(circuit: Circuit, a: Bits, b: Bits): Literal {
  const sign = Math.max(a.length, b.length) - 1;
  let holds = ALWAYS;
  for (let place = 0; place < sign; place++) holds = circuit.majority(bitAt(a, place), -bitAt(b, place), holds);
  return circuit.majority(-bitAt(a, sign), bitAt(b, sign), holds);
}

/** For each place, whether the two differ there. */
export function mismatches(circuit: Circuit, a: Bits, b: Bits): Literal[] {
  const length = Math.max(a.length, b.length);
  return Array.from({ length }, (_, place) => circuit.xor(bitAt(a, place), bitAt(b, place)));
}

export function bitsEqual(circuit: Circuit, a: Bits, b: Bits): Literal {
  return -circuit.or(mismatches(circuit, a, b));
}

export function requireBitsEqual(circuit: Circuit, a: Bits, b: Bits, guard: Literal): void {
  const length = Math.max(a.length, b.length);
  for (let place = 0; place < length; place++) circuit.tie(bitAt(a, place), bitAt(b, place), guard);
}

export function chooseBits(circuit: Circuit, condition: Literal, a: Bits, b: Bits): Literal[] {
  const length = Math.max(a.length, b.length);
  return Array.from({ length }, (_, place) => circuit.choose(condition, bitAt(a, place), bitAt(b, place)));
}

/** For each pair of bits that is multiplied. It is about 17, or half that in a square. */
const FEWEST_CLAUSES_PER_PAIR = 6;
/** The weights of a very long or wide sum fill the memory too. This many 64-bit words count as one clause. */
const WORDS_PER_CLAUSE = 8;
const WORDS_PER_WEIGHT = 16;
const FEW_WORDS = 1 << 20;

/** Gathers literals with weights, and adds them up column by column. */
export class Adder {
  private constant = 0n;
  private weightWords = 0;
  private readonly weights = new Map<Literal, bigint>();

  constructor(private readonly circuit: Circuit) {}

  addConstant(value: Int): void {
    this.constant += BigInt(value);
  }

  addLiteral(given: Literal, weight: bigint): void {
    const literal = this.circuit.resolve(given);
    if (literal === NEVER) return;
    if (literal === ALWAYS || literal < 0) this.constant += weight;
    if (literal === ALWAYS) return;
    const variable = Math.abs(literal);
    this.weights.set(variable, (this.weights.get(variable) ?? 0n) + (literal < 0 ? -weight : weight));
  }

  addBits(bits: Bits, factor: bigint): void {
    this.weightWords += bits.length * (WORDS_PER_WEIGHT + (bits.length >> 7));
    if (this.weightWords > Math.max(this.circuit.limit * WORDS_PER_CLAUSE, FEW_WORDS)) throw new TooManyClauses();
    for (const [place, bit] of bits.entries()) {
      this.addLiteral(bit, (place === bits.length - 1 ? -factor : factor) << BigInt(place));
    }
  }

  addProduct(a: Bits, b: Bits): void {
    // The weights of a product that is far too wide would fill the memory before its clauses reached the limit.
    const open = (bits: Bits) => new Set([ALWAYS, ...bits.map((bit) => Math.abs(this.circuit.resolve(bit)))]).size - 1;
    if (open(a) * (open(b) - 1) * FEWEST_CLAUSES_PER_PAIR > this.circuit.limit) throw new TooManyClauses();
    for (const [place, bit] of a.entries()) {
      const row = b.map((other) => this.circuit.both(bit, other));
      this.addBits(row, (place === a.length - 1 ? -1n : 1n) << BigInt(place));
    }
  }

  /** The total, which must lie between the bounds: carries beyond their width are dropped. */
  total(min: Int, max: Int): Bits {
    const width = widthOf(min, max);
    const columns: Literal[][] = [];
    while (columns.length <= width) columns.push([]);
    const spread = (literal: Literal, weight: bigint) => {
      const digits = BigInt.asUintN(width, weight).toString(2);
      for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) {
        columns[digits.length - 1 - at].push(literal);
        this.circuit.budget.tick();
      }
    };
    let { constant } = this;
    for (const [variable, weight] of this.weights) {
      if (weight < 0n) constant += weight;
      spread(weight < 0n ? -variable : variable, weight < 0n ? -weight : weight);
    }
    spread(ALWAYS, constant);
    const last = min >= 0 || max < 0 ? width - 2 : width - 1;
    return bitsWithin(min, max, (place) => this.reduce(columns[place], place < last ? columns[place + 1] : undefined));
  }

  /** Oldest first, which keeps the tree of adders shallow. */
  private reduce(column: Literal[], carries: Literal[] | undefined): Literal {
    const { circuit } = this;
    for (let at = 0; at + 1 < column.length; at += 3) {
      const halved = at + 2 === column.length;
      const a = column[at];
      const b = column[at + 1];
      const c = halved ? NEVER : column[at + 2];
      if (!carries) column.push(circuit.xor(circuit.xor(a, b), c));
      else {
        const carry = circuit.majority(a, b, c);
        carries.push(carry);
        column.push(this.sumBit(a, b, c, carry));
      }
      if (halved) break;
    }
    return column.at(-1) ?? NEVER;
  }

  /** With the carry at hand the parity takes eight clauses and no helper, and they tie it to the carry too. */
  private sumBit(a: Literal, b: Literal, c: Literal, carry: Literal): Literal {
    const { circuit } = this;
    const [x, y, z] = [Math.abs(circuit.resolve(a)), Math.abs(circuit.resolve(b)), Math.abs(circuit.resolve(c))];
    if (Math.min(x, y, z) === ALWAYS || x === y || y === z || x === z) return circuit.xor(circuit.xor(a, b), c);
    const sum = circuit.newVariable();
    for (let sign = 1; sign >= -1; sign -= 2) {
      circuit.clause([-sign * a, -sign * b, -sign * c, sign * sum]);
      circuit.clause([-sign * a, sign * carry, sign * sum]);
      circuit.clause([-sign * b, sign * carry, sign * sum]);
      circuit.clause([-sign * c, sign * carry, sign * sum]);
    }
    return sum;
  }
}
