import { fromBigInt } from "../../src/base/integer.ts";
import { Random } from "../../src/base/random.ts";
import { allDifferent } from "../../src/model/globals/index.ts";
import { Graph } from "../../src/model/graph.ts";

const abs = (a) => (a < 0n ? -a : a);
const modulo = (a, b) => (b === 0n ? 0n : ((a % b) + abs(b)) % b);
const divide = (a, b) => (b === 0n ? 0n : (a - modulo(a, b)) / b);
const sorted = (a, b) => (a < b ? [a, b] : [b, a]);
const add = (a, b) => a + b;

/**
 * Random expressions, each a term with its value under every assignment. The values are worked out here in bigints,
 * so they owe nothing to the graph's folding, its bounds or its evaluator.
 */
export class RandomModel {
  graph = new Graph();
  unknowns = [];
  /** Every combination of values of the unknowns. */
  assignments = [[]];
  ints = [];
  bools = [];

  constructor(seed, mostAssignments = 300) {
    const random = new Random(seed);
    this.random = random;
    this.scale = random.pick([3, 3, 6, 6, 20, 300, 2 ** 40]);
    this.huge = random.below(6) === 0;
    const sizes = random.pick([[1], [1, 2, 3], [1, 2, 3, 4, 5, 7], [4], [1, 3, 14, 20], [2, 70, 140]]);
    for (let tries = 0; tries < 10; tries++) {
      const size = random.pick(sizes);
      if (this.assignments.length * Math.max(size, 2) <= mostAssignments) this.declare(size);
    }
    for (const [index, term] of this.unknowns.entries()) {
      const expression = { term, values: this.assignments.map((assignment) => assignment[index]) };
      (this.graph.isBool(term) ? this.bools : this.ints).push(expression);
    }
    if (this.bools.length === 0) this.bools.push(this.comparison());
    this.ints.push(this.map([this.bools[0]], (p) => (p ? 1n : 0n), this.graph.toInt(this.bools[0].term)));
  }

  declare(size) {
    const min = this.random.below(2) ? BigInt(this.random.below(4) - 2) : this.number();
    const values = size === 1 ? [false, true] : Array.from({ length: size }, (_, at) => min + BigInt(at));
    const { graph } = this;
    this.unknowns.push(size === 1 ? graph.newBool() : graph.newInt(fromBigInt(min), fromBigInt(values.at(-1))));
    this.assignments = this.assignments.flatMap((assignment) => values.map((value) => [...assignment, value]));
  }

  number() {
    const small = BigInt(this.random.below(this.scale * 2 + 1) - this.scale);
    return this.huge && this.random.below(3) === 0 ? (small << 52n) + BigInt(this.random.below(3)) : small;
  }

  constant(value = this.number()) {
    return { term: this.graph.int(fromBigInt(value)), values: this.assignments.map(() => value) };
  }

  map(operands, operator, term) {
    return { term, values: this.assignments.map((_, at) => operator(...operands.map(({ values }) => values[at]))) };
  }

  /** Recent expressions are favoured, so that terms nest as well as share. */
  from(pool) {
    const { random } = this;
    return random.below(2) ? random.pick(pool) : pool[pool.length - 1 - random.below(Math.min(pool.length, 3))];
  }

  anyInt = () => (this.ints.length === 0 || this.random.below(5) === 0 ? this.constant() : this.from(this.ints));
  anyBool = () => this.from(this.bools);
  several = (make, most = 5) => Array.from({ length: 1 + this.random.below(most) }, make);
  toInt = (p) => this.map([p], (value) => (value ? 1n : 0n), this.graph.toInt(p.term));
  not = (p) => this.map([p], (value) => !value, this.graph.not(p.term));

  binary(name, operator, a = this.anyInt(), b = this.anyInt()) {
    return this.map([a, b], operator, this.graph[name](a.term, b.term));
  }

  list(name, operator, operands) {
    return this.map(
      operands,
      (...values) => values.reduce(operator),
      this.graph[name](operands.map(({ term }) => term)),
    );
  }

  choose(a, b) {
    const condition = this.anyBool();
    return this.map([condition, a, b], (c, x, y) => (c ? x : y), this.graph.choose(condition.term, a.term, b.term));
  }

  lookup(make, index = this.anyInt()) {
    const [fallback, items] = [make(), this.several(make, 7)];
    const terms = items.map(({ term }) => term);
    const term = this.graph.lookup(index.term, terms, fallback.term);
    return this.map([index, fallback, ...items], (at, other, ...values) => values[Number(at)] ?? other, term);
  }

  weighted = () => this.binary("multiply", (a, b) => a * b, this.anyInt(), this.constant());

