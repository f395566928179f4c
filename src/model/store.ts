import type { Int } from "../base/integer.ts";
import { enlarged } from "../base/lists.ts";
import type { GlobalSpec } from "./globals/spec.ts";
import type { Term } from "./term.ts";

/** What a term is. The boolean kinds come first. A term's operands are always older than the term. */
export enum Op {
  BoolConstant,
  BoolUnknown,
  Not,
  And,
  Or,
  /** Two booleans are equal. */
  Same,
  /** Condition, then, else. */
  BoolChoose,
  /** Index, fallback, then the items. */
  BoolLookup,
  /** Two integers, of which only the second may be a constant; likewise `LessOrEqual` and `Multiply`. */
  Equal,
  LessOrEqual,
  Global,
  IntConstant,
  IntUnknown,
  Choose,
  Lookup,
  /** At most one operand is a constant, and it comes last. */
  Sum,
  Multiply,
  Divide,
  Modulo,
  Abs,
  Minimum,
  Maximum,
}

export const FALSE: Term = 0;
export const TRUE: Term = 1;

/** The least and the greatest value of each term. Booleans count as 0 and 1. */
export interface Bounds {
  mins: Int[];
  maxes: Int[];
}

/** A graph as data that structured cloning can carry. */
export interface PackedGraph {
  ops: Uint8Array;
  starts: Int32Array;
  pool: Int32Array;
  bounds: Bounds;
  specs: [Term, GlobalSpec][];
}

const FIRST_CAPACITY = 256;
const QUICK_GROWTH_BELOW = 1 << 16;
/** Constants below this are found by their value, without hashing. Every place of a board is one. */
const SMALL_INTS = 1 << 16;
const NO_OPERANDS: readonly Term[] = [];

/** Terms in typed arrays, each kept once. It knows nothing of what they mean. */
export class TermStore {
  private count = 0;
  private ops: Uint8Array = new Uint8Array(FIRST_CAPACITY);
  /** A term's operands are `pool[starts[term]]` up to the next term's start. */
  private starts: Int32Array = new Int32Array(FIRST_CAPACITY + 1);
  private pool: Int32Array = new Int32Array(FIRST_CAPACITY);
  // Not typed arrays: until code is optimised, a float from one stays boxed through all later arithmetic.
  private mins: Int[] = [];
  private maxes: Int[] = [];
  private smallInts = new Int32Array(FIRST_CAPACITY);
  private specs = new Map<Term, GlobalSpec>();
  /** Open addressing. A slot is a hash and a term; FALSE, which is never looked up, marks an empty one. */
  private table = new Int32Array(FIRST_CAPACITY * 2);
  private tableLoad = 0;

  constructor(packed?: PackedGraph) {
    if (packed) {
      this.unpack(packed);
      return;
    }
    this.append(Op.BoolConstant, NO_OPERANDS, 0, 0);
    this.append(Op.BoolConstant, NO_OPERANDS, 1, 1);
  }

  /** The number of terms. Every term is below it. */
  get size(): number {
    return this.count;
  }

  op(term: Term): Op {
    return this.ops[term];
  }

  arity(term: Term): number {
    return this.starts[term + 1] - this.starts[term];
  }

  operand(term: Term, index: number): Term {
    return this.pool[this.starts[term] + index];
  }

  operands(term: Term): Term[] {
    const { pool, starts } = this;
    const start = starts[term];
    const arity = starts[term + 1] - start;
    if (arity === 1) return [pool[start]];
    if (arity === 2) return [pool[start], pool[start + 1]];
    const operands: Term[] = [];
    for (let at = 0; at < arity; at++) operands.push(pool[start + at]);
    return operands;
  }

  /** Of all terms together. */
  get operandCount(): number {
    return this.starts[this.count];
  }

  specOf(term: Term): GlobalSpec {
    return this.specs.get(term) as GlobalSpec;
  }

  isBool(term: Term): boolean {
    return this.ops[term] < Op.IntConstant;
  }

  isConstant(term: Term): boolean {
    return term <= TRUE || this.ops[term] === Op.IntConstant;
  }

  isUnknown(term: Term): boolean {
    return this.ops[term] === Op.BoolUnknown || this.ops[term] === Op.IntUnknown;
  }

  unknowns(): Term[] {
    const unknowns: Term[] = [];
    for (let term = 0; term < this.count; term++) if (this.isUnknown(term)) unknowns.push(term);
    return unknowns;
  }

  constantOf(term: Term): boolean | Int | undefined {
    if (term <= TRUE) return term === TRUE;
    return this.ops[term] === Op.IntConstant ? this.mins[term] : undefined;
  }

  /** No value of the term is below this. Booleans count as 0 and 1. */
  min(term: Term): Int {
    return this.mins[term];
  }

  max(term: Term): Int {
    return this.maxes[term];
  }

  /** For the simplifier, on graphs of its own: whoever narrows a term must see that the bounds are enforced. */
  narrow(term: Term, min: Int, max: Int): void {
    // Never minus zero.
    this.mins[term] = min || 0;
    this.maxes[term] = max || 0;
  }

  copyBounds(): Bounds {
    return { mins: this.mins.slice(), maxes: this.maxes.slice() };
  }

  bool(value: boolean): Term {
    return value ? TRUE : FALSE;
  }

