import { enlarged } from "../base/lists.ts";
import { Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import type { Literal } from "../sat/solver.ts";
import type { Encoding } from "./encoding.ts";
import { Domain } from "./integers/domain.ts";
import { LARGEST_TABULATED, sizeOf, tabulate } from "./tabulate.ts";

const MOST_UNKNOWNS = 4;
const MOST_TERMS = 200;
/** The evaluations of one term for one combination that a whole model may spend. */
const ALLOWANCE = 200_000_000;

const MOST_KEPT_TABLES = 100;

const oldestFirst = (a: Term, b: Term) => a - b;

const NONLINEAR = new Set([Op.Abs, Op.Divide, Op.Modulo, Op.Minimum, Op.Maximum]);

/**
 * A tangled rule over a few small unknowns, such as a knight's move, is worked out for all their values. Each value
 * then implies one of those that it goes with, which propagates far more than the rule's own gates would.
 */
export class Supports {
  private allowance = ALLOWANCE;
  /** For each term so far, a bit for each unknown it depends on. Unknowns share bits, so this only rules terms out. */
  private scopes = new Int32Array(0);
  private scoped = 0;
  private readonly tables = new Map<string, Float64Array>();
  private readonly jointCases = new Map<string, Literal[]>();

  constructor(private readonly encoder: Encoding) {}

  /** Makes the term have the truth value whenever the guard holds, and says whether it could. */
  tabulate(term: Term, holds: boolean, guard: Literal): boolean {
    const { graph, limits, budget } = this.encoder;
    const terms = limits.combinations > 0 && this.mayBeSmall(term) ? this.smallCone(term) : undefined;
    if (!terms || !this.isTangled(terms)) return false;
    const unknowns = terms.filter((part) => graph.isUnknown(part)).sort(oldestFirst);
    const sizes = unknowns.map((unknown) => sizeOf(graph, unknown));
    const combinations = sizes.reduce((product, size) => product * size, 1);
    if (combinations > limits.combinations || Math.max(...sizes) > limits.sumValues) return false;
    const shape = this.shapeOf(terms, unknowns);
    const work = combinations * (this.tables.has(shape) ? 2 : terms.length);
    if (work > this.allowance) return false;
    this.allowance -= work;
    budget.tick(combinations);
    const table = this.tables.get(shape) ?? tabulate(graph, terms.toSorted(oldestFirst), unknowns);
    if (this.tables.size < MOST_KEPT_TABLES) this.tables.set(shape, table);
    const wanted = holds ? 1 : 0;
    const half = unknowns.length >> 1;
    const left = this.casesOf(unknowns.slice(0, half));
    const right = this.casesOf(unknowns.slice(half));
    const allows = (row: number, column: number) => table[row * right.length + column] === wanted;
    const complete = this.support(left, right, allows, guard);
    if (!complete) this.support(right, left, (column, row) => allows(row, column), guard);
    return true;
  }

  /** Returns true if it forbade pair by pair throughout, which leaves nothing to say in the other direction. */
  private support(
    from: Literal[],
    to: Literal[],
    allows: (from: number, to: number) => boolean,
    guard: Literal,
  ): boolean {
    let pairwise = true;
    for (const [row, literal] of from.entries()) {
      const allowed = to.filter((_, column) => allows(row, column));
      if ((to.length - allowed.length) * 4 <= allowed.length) {
        const barred = to.filter((_, column) => !allows(row, column));
        for (const other of barred) this.encoder.clause([-guard, -literal, -other]);
      } else {
        this.encoder.clause([-guard, -literal, ...allowed]);
        pairwise = false;
      }
    }
    return pairwise;
  }

  /** A literal for each combination of the values of up to two unknowns. */
  private casesOf(unknowns: readonly Term[]): Literal[] {
    const { encoder } = this;
    const { graph, circuit } = encoder;
    if (unknowns.length === 0) return [circuit.and([])];
    if (unknowns.length === 1) {
      const [unknown] = unknowns;
      if (graph.isBool(unknown)) return [-encoder.literal(unknown), encoder.literal(unknown)];
      // The table has a row for every value within the bounds, also for those in a gap of the domain.
      encoder.integers.of(unknown).expectListing();
      const values = Domain.range(...graph.range(unknown)).values();
      return values.map((value) => encoder.equals(unknown, value));
    }
    const key = unknowns.join();
    const known = this.jointCases.get(key);
    if (known) return known;
    const [firsts, seconds] = unknowns.map((unknown) => this.casesOf([unknown]));
    const grid = firsts.map((first) => seconds.map((second) => circuit.both(first, second)));
    for (const [row, first] of firsts.entries()) circuit.clause([-first, ...grid[row]]);
    for (const [column, second] of seconds.entries()) circuit.clause([-second, ...grid.map((cells) => cells[column])]);
    this.jointCases.set(key, grid.flat());
    return grid.flat();
  }

  private mayBeSmall(root: Term): boolean {
    const { graph } = this.encoder;
    if (root >= this.scopes.length) this.scopes = enlarged(this.scopes, graph.size);
    const { scopes } = this;
    for (; this.scoped <= root; this.scoped++) {
      const term = this.scoped;
      if (graph.isUnknown(term)) scopes[term] = 1 << (term % 31);
      for (let at = graph.arity(term) - 1; at >= 0; at--) scopes[term] |= scopes[graph.operand(term, at)];
    }
    let rest = scopes[root];
    for (let cleared = 0; cleared < MOST_UNKNOWNS; cleared++) rest &= rest - 1;
    return rest === 0;
  }

  /** All that the term depends on, in the order met, if that is little. */
  private smallCone(root: Term): Term[] | undefined {
    const { graph } = this.encoder;
    const seen = new Set([root]);
    let unknowns = 0;
    for (const term of seen) {
      if (graph.isUnknown(term) && ++unknowns > MOST_UNKNOWNS) return undefined;
      if (graph.op(term) === Op.Global || seen.size + graph.arity(term) > MOST_TERMS) return undefined;
      if (graph.min(term) < -LARGEST_TABULATED || graph.max(term) > LARGEST_TABULATED) return undefined;
      for (let at = graph.arity(term) - 1; at >= 0; at--) seen.add(graph.operand(term, at));
    }
    return [...seen];
  }

  /** The same for rules that differ only in their unknowns, as the turns of a loop do. */
  private shapeOf(terms: readonly Term[], unknowns: readonly Term[]): string {
    const { graph } = this.encoder;
    const parts = terms.map((term) => {
      if (graph.arity(term) === 0) return `${unknowns.indexOf(term)} from ${graph.range(term)}`;
      return `${graph.op(term)} of ${graph.operands(term).map((operand) => terms.indexOf(operand))}`;
    });
    return parts.join(";");
  }

  /** Clauses over comparisons with constants, single linear constraints and orderings are better left as they are. */
  private isTangled(terms: readonly Term[]): boolean {
    const { graph } = this.encoder;
    let relations = 0;
    let equalities = 0;
    for (const term of terms) {
      const op = graph.op(term);
      if (NONLINEAR.has(op) || (op === Op.Multiply && !graph.hasConstantOperand(term, op))) return true;
      if (op !== Op.Equal && op !== Op.LessOrEqual) continue;
      if (graph.isUnknown(graph.operand(term, 0)) && graph.isConstant(graph.operand(term, 1))) continue;
      relations++;
      if (op === Op.Equal) equalities++;
    }
    return relations > 1 && equalities > 0;
  }
}