  newInt() {
    const a = this.anyInt();
    return this.random.pick([
      () => this.binary("add", add),
      () => this.binary("subtract", (x, y) => x - y),
      () => this.binary("multiply", (x, y) => x * y),
      () => this.binary("multiply", (x, y) => x * y, a, a),
      () => this.binary("divide", divide),
      () => this.binary("modulo", modulo),
      () => this.binary("divide", divide, a, this.constant()),
      () => this.binary("modulo", modulo, a, this.constant()),
      () => this.map([a], abs, this.graph.abs(a.term)),
      () => this.list("minimum", (x, y) => sorted(x, y)[0], this.several(this.anyInt, 3)),
      () => this.list("maximum", (x, y) => sorted(x, y)[1], this.several(this.anyInt, 3)),
      () => this.list("sum", add, this.several(this.anyInt)),
      () => this.list("sum", add, this.several(this.weighted, 7)),
      () => this.list("sum", add, this.several(this.anyBool, 16).map(this.toInt)),
      () => this.choose(a, this.anyInt()),
      () => this.choose(this.binary("add", add, a), a),
      () => this.lookup(this.anyInt),
      () => this.lookup(() => this.constant()),
    ])();
  }

  comparison() {
    const a = this.anyInt();
    const b = this.random.below(2) ? this.anyInt() : this.constant(this.random.pick(a.values));
    return this.random.pick([
      () => this.binary("equal", (x, y) => x === y, a, b),
      () => this.binary("less", (x, y) => x < y, a, b),
      () => this.binary("lessOrEqual", (x, y) => x <= y, a, b),
    ])();
  }

  /** Most pairs of some integers differ, which is what the search for cliques looks for. */
  disequalities() {
    const members = this.ints.slice(0, 6).map((a) => this.binary("add", add, a, this.constant()));
    const pairs = members.flatMap((a, at) => members.slice(0, at).map((b) => [a, b]));
    const kept = pairs.filter((_, at) => at === 0 || this.random.below(12) > 0);
    const differing = kept.map(([a, b]) => this.not(this.binary("equal", (x, y) => x === y, a, b)));
    return differing.length > 0 ? this.list("and", (p, q) => p && q, differing) : this.comparison();
  }

  /** Pairs of small integers differ as rows. */
  distinctRows() {
    const small = this.ints.filter(({ values }) => values.every((value) => abs(value) < 6n));
    if (small.length === 0) return this.comparison();
    const rows = Array.from({ length: 5 }, () => [this.random.pick(small), this.random.pick(small)]);
    const cellsEqual = (a, b) => a.map((cell, at) => this.binary("equal", (x, y) => x === y, cell, b[at]));
    const all = (operands) => this.list("and", (p, q) => p && q, operands);
    return all(rows.flatMap((a, at) => rows.slice(0, at).map((b) => this.not(all(cellsEqual(a, b))))));
  }

  newBool() {
    if (this.random.below(2)) return this.comparison();
    return this.random.pick([
      () => this.not(this.anyBool()),
      () => this.not(this.comparison()),
      () => this.list("and", (p, q) => p && q, this.several(this.anyBool, 3)),
      () => this.list("or", (p, q) => p || q, this.several(this.anyBool, 3)),
      () =>
        this.list(
          "or",
          (p, q) => p || q,
          this.several(() => this.comparison(), 3),
        ),
      () => this.binary("equal", (p, q) => p === q, this.anyBool(), this.anyBool()),
      () => this.choose(this.anyBool(), this.anyBool()),
      () => this.lookup(this.anyBool),
      () => this.disequalities(),
      () => this.distinctRows(),
      () => {
        const count = this.list("sum", add, this.several(this.anyBool).map(this.toInt));
        const other = this.anyInt();
        const item = this.lookup(() => this.constant(this.random.pick(other.values)), count);
        return this.list("or", (p, q) => p || q, [
          this.anyBool(),
          this.binary("equal", (x, y) => x === y, item, other),
        ]);
      },
      () => {
        const operands = this.several(this.anyInt, 4);
        const terms = operands.map(({ term }) => term);
        return this.map(
          operands,
          (...values) => new Set(values).size === values.length,
          allDifferent(this.graph, terms),
        );
      },
    ])();
  }

  grow(count) {
    for (let made = 0; made < count; made++) {
      if (this.random.below(2)) this.bools.push(this.newBool());
      else {
        const expression = this.newInt();
        if (this.graph.range(expression.term).every((end) => abs(BigInt(end)) < 1n << 130n)) this.ints.push(expression);
      }
    }
  }

  /** Rules that mostly agree with one assignment, so that few models are trivially impossible. */
  rules(count) {
    const witness = this.random.below(this.assignments.length);
    return Array.from({ length: count }, () => {
      const condition = this.random.below(2) ? this.newBool() : this.anyBool();
      return condition.values[witness] === this.random.below(12) > 0 ? condition : this.not(condition);
    });
  }
}
