import { Budget } from "../../base/budget.ts";
import { allDifferent } from "../../model/globals/index.ts";
import { Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { Cases } from "../arithmetic/cases.ts";
import type { Row } from "../arithmetic/linear.ts";
import { distinct } from "../globals/all-different.ts";
import { type Literal, negated, WHEN_TRUE } from "../literal.ts";
import { Clause } from "../logic/clause.ts";
import { Odd } from "../logic/parity.ts";
import type { EitherOrder } from "../schedule/either-order.ts";
import type { Variable } from "../store.ts";
import { MOST_SMALL_ROWS, type Tuples } from "../tables/small.ts";
import { casesIn } from "./cases.ts";
import { comparisonRow, definition, globalPropagators, isLinear } from "./define.ts";
import { exact } from "./limits.ts";
import { rowFails } from "./rows.ts";
import { Sum } from "./sum.ts";
import type { Cone } from "./tabulate.ts";
import { type Commons, Terms } from "./terms.ts";

const MOST_TABLE_COLUMNS = 9;
const MOST_TABLE_TUPLES = 7000;
const MOST_HALVED = 16;

/**
 * Turns terms that must hold into propagators. Houses, rows and tables are only gathered, since what else is known decides how
 * best to propagate them.
 */
export class Lowering extends Terms {
  readonly rows: Row[] = [];
  readonly tables: { variables: Variable[]; rows: Tuples }[] = [];
  /** Sets of variables that all differ. */
  readonly houses: Variable[][] = [];
  /** Houses whose values are consecutive. */
  readonly runs: Variable[][] = [];
  readonly orders: EitherOrder[] = [];
  readonly alternatives: Variable[] = [];
  /** Terms, or their complements if they must be false. */
  private readonly required = new Set<number>();
  /** Terms whose bounds a table or a run keeps. */
  readonly tabulated = new Set<Term>();

  constructor(
    commons: Commons,
    private readonly budget = new Budget(),
  ) {
    super(commons);
  }

  require(root: Term): void {
    const { graph } = this;
    const pending = [root];
    for (const next of pending) {
      if (this.required.has(next)) continue;
      this.required.add(next);
      this.budget.tick();
      const isTrue = next >= 0;
      const term = isTrue ? next : ~next;
      const op = this.commons.isLeaf(term) ? Op.BoolUnknown : graph.op(term);
      if (op === Op.Not) pending.push(isTrue ? ~graph.operand(term, 0) : graph.operand(term, 0));
      else if (op === (isTrue ? Op.And : Op.Or))
        for (const part of graph.operands(term)) pending.push(isTrue ? part : ~part);
      else if (op === Op.BoolUnknown || op === Op.BoolConstant) this.requireLiteral(term, isTrue);
      else if (!this.requireAsTable(term, isTrue)) this.requireCompound(term, isTrue);
    }
  }

  /** Holds a term to its bounds in the graph, which are tighter than its operands imply. */
  confine(term: Term): void {
    if (this.hasVariable(term) || this.tabulated.has(term)) return;
    const cone = isLinear(this, term) ? undefined : this.smallCone(term, 2, MOST_SMALL_ROWS);
    if (cone?.leaves.length === 2) {
      const rows = this.commons.tabulator.rowsOf(cone).map((row) => row.slice(0, 2));
      this.tables.push({ variables: cone.leaves.map((leaf) => this.variableOf(leaf)), rows });
    } else if (!isLinear(this, term)) this.variableOf(term);
    else
      this.rows.push(
        this.difference(term, undefined, term).between(exact(this.graph.min(term)), exact(this.graph.max(term))),
      );
  }

  /** Ties every variable that has been made to its term's operands. */
  define(): void {
    for (let term = this.undefinedTerms.pop(); term !== undefined; term = this.undefinedTerms.pop()) {
      this.budget.tick();
      if (!isLinear(this, term)) this.propagators.push(...definition(this, term));
      else if (!this.defineByHalves(term))
        this.rows.push(this.difference(term, undefined, term).add(this.variableOf(term), -1).between(0, 0));
    }
  }

  /** A sum whose two halves have variables, as a run of gaps may, is tied to those. */
  private defineByHalves(term: Term): boolean {
    const { graph, rows } = this;
    if (graph.op(term) !== Op.Sum || graph.arity(term) < 3 || graph.arity(term) > MOST_HALVED) return false;
    const parts = graph.operands(term);
    if (!parts.every((part) => graph.op(part) === Op.IntUnknown) || this.commons.shared.size > 0) return false;
    const before = rows.length;
    for (let cut = 1; cut < parts.length; cut++) {
      const halves = [graph.sum(parts.slice(0, cut)), graph.sum(parts.slice(cut))];
      if (!halves.every((half) => graph.isUnknown(half) || this.hasVariable(half))) continue;
      const sum = new Sum(this.store).add(this.variableOf(term), -1);
      for (const half of halves) sum.add(this.variableOf(half), 1);
      rows.push(sum.between(0, 0));
    }
    return rows.length > before;
  }

  private requireLiteral(term: Term, isTrue: boolean): void {
    const literal = this.literalOf(term);
    this.propagators.push(new Clause(this.store, [isTrue ? literal : negated(literal)]));
  }

  private requireCompound(term: Term, isTrue: boolean): void {
    const { graph, store, propagators } = this;
    const op = graph.op(term);
    if (op === Op.Or || op === Op.And) {
      this.requireOne(term);
    } else if (op === Op.Same) {
      const [a, b] = graph.operands(term).map((operand) => this.literalOf(operand));
      propagators.push(new Odd(store, [a, isTrue ? negated(b) : b]));
    } else if (op === Op.Equal || op === Op.LessOrEqual) {
      const row = this.rowOf(term, isTrue);
      if (row) this.rows.push(row);
      else propagators.push(rowFails(store, comparisonRow(this, term)));
    } else if (op !== Op.Global || !isTrue) this.requireLiteral(term, isTrue);
    else if (allDifferent.specIn(graph, term)?.holes === false) this.requireDistinct(graph.operands(term));
    else propagators.push(...globalPropagators(this, term));
  }

  /** The row that says a comparison is true, or false. None says that two things differ. */
  rowOf(term: Term, isTrue: boolean): Row | undefined {
    if (isTrue) return comparisonRow(this, term);
    if (this.graph.op(term) === Op.Equal) return undefined;
    return this.difference(this.graph.operand(term, 0), this.graph.operand(term, 1)).between(
      1,
      Number.POSITIVE_INFINITY,
    );
  }

  private requireOne(junction: Term): void {
    const { graph, store } = this;
    const cases =
      graph.op(junction) === Op.Or && this.houses.length > 0 ? casesIn(this, junction, this.houses) : undefined;
    if (cases) {
      this.propagators.push(new Cases(store, cases));
      return;
    }
    const literals = this.alternativesOf(junction);
    this.propagators.push(new Clause(store, literals));
    const isInequality = (part: Term) => graph.op(part) === Op.LessOrEqual && !graph.isConstant(graph.operand(part, 1));
    if (graph.op(junction) !== Op.Or || !graph.operands(junction).some(isInequality)) return;
    const isOwn = ({ variable, mask }: Literal) => mask === WHEN_TRUE && store.max(variable) === 1;
    if (literals.every(isOwn)) this.alternatives.push(...literals.map(({ variable }) => variable));
  }

  private requireDistinct(members: readonly Term[]): void {
    const { graph } = this;
    const isShifted = (term: Term) => graph.hasConstantOperand(term, Op.Sum) && !this.commons.isLeaf(term);
    const variables = members.map((term) => this.variableOf(isShifted(term) ? graph.operand(term, 0) : term));
    const offsets = members.map((term) => (isShifted(term) ? exact(graph.min(graph.operand(term, 1))) : 0));
    if (offsets.every((offset) => offset === offsets[0])) this.houses.push(variables);
    else this.propagators.push(...distinct(this.store, variables, offsets));
  }

  /** A rule over a few small variables becomes a table, unless its own propagator already prunes as much. */
  private requireAsTable(term: Term, isTrue: boolean): boolean {
    const cone = this.smallCone(term, MOST_TABLE_COLUMNS, MOST_TABLE_TUPLES);
    if (!cone) return false;
    if (cone.leaves.length === 1) {
      this.requireLiteral(term, isTrue);
      return true;
    }
    if (this.isPlain(term, cone)) return false;
    const rows = this.commons.tabulator.rowsOf(cone, isTrue ? 1 : 0);
    if (rows.length > MOST_SMALL_ROWS) return false;
    this.tables.push({ variables: cone.leaves.map((leaf) => this.variableOf(leaf)), rows });
    for (const part of cone.inner) this.tabulated.add(part);
    return true;
  }

  /** Whether it is a clause, a linear comparison, or an all-different of leaves. */
  private isPlain(term: Term, { inner }: Cone): boolean {
    const { graph, commons } = this;
    const op = graph.op(term);
    const isAboutOneLeaf = (part: Term) =>
      graph.op(part) === Op.Not ||
      ((graph.op(part) === Op.Equal || graph.op(part) === Op.LessOrEqual) &&
        commons.isLeaf(graph.operand(part, 0)) &&
        graph.isConstant(graph.operand(part, 1)));
    const isComparison = op === Op.Equal || op === Op.LessOrEqual;
    if (!isComparison && op !== Op.Or && op !== Op.And && op !== Op.Same) {
      return inner.length === 1 && allDifferent.specIn(graph, term)?.holes === false;
    }
    return inner.every((part) => part === term || isAboutOneLeaf(part) || (isComparison && isLinear(this, part)));
  }
}