  int(value: Int): Term {
    if (typeof value === "number" && value >= 0 && value < SMALL_INTS) {
      if (value >= this.smallInts.length) this.smallInts = enlarged(this.smallInts, value + 1);
      this.smallInts[value] ||= this.append(Op.IntConstant, NO_OPERANDS, value, value);
      return this.smallInts[value];
    }
    const hash = hashOfInt(value);
    const mask = this.table.length - 2;
    let slot = (hash << 1) & mask;
    for (let found = this.table[slot + 1]; found !== FALSE; found = this.table[slot + 1]) {
      if (this.table[slot] === hash && this.ops[found] === Op.IntConstant && this.mins[found] === value) return found;
      slot = (slot + 2) & mask;
    }
    return this.enter(slot, hash, this.append(Op.IntConstant, NO_OPERANDS, value, value));
  }

  newBool(): Term {
    return this.append(Op.BoolUnknown, NO_OPERANDS, 0, 1);
  }

  /** With one possible value, this is a constant. */
  newInt(min: Int, max: Int): Term {
    if (min > max) throw new RangeError(`no integer is between ${min} and ${max}`);
    return min === max ? this.int(min) : this.append(Op.IntUnknown, NO_OPERANDS, min, max);
  }

  pack(): PackedGraph {
    return {
      ops: this.ops.slice(0, this.count),
      starts: this.starts.slice(0, this.count + 1),
      pool: this.pool.slice(0, this.starts[this.count]),
      bounds: this.copyBounds(),
      specs: [...this.specs],
    };
  }

  /** The one term with this operator and these operands. */
  protected intern(op: Op, operands: readonly Term[], min: Int = 0, max: Int = 1, spec?: GlobalSpec): Term {
    if (min === max) return this.int(min);
    const { table, pool, starts } = this;
    const hash = hashOfNode(op, operands);
    const mask = table.length - 2;
    let slot = (hash << 1) & mask;
    for (let found = table[slot + 1]; found !== FALSE; found = table[slot + 1]) {
      if (table[slot] === hash && this.ops[found] === op && starts[found + 1] - starts[found] === operands.length) {
        let at = 0;
        while (at < operands.length && pool[starts[found] + at] === operands[at]) at++;
        if (at === operands.length && (spec === undefined || this.specOf(found).key === spec.key)) return found;
      }
      slot = (slot + 2) & mask;
    }
    const term = this.append(op, operands, min, max);
    if (spec) this.specs.set(term, spec);
    return this.enter(slot, hash, term);
  }

  private append(op: Op, operands: readonly Term[], min: Int, max: Int): Term {
    const term = this.count++;
    if (term === this.ops.length) {
      this.ops = copyInto(new Uint8Array(term * 2), this.ops);
      this.starts = copyInto(new Int32Array(term * 2 + 1), this.starts);
    }
    const start = this.starts[term];
    const end = start + operands.length;
    if (end > this.pool.length) this.pool = copyInto(new Int32Array(end * 2), this.pool);
    for (let at = 0; at < operands.length; at++) this.pool[start + at] = operands[at];
    this.starts[term + 1] = end;
    this.ops[term] = op;
    this.mins.push(min || 0);
    this.maxes.push(max || 0);
    return term;
  }

  private enter(slot: number, hash: number, term: Term): Term {
    this.table[slot] = hash;
    this.table[slot + 1] = term;
    if (++this.tableLoad * 3 > this.table.length) this.enlargeTable();
    return term;
  }

  private enlargeTable(): void {
    const old = this.table;
    this.table = new Int32Array(old.length * (old.length < QUICK_GROWTH_BELOW ? 8 : 2));
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === FALSE) continue;
      const free = this.freeSlot(old[at]);
      this.table[free] = old[at];
      this.table[free + 1] = old[at + 1];
    }
  }

  private freeSlot(hash: number): number {
    const mask = this.table.length - 2;
    let slot = (hash << 1) & mask;
    while (this.table[slot + 1] !== FALSE) slot = (slot + 2) & mask;
    return slot;
  }

  private unpack(packed: PackedGraph): void {
    this.count = packed.ops.length;
    this.ops = packed.ops.slice();
    this.starts = packed.starts.slice();
    this.pool = packed.pool.slice();
    this.mins = packed.bounds.mins.slice();
    this.maxes = packed.bounds.maxes.slice();
    this.smallInts = new Int32Array(SMALL_INTS);
    this.specs = new Map(packed.specs);
    for (let term = TRUE + 1; term < this.count; term++) {
      if (this.isUnknown(term)) continue;
      const value = this.constantOf(term) as Int | undefined;
      const hash = value === undefined ? hashOfNode(this.op(term), this.operands(term)) : hashOfInt(value);
      if (typeof value === "number" && value >= 0 && value < SMALL_INTS) this.smallInts[value] = term;
      else this.enter(this.freeSlot(hash), hash, term);
    }
  }
}

function copyInto<List extends Uint8Array | Int32Array>(larger: List, old: List): List {
  larger.set(old);
  return larger;
}

/** The golden ratio in 32 bits, as a small integer. */
export const SCATTER = 0x9e3779b1 | 0;

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, SCATTER);
  return product ^ (product >>> 15);
}

function hashOfInt(value: Int): number {
  if (typeof value === "number") return mix(mix(0x51ed27, value | 0), (value / 2 ** 32) | 0);
  return mix(0x2545f491, Number(value % 2147483629n));
}

function hashOfNode(op: Op, operands: readonly Term[]): number {
  let hash = op << 24;
  for (let at = 0; at < operands.length; at++) {
    hash = Math.imul(hash ^ operands[at], SCATTER);
    hash ^= hash >>> 15;
  }
  return hash;
}
