// Finds "one task ends before the other starts, or the other way round", however it was worded.

import { type Graph, Op } from "../../model/graph.ts";
import { difference } from "../../model/linear-form.ts";
import type { Term } from "../../model/model.ts";
import { LARGEST_DIGIT } from "../arithmetic/digit-sum.ts";
import { EitherOrder } from "../schedule/either-order.ts";
import { LARGEST_SMALL, type Variable } from "../store.ts";
import { forbiddenRange } from "./gaps.ts";
import { isExact } from "./limits.ts";
import type { Lowering } from "./lowering.ts";

/** `before + gap <= after`, over two unknowns. */
interface Precedence {
  before: Term;
  gap: number;
  after: Term;
}

/** A precedence that holds when a boolean unknown has one value. */
interface Conditional extends Precedence {
  condition: Term;
  when: boolean;
}

/** One of two precedences, each the other's way round. */
interface Choice {
  isInOrder: Variable;
  first: Variable;
  second: Variable;
  one: Precedence;
  other: Precedence;
}

const MOST_PARTS = 24;
const FORKS = [Op.Or, Op.And, Op.BoolChoose, Op.Maximum, Op.Minimum, Op.Abs];

/** Lowers the terms that order two tasks, and gives the others. */
export function requireOrders(lowering: Lowering, required: readonly Term[]): Term[] {
  const { graph, store, commons } = lowering;
  const done = new Set<Term>();
  const waiting = new Map<Term, { term: Term; half: Conditional }>();
  const choices: Choice[] = [];
  const latest = new Map<string, Choice>();
  const order = (one: Precedence, other: Precedence, condition?: Term) => {
    if (one.before !== other.after || one.after !== other.before || one.gap + other.gap <= 0) return false;
    const pair = `${Math.min(one.before, one.after)} ${Math.max(one.before, one.after)}`;
    if (condition === undefined && widen(latest.get(pair), one, other)) return true;
    const isInOrder = condition === undefined ? store.newVariable(0, 1) : lowering.variableOf(condition);
    const [first, second] = [one.before, one.after].map((start) => lowering.variableOf(start));
    const choice = { isInOrder, first, second, one, other };
    choices.push(choice);
    if (condition === undefined) latest.set(pair, choice);
    return true;
  };
  for (const term of required) {
    const sides = sidesOf(graph, term);
    const [one, other] = sides.map((side) => precedenceOf(graph, side));
    const apart = one && other ? undefined : apartIn(lowering, term);
    if (apart && order(...apart)) {
      done.add(term);
      continue;
    }
    // Between digits, a table does better.
    if (one && other && graph.max(one.before) > LARGEST_DIGIT && order(one, other)) done.add(term);
    const half = sides.length === 2 ? guardedOf(graph, sides, one, other) : switchedOf(graph, term);
    if (!half || commons.aliases.has(half.condition)) continue;
    const earlier = waiting.get(half.condition);
    waiting.set(half.condition, { term, half });
    if (!earlier || earlier.half.when === half.when || done.has(earlier.term)) continue;
    const isPaired = half.when ? order(half, earlier.half, half.condition) : order(earlier.half, half, half.condition);
    if (isPaired) done.add(term).add(earlier.term);
  }
  for (const { isInOrder, first, second, one, other } of choices) {
    const propagator = new EitherOrder(isInOrder, first, one.gap, second, other.gap);
    lowering.orders.push(propagator);
    lowering.propagators.push(propagator);
  }
  return required.filter((term) => !done.has(term));
}

/**
 * Two rules on one pair, such as "if a starts first, it ends first" and the same for b, are one choice if no difference
 * lies between those that they forbid. False if they are not.
 */
function widen(choice: Choice | undefined, one: Precedence, other: Precedence): boolean {
  if (!choice) return false;
  const [forward, backward] = one.before === choice.one.before ? [one, other] : [other, one];
  if (choice.one.gap + backward.gap <= 0 || forward.gap + choice.other.gap <= 0) return false;
  if (forward.gap > choice.one.gap) choice.one = forward;
  if (backward.gap > choice.other.gap) choice.other = backward;
  return true;
}

