import * as int from "../../base/integer.ts";
import { globalOf } from "../globals/catalogue.ts";
import type { GlobalSpec } from "../globals/spec.ts";
import { Op } from "../graph.ts";
import type { Term } from "../model.ts";
import { ceilDivide, floorDivide, type Range, squareRoot } from "../ranges.ts";
import type { Knowledge } from "./knowledge.ts";

/** Tightens a term's operands from what is known of the term. */
export function inferDownward(known: Knowledge, term: Term): void {
  const { graph } = known;
  const op = graph.op(term);
  const min = known.min(term);
  const max = known.max(term);
  if (op === Op.BoolUnknown || op === Op.IntUnknown || (op < Op.IntConstant && min !== max)) return;
  const a = graph.operand(term, 0);
  const b = graph.operand(term, 1);
  switch (op) {
    case Op.Not:
      known.fix(a, int.subtract(1, min));
      break;
    case Op.And:
      junction(known, term, 1);
      break;
    case Op.Or:
      junction(known, term, 0);
      if (min === 1) membership(known, term);
      break;
    case Op.Same:
    case Op.Equal:
      (min === 1 ? agree : avoid)(known, a, b);
      (min === 1 ? agree : avoid)(known, b, a);
      break;
    case Op.LessOrEqual:
      if (min === 1) order(known, a, b, 0);
      else order(known, b, a, 1);
      break;
    case Op.BoolChoose:
    case Op.Choose:
      if (known.disjoint(term, b)) known.fix(a, 0);
      if (known.disjoint(term, graph.operand(term, 2))) known.fix(a, 1);
      if (known.isFixed(a)) known.follow(known.min(a) === 1 ? b : graph.operand(term, 2), term);
      break;
    case Op.BoolLookup:
    case Op.Lookup:
      lookup(known, term);
      break;
    case Op.Sum:
      sum(known, term);
      break;
    case Op.Multiply:
      if (a === b) {
        magnitude(known, a, min > 0 ? int.add(squareRoot(int.subtract(min, 1)), 1) : 0, squareRoot(max));
      } else {
        factor(known, a, known.range(b), [min, max]);
        factor(known, b, known.range(a), [min, max]);
      }
      break;
    case Op.Divide:
      if (known.isFixed(b) && known.min(b) > 0) {
        const beyond = int.multiply(int.add(max, 1), known.min(b));
        known.tighten(a, int.multiply(min, known.min(b)), int.subtract(beyond, 1));
      }
      break;
    case Op.Abs:
      magnitude(known, a, min, max);
      break;
    case Op.Minimum:
      for (const operand of graph.operands(term)) known.atLeast(operand, min);
      break;
    case Op.Maximum:
      for (const operand of graph.operands(term)) known.atMost(operand, max);
      break;
    case Op.Global:
      if (min === 1) globalArguments(known, graph.specOf(term), graph.operands(term));
      break;
  }
}

/** `neutral` is the value that a conjunction or disjunction has only if all its operands have it. */
function junction(known: Knowledge, term: Term, neutral: number): void {
  const { graph } = known;
  let open: Term | undefined;
  for (let at = graph.arity(term) - 1; at >= 0; at--) {
    const operand = graph.operand(term, at);
    if (known.min(term) === neutral) known.fix(operand, neutral);
    else if (known.isFixed(operand) && known.min(operand) === neutral) continue;
    else if (open === undefined) open = operand;
    else return;
  }
  if (open !== undefined) known.fix(open, 1 - neutral);
}

/** `x == 3 || x == 7` keeps x between the two. */
function membership(known: Knowledge, disjunction: Term): void {
  const { graph } = known;
  const subject = graph.operand(graph.operand(disjunction, 0), 0);
  let min = Number.POSITIVE_INFINITY as int.Int;
  let max = Number.NEGATIVE_INFINITY as int.Int;
  for (let at = graph.arity(disjunction) - 1; at >= 0; at--) {
    const option = graph.operand(disjunction, at);
    if (graph.op(option) !== Op.Equal || graph.operand(option, 0) !== subject) return;
    min = int.min(min, known.min(graph.operand(option, 1)));
    max = int.max(max, known.max(graph.operand(option, 1)));
  }
  known.tighten(subject, min, max);
}

function agree(known: Knowledge, term: Term, other: Term): void {
  known.follow(term, other);
}

function avoid(known: Knowledge, term: Term, other: Term): void {
  if (!known.isFixed(other)) return;
  const value = known.min(other);
  if (known.min(term) === value) known.atLeast(term, int.add(value, 1));
  else if (known.max(term) === value) known.atMost(term, int.subtract(value, 1));
}

function order(known: Knowledge, lower: Term, upper: Term, gap: number): void {
  known.atMost(lower, int.subtract(known.max(upper), gap));
  known.atLeast(upper, int.add(known.min(lower), gap));
}

function lookup(known: Knowledge, term: Term): void {
  const { graph } = known;
  const index = graph.operand(term, 0);
  const length = graph.arity(term) - 2;
  if (known.disjoint(term, graph.operand(term, 1))) known.tighten(index, 0, length - 1);
  if (known.min(index) < 0 || known.max(index) >= length) return;
  let first = Number(known.min(index));
  let last = Number(known.max(index));
  while (first < last && known.disjoint(term, graph.operand(term, first + 2))) first++;
  while (first < last && known.disjoint(term, graph.operand(term, last + 2))) last--;
  known.tighten(index, first, last);
  if (first === last) known.follow(graph.operand(term, first + 2), term);
}

function sum(known: Knowledge, term: Term): void {
  const { graph } = known;
  const arity = graph.arity(term);
  let roomAbove = known.max(term);
  let roomBelow = int.negate(known.min(term));
  for (let at = 0; at < arity; at++) {
    roomAbove = int.subtract(roomAbove, known.min(graph.operand(term, at)));
    roomBelow = int.add(roomBelow, known.max(graph.operand(term, at)));
  }
  // An operand that occurs twice must be judged both times by the bounds that the rooms were worked out from.
  for (let at = 0; at < arity; at++) {
    const operand = graph.operand(term, at);
    if (at > 0 && operand === graph.operand(term, at - 1)) continue;
    known.tighten(operand, int.subtract(known.max(operand), roomBelow), int.add(known.min(operand), roomAbove));
  }
}

function factor(known: Knowledge, term: Term, other: Range, product: Range): void {
  let [least, greatest] = other;
  if (product[0] > 0 || product[1] < 0) {
    if (least === 0) least = 1;
    if (greatest === 0) greatest = -1;
    if (least > greatest) return;
  } else if (least <= 0 && greatest >= 0) return;
  if (least === greatest) {
    const [first, last] = least > 0 ? product : [product[1], product[0]];
    known.tighten(term, ceilDivide(first, least), floorDivide(last, least));
    return;
  }
  const divisors = least < 0 && greatest > 0 ? [-1, 1] : [least, greatest];
  const quotients = (round: typeof floorDivide) => divisors.flatMap((by) => product.map((end) => round(end, by)));
  known.tighten(term, quotients(ceilDivide).reduce(int.min), quotients(floorDivide).reduce(int.max));
}

function magnitude(known: Knowledge, term: Term, min: int.Int, max: int.Int): void {
  known.tighten(term, int.negate(max), max);
  if (known.min(term) > int.negate(min)) known.atLeast(term, min);
  if (known.max(term) < min) known.atMost(term, int.negate(min));
}

function globalArguments(known: Knowledge, spec: GlobalSpec, args: readonly Term[]): void {
  for (const [at, range] of globalOf(spec).rangesOf(spec, args.length).entries()) known.tighten(args[at], ...range);
}
