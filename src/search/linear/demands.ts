// What must hold, as rows. Stating a rule directly needs fewer columns than its truth value would, and bounds better.
import { subtract } from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import { allDifferent, automaton, circuit, table } from "../../model/globals/index.ts";
import type { Automaton, Rows } from "../../model/globals/spec.ts";
import { type Graph, Op } from "../../model/graph.ts";
import { difference } from "../../model/linear-form.ts";
import type { Term } from "../../model/term.ts";
import { forbiddenWords } from "./forbidden.ts";
import { constant, exact, minus, opposite, type Sum, shifted, times, total, weighted } from "./program.ts";
import type { Indicators, Relaxation } from "./relaxation.ts";

const NO_EXCUSE = constant(0);
const WIDEST_SUM_ASSIGNED = 30;
const MOST_LETTERS = 6;
const isZero = (sum: Sum) => sum.factors.size === 0 && sum.constant === 0;

/** A column for each value of a sum of unknowns is dear, and bounds next to nothing. */
function isWideSum(graph: Graph, term: Term): boolean {
  const isSum = graph.op(term) === Op.Sum && !graph.hasConstantOperand(term, Op.Sum);
  return isSum && subtract(graph.max(term), graph.min(term)) > WIDEST_SUM_ASSIGNED;
}

export class Demands {
  /** For each circuit, the successors of each of its nodes. */
  readonly circuits: Indicators[][] = [];

  constructor(private readonly relaxation: Relaxation) {}

  /** The term has this truth value, unless the excuse, which is never negative, is 1 or more. */
  require(term: Term, truth = true, excuse = NO_EXCUSE): void {
    this.relaxation.deeper(() => this.state(term, truth, excuse));
  }

  private state(term: Term, truth: boolean, excuse: Sum): void {
    const { relaxation } = this;
    const { graph } = relaxation;
    const op = graph.op(term);
    const operands = graph.operands(term);
    const [a, b, c] = operands;
    const unless = (more: Sum) => total([excuse, more]);
    relaxation.program.spend(1);
    if (op === Op.Not) this.require(a, !truth, excuse);
    else if (op === (truth ? Op.And : Op.Or)) for (const operand of operands) this.require(operand, truth, excuse);
    else if (op === Op.And || op === Op.Or) this.requireAny(operands, truth, excuse);
    else if (op === Op.BoolChoose) {
      this.require(b, truth, unless(this.is(a, false)));
      this.require(c, truth, unless(this.is(a, true)));
    } else if (op === Op.BoolLookup) {
      for (const [index, isSo] of relaxation.indicatorsOf(a)) {
        this.require(graph.itemAt(term, index), truth, unless(opposite(isSo)));
      }
    } else if (this.requireByIndex(term, truth, excuse)) return;
    else if (op === Op.LessOrEqual) {
      relaxation.atMostZero(truth ? relaxation.gap(a, b) : shifted(relaxation.gap(b, a), 1), excuse);
    } else if (op === Op.Same) this.requireZero(minus(this.is(a, true), this.is(b, truth)), excuse);
    else if (op === Op.Equal && truth && !this.isOneValue(term)) this.requireZero(relaxation.gap(a, b), excuse);
    else if (op === Op.Equal && !truth && operands.every((side) => relaxation.hasFewValues(side))) {
      this.requireDifferent(operands, excuse);
    } else if (op !== Op.Global) relaxation.atMostZero(this.is(term, !truth), excuse);
    else if (!truth || excuse !== NO_EXCUSE || !this.requireGlobal(term, operands))
      relaxation.omitted += operands.length;
  }

  private is(term: Term, truth: boolean): Sum {
    const sum = this.relaxation.sumOf(term);
    return truth ? sum : opposite(sum);
  }

  /** Whether an equation says that a term with indicators has one of its values. */
  private isOneValue(equation: Term): boolean {
    const { graph } = this.relaxation;
    const [a, b] = graph.operands(equation);
    return graph.isConstant(b) && this.relaxation.hasIndicators(a);
  }

