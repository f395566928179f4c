// Recognises the terms that are counts, since those have the plainest words and can be set against each other.
import { applyOperator, type TermValue } from "../../model/evaluate.ts";
import { type Graph, Op } from "../../model/graph.ts";
import { difference } from "../../model/linear-form.ts";
import type { Term } from "../../model/model.ts";
import type { Tally } from "./finding.ts";
import type { Succession } from "./sequel.ts";
import type { Option, Spot, Spots } from "./spots.ts";

type Counted = Omit<Tally, "rule">;

/** A term that depends on one spot alone, with its value for each listed option. */
interface Reading {
  spot: Spot;
  values: TermValue[];
}

const DEEPEST_READING = 4;
const MOST_VALUES_WEIGHED = 9;

export const isAllDifferent = (graph: Graph, term: Term): boolean =>
  graph.op(term) === Op.Global && graph.specOf(term).kind === "allDifferent" && !graph.specOf(term).holes;

export class CountFinder {
  private readonly readings = new Map<Term, Reading | undefined>();

  constructor(
    private readonly graph: Graph,
    private readonly spots: Spots,
  ) {}

  /** Counts that together say just what the term does. Undefined if there are none such. */
  countsIn(term: Term): Counted[] | undefined {
    const differing = isAllDifferent(this.graph, term) ? term : this.cellsDenied(term);
    const counts = differing === undefined ? [this.countIn(term)] : this.valuesOnce(differing);
    const isPlain = (count?: Counted): count is Counted =>
      count !== undefined &&
      new Set(count.members.map((member) => this.spots.owners[member])).size === count.members.length;
    return counts?.every(isPlain) ? counts : undefined;
  }

  /** The term as a choice between tests of one cell with many values, and equations that tie it to others. */
  successionIn(term: Term): Succession | undefined {
    const { graph, spots } = this;
    const choicesIn = (part: Term): Term[] =>
      graph.op(part) === Op.Or ? graph.operands(part).flatMap(choicesIn) : [part];
    const parts = choicesIn(term);
    const tests: Reading[] = [];
    const ties: { greater: Spot; less: Spot; by: number }[] = [];
    for (const part of parts) {
      const tie = this.tieIn(part);
      const test = tie ? undefined : this.read(part);
      if (tie) ties.push(tie);
      else if (test) tests.push(test);
      else return undefined;
    }
    const isInAll = (spot?: Spot) =>
      tests.every((test) => test.spot === spot) && ties.every(({ greater, less }) => greater === spot || less === spot);
    const own = [tests[0]?.spot, ties[0]?.greater, ties[0]?.less].find((spot) => spot && isInAll(spot));
    if (!own?.place || own.raws.length <= MOST_VALUES_WEIGHED) return undefined;
    const others = ties.map(({ greater, less, by }) =>
      less === own ? { spot: greater, greaterBy: by } : { spot: less, greaterBy: -by },
    );
    const isPlain =
      new Set(others.map(({ spot }) => spot)).size === others.length && others.every(({ spot }) => spot.place);
    const isExempt = own.raws.map((_, at) => tests.some(({ values }) => values[at]));
    return isPlain && spots.byTerm.get(own.term) === own ? { own, isExempt, others } : undefined;
  }

  /** An equation by which one spot is greater than another by a constant. */
  private tieIn(term: Term) {
    const { graph, spots } = this;
    if (graph.op(term) !== Op.Equal || graph.isBool(graph.operand(term, 0))) return undefined;
    const { factors, constant } = difference(graph, graph.operand(term, 0), graph.operand(term, 1));
    const spotWith = (sign: number) => {
      const found = [...factors].find(([, factor]) => Number(factor) === sign);
      return found && spots.byTerm.get(found[0]);
    };
    const [greater, less] = [spotWith(1), spotWith(-1)];
    return greater && less && [...factors].length === 2 ? { greater, less, by: -Number(constant) } : undefined;
  }

  /** If the term says that two cells with many values differ: the equation that it denies. */
  private cellsDenied(term: Term): Term | undefined {
    const { graph, spots } = this;
    const denied = graph.op(term) === Op.Not ? graph.operand(term, 0) : undefined;
    const isCell = (operand: Term) => spots.byTerm.get(operand)?.place && graph.range(operand).join() !== "0,1";
    return denied !== undefined && graph.op(denied) === Op.Equal && graph.operands(denied).every(isCell)
      ? denied
      : undefined;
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
      const fits = (other: TermValue) => Number(other) === value;
      const fitting = values.findIndex(fits);
      if (!spot || fitting < 0 || fitting !== values.findLastIndex(fits)) return undefined;
      const isEquation = value === 1 && this.graph.op(term) === Op.Equal && this.graph.operand(term, 0) === spot.term;
      if (spot.hasRest && !(isEquation && this.graph.isConstant(this.graph.operand(term, 1)))) return undefined;
      members.push(spot.first + fitting);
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

  private read(term: Term): Reading | undefined {
    if (!this.readings.has(term)) this.readings.set(term, this.readingOf(term, 0));
    return this.readings.get(term);
  }

  private readingOf(term: Term, depth: number): Reading | undefined {
    const { graph } = this;
    const own = this.spots.byTerm.get(term);
    if (own) return { spot: own, values: graph.isBool(term) ? own.raws.map(Boolean) : own.raws };
    if (depth === DEEPEST_READING || graph.op(term) === Op.Global) return undefined;
    const operands = graph.operands(term);
    const readings = new Map<Term, Reading>();
    let spot: Spot | undefined;
    for (const operand of operands.filter((part) => !graph.isConstant(part))) {
      const reading = this.readingOf(operand, depth + 1);
      spot ??= reading?.spot;
      if (!reading || reading.spot !== spot) return undefined;
      readings.set(operand, reading);
    }
    const valuesAt = (at: number) =>
      operands.map((part) => (graph.constantOf(part) ?? readings.get(part)?.values[at]) as TermValue);
    return spot && { spot, values: spot.raws.map((_, at) => applyOperator(graph, term, valuesAt(at))) };
  }
}
