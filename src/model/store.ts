import type { Int } from "../base/integer.ts";
import { Bounds } from "./bounds.ts";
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

/** A graph as data that structured cloning can carry. */
export interface PackedGraph {
  ops: Uint8Array;
  starts: Int32Array;
  pool: Int32Array;
  bounds: Pick<Bounds, "plain" | "huge">;
  specs: [Term, GlobalSpec][];
}

const FIRST_CAPACITY = 256;
const NO_OPERANDS: readonly Term[] = [];

/** Terms in typed arrays, each kept once. It knows nothing of what they mean. */
export class TermStore {
  private count = 0;
  private ops: Uint8Array = new Uint8Array(FIRST_CAPACITY);
  /** A term's operands are `pool[starts[term]]` up to the next term's start. */
  private starts: Int32Array = new Int32Array(FIRST_CAPACITY + 1);
  private pool: Int32Array = new Int32Array(FIRST_CAPACITY);
  private bounds = new Bounds(new Float64Array(FIRST_CAPACITY * 2));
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
    const operands: Term[] = [];
    for (let at = this.starts[term]; at < this.starts[term + 1]; at++) operands.push(this.pool[at]);
    return operands;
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
    return this.ops[term] === Op.IntConstant ? this.min(term) : undefined;
  }

  /** No value of the term is below this. Booleans count as 0 and 1. */
  min(term: Term): Int {
    return this.bounds.min(term);
  }

  max(term: Term): Int {
    return this.bounds.max(term);
  }

  /** For the simplifier, on graphs of its own: whoever narrows a term must see that the bounds are enforced. */
  narrow(term: Term, min: Int, max: Int): void {
    this.bounds.set(term, min, max);
  }

  copyBounds(): Bounds {
    return this.bounds.copy(this.count);
  }

  bool(value: boolean): Term {
    return value ? TRUE : FALSE;
  }

  int(value: Int): Term {
    const hash = hashOfInt(value);
    const mask = this.table.length - 2;
    let slot = (hash << 1) & mask;
    for (let found = this.table[slot + 1]; found !== FALSE; found = this.table[slot + 1]) {
      if (this.table[slot] === hash && this.ops[found] === Op.IntConstant && this.min(found) === value) return found;
      slot = (slot + 2) & mask;
    }
    const plain = value === 0 ? 0 : value;
    return this.enter(slot, hash, this.append(Op.IntConstant, NO_OPERANDS, plain, plain));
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
      bounds: { ...this.copyBounds() },
      specs: [...this.specs],
    };
  }

  /** The one term with this operator and these operands. */
  protected intern(op: Op, operands: readonly Term[], min: Int = 0, max: Int = 1, spec?: GlobalSpec): Term {
    if (min === max) return this.int(min);
    const hash = hashOfNode(op, operands);
    const slot = this.slotOf(hash, op, operands, spec);
    if (this.table[slot + 1] !== FALSE) return this.table[slot + 1];
    const term = this.append(op, operands, min, max);
    if (spec) this.specs.set(term, spec);
    return this.enter(slot, hash, term);
  }

  /** Where the term is in the table, or where it would go. */
  private slotOf(hash: number, op: Op, operands: readonly Term[], spec?: GlobalSpec): number {
    const mask = this.table.length - 2;
    let slot = (hash << 1) & mask;
    for (let found = this.table[slot + 1]; found !== FALSE; found = this.table[slot + 1]) {
      if (this.table[slot] === hash && this.matches(found, op, operands, spec)) break;
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private matches(term: Term, op: Op, operands: readonly Term[], spec: GlobalSpec | undefined): boolean {
    if (this.ops[term] !== op || this.arity(term) !== operands.length) return false;
    const start = this.starts[term];
    for (let at = 0; at < operands.length; at++) if (this.pool[start + at] !== operands[at]) return false;
    return spec === undefined || this.specOf(term).key === spec.key;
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
    this.narrow(term, min, max);
    return term;
  }

  private enter(slot: number, hash: number, term: Term): Term {
    this.table[slot] = hash;
    this.table[slot + 1] = term;
    if (++this.tableLoad * 3 > this.table.length) {
      const old = this.table;
      this.table = new Int32Array(old.length * 2);
      for (let at = 0; at < old.length; at += 2) {
        if (old[at + 1] === FALSE) continue;
        const free = this.freeSlot(old[at]);
        this.table[free] = old[at];
        this.table[free + 1] = old[at + 1];
      }
    }
    return term;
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
    this.bounds = new Bounds(packed.bounds.plain, packed.bounds.huge).copy(this.count);
    this.specs = new Map(packed.specs);
    for (let term = TRUE + 1; term < this.count; term++) {
      if (this.isUnknown(term)) continue;
      const hash = this.isConstant(term) ? hashOfInt(this.min(term)) : hashOfNode(this.op(term), this.operands(term));
      this.enter(this.freeSlot(hash), hash, term);
    }
  }
}

function copyInto<List extends Uint8Array | Int32Array>(larger: List, old: List): List {
  larger.set(old);
  return larger;
}

export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hashOfInt(value: Int): number {
  if (typeof value === "number") return mix(mix(0x51ed27, value | 0), (value / 2 ** 32) | 0);
  return mix(0x2545f491, Number(value % 2147483629n));
}

function hashOfNode(op: Op, operands: readonly Term[]): number {
  let hash = mix(0x7f4a7c15, op);
  for (let at = 0; at < operands.length; at++) hash = mix(hash, operands[at]);
  return hash;
}
