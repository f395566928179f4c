import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { ModelBuilder } from "../../src/model/builder/builder.ts";
import { Evaluator } from "../../src/model/evaluate.ts";
import { evaluate, problemOf, solutionsOf } from "./support.ts";

const valuesOfY = (rules, options) =>
  solutionsOf(`int<0..3> y; ${rules}; expose y;`, options)
    .map(({ y }) => y)
    .sort();

test.each([
  ["invariant y == 0 || 6 / y == 2", [0, 3]],
  ["invariant 6 / y == 2 || y == 0", [0, 3]],
  ["invariant 6 / y == 0 || 6 % y == 0", [1, 2, 3]],
  ["invariant !(6 / y == 2)", [1, 2]],
  ["ok = y == 0; ok ||= 6 / y == 2; invariant ok", [0, 3]],
  ["invariant y == 0 || 6.divmod(y) == 2", [0, 3]],
  ["invariant [y].select(n => n != 0).map(n => 6 / n).sum < 3", [0, 3]],
  ["invariant [y].reject(*zero?).select(n => 6 / n > 2).length == 0", [0, 3]],
  ["invariant [y].reject(*zero?).countBy(n => 6 / n > 2) == 0", [0, 3]],
  ["invariant [y, 3].map(n => 6 / n == 2).any?(*self)", [0, 1, 2, 3]],
  ["function f(y) { t = 0; for n in [6] { t += n / y; }; return t; }; invariant y == 0 || f(y) == 2", [0, 3]],
  ["invariant [y == 0, 6 / y == 2].reduce(*||)", [0, 3]],
  ["invariant [6 / y == 2, y == 0].reduce(false, (a, b) => a || b)", [0, 3]],
  ["invariant [y == 0].reduce(6 / y == 2, *||)", [0, 3]],
  ["invariant ![y, 1].map(n => 6 / n == 2).reduce(*&&)", [0, 1, 2, 3]],
  ["invariant [1, 6 / y, 2].reduce(*+) < 9", [2, 3]],
  ["invariant [6 / y].all?(q => y == 0 || q == 2)", [0, 3]],
  ["function either(p, q) { return p || q; }; invariant either(6 / y == 2, y == 0)", [0, 3]],
  [
    "function f(p, q) { return p || q; }; function g(p, q) { return f(q, p); }; invariant g(y == 0, 6 / y == 2)",
    [0, 3],
  ],
  ["function unless(p, q) { when !p { invariant q; }; }; unless(y == 0, 6 / y == 2)", [0, 3]],
  ["function some(l) { return l.any?(*self); }; invariant some([6 / y == 2, 6 / (y - 3) == -2])", [0, 3]],
  ["function half(a) { t = a; return 2 * t; }; invariant half(6 / y) != 4", [1, 2]],
  ["function f(a) { invariant a != 2; return true; }; invariant y == 0 || f(6 / y)", [1, 2]],
  ["q = 6 / y; invariant y == 0 || q == 2", [3]],
  ["q = 0; function^ f() { q = 6 / y; return true; }; invariant y == 0 || f()", [1, 2, 3]],
  ["function f(y) { invariant y > 1; return true; }; invariant y == 0 || f(y)", [2, 3]],
])("%s", (rules, expected) => expect(valuesOfY(rules)).toEqual(expected));

test("Sentient's demands hold whatever guards them", () => {
  expect(valuesOfY("invariant y == 0 || 6 / y == 2", { unguarded: true })).toEqual([3]);
});

test("what a constant guard rules out draws no warning and no error", () => {
  const source = "array3<int> l; for i in 0..2 { invariant i == 0 || l[i - 1] < l[i] && 6 / i > 0; };";
  expect(compile(source).warnings).toEqual([]);
  expect(evaluate("l.length == 0 ? 7 : l.first + l[0] + l.min", "l = 1..0;")).toBe(7);
  expect(evaluate("l.length > 2 && l[2] == 1", "l = [1];")).toBe(false);
  expect(problemOf("bool p; invariant p || [1][2] == 1;").message).toMatch(/index 2 is out of range/);
});

test.each([
  (links) => Array.from({ length: links }, (_, at) => `9 / l[${at}] == 1`).join(" || "),
  () => "l.map(n => 9 / n == 1).reduce((a, b) => a || b)",
  () => "l.map(n => 9 / n).reduce((a, b) => a > b ? a : b)",
])("a chain of guards takes linear room (%#)", (chain) => {
  const size = (links) => compile(`array${links}<int> l; p = ${chain(links)};`).model.graph.size;
  expect(size(1000)).toBeLessThan(size(100) * 11);
});

// A random expression is its source, its value by brute force (undefined if it has none), and the builder's expression.
const form = (source, value, built) => ({ source, value, built });
const strict = (parts, work) => (at) => {
  const values = parts.map((part) => part.value(at));
  return values.includes(undefined) ? undefined : work(...values);
};
const settledBy = (decisive, values) =>
  values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
const negated = (value) => (value === undefined ? undefined : !value);
const FUNCTIONS = `function quotient(a, b) { q = a / b; return q; }; function chosen(c, a, b) { return c ? a : b; };
  function both(p, q, *f) { return f(p, q); };`;