  /** A comparison that reads one of many unknowns, as `rank[next[i]] > rank[i]` does, is stated for each of them. */
  private requireByIndex(comparison: Term, truth: boolean, excuse: Sum): boolean {
    const { relaxation } = this;
    const { graph } = relaxation;
    const isEquation = graph.op(comparison) === Op.Equal;
    if (isEquation ? !truth : graph.op(comparison) !== Op.LessOrEqual) return false;
    const [a, b] = graph.operands(comparison);
    const unshifted = (side: Term) => (graph.hasConstantOperand(side, Op.Sum) ? graph.operand(side, 0) : side);
    const lookup = [a, b].map(unshifted).find((side) => relaxation.isLongLookup(side));
    if (lookup === undefined || graph.isConstant(b) || !relaxation.hasFewValues(graph.operand(lookup, 0))) return false;
    const { factors, constant: offset } = truth ? difference(graph, a, b) : difference(graph, b, a);
    const factor = factors.get(lookup) ?? 0;
    factors.delete(lookup);
    const rest = shifted(relaxation.sumOfForm({ factors, constant: offset }), truth ? 0 : 1);
    const indicators = relaxation.indicatorsOf(graph.operand(lookup, 0));
    // An excuse that is only another value of the index cannot apply.
    const excused = [...indicators].find(([, isSo]) => isZero(minus(excuse, isSo)))?.[0];
    for (const [index, isSo] of indicators) {
      if (index === excused) continue;
      const gap = total([rest, times(relaxation.sumOf(graph.itemAt(lookup, index)), factor)]);
      const unless = excused === undefined ? total([excuse, opposite(isSo)]) : opposite(isSo);
      if (isEquation) this.requireZero(gap, unless);
      else relaxation.atMostZero(gap, unless);
    }
    return true;
  }

  /** The newest alternative is stated directly, with the others as its excuse. */
  private requireAny(alternatives: Term[], truth: boolean, excuse: Sum): void {
    const { graph } = this.relaxation;
    const isPlain = (term: Term) => graph.isUnknown(graph.op(term) === Op.Not ? graph.operand(term, 0) : term);
    const stated = alternatives.findLast((term) => !isPlain(term)) ?? alternatives[0];
    const others = alternatives.filter((term) => term !== stated).map((term) => this.is(term, truth));
    this.require(stated, truth, total([excuse, ...others]));
  }

  private requireZero(sum: Sum, excuse: Sum): void {
    if (excuse === NO_EXCUSE) this.relaxation.program.confine(sum, 0, 0);
    else for (const side of [sum, times(sum, -1)]) this.relaxation.atMostZero(side, excuse);
  }

  /** As an assignment: no value is taken twice, and each is taken if there are none to spare. */
  private requireDifferent(terms: readonly Term[], excuse: Sum): void {
    const { relaxation } = this;
    const takers = new Map<number, Sum[]>();
    for (const term of terms) {
      for (const [value, isSo] of relaxation.indicatorsOf(term)) {
        fileUnder(takers, value, isSo);
      }
    }
    for (const sums of takers.values()) {
      const surplus = shifted(total(sums), -1);
      if (takers.size === terms.length) this.requireZero(surplus, excuse);
      else relaxation.atMostZero(surplus, excuse);
    }
  }

  private requireGlobal(term: Term, args: readonly Term[]): boolean {
    const { graph } = this.relaxation;
    if (graph.specOf(term).holes) return false;
    const rows = table.specIn(graph, term)?.data.rows;
    const machine = automaton.specIn(graph, term)?.data;
    if (machine) return this.forbidWords(args, machine);
    if (rows) this.requireOneRow(args, rows);
    else if (circuit.specIn(graph, term)) this.requireCircuit(args);
    else if (allDifferent.specIn(graph, term) && !args.some((arg) => isWideSum(graph, arg)))
      this.requireDifferent(args, NO_EXCUSE);
    else return false;
    return true;
  }

  /** Most patterns only forbid some short words. False if this one forbids none. */
  private forbidWords(slots: readonly Term[], machine: Automaton): boolean {
    const { relaxation } = this;
    if (!slots.every((slot) => relaxation.hasFewValues(slot))) return false;
    const places = slots.map((slot) => relaxation.indicatorsOf(slot));
    const values = [...new Set(places.flatMap((place) => [...place.keys()]))];
    const words = values.length <= MOST_LETTERS ? forbiddenWords(machine, values) : [];
    for (const word of words) {
      for (let first = 0; first + word.length <= slots.length; first++) {
        const matches = word.map((value, at) => places[first + at].get(value) ?? constant(0));
        relaxation.program.atMost(total(matches), constant(word.length - 1));
      }
    }
    return words.length > 0;
  }

  private requireOneRow(args: readonly Term[], rows: Rows): void {
    const { relaxation } = this;
    const { program } = relaxation;
    const picks = rows.map(() => program.newColumn(0, 1));
    program.confine(total(picks), 1, 1);
    for (const [place, arg] of args.entries()) {
      const picked = weighted(picks, (row) => exact(rows[row][place]));
      program.confine(minus(relaxation.sumOf(arg), picked), 0, 0);
    }
  }

  private requireCircuit(next: readonly Term[]): void {
    const { relaxation } = this;
    const successors = next.map((term) => relaxation.indicatorsOf(term));
    for (const [from, arcs] of successors.entries()) {
      for (const [to, isUsed] of arcs) {
        if (to === from || to < 0 || to >= next.length) relaxation.program.confine(isUsed, 0, 0);
      }
    }
    this.requireDifferent(next, NO_EXCUSE);
    this.circuits.push(successors);
  }
}
