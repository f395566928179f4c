// A rule that only compares two unknowns' difference, through any `max`, `min`, `abs` or `? :`, allows some ranges of it.
import { type Graph, Op } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Term } from "../../model/model.ts";

type Test = (difference: number) => boolean;

const LARGEST = 2 ** 24;
const MOST_STEPS = 60;

/** If all that the rule says is that `x - y` lies outside one range: its first and last value. */
export function forbiddenRange(graph: Graph, rule: Term, x: Term, y: Term): [first: number, last: number] | undefined {
  /** Each difference at which some comparison may have another result than at the one before. */
  const turns = new Set<number>();
  let steps = 0;
  let isUnderstood = true;
  const giveUp = (): Test => {
    isUnderstood = false;
    return () => false;
  };
  const joined = (tests: Test[], needsAll: boolean): Test =>
    needsAll ? (d) => tests.every((test) => test(d)) : (d) => tests.some((test) => test(d));

  /** That a weighted sum, and a constant, are at most zero. */
  const atMostZero = (parts: [Term, number][], offset: number): Test => {
    const form = linearForm(graph, parts);
    const factors = Array.from(form.factors, ([term, factor]): [Term, number] => [term, Number(factor)]);
    const constant = Number(form.constant) + offset;
    const isSmall = [constant, ...factors.map(([, factor]) => factor)].every((size) => Math.abs(size) <= LARGEST);
    if (!isSmall || ++steps > MOST_STEPS) return giveUp();
    const [bent, factor] = factors.find(([term]) => term !== x && term !== y) ?? [];
    if (bent === undefined || factor === undefined) {
      const slope = Number(form.factors.get(x) ?? 0);
      if (slope + Number(form.factors.get(y) ?? 0) !== 0) return giveUp();
      if (slope !== 0) turns.add(slope > 0 ? Math.floor(-constant / slope) + 1 : Math.ceil(-constant / slope));
      return (d) => slope * d + constant <= 0;
    }
    const op = graph.op(bent);
    if (op !== Op.Maximum && op !== Op.Minimum && op !== Op.Abs) return giveUp();
    const rest = factors.filter(([term]) => term !== bent);
    const sides = graph.operands(bent).map((side): [Term, number] => [side, factor]);
    if (op === Op.Abs) sides.push([sides[0][0], -factor]);
    const tests = sides.map((side) => atMostZero([...rest, side], constant));
    return joined(tests, factor > 0 === (op !== Op.Minimum));
  };

  const testOf = (term: Term): Test => {
    const op = graph.op(term);
    const operands = graph.operands(term);
    if (++steps > MOST_STEPS) return giveUp();
    if (op === Op.LessOrEqual)
      return atMostZero(
        operands.map((side, at) => [side, at === 0 ? 1 : -1]),
        0,
      );
    if (op === Op.And || op === Op.Or) return joined(operands.map(testOf), op === Op.And);
    if (op !== Op.Not && op !== Op.BoolChoose) return giveUp();
    const [a, b, c] = operands.map(testOf);
    return op === Op.Not ? (d) => !a(d) : (d) => (a(d) ? b(d) : c(d));
  };

  const holds = testOf(rule);
  const changes = [...turns].filter((d) => holds(d) !== holds(d - 1)).sort((a, b) => a - b);
  return isUnderstood && changes.length === 2 && !holds(changes[0]) ? [changes[0], changes[1] - 1] : undefined;
}
