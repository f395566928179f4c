// Reads rules as items to cover: "exactly one of these" and "at most one of these", where each of these is a choice of
// a value for an unknown.

import * as int from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import { allDifferent } from "../../model/globals/index.ts";
import { type Graph, Op } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { SmallFunctions } from "../presolve/small-functions.ts";

const MOST_VALUES = 5000;
const MOST_ENTRIES = 300_000;
/** Rules that are not items are only checked, once a cover is whole. */
const MOST_OTHER_RULES = 40;

export interface Choice {
  unknown: Term;
  value: int.Int;
  items: Item[];
  isBarred: boolean;
}

export interface Item {
  isPrimary: boolean;
}

/** At most one of the conditions holds, and at least `least`. */
interface Count {
  conditions: Term[];
  least: int.Int;
}

export class Items {
  readonly items: Item[] = [];
  otherRules = 0;
  private readonly choices = new Map<Term, Choice[]>();
  private readonly graph: Graph;
  private readonly functions: SmallFunctions;
  private entries = 0;

  /** Undefined if the problem is not mostly a cover. */
  static of(problem: Problem): Items | undefined {
    const items = new Items(problem.graph);
    return items.read(problem) ? items : undefined;
  }

  private constructor(graph: Graph) {
    this.graph = graph;
    this.functions = new SmallFunctions(graph);
  }

  /** In the order of their values. */
  choicesOf(unknown: Term): Choice[] {
    const [min, max] = this.graph.range(unknown);
    const choice = (_: unknown, at: number) => ({ unknown, value: int.add(min, at), items: [], isBarred: false });
    const choices = this.choices.get(unknown) ?? Array.from({ length: Number(int.subtract(max, min)) + 1 }, choice);
    this.choices.set(unknown, choices);
    return choices;
  }

  /** A choice that is there twice could never be made. */
  add(choices: readonly Choice[], isPrimary: boolean): void {
    const item = { isPrimary };
    this.items.push(item);
    this.entries += choices.length;
    for (const choice of choices) {
      if (choice.items.at(-1) === item) choice.isBarred = true;
      else choice.items.push(item);
    }
  }

  private read({ graph, required, narrowed }: Problem): boolean {
    const unknowns = graph.unknowns();
    const widths = unknowns.map((unknown) => Number(int.subtract(graph.max(unknown), graph.min(unknown))));
    if (widths.some((width) => width > MOST_VALUES)) return false;
    if (widths.reduce((sum, width) => sum + width, 0) * 4 > MOST_ENTRIES) return false;
    const counts: Count[] = [];
    const isGoing = () => this.otherRules <= MOST_OTHER_RULES && this.entries <= MOST_ENTRIES;
    for (const rule of [...required, ...narrowed]) {
      if (!isGoing()) return false;
      const count = this.countOf(rule);
      if (count) counts.push(count);
      else if (!graph.isBool(rule) || !(this.readDifferent(rule) || this.readBar(rule))) this.otherRules++;
    }
    // Whether the choices within an "or" exclude each other is known only once the plainer counts are read.
    const hasOr = (count: Count) => Number(count.conditions.some((term) => graph.op(term) === Op.Or));
    for (const count of counts.sort((a, b) => hasOr(a) - hasOr(b)))
      if (isGoing() && !this.readCount(count)) this.otherRules++;
    return isGoing() && this.items.filter((item) => item.isPrimary).length > 3 * this.otherRules;
  }

  /** Of a rule, or of an integer whose range is one. */
  private countOf(rule: Term): Count | undefined {
    const { graph } = this;
    const isLimit = graph.op(rule) === Op.Equal || graph.op(rule) === Op.LessOrEqual;
    if (graph.isBool(rule) && !(isLimit && graph.isConstant(graph.operand(rule, 1)))) return undefined;
    const [sum, limit] = isLimit ? graph.operands(rule) : [rule, rule];
    const { factors, constant } = linearForm(graph, [[sum, 1]]);
    const isCounted = (term: Term) => factors.get(term) === 1 && graph.min(term) === 0 && graph.max(term) === 1;
    const least = int.subtract(graph.min(graph.op(rule) === Op.Equal ? limit : sum), constant);
    const most = int.subtract(graph.max(limit), constant);
    const conditions = [...factors.keys()];
    return most === 1 && least <= 1 && conditions.every(isCounted) ? { conditions, least } : undefined;
  }

  private readCount({ conditions, least }: Count): boolean {
    const choices = conditions.map((condition) => this.choicesWhere(condition));
    if (!choices.every((each) => each !== undefined)) return false;
    this.add(choices.flat(), least === 1);
    return true;
  }

  /** Choices of which one is made if the condition holds, and none if it does not. */
  private choicesWhere(condition: Term): Choice[] | undefined {
    const { graph } = this;
    if (graph.op(condition) === Op.BoolUnknown) return [this.choicesOf(condition)[1]];
    const results = this.resultsOf(condition);
    if (results) return results.flatMap(([choice, result]) => (result === 1 ? choice : []));
    const parts = graph.operands(condition);
    if (graph.op(condition) !== Op.Or || parts.some((part) => graph.op(part) === Op.Or)) return undefined;
    const choices = parts.map((part) => this.choicesWhere(part));
    if (!choices.every((each) => each !== undefined)) return undefined;
    const all = [...new Set(choices.flat())];
    return all.at(0)?.items.some((item) => all.every((choice) => choice.items.includes(item))) ? all : undefined;
  }

  /** For a term of one unknown: its value after each choice. */
  private resultsOf(term: Term): [Choice, int.Int][] | undefined {
    const unknowns = this.functions.unknownsOf(term);
    if (unknowns?.length !== 1 || this.entries > MOST_ENTRIES) return undefined;
    const choices = this.choicesOf(unknowns[0]);
    this.entries += choices.length;
    return choices.map((choice) => [choice, this.functions.valueAt(term, choice.unknown, choice.value)]);
  }

  private readBar(rule: Term): boolean {
    const results = this.resultsOf(rule);
    for (const [choice, result] of results ?? []) choice.isBarred ||= result === 0;
    return results !== undefined;
  }

  private readDifferent(rule: Term): boolean {
    const { graph } = this;
    if (allDifferent.specIn(graph, rule)?.holes !== false) return false;
    const open = graph.operands(rule).filter((arg) => !graph.isConstant(arg));
    const taken = new Set(graph.operands(rule).map((arg) => graph.constantOf(arg)));
    const results = open.map((arg) => this.resultsOf(arg));
    if (!results.every((each) => each !== undefined)) return false;
    const takers = new Map<int.Int, Choice[]>();
    for (const [choice, value] of results.flat()) {
      if (taken.has(value)) choice.isBarred = true;
      else fileUnder(takers, value, choice);
    }
    for (const choices of takers.values()) this.add(choices, takers.size <= open.length);
    return true;
  }
}
