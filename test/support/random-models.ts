import * as Integer from "../../src/base/integer.ts";
import { Evaluator } from "../../src/model/evaluate.ts";
import * as globals from "../../src/model/globals/index.ts";
import { Graph } from "../../src/model/graph.ts";
import { makeRule } from "../../src/model/rule.ts";

const LARGE = [
  2 ** 31 - 1,
  2 ** 40 + 1,
  2 ** 48 - 3,
  2 ** 50,
  2 ** 52 + 1,
  2 ** 53 - 1,
  2n ** 53n + 1n,
  2n ** 64n + 3n,
];
const MOST_POINTS = 400;

/** Random terms of every operator, over a few unknowns. With `isLarge`, some numbers are near or past 2^53. */
class RandomTerms {
  graph = new Graph();
  ints = [];
  bools = [];

  constructor(random, isLarge) {
    Object.assign(this, { random, isLarge });
    const low = random.pick([0, 0, 0, 1, -2, 28]);
    for (let points = 1; points < MOST_POINTS / 4; ) {
      const size = random.pick([2, 2, 3, 4, 5]);
      const from = random.below(5) === 0 ? low + random.below(4) - 2 : low;
      if (size === 2 && random.below(4) > 0) this.bools.push(this.graph.newBool());
      else this.ints.push(this.graph.newInt(from, from + size - 1));
      points *= size;
    }
    this.unknowns = [...this.ints, ...this.bools];
  }

  some(least, most, make) {
    return Array.from({ length: least + this.random.below(most - least + 1) }, make);
  }

  constant() {
    const { random } = this;
    if (this.isLarge && random.below(3) === 0) {
      return this.graph.int(Integer.multiply(random.pick(LARGE), random.pick([1, -1])));
    }
    return this.graph.int(random.pick([1, 1, 1, 1, 1, 13, 5000]) * (random.below(9) - 3) + 0);
  }

  /** Often one made before, so that terms are shared. */
  int(depth) {
    const { graph, random } = this;
    if (depth === 0 && this.ints.length > 0) return random.pick(this.ints);
    const part = () => (depth === 0 || random.below(6) === 0 ? this.constant() : this.int(random.below(depth)));
    const condition = () => this.bool(Math.max(0, depth - 1));
    const term = random.pick([
      () => graph.add(part(), this.constant()),
      () => graph.subtract(part(), part()),
      () => graph.sum(this.some(2, 4, part)),
      () => graph.sum(this.some(2, 4, () => graph.multiply(part(), this.constant()))),
      () => graph.sum(this.some(2, 5, () => graph.choose(condition(), this.constant(), graph.int(0)))),
      () => graph.sum(this.some(1, 5, () => graph.toInt(condition()))),
      () => graph.multiply(part(), part()),
      () => graph.divide(part(), part()),
      () => graph.modulo(part(), part()),
      () => graph.abs(part()),
      () => graph.minimum(this.some(2, 3, part)),
      () => graph.maximum(this.some(2, 3, part)),
      () => graph.choose(condition(), part(), part()),
      () => graph.lookup(part(), this.some(1, 4, part), part()),
    ])();
    if (random.below(4) === 0) this.ints.push(term);
    return term;
  }

  bool(depth) {
    const { graph, random } = this;
    if (depth === 0 && (this.ints.length === 0 || (this.bools.length > 0 && random.below(2) === 0))) {
      return random.pick(this.bools);
    }
    const int = () => this.int(random.below(depth + 1));
    const near = (term) => graph.int(Integer.add(random.pick(graph.range(term)), random.below(5) - 2));
    if (depth === 0) {
      const term = int();
      return random.below(2) === 0 ? graph.equal(term, near(term)) : graph.lessOrEqual(term, near(term));
    }
    const part = () => this.bool(random.below(depth));
    const before = (a, b) => graph.lessOrEqual(graph.add(a, graph.int(random.below(3))), b);
    const term = random.pick([
      () => graph.not(this.bool(depth)),
      () => graph.and(this.some(2, 3, part)),
      () => graph.or(this.some(2, 3, part)),
      () => graph.equal(part(), part()),
      () => graph.choose(part(), part(), part()),
      () => graph.lookup(int(), this.some(1, 3, part), part()),
      () => graph.equal(int(), int()),
      () => graph.lessOrEqual(int(), int()),
      (a = this.int(depth)) => graph.equal(a, near(a)),
      (a = this.int(0), b = this.int(0)) => graph.or([before(a, b), before(b, a)]),
      () => this.global(int, part),
      () => this.global(int, part),
    ])();
    if (random.below(6) === 0) this.bools.push(term);
    return term;
  }

  global(int, bool) {
    const { graph, random } = this;
    const [ints, bools] = [this.some(3, 4, int), this.some(3, 5, bool)];
    const holes = (items) => (random.below(3) === 0 ? items.map(bool) : undefined);
    const digit = () => random.below(3);
    const transitions = this.some(4, 9, () => [digit(), digit(), digit()]);
    return random.pick([
      () => globals.allDifferent(graph, ints, holes(ints)),
      () => globals.circuit(graph, ints),
      () => globals.lexLess(graph, ints.slice(0, 2), ints.slice(-2), random.below(2) === 0),
      () => globals.automaton(graph, ints, { start: 0, accepting: [digit(), digit()], transitions }, holes(ints)),
      () =>
        globals.runsEqual(
          graph,
          bools,
          this.some(1, 2, digit).map((length) => length || 1),
          holes(bools),
        ),
      () =>
        globals.connected(
          graph,
          bools,
          this.some(2, 4, () => [digit(), digit()]),
        ),
      () =>
        globals.table(
          graph,
          ints,
          this.some(2, 40, () => ints.map(digit)),
        ),
    ])();
  }
}

/** A valuation for each way to give the unknowns values. */
export function allValuations(graph, unknowns) {
  let points = [[]];
  for (const unknown of unknowns) {
    const [min, max] = graph.range(unknown);
    const values = graph.isBool(unknown) ? [false, true] : Array.from({ length: max - min + 1 }, (_, at) => min + at);
    points = points.flatMap((point) => values.map((value) => [...point, value]));
  }
  return points.map((point) => {
    const evaluator = new Evaluator(graph, (unknown) => point[unknowns.indexOf(unknown)]);
    return (term) => evaluator.value(term);
  });
}

/** A random model with a cost, and its solutions by brute force. Most have some; some show only part of each. */
export function randomModel(random, { isLarge = false } = {}) {
  const terms = new RandomTerms(random, isLarge);
  const { graph, unknowns } = terms;
  const drawn = terms.some(1, 4, () => terms.bool(1 + random.below(2)));
  const shown = random.below(2) === 0 ? unknowns : [terms.int(1), terms.bool(1), random.pick(unknowns)];
  const cost = terms.int(2);
  const points = allValuations(graph, unknowns);
  const planted = random.below(5) > 0 ? random.pick(points) : () => true;
  const required = drawn.map((term) => (planted(term) ? term : graph.not(term)));
  const rules = required.map((term, at) => makeRule({ id: `${at}`, label: `rule ${at}` }, [term]));
  const items = shown.map((term) => ({ type: graph.isBool(term) ? "bool" : "int", term }));
  const model = { graph, rules, outputs: new Map([["x", { type: "list", items }]]), objectives: [] };
  return { model, unknowns, shown, cost, points, solutions: points.filter((point) => required.every(point)) };
}
