// Terms as sums of columns. Every solution of the model gives each column a value that obeys the rows, but rows may
// say less than the model does: whatever has no good linear form is left as a column with only its bounds.
import * as int from "../../base/integer.ts";
import { type Graph, Op } from "../../model/graph.ts";
import { type LinearForm, linearForm } from "../../model/linear-form.ts";
import type { Term } from "../../model/term.ts";
import { OneHotGroups } from "../presolve/one-hot.ts";
import {
  constant,
  exact,
  minus,
  opposite,
  Program,
  type Sum,
  shifted,
  single,
  times,
  total,
  Unsuitable,
  weighted,
} from "./program.ts";

/** For each value that a term may take, a sum that is 1 if it does and 0 if not. */
export type Indicators = Map<number, Sum>;

const MOST_INDICATORS = 1000;
/** A comparison with a constant is worth indicators up to this many values. */
const FEW_VALUES = 128;
const MOST_VARYING_ITEMS = 10;
const MOST_LEVELS = 60;
const DEEPEST = 300;

export class Relaxation {
  readonly program = new Program();
  /** How many conditions are tied to a row of several columns through its whole range. Such rows bound a cost poorly. */
  looseRows = 0;
  /** How many terms or rules have no rows. */
  omitted = 0;
  private readonly sums = new Map<Term, Sum>();
  private readonly indicators = new Map<Term, Indicators>();
  private depth = 0;

  private readonly oneHot: OneHotGroups;

  constructor(
    readonly graph: Graph,
    required: readonly Term[],
  ) {
    this.oneHot = new OneHotGroups(graph, required);
  }

  sumOf(term: Term): Sum {
    let sum = this.sums.get(term);
    if (!sum) {
      sum = this.deeper(() => this.define(term));
      this.program.spend(sum.factors.size);
      this.sums.set(term, sum);
    }
    return sum;
  }

  gap(a: Term, b: Term): Sum {
    return minus(this.sumOf(a), this.sumOf(b));
  }

  deeper<Result>(work: () => Result): Result {
    if (++this.depth > DEEPEST) throw new Unsuitable();
    const result = work();
    this.depth--;
    return result;
  }

  hasIndicators(term: Term): boolean {
    return this.indicators.has(term);
  }

  hasFewValues(term: Term): boolean {
    return this.indicators.has(term) || this.width(term) < FEW_VALUES;
  }

  /** Whether it picks among so many unknowns that its value has no good rows. */
  isLongLookup(term: Term): boolean {
    const { graph } = this;
    if (graph.op(term) !== Op.Lookup && graph.op(term) !== Op.BoolLookup) return false;
    return graph.operands(term).filter((operand) => !graph.isConstant(operand)).length > MOST_VARYING_ITEMS;
  }

  indicatorsOf(term: Term): Indicators {
    const known = this.indicators.get(term) ?? this.deeper(() => this.newIndicators(term));
    this.indicators.set(term, known);
    return known;
  }

  /** `sum <= 0`, unless the excuse, which is never negative, is 1 or more. */
  atMostZero(sum: Sum, excuse: Sum): void {
    const [, high] = this.program.range(sum);
    if (high <= 0) return;
    if (high > 1 && excuse.factors.size > 0 && sum.factors.size > 1) this.looseRows++;
    this.program.atMost(sum, times(excuse, high));
  }

  private width(term: Term): int.Int {
    return int.subtract(this.graph.max(term), this.graph.min(term));
  }

