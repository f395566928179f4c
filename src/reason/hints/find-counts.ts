// Recognises the terms that are counts, since those have the plainest words and can be set against each other.
import { applyOperator, type TermValue } from "../../model/evaluate.ts";
import { type Graph, Op } from "../../model/graph.ts";
import { difference } from "../../model/linear-form.ts";
import type { Term } from "../../model/model.ts";
import type { Tally } from "./finding.ts";
import type { Option, Spot, Spots } from "./spots.ts";

type Counted = Omit<Tally, "rule">;

/** A term that depends on one spot alone, with its value for each listed option. */
interface Reading {
  spot: Spot;
  values: TermValue[];
}

const DEEPEST_READING = 4;

export const isAllDifferent = (graph: Graph, term: Term): boolean =>
  graph.op(term) === Op.Global && graph.specOf(term).kind === "allDifferent" && !graph.specOf(term).holes;

export class CountFinder {
  constructor(
    private readonly graph: Graph,
    private readonly spots: Spots,
  ) {}

  /** Counts that together say just what the term does. Undefined if there are none such. */
  countsIn(term: Term): Counted[] | undefined {
    const counts = isAllDifferent(this.graph, term) ? this.valuesOnce(term) : [this.countIn(term)];
    const isPlain = (count?: Counted): count is Counted =>
      count !== undefined &&
      new Set(count.members.map((member) => this.spots.owners[member])).size === count.members.length;
    return counts?.every(isPlain) ? counts : undefined;
  }

  private countIn(term: Term): Counted | undefined {
    const { graph } = this;
    const isDenied = graph.op(term) === Op.Not;
    const inner = isDenied ? graph.operand(term, 0) : term;
    const alone = this.atLeastOne([term], true) ?? this.notAll([term], false);
    if (alone) return alone;
    const parts = graph.operands(inner);
    if (graph.op(inner) === (isDenied ? Op.And : Op.Or)) {
      return this.atLeastOne(parts, !isDenied) ?? this.notAll(parts, isDenied);
    }
    if (graph.op(inner) === Op.Equal && !isDenied) return this.sumBetween(parts, 0, 0);
    if (graph.op(inner) !== Op.LessOrEqual) return undefined;
    return isDenied ? this.sumBetween(parts, 1, Infinity) : this.sumBetween(parts, -Infinity, 0);
  }

  private atLeastOne(terms: readonly Term[], value: boolean): Counted | undefined {
    const members = this.membersOf(terms.map((term) => [term, Number(value)]));
    return members && { members, least: 1, most: members.length };
  }

  private notAll(terms: readonly Term[], value: boolean): Counted | undefined {
    const members = this.membersOf(terms.map((term) => [term, Number(value)]));
    return members && { members, least: 0, most: members.length - 1 };
  }

  /** `a - b` lies between the bounds. */
  private sumBetween([a, b]: readonly Term[], low: number, high: number): Counted | undefined {
    const { graph } = this;
    const { factors, constant } = difference(graph, a, b);
    const addends = Array.from(factors, ([term, factor]): [Term, number] => [term, Number(factor)]);
    if (addends.some(([term, factor]) => Math.abs(factor) !== 1 || graph.min(term) !== 0 || graph.max(term) !== 1))
      return undefined;
    const members = this.membersOf(addends.map(([term, factor]) => [term, factor > 0 ? 1 : 0]));
    const negatives = addends.filter(([, factor]) => factor < 0).length;
    const [least, most] = [low, high].map((bound) => bound - Number(constant) + negatives);
    return (
      members && {
        members,
        least: Math.max(0, least),
        most: Math.min(members.length, most),
      }
    );
  }

  /** For each term, the one option that gives it the value beside it. */
  private membersOf(wanted: readonly [Term, number][]): Option[] | undefined {
    const members: Option[] = [];
    for (const [term, value] of wanted) {
      const { spot, values = [] } = this.read(term) ?? {};
      const fitting = [...values.keys()].filter((at) => Number(values[at]) === value);
      if (!spot || fitting.length !== 1) return undefined;
      const isEquation = value === 1 && this.graph.op(term) === Op.Equal && this.graph.operand(term, 0) === spot.term;
      if (spot.hasRest && !(isEquation && this.graph.isConstant(this.graph.operand(term, 1)))) return undefined;
      members.push(spot.first + fitting[0]);
    }
    return members;
  }

  private valuesOnce(term: Term): Counted[] | undefined {
    const { graph } = this;
    const terms = graph.operands(term);
    const byValue = new Map<TermValue, { members: Option[]; taken: number }>();
    const holderOf = (value: TermValue) =>
      byValue.get(value) ?? byValue.set(value, { members: [], taken: 0 }).get(value);
    for (const part of terms) {
      const reading = this.read(part);
      const constant = graph.constantOf(part);
      if (constant !== undefined) byValue.set(constant, { members: holderOf(constant)?.members ?? [], taken: 1 });
      else if (!reading || reading.spot.hasRest) return undefined;
      else for (const [at, value] of reading.values.entries()) holderOf(value)?.members.push(reading.spot.first + at);
    }
    const isPermutation = byValue.size === terms.length;
    return Array.from(byValue.values(), ({ members, taken }) => ({
      members,
      least: isPermutation ? 1 - taken : 0,
      most: 1 - taken,
    }));
  }

  private read(term: Term, depth = 0): Reading | undefined {
    const { graph } = this;
    const own = this.spots.byTerm.get(term);
    if (own) return { spot: own, values: graph.isBool(term) ? own.raws.map(Boolean) : own.raws };
    if (depth === DEEPEST_READING || graph.op(term) === Op.Global) return undefined;
    const operands = graph.operands(term);
    const readings = new Map<Term, Reading>();
    let spot: Spot | undefined;
    for (const operand of operands.filter((part) => !graph.isConstant(part))) {
      const reading = this.read(operand, depth + 1);
      spot ??= reading?.spot;
      if (!reading || reading.spot !== spot) return undefined;
      readings.set(operand, reading);
    }
    const valuesAt = (at: number) =>
      operands.map((part) => (graph.constantOf(part) ?? readings.get(part)?.values[at]) as TermValue);
    return spot && { spot, values: spot.raws.map((_, at) => applyOperator(graph, term, valuesAt(at))) };
  }
}
