import { PuzzleError } from "../../base/errors.ts";
import { fromBigInt, type Int } from "../../base/integer.ts";
import { table } from "../globals/index.ts";
import { type Graph, TRUE } from "../graph.ts";
import type { ScalarOutput, Term } from "../model.ts";
import { power } from "../power.ts";

export type IntLike = IntExpr | number | bigint;
export type BoolLike = BoolExpr | boolean;
type Comparable<Value> = Value | Expr<Value> | (Value extends number ? bigint : never);

/** A value that the solver decides. `Value` is the type it has in a solution. */
export abstract class Expr<Value = unknown> {
  /** Only carries the type. */
  declare readonly valueType: Value;

  constructor(
    readonly graph: Graph,
    readonly term: Term,
    /** False after a division by zero or an index out of range. The nearest condition around it is then false. */
    readonly defined: Term = TRUE,
  ) {}

  abstract output(): ScalarOutput;

  /** An expression of this one's kind for `value`, which is a constant or such an expression already. */
  abstract alike(value: unknown): Expr<Value>;

  /** An expression of this one's kind over another term. */
  abstract over(term: Term, defined: Term): Expr<Value>;

  eq(other: Comparable<Value>): BoolExpr {
    return this.compare(other, (a, b) => this.graph.equal(a, b));
  }

  ne(other: Comparable<Value>): BoolExpr {
    return this.compare(other, (a, b) => this.graph.not(this.graph.equal(a, b)));
  }

  /** It equals one of these. */
  in(choices: readonly Comparable<Value>[]): BoolExpr {
    const { graph } = this;
    const others = listOf(choices).map((choice) => this.alike(choice));
    const constants = others.map(({ term, defined }) => (defined === TRUE ? graph.constantOf(term) : undefined));
    if (!constants.every((value) => value !== undefined)) {
      return new BoolExpr(graph, graph.or(others.map((other) => this.eq(other).term)));
    }
    const rows = constants.map((value) => [value]);
    return condition(graph, table(graph, [this.term], rows), [this]);
  }

  /** Stops `x + 1` and `x < y`, which JavaScript would otherwise evaluate to nonsense. */
  valueOf(): never {
    throw new PuzzleError("JavaScript's operators do not work on expressions", {
      fix: "use their methods, such as x.add(1) or x.lt(y)",
    });
  }

  protected compare(other: unknown, relation: (a: Term, b: Term) => Term): BoolExpr {
    const right = this.alike(other);
    return condition(this.graph, relation(this.term, right.term), [this, right]);
  }
}

/** A condition: true or false in each solution. */
export class BoolExpr extends Expr<boolean> {
  output(): ScalarOutput {
    return { type: "bool", term: this.term };
  }

  alike(value: unknown): BoolExpr {
    return asBool(this.graph, value);
  }

  over(term: Term, defined: Term): BoolExpr {
    return new BoolExpr(this.graph, this.graph.and([term, defined]));
  }

  not(): BoolExpr {
    return new BoolExpr(this.graph, this.graph.not(this.term));
  }

  and(...others: BoolLike[]): BoolExpr {
    return new BoolExpr(this.graph, this.graph.and([this, ...others].map((other) => this.alike(other).term)));
  }

  or(...others: BoolLike[]): BoolExpr {
    return new BoolExpr(this.graph, this.graph.or([this, ...others].map((other) => this.alike(other).term)));
  }

  implies(other: BoolLike): BoolExpr {
    return this.not().or(other);
  }

  /** 1 if true, 0 if false. */
  toInt(): IntExpr {
    return new IntExpr(this.graph, this.graph.toInt(this.term));
  }
}

/** An exact integer: arithmetic never overflows. */
export class IntExpr extends Expr<number> {
  output(): ScalarOutput {
    if (typeof this.graph.min(this.term) === "bigint" || typeof this.graph.max(this.term) === "bigint") {
      throw new PuzzleError("an exposed integer may be too large for a number", {
        fix: "expose x.wide(), whose value is a number or a bigint",
      });
    }
    return { type: "int", term: this.term };
  }

  alike(value: unknown): IntExpr {
    return asInt(this.graph, value);
  }

  over(term: Term, defined: Term): IntExpr {
    return new IntExpr(this.graph, term, defined);
  }

  lt(other: IntLike): BoolExpr {
    return this.compare(other, (a, b) => this.graph.less(a, b));
  }

  le(other: IntLike): BoolExpr {
    return this.compare(other, (a, b) => this.graph.lessOrEqual(a, b));
  }

  gt(other: IntLike): BoolExpr {
    return this.alike(other).lt(this);
  }

  ge(other: IntLike): BoolExpr {
    return this.alike(other).le(this);
  }

  add(other: IntLike): IntExpr {
    return this.combine("add", other);
  }

  sub(other: IntLike): IntExpr {
    return this.combine("subtract", other);
  }

  mul(other: IntLike): IntExpr {
    return this.combine("multiply", other);
  }

  /** The Euclidean quotient, which rounds down when the divisor is positive. */
  div(divisor: IntLike): IntExpr {
    return this.combine("divide", divisor, this.alike(divisor).ne(0).term);
  }

