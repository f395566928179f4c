import type { Budget } from "../base/budget.ts";
import type { Int } from "../base/integer.ts";
import { Random } from "../base/random.ts";
import { type Graph, Op, TRUE } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import type { Problem } from "../model/simplify/pass.ts";
import type { Literal } from "../sat/solver.ts";
import { atMostOne } from "./at-most-one.ts";
import type { Circuit } from "./circuit.ts";
import type { Encoding } from "./encoding.ts";
import { encodeGlobal } from "./globals/index.ts";
import { openValues } from "./globals/open-values.ts";
import { Integers } from "./integers/integers.ts";
import { Workshop } from "./integers/quantity.ts";
import type { Limits } from "./limits.ts";
import { Requirements } from "./require.ts";
import { ALWAYS, type Deferred, NEVER, type Watch } from "./target.ts";
import { Usage } from "./usage.ts";

/** Turns the terms of a simplified graph into literals, each when it is first needed. */
export class Encoder implements Encoding {
  readonly graph: Graph;
  readonly budget: Budget;
  readonly usage: Usage;
  readonly integers: Integers;
  /** Where to put constraints off to. Without it they are encoded at once. */
  deferred: Deferred[] | undefined = undefined;
  readonly requirements: Requirements;
  private readonly guesses = new Set<Literal>();
  private literals = new Int32Array(0);

  constructor(
    problem: Problem,
    readonly circuit: Circuit,
    readonly limits: Limits,
    readonly watches: Watch[] | undefined = undefined,
  ) {
    this.graph = problem.graph;
    this.budget = circuit.budget;
    this.usage = new Usage(this.graph);
    const open = openValues(this.graph, problem.required, limits.manyValues);
    this.integers = new Integers(new Workshop(circuit, limits), this, this.usage, problem.narrowed, open);
    this.requirements = new Requirements(this);
  }

  /** 0 if the term has no literal yet. */
  knownLiteral(term: Term): Literal {
    return this.literals[term] ?? 0;
  }

  literal(term: Term): Literal {
    const { graph } = this;
    if (term <= TRUE) return term === TRUE ? ALWAYS : NEVER;
    if (graph.op(term) === Op.Not) return -this.literal(graph.operand(term, 0));
    const known = this.knownLiteral(term);
    if (known) return known;
    this.usage.note(term);
    const literal = graph.isUnknown(term) ? this.newVariable() : this.circuit.define(() => this.defineLiteral(term));
    if (term >= this.literals.length) {
      const larger = new Int32Array(graph.size * 2);
      larger.set(this.literals);
      this.literals = larger;
    }
    this.literals[term] = literal;
    return literal;
  }

  require(term: Term, guard = ALWAYS): void {
    this.usage.note(term);
    this.requirements.add(term, guard);
  }

  values(term: Term): readonly Int[] | undefined {
    const quantity = this.integers.of(term);
    if (quantity.domain.size > Math.max(this.limits.manyValues, 1)) return undefined;
    quantity.expectListing();
    return quantity.domain.values();
  }

  equals(term: Term, value: Int): Literal {
    return this.circuit.resolve(this.integers.of(term).equals(value));
  }

  atLeast(term: Term, value: Int): Literal {
    return this.circuit.resolve(this.integers.of(term).atLeast(value));
  }

  newVariable(): Literal {
    return this.circuit.newVariable();
  }

  clause(literals: readonly Literal[]): void {
    this.circuit.clause(literals);
  }

  and(literals: readonly Literal[]): Literal {
    return this.circuit.and(literals);
  }

  or(literals: readonly Literal[]): Literal {
    return this.circuit.or(literals);
  }

  atMostOne(literals: readonly Literal[], guard = ALWAYS): void {
    atMostOne(this.circuit, literals, guard);
  }

  /** Solvers begin with the newest variables, set to true. So each guess gets a last variable that only implies it. */
  tryFirst(literals: readonly Literal[]): void {
    const { circuit, guesses } = this;
    for (const literal of literals) guesses.add(literal);
    circuit.postpone(() => {
      for (const guess of new Random(0).shuffle([...guesses])) circuit.clause([-circuit.newVariable(), guess]);
      guesses.clear();
    });
  }

  defer(constraint: Deferred): void {
    if (this.deferred) this.deferred.push(constraint);
    else constraint.encode();
  }

  /**
   * The operands of a conjunction or disjunction, with those of unshared ones inside it. Here and in `Requirements`,
   * `~term` stands for the negation of a term.
   */
  flatOperands(junction: Term): number[] {
    const { graph } = this;
    const op = graph.op(junction);
    const dual = op === Op.And ? Op.Or : Op.And;
    const flat: number[] = [];
    const pending = graph.operands(junction).reverse();
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const negated = next < 0;
      const term = negated ? ~next : next;
      const opens = graph.op(term) === Op.Not || graph.op(term) === (negated ? dual : op);
      if (!opens || this.usage.isShared(term) || this.knownLiteral(term)) flat.push(next);
      else if (graph.op(term) === Op.Not) pending.push(negated ? graph.operand(term, 0) : ~graph.operand(term, 0));
      else for (const operand of graph.operands(term).reverse()) pending.push(negated ? ~operand : operand);
    }
    return flat;
  }

  signedLiteral(signed: number): Literal {
    return signed < 0 ? -this.literal(~signed) : this.literal(signed);
  }

  private defineLiteral(term: Term): Literal {
    const { graph, circuit } = this;
    const a = graph.operand(term, 0);
    const b = graph.operand(term, 1);
    switch (graph.op(term)) {
      case Op.And:
        return circuit.and(this.flatOperands(term).map((operand) => this.signedLiteral(operand)));
      case Op.Or:
        return circuit.or(this.flatOperands(term).map((operand) => this.signedLiteral(operand)));
      case Op.Same:
        return -circuit.xor(this.literal(a), this.literal(b));
      case Op.BoolChoose:
        return circuit.choose(this.literal(a), this.literal(b), this.literal(graph.operand(term, 2)));
      case Op.BoolLookup: {
        const { items, cases } = this.integers.reach(term);
        const options = items.map((item) => this.literal(item));
        return circuit.select(cases(), options);
      }
      case Op.Equal: {
        const [quantity, value] = this.integers.compare(a, b);
        return quantity.equals(value);
      }
      case Op.LessOrEqual: {
        const [quantity, limit] = this.integers.compare(a, b);
        return quantity.atMost(limit);
      }
      default:
        return encodeGlobal(this, graph.specOf(term), graph.operands(term), { kind: "reified" });
    }
  }
}
