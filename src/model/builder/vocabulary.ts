import { PuzzleError } from "../../base/errors.ts";
import type { Int } from "../../base/integer.ts";
import * as globals from "../globals/index.ts";
import { noOverlap, type Task } from "../globals/tasks.ts";
import { Graph } from "../graph.ts";
import type { Term } from "../model.ts";
import { sortByNetwork } from "../sorting.ts";
import {
  allDefined,
  asBool,
  asInt,
  BoolExpr,
  type BoolLike,
  condition,
  EnumExpr,
  Expr,
  expected,
  IntExpr,
  type IntLike,
  listOf,
  ofOneKind,
  smallInteger,
} from "./expressions.ts";
import { type GlobalMethods, globalMethods } from "./globals.ts";
import { type RegionClue, type RegionSettings, regionsOf } from "./regions.ts";

type Constant = number | bigint | boolean | string;
type Operand = Expr | Constant;
/** One for each task, or one for them all. */
type PerTask = readonly IntLike[] | IntLike;

/** The expression that can take the place of any of these operands. */
type Common<T> = [Extract<T, Expr>] extends [never] ? (T extends boolean ? BoolExpr : IntExpr) : Extract<T, Expr>;

/** A class cannot declare the members of a mapped type, but it can inherit them. */
const WithGlobals = class {} as new () => GlobalMethods;

/** The builder's ways to make one expression from many. None of them states a rule. */
export class Vocabulary extends WithGlobals {
  protected readonly graph = new Graph();

  constructor() {
    super();
    Object.assign(this, globalMethods(this.graph));
  }

  /** Every condition holds. */
  all(conditions: readonly BoolLike[]): BoolExpr {
    return new BoolExpr(this.graph, this.graph.and(this.booleans(conditions)));
  }

  /** At least one condition holds. */
  any(conditions: readonly BoolLike[]): BoolExpr {
    return new BoolExpr(this.graph, this.graph.or(this.booleans(conditions)));
  }

  /** How many of the conditions hold. */
  count(conditions: readonly BoolLike[]): IntExpr {
    return new IntExpr(this.graph, this.graph.sum(this.booleans(conditions).map((term) => this.graph.toInt(term))));
  }

  sum(items: readonly IntLike[]): IntExpr {
    return this.aggregate("sum", items);
  }

  min(items: readonly IntLike[]): IntExpr {
    return this.aggregate("minimum", nonEmpty(items));
  }

  max(items: readonly IntLike[]): IntExpr {
    return this.aggregate("maximum", nonEmpty(items));
  }

  /** The same integers, least first. */
  sort(items: readonly IntLike[]): IntExpr[] {
    return sortByNetwork(this.integers(items), (a, b) => [this.min([a, b]), this.max([a, b])]);
  }

  /** `whenTrue` if the test holds, and otherwise `whenFalse`. */
  choose<A extends Operand, B extends Operand>(test: BoolLike, whenTrue: A, whenFalse: B): Common<A | B> {
    const { graph } = this;
    const { term } = asBool(graph, test);
    const [a, b] = ofOneKind(graph, [whenTrue, whenFalse]);
    return a.over(graph.choose(term, a.term, b.term), graph.choose(term, a.defined, b.defined)) as Common<A | B>;
  }

  /** The true cells fall into regions, each with exactly one of the clues, and that clue's size. */
  regions(
    grid: readonly (readonly BoolLike[])[],
    clues: readonly RegionClue[],
    settings: RegionSettings = {},
  ): BoolExpr {
    return regionsOf(this.graph, grid, clues, settings);
  }

  /** `items[index]`, for an index that the solver decides. */
  element<T extends Operand>(items: readonly T[], index: IntLike): Common<T> {
    const { graph } = this;
    const slots = ofOneKind(graph, nonEmpty(items));
    const at = asInt(graph, index);
    const pick = (terms: Term[]) => graph.lookup(at.term, terms, terms[0]);
    const inRange = at.ge(0).and(at.lt(slots.length));
    const defined = graph.and([inRange.term, pick(slots.map((slot) => slot.defined))]);
    return slots[0].over(pick(slots.map((slot) => slot.term)), defined) as Common<T>;
  }

  /** No two are equal. */
  allDifferent(items: readonly Operand[]): BoolExpr {
    return this.global(ofOneKind(this.graph, items), (terms) => globals.allDifferent(this.graph, terms));
  }

  /** The items, in order, equal one of the rows. A row of characters may be a string. */
  table(items: readonly Expr[], rows: readonly (readonly Constant[] | string)[]): BoolExpr {
    const columns = listOf(items).map((item) => ofOneKind(this.graph, [item])[0]);
    const values = listOf(rows).map((row, index) => {
      const cells = typeof row === "string" ? [...row] : listOf(row);
      if (cells.length === columns.length) return cells.map((cell, at) => this.constantIn(columns[at], cell));
      throw new PuzzleError(`row ${index} of the table has ${cells.length} values, for ${columns.length} items`);
    });
    return this.global(columns, (terms) => globals.table(this.graph, terms, values));
  }