  private define(term: Term): Sum {
    const { graph } = this;
    const form = linearForm(graph, [[term, 1]]);
    if (!form.factors.has(term)) return this.sumOfForm(form);
    const members = graph.op(term) === Op.Choose ? this.byMember(term) : undefined;
    if (members) return total(Array.from(members, ([value, isSo]) => times(isSo, value)));
    const operands = graph.operands(term);
    const [a, b, c] = operands;
    switch (graph.op(term)) {
      case Op.And:
        return this.all(operands.map((operand) => this.sumOf(operand)));
      case Op.Or:
        return opposite(this.all(operands.map((operand) => opposite(this.sumOf(operand)))));
      case Op.Same:
        return this.choice(this.sumOf(a), this.sumOf(b), opposite(this.sumOf(b)));
      case Op.Choose:
      case Op.BoolChoose:
        return this.choice(this.sumOf(a), this.sumOf(b), this.sumOf(c));
      case Op.Lookup:
      case Op.BoolLookup:
        if (this.isLongLookup(term)) return this.omit(term);
        return this.byCases(a, (index) => this.sumOf(graph.itemAt(term, index)));
      case Op.Equal:
        return this.isEqual(a, b);
      case Op.LessOrEqual:
        return this.isAtMost(a, b);
      case Op.Multiply:
        return this.product(term, a, b);
      case Op.Divide:
      case Op.Modulo:
        return graph.isConstant(b) && graph.min(b) !== 0 ? this.division(term, a, b) : this.omit(term);
      case Op.Abs:
        return this.beyond(term, [this.sumOf(a), times(this.sumOf(a), -1)], 1);
      case Op.Maximum:
      case Op.Minimum: {
        const parts = operands.map((operand) => this.sumOf(operand));
        return this.beyond(term, parts, graph.op(term) === Op.Maximum ? 1 : -1);
      }
      default:
        return graph.isUnknown(term) ? this.free(term) : this.omit(term);
    }
  }

  sumOfForm(form: LinearForm): Sum {
    const parts = Array.from(form.factors.keys(), (term) => this.sumOf(term));
    const weights = [...form.factors.values()];
    const sum = weighted(parts, (at) => weights[at]);
    return shifted(sum, form.constant);
  }

  private free(term: Term): Sum {
    return this.program.newColumn(this.graph.min(term), this.graph.max(term));
  }

  private omit(term: Term): Sum {
    this.omitted++;
    return this.free(term);
  }

  private newIndicators(term: Term): Indicators {
    const { graph } = this;
    if (this.width(term) >= MOST_INDICATORS) throw new Unsuitable();
    const [low, high] = graph.range(term).map(exact);
    if (low === high) return new Map([[low, constant(1)]]);
    if (high === low + 1) {
      const isHigh = shifted(this.sumOf(term), -low);
      return new Map<number, Sum>().set(low, opposite(isHigh)).set(high, isHigh);
    }
    const form = linearForm(graph, [[term, 1]]);
    if (form.factors.size === 1 && !form.factors.has(term)) {
      const [[inner, factor]] = form.factors;
      const outer = (value: number) => exact(int.add(int.multiply(value, factor), form.constant));
      return new Map(Array.from(this.indicatorsOf(inner), ([value, sum]) => [outer(value), sum]));
    }
    return this.byMember(term) ?? this.newCases(term, low, high);
  }

  /** The indicators of a term that only asks which member of a group is true, as `row.indexOf(true)` does. */
  private byMember(term: Term): Indicators | undefined {
    const table = this.graph.isUnknown(term) ? undefined : this.oneHot.tableOf(term);
    if (!table) return undefined;
    this.program.spend(table.length * 10);
    const indicators: Indicators = new Map();
    for (const [member, value] of table) {
      indicators.set(exact(value), total([this.sumOf(member), indicators.get(exact(value)) ?? constant(0)]));
    }
    return indicators;
  }

  private newCases(term: Term, low: number, high: number): Indicators {
    const { graph, program } = this;
    const cases = Array.from({ length: high - low + 1 }, () => program.newColumn(0, 1));
    program.confine(total(cases), 1, 1);
    const value = weighted(cases, (at) => low + at);
    if (graph.isUnknown(term) && !this.sums.has(term)) this.sums.set(term, value);
    else program.confine(minus(this.sumOf(term), value), 0, 0);
    return new Map(cases.map((sum, at) => [low + at, sum]));
  }

  private all(conditions: readonly Sum[]): Sum {
    const result = this.program.newColumn(0, 1);
    for (const condition of conditions) this.program.atMost(result, condition);
    this.program.atMost(opposite(result), total(conditions.map(opposite)));
    return result;
  }

  private choice(condition: Sum, then: Sum, otherwise: Sum): Sum {
    return total([otherwise, this.onlyIf(condition, minus(then, otherwise))]);
  }