function randomForms(random, m, unknowns, negates) {
  const pick = (items) => items[random.below(items.length)];
  const leaf = () => {
    const [name, n] = [pick(["x", "y", undefined]), random.below(3)];
    return name ? form(name, (at) => at[name], unknowns[name]) : form(`(${n} + 0)`, () => n, m.int(n, n));
  };
  const integer = (depth) => {
    if (depth <= 0) return leaf();
    const [a, b] = [integer(depth - 1), leaf()];
    const both = (source, work, built) => form(source, strict([a, b], work), built);
    const remainder = (p, q) => (q === 0 ? undefined : ((p % q) + Math.abs(q)) % Math.abs(q));
    const quotient = (p, q) => (q === 0 ? undefined : (p - remainder(p, q)) / q);
    const above = (name, ofBoth) =>
      both(
        `[1, 2].select(n => n > ${a.source} + ${b.source}).${name}`,
        (p, q) => (p + q < 1 ? ofBoth : p + q < 2 ? 2 : undefined),
        m.element([ofBoth, 2], m.max([a.built.add(b.built), 0])),
      );
    return pick([
      () => both(`(${a.source} / ${b.source})`, quotient, a.built.div(b.built)),
      () => both(`quotient(${a.source}, ${b.source})`, quotient, a.built.div(b.built)),
      () => both(`(${a.source} % ${b.source})`, remainder, a.built.mod(b.built)),
      () => both(`[${b.source}, 1][${a.source}]`, (p, q) => [q, 1][p], m.element([b.built, 1], a.built)),
      () => both(`[${b.source}].slice(${a.source}, 1).sum`, (p, q) => [q, 0][p], m.element([b.built, 0], a.built)),
      () => above(...pick(Object.entries({ first: 1, min: 1, last: 2, max: 2 }))),
      () => {
        const [c, other] = [condition(negates ? depth - 1 : -1), integer(depth - 1)];
        const source = pick([
          `(${c.source} ? ${a.source} : ${other.source})`,
          `chosen(${c.source}, ${a.source}, ${other.source})`,
          `${c.source}.if(${a.source}, ${other.source})`,
        ]);
        const value = (at) => (c.value(at) === undefined ? undefined : (c.value(at) ? a : other).value(at));
        return form(source, value, m.choose(c.built, a.built, other.built));
      },
    ])();
  };
  const condition = (depth) => {
    if (depth <= 0) {
      const [a, b] = [integer(depth < 0 ? 0 : random.below(3)), leaf()];
      return form(
        `(${a.source} <= ${b.source})`,
        strict([a, b], (p, q) => p <= q),
        a.built.le(b.built),
      );
    }
    const [p, q] = [condition(depth - 1), condition(random.below(depth))];
    const junction = (operator, quantifier, decisive, built) =>
      form(
        pick([
          `(${p.source} ${operator} ${q.source})`,
          `${operator}(${p.source}, ${q.source})`,
          `[${p.source}, ${q.source}].${quantifier}(*self)`,
          `[${p.source}, ${q.source}].reduce(*${operator})`,
          `both(${p.source}, ${q.source}, *${operator})`,
          `[true, false].${quantifier}(b => b ? ${p.source} : ${q.source})`,
        ]),
        (at) => settledBy(decisive, [p.value(at), q.value(at)]),
        built,
      );
    const premise = negates ? p : condition(-1);
    return pick([
      () => junction("||", "any?", true, p.built.or(q.built)),
      () => junction("&&", "all?", false, p.built.and(q.built)),
      () =>
        form(
          `${premise.source}.implies(${q.source})`,
          (at) => settledBy(true, [negated(premise.value(at)), q.value(at)]),
          premise.built.implies(q.built),
        ),
      () => form(`(!${premise.source})`, (at) => negated(premise.value(at)), premise.built.not()),
    ])();
  };
  return condition(3);
}

// The builder calls a comparison without a value false, so under a negation it can allow more.
test.each([false, true])("random guards agree with brute force and the builder (negated demands: %s)", (negates) => {
  const points = [-1, 0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => ({ x, y })));
  let lifted = 0;
  for (let seed = 0; seed < 150; seed++) {
    const m = new ModelBuilder();
    const unknowns = { x: m.int(-1, 2), y: m.int(0, 2) };
    const { source, value, built } = randomForms(new Random(seed), m, unknowns, negates);
    const program = `${FUNCTIONS} int<-1..2> x; int<0..2> y; invariant ${source}; expose x, y;`;
    const found = solutionsOf(program).sort((a, b) => a.x - b.x || a.y - b.y);
    expect(found, source).toEqual(points.filter(value));
    const comparable = points.filter((at) => !negates || value(at) !== undefined);
    const holds = (at) =>
      new Evaluator(built.graph, (term) => (term === unknowns.x.term ? at.x : at.y)).value(built.term);
    expect(comparable.filter(holds), source).toEqual(found);
    if (seed < 30 && solutionsOf(program, { unguarded: true }).length < found.length) lifted++;
  }
  expect(lifted).toBeGreaterThan(5);
});
