import * as int from "../base/integer.ts";
import { Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import type { Literal } from "../sat/solver.ts";
import { requireCount } from "./counts.ts";
import type { Encoding } from "./encoding.ts";
import { encodeGlobal } from "./globals/index.ts";
import type { Narrowed } from "./integers/views.ts";
import { Supports } from "./supports.ts";
import { ALWAYS, NEVER } from "./target.ts";
import { TripleMap } from "./triple-map.ts";
import { TruthTables } from "./truth-tables.ts";

/** A term required under more guards than this gets a literal, which they then share. */
const MOST_GUARDS = 3;

/** A term, or `~term` for its negation, and the guard under which it must hold. */
type Demand = [signed: number, guard: Literal];

/** Makes terms hold. That takes one direction of their definitions, and often no literal of their own. */
export class Requirements {
  private readonly done = new TripleMap();
  private readonly supports: Supports;
  private readonly truthTables: TruthTables;

  constructor(private readonly encoder: Encoding) {
    this.supports = new Supports(encoder);
    this.truthTables = new TruthTables(encoder);
  }

  add(term: Term, guard: Literal): void {
    const pending: Demand[] = [[term, guard]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const smaller = this.meet(next[0], next[1]);
      for (let at = smaller.length - 1; at >= 0; at--) pending.push(smaller[at]);
    }
  }

  /** For a term whose bounds the simplifier has tightened. */
  keepInRange(term: Term): void {
    const { graph, integers } = this.encoder;
    if (requireCount(this.encoder, term, Number(graph.min(term)), Number(graph.max(term)), ALWAYS)) return;
    if (!this.truthTables.require(term, graph.range(term), ALWAYS)) (integers.of(term) as Narrowed).enforce();
  }

  /** Returns the smaller demands that it comes down to. */
  private meet(signed: number, given: Literal): Demand[] {
    const { encoder, done } = this;
    const { graph, circuit } = encoder;
    const guard = circuit.resolve(given);
    const holds = signed >= 0;
    const term = holds ? signed : ~signed;
    const like = (operand: number) => (holds ? operand : ~operand);
    if (guard === NEVER) return [];
    if (graph.op(term) === Op.Not) return [[~like(graph.operand(term, 0)), guard]];
    if (graph.arity(term) === 0 || encoder.knownLiteral(term)) return this.byLiteral(signed, guard);
    if (done.get(signed, guard, 0) || done.get(signed, ALWAYS, 0)) return [];
    const guards = done.get(signed, 0, 0);
    if (guards >= MOST_GUARDS) return this.byLiteral(signed, guard);
    done.set(signed, guard, 0, 1);
    if (guard !== ALWAYS) done.set(signed, 0, 0, guards + 1);

    const op = graph.op(term);
    if (op === (holds ? Op.And : Op.Or)) return graph.operands(term).map((operand) => [like(operand), guard]);
    if (this.limitsCount(term, holds, guard)) return [];
    if (this.truthTables.require(term, holds ? [1, 1] : [0, 0], guard)) return [];
    if (op !== Op.Global && this.supports.tabulate(term, holds, guard)) return [];
    const a = graph.operand(term, 0);
    const b = graph.operand(term, 1);
    switch (op) {
      case Op.And:
      case Op.Or:
        return this.someOf(encoder.flatOperands(term).map(like), guard);
      case Op.Same:
        circuit.tie(encoder.literal(a), encoder.signedLiteral(like(b)), guard);
        return [];
      case Op.BoolChoose:
        return [
          [like(b), circuit.both(guard, encoder.literal(a))],
          [like(graph.operand(term, 2)), circuit.both(guard, -encoder.literal(a))],
        ];
      case Op.Equal: {
        if (holds && guard !== ALWAYS && (this.matchItems(a, b, guard) || this.matchItems(b, a, guard))) return [];
        const [quantity, value] = encoder.integers.compare(a, b);
        if (holds) quantity.requireEqual(value, guard);
        else quantity.requireDifferent(value, guard);
        return [];
      }
      case Op.LessOrEqual: {
        const [quantity, limit] = encoder.integers.compare(a, b);
        if (holds) quantity.requireAtMost(limit, guard);
        else quantity.requireAtLeast(int.add(limit, 1), guard);
        return [];
      }
      default:
        if (op !== Op.Global) return this.byLiteral(signed, guard);
        encodeGlobal(encoder, graph.specOf(term), graph.operands(term), { kind: holds ? "asserted" : "denied", guard });
        return [];
    }
  }

  private limitsCount(term: Term, holds: boolean, guard: Literal): boolean {
    const { encoder } = this;
    const { graph } = encoder;
    const op = graph.op(term);
    if (op !== Op.LessOrEqual && !(op === Op.Equal && holds)) return false;
    const sum = graph.operand(term, 0);
    const limit = graph.constantOf(graph.operand(term, 1));
    if (typeof limit !== "number") return false;
    if (!holds) return requireCount(encoder, sum, limit + 1, graph.arity(sum), guard);
    return requireCount(encoder, sum, op === Op.Equal ? limit : 0, limit, guard);
  }

  /**
   * `constants[count] == other` as one clause for each item, on the count's own order literals. The lookup then needs
   * no value of its own. Says whether the terms had that shape.
   */
  private matchItems(lookup: Term, other: Term, guard: Literal): boolean {
    const { graph, integers, usage } = this.encoder;
    if (graph.op(lookup) !== Op.Lookup || usage.isShared(lookup)) return false;
    const [indexTerm, fallback, ...items] = graph.operands(lookup);
    if (!graph.isConstant(fallback) || !items.every((item) => graph.isConstant(item))) return false;
    const index = integers.of(indexTerm);
    const value = integers.of(other);
    if (!index.ordered || !index.unary || !value.unary) return false;
    const itemAt = (position: int.Int) => items[Number(position)] ?? fallback;
    const positions = index.domain.values();
    let first = 0;
    for (let last = 0; last < positions.length; last++) {
      const item = itemAt(positions[last]);
      if (last + 1 < positions.length && itemAt(positions[last + 1]) === item) continue;
      const matches = value.equals(graph.min(item));
      this.encoder.clause([-guard, -index.atLeast(positions[first]), -index.atMost(positions[last]), matches]);
      first = last + 1;
    }
    return true;
  }

  private byLiteral(signed: number, guard: Literal): Demand[] {
    this.encoder.clause([-guard, this.encoder.signedLiteral(signed)]);
    return [];
  }

  /** One clause, in which each costly option is stood for by a variable that only implies it. */
  private someOf(options: readonly number[], guard: Literal): Demand[] {
    const { encoder } = this;
    const clause = guard === ALWAYS ? [] : [-guard];
    const costly: number[] = [];
    for (const option of options) {
      if (this.isCostly(option)) costly.push(option);
      else clause.push(encoder.signedLiteral(option));
    }
    const last = costly.length + clause.length === 2 ? costly.pop() : undefined;
    const demands = costly.map((option): Demand => [option, encoder.newVariable()]);
    for (const [, standIn] of demands) clause.push(standIn);
    if (last === undefined) encoder.clause(clause);
    else demands.push([last, -clause[0]]);
    return demands;
  }

  private isCostly(signed: number): boolean {
    const { graph, usage } = this.encoder;
    const term = signed < 0 ? ~signed : signed;
    if (usage.isShared(term) || this.encoder.knownLiteral(term)) return false;
    switch (graph.op(term)) {
      case Op.And:
      case Op.Or:
      case Op.Global:
        return true;
      case Op.Equal:
      case Op.LessOrEqual:
        return !graph.isConstant(graph.operand(term, 1)) || graph.op(graph.operand(term, 0)) === Op.Sum;
      default:
        return false;
    }
  }
}