  /** The Euclidean remainder, which is never negative. */
  mod(divisor: IntLike): IntExpr {
    return this.combine("modulo", divisor, this.alike(divisor).ne(0).term);
  }

  /** The exponent must not be negative. */
  pow(exponent: IntLike): IntExpr {
    const other = this.alike(exponent);
    return this.over(power(this.graph, this.term, other.term), this.graph.and([this.defined, other.ge(0).term]));
  }

  neg(): IntExpr {
    return this.over(this.graph.negate(this.term), this.defined);
  }

  abs(): IntExpr {
    return this.over(this.graph.abs(this.term), this.defined);
  }

  /** For exposing an integer that may pass 2^53. Its value is then a bigint. */
  wide(): Expr<number | bigint> {
    return new WideExpr(this.graph, this.term, this.defined);
  }

  private combine(operation: "add" | "subtract" | "multiply" | "divide" | "modulo", other: IntLike, demand = TRUE) {
    const { term, defined } = this.alike(other);
    return this.over(this.graph[operation](this.term, term), this.graph.and([this.defined, defined, demand]));
  }
}

class WideExpr extends Expr<Int> {
  output(): ScalarOutput {
    return { type: "int", term: this.term };
  }

  alike(value: unknown): Expr<Int> {
    return value instanceof WideExpr ? owned(this.graph, value) : asInt(this.graph, value).wide();
  }

  over(term: Term, defined: Term): WideExpr {
    return new WideExpr(this.graph, term, defined);
  }
}

/** One of some names. A list of the kind "char" is one string in a solution. */
export class EnumExpr<Name extends string = string, Kind extends "enum" | "char" = "enum"> extends Expr<Name> {
  constructor(
    graph: Graph,
    term: Term,
    readonly names: readonly Name[],
    readonly kind: Kind,
    defined?: Term,
  ) {
    super(graph, term, defined);
  }

  /** Its place among the names, from 0. */
  get ordinal(): IntExpr {
    return new IntExpr(this.graph, this.term, this.defined);
  }

  output(): ScalarOutput {
    return { type: this.kind, term: this.term, symbols: this.names };
  }

  alike(value: unknown): EnumExpr<Name, Kind> {
    if (value instanceof EnumExpr && value.names.join("\n") === this.names.join("\n")) return owned(this.graph, value);
    const ordinal = this.names.indexOf(value as Name);
    if (ordinal < 0) throw expected(`one of ${this.names.join(", ")}`, value);
    return this.over(this.graph.int(ordinal), TRUE);
  }

  over(term: Term, defined: Term): EnumExpr<Name, Kind> {
    return new EnumExpr(this.graph, term, this.names, this.kind, defined);
  }
}

/** A condition that is false wherever one of its operands is undefined. */
export function condition(graph: Graph, term: Term, operands: readonly Expr[]): BoolExpr {
  return new BoolExpr(graph, graph.and([term, allDefined(graph, operands)]));
}

export function allDefined(graph: Graph, operands: readonly Expr[]): Term {
  return graph.and(operands.map((operand) => operand.defined));
}

export function asBool(graph: Graph, value: unknown): BoolExpr {
  if (value instanceof BoolExpr) return owned(graph, value);
  if (typeof value !== "boolean") throw expected("a condition", value);
  return new BoolExpr(graph, graph.bool(value));
}

export function asInt(graph: Graph, value: unknown): IntExpr {
  return value instanceof IntExpr ? owned(graph, value) : new IntExpr(graph, graph.int(exactInteger(value)));
}

/** The values as expressions of one kind: that of the first expression among them, or else of the first constant. */
export function ofOneKind(graph: Graph, values: readonly unknown[]): Expr[] {
  const first = listOf(values).find((value) => value instanceof Expr);
  const blank = typeof values[0] === "boolean" ? asBool(graph, true) : asInt(graph, 0);
  const sample: Expr = first ? owned(graph, first) : blank;
  return values.map((value) => sample.alike(value));
}

export function exactInteger(value: unknown): Int {
  if (typeof value === "bigint") return fromBigInt(value);
  if (!Number.isSafeInteger(value)) throw expected("an integer", value);
  return (value as number) + 0;
}

export function smallInteger(value: unknown): number {
  const exact = exactInteger(value);
  if (typeof exact === "bigint") throw expected("an integer below 2^53", value);
  return exact;
}

export function owned<T extends Expr>(graph: Graph, expression: T): T {
  if (expression.graph !== graph) throw new PuzzleError("this expression belongs to another model builder");
  return expression;
}

export function listOf<T>(value: readonly T[]): readonly T[] {
  if (!Array.isArray(value)) throw expected("an array", value);
  return value;
}

export function expected(what: string, found: unknown): PuzzleError {
  return new PuzzleError(`expected ${what}, but got ${describe(found)}`);
}

function describe(value: unknown): string {
  if (value instanceof BoolExpr) return "a condition";
  if (value instanceof EnumExpr) return `an expression over ${value.names.join(", ")}`;
  if (value instanceof Expr) return "an integer expression";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