  /** Some path through the automaton, reading the items, ends in an accepting state. */
  automaton(items: readonly IntLike[], automaton: globals.Automaton): BoolExpr {
    const machine = {
      start: smallInteger(automaton?.start),
      accepting: listOf(automaton.accepting).map(smallInteger),
      transitions: listOf(automaton.transitions).map((transition) => {
        const [from, value, to] = listOf(transition);
        return [smallInteger(from), smallInteger(value), smallInteger(to)] as const;
      }),
    };
    return this.global(this.integers(items), (terms) => globals.automaton(this.graph, terms, machine));
  }

  /** The whole list, of characters or one-digit integers, matches a regular expression. */
  matches(items: readonly Operand[], pattern: string): BoolExpr {
    if (typeof pattern !== "string") throw expected("a regular expression as a string", pattern);
    const slots = ofOneKind(this.graph, items);
    const symbols: readonly string[] =
      slots[0] instanceof EnumExpr ? slots[0].names : [...(slots[0] ? DIGITS : pattern)];
    const machine = globals.compileRegex(pattern, new Map(symbols.map((symbol, value) => [symbol, value])));
    return this.global(slots, (terms) => globals.automaton(this.graph, terms, machine));
  }

  /** The runs of true have these lengths, in order, as in a nonogram's line. */
  runs(cells: readonly BoolLike[], lengths: readonly number[]): BoolExpr {
    const term = globals.runsEqual(this.graph, this.booleans(cells), listOf(lengths).map(smallInteger));
    return new BoolExpr(this.graph, term);
  }

  /** `a` comes before `b` in dictionary order. */
  lexLess(a: readonly Operand[], b: readonly Operand[], { orEqual = false } = {}): BoolExpr {
    return this.global(ofOneKind(this.graph, [...listOf(a), ...listOf(b)]), (terms) =>
      globals.lexLess(this.graph, terms.slice(0, a.length), terms.slice(a.length), orEqual),
    );
  }

  /** No two tasks run at once. Each runs from its start up to, but not at, its start plus its duration. */
  noOverlap(starts: readonly IntLike[], durations: PerTask): BoolExpr {
    const { tasks, operands } = this.tasks(starts, durations, 0);
    return condition(this.graph, noOverlap(this.graph, tasks), operands);
  }

  /** At no moment do the running tasks demand more than the capacity. */
  cumulative(starts: readonly IntLike[], durations: PerTask, demands: PerTask, capacity: IntLike): BoolExpr {
    const { tasks, operands } = this.tasks(starts, durations, demands);
    const most = asInt(this.graph, capacity);
    return condition(this.graph, globals.cumulative(this.graph, tasks, most.term), [...operands, most]);
  }

  protected booleans(conditions: readonly unknown[]): Term[] {
    return listOf(conditions).map((item) => asBool(this.graph, item).term);
  }

  private integers(items: readonly IntLike[]): IntExpr[] {
    return listOf(items).map((item) => asInt(this.graph, item));
  }

  private tasks(starts: readonly IntLike[], ...sizes: PerTask[]): { tasks: Task[]; operands: IntExpr[] } {
    const times = this.integers(starts);
    const [durations, demands] = sizes.map((size) => {
      const column = this.integers(Array.isArray(size) ? size : times.map(() => size));
      if (column.length === times.length) return column;
      throw new PuzzleError(`there are ${times.length} starts, but another array has ${column.length} items`);
    });
    const tasks = times.map(({ term }, at) => ({
      start: term,
      duration: durations[at].term,
      demand: demands[at].term,
    }));
    return { tasks, operands: [...times, ...durations, ...demands] };
  }

  private constantIn(column: Expr, value: Constant): Int | boolean {
    if ((value as unknown) instanceof Expr) throw expected("a constant", value);
    return this.graph.constantOf(column.alike(value).term) as Int | boolean;
  }

  private aggregate(operation: "sum" | "minimum" | "maximum", items: readonly IntLike[]): IntExpr {
    const operands = this.integers(items);
    const term = this.graph[operation](operands.map((operand) => operand.term));
    return new IntExpr(this.graph, term, allDefined(this.graph, operands));
  }

  private global(operands: Expr[], make: (terms: Term[]) => Term): BoolExpr {
    return condition(this.graph, make(operands.map((operand) => operand.term)), operands);
  }
}

const DIGITS = "0123456789";

function nonEmpty<T>(items: readonly T[]): readonly T[] {
  if (listOf(items).length === 0) throw new PuzzleError("expected at least one item, but the array is empty");
  return items;
}