  /** The product of a sum and a condition. */
  private onlyIf(condition: Sum, sum: Sum): Sum {
    const { program } = this;
    const [low, high] = program.range(sum);
    if (low === high) return times(condition, low);
    const result = program.newColumn(Math.min(low, 0), Math.max(high, 0));
    const unless = opposite(condition);
    program.atMost(result, times(condition, high));
    program.atMost(times(condition, low), result);
    program.atMost(result, minus(sum, times(unless, low)));
    program.atMost(minus(sum, times(unless, high)), result);
    if (high - low > 1) this.looseRows++;
    return result;
  }

  private byCases(term: Term, resultFor: (value: number) => Sum): Sum {
    return total(Array.from(this.indicatorsOf(term), ([value, isSo]) => this.onlyIf(isSo, resultFor(value))));
  }

  private isEqual(a: Term, b: Term): Sum {
    if (!this.graph.isConstant(b) || !this.hasFewValues(a)) return this.all([this.isAtMost(a, b), this.isAtMost(b, a)]);
    return this.indicatorsOf(a).get(exact(this.graph.min(b))) ?? constant(0);
  }

  private isAtMost(a: Term, b: Term): Sum {
    const { graph } = this;
    if (graph.isConstant(b) && (this.indicators.has(a) || (graph.isUnknown(a) && this.width(a) === 1))) {
      return total([...this.indicatorsOf(a)].flatMap(([value, isSo]) => (value <= graph.min(b) ? isSo : [])));
    }
    const holds = this.program.newColumn(0, 1);
    const gap = this.gap(a, b);
    this.atMostZero(gap, opposite(holds));
    this.atMostZero(minus(constant(1), gap), holds);
    return holds;
  }

  private product(term: Term, a: Term, b: Term): Sum {
    const [narrow, wide] = this.width(a) <= this.width(b) ? [a, b] : [b, a];
    if (a === b && this.hasFewValues(a)) return this.byCases(a, (value) => constant(int.multiply(value, value)));
    if (this.width(narrow) > 1) return this.omit(term);
    const [low, high] = this.graph.range(narrow);
    const other = this.sumOf(wide);
    return this.choice(minus(this.sumOf(narrow), constant(low)), times(other, high), times(other, low));
  }

  private division(term: Term, a: Term, b: Term): Sum {
    const { graph } = this;
    const divisor = exact(graph.min(b));
    if (graph.op(term) === Op.Modulo) return minus(this.sumOf(a), times(this.sumOf(graph.divide(a, b)), divisor));
    const quotient = this.free(term);
    this.program.confine(minus(this.sumOf(a), times(quotient, divisor)), 0, Math.abs(divisor) - 1);
    return quotient;
  }

  /** A maximum (1) or a minimum (-1). That it equals one of its parts is mostly left out. */
  private beyond(term: Term, parts: readonly Sum[], side: 1 | -1): Sum {
    const result = this.free(term);
    for (const part of parts) this.program.atMost(times(part, side), times(result, side));
    this.reachedByOne(
      times(result, side),
      parts.map((part) => times(part, side)),
    );
    return result;
  }

  /** A maximum of two-valued parts passes a level only by as much as the parts that are at their higher values do. */
  private reachedByOne(maximum: Sum, parts: readonly Sum[]): void {
    const { program } = this;
    const ranges = parts.map((part) => program.range(part));
    const flags = parts.map(({ factors }) => {
      const [column, factor] = [...factors].at(0) ?? [];
      if (column === undefined || factors.size > 1 || program.lows[column] !== 0 || program.highs[column] !== 1)
        return undefined;
      return Number(factor) > 0 ? single(column) : opposite(single(column));
    });
    if (parts.length > MOST_LEVELS || !flags.every((flag) => flag !== undefined)) return;
    const base = Math.max(...ranges.map(([low]) => low));
    for (const level of new Set([base, ...ranges.map(([, high]) => Math.max(high, base))])) {
      program.atMost(
        maximum,
        shifted(
          weighted(flags, (at) => Math.max(ranges[at][1] - level, 0)),
          level,
        ),
      );
    }
  }
}