/** The two orders, of any other rule that only keeps two wide unknowns apart. */
function apartIn({ graph, commons }: Lowering, rule: Term): [Precedence, Precedence] | undefined {
  const op = graph.op(graph.op(rule) === Op.Not ? graph.operand(rule, 0) : rule);
  if (op !== Op.LessOrEqual && op !== Op.BoolChoose && op !== Op.Or && op !== Op.And) return undefined;
  const cone = commons.tabulator.coneOf(rule, commons.isLeaf, 2, Number.POSITIVE_INFINITY);
  if (cone?.leaves.length !== 2 || !cone.leaves.every((leaf) => graph.max(leaf) > LARGEST_SMALL)) return undefined;
  const [x, y] = cone.leaves;
  const range = cone.inner.some((part) => FORKS.includes(graph.op(part))) && forbiddenRange(graph, rule, x, y);
  if (!range) return undefined;
  return [
    { before: x, gap: 1 - range[0], after: y },
    { before: y, gap: range[1] + 1, after: x },
  ];
}

/** The two alternatives of a term, or none. */
function sidesOf(graph: Graph, term: Term): Term[] {
  const isNot = graph.op(term) === Op.Not;
  const junction = isNot ? graph.operand(term, 0) : term;
  if (graph.op(junction) !== (isNot ? Op.And : Op.Or) || graph.arity(junction) !== 2) return [];
  return graph.operands(junction).map((side) => (isNot ? graph.not(side) : side));
}

/** A comparison as a sum of at most three unknowns that is at most zero. */
function formOf(graph: Graph, term: Term): { parts: [Term, number][]; constant: number } | undefined {
  const isNot = graph.op(term) === Op.Not;
  const comparison = isNot ? graph.operand(term, 0) : term;
  if (graph.op(comparison) !== Op.LessOrEqual || !isShort(graph, comparison)) return undefined;
  const [a, b] = graph.operands(comparison);
  const form = isNot ? difference(graph, b, a) : difference(graph, a, b);
  const parts = [...form.factors];
  const isPlain = parts.every(([part, factor]) => graph.isUnknown(part) && isExact(factor));
  if (parts.length > 3 || !isPlain || !isExact(form.constant)) return undefined;
  return { parts: parts as [Term, number][], constant: form.constant + (isNot ? 1 : 0) };
}

function isShort(graph: Graph, term: Term): boolean {
  const parts = [term];
  for (const part of parts) {
    if (parts.length + graph.arity(part) > MOST_PARTS) return false;
    parts.push(...graph.operands(part));
  }
  return true;
}

function precedenceAmong(parts: readonly [Term, number][], gap: number): Precedence | undefined {
  const [before, after] = [1, -1].map((sign) => parts.find(([, factor]) => factor === sign)?.[0]);
  return parts.length === 2 && before !== undefined && after !== undefined ? { before, gap, after } : undefined;
}

function precedenceOf(graph: Graph, term: Term): Precedence | undefined {
  const form = formOf(graph, term);
  return form && precedenceAmong(form.parts, form.constant);
}

/** From `!condition || precedence`. */
function guardedOf(graph: Graph, sides: Term[], one?: Precedence, other?: Precedence): Conditional | undefined {
  const [precedence, excuse] = one ? [one, sides[1]] : [other, sides[0]];
  const when = graph.op(excuse) === Op.Not;
  const condition = when ? graph.operand(excuse, 0) : excuse;
  return precedence && graph.isUnknown(condition) ? { ...precedence, condition, when } : undefined;
}

/** From an inequality that a large multiple of a 0 or 1 switches off. */
function switchedOf(graph: Graph, term: Term): Conditional | undefined {
  const form = formOf(graph, term);
  const bit = form?.parts.find(
    ([part, factor]) => graph.min(part) === 0 && graph.max(part) === 1 && Math.abs(factor) > 1,
  );
  if (!form || !bit) return undefined;
  const [condition, factor] = bit;
  const precedence = precedenceAmong(
    form.parts.filter((part) => part !== bit),
    form.constant + Math.max(factor, 0),
  );
  if (!precedence) return undefined;
  const { before, gap, after } = precedence;
  const isOff = Number(graph.max(before)) + gap - Math.abs(factor) <= graph.min(after);
  return isOff ? { ...precedence, condition, when: factor > 0 } : undefined;
}
