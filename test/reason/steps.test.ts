import { describe, expect, test } from "vitest";
import { Budget } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { ModelBuilder } from "../../src/model/builder/builder.ts";
import { reach } from "../../src/reason/model-path.ts";
import { lengthOf } from "../../src/reason/step.ts";
import { engineFor, factsAt, smallModel } from "../support/small-models.ts";
import { expectSound, stepsOf, withLinks } from "../support/steps.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 150);
const modelOf = (source) => compile(source, { budget: new Budget() }).model;
const textsOf = async (source) => (await stepsOf(modelOf(source))).steps.map(({ text }) => text);

/** Flags under counts and parities that hold of a planted point, until there is no other. Few fall to one rule alone. */
function flagPuzzle(random) {
  const m = new ModelBuilder();
  const x = m.array(10, () => m.bool());
  const points = Array.from({ length: 1024 }, (_, bits) => x.map((_, slot) => ((bits >> slot) & 1) === 1));
  const planted = random.pick(points);
  const rules = new Map();
  const factHolds = (fact, point) => point[Number(fact.name[2])] === fact.is;
  const allowedBy = (labels, facts = []) =>
    points.filter(
      (point) => facts.every((fact) => factHolds(fact, point)) && labels.every((label) => rules.get(label)(point)),
    );
  const paritiesInFive = random.below(6);
  while (allowedBy([...rules.keys()]).length > 1) {
    const slots = random.shuffle([...x.keys()]).slice(0, 3 + random.below(3));
    const total = (point) => slots.filter((slot) => point[slot]).length;
    const isParity = random.below(5) < paritiesInFive;
    const label = `rule ${rules.size}`;
    const count = m.count(slots.map((slot) => x[slot]));
    m.rule(label, isParity ? count.mod(2).eq(total(planted) % 2) : count.eq(total(planted)));
    rules.set(label, (point) =>
      isParity ? (total(point) - total(planted)) % 2 === 0 : total(point) === total(planted),
    );
  }
  return { model: m.build({ x }), allowedBy, factHolds };
}

describe("against brute force, each step and each link follows from what it cites", () => {
  test("on small models of integers, whose steps reach every forced value", async () => {
    const random = new Random(1);
    const all = [];
    for (let round = 0; round < ROUNDS; round++) {
      const world = smallModel(random, { satisfiable: true });
      const { model, labels, allowedBy, factHolds, solutions } = world;
      const known = round % 3 === 0 ? [random.pick(factsAt(random.pick(solutions)))] : [];
      const { steps, solved } = await stepsOf(model, { known });
      expectSound(steps, known, world);
      all.push(...steps);
      const left = allowedBy(labels, known);
      expect(solved).toBe(left.length === 1);
      const givens = model.rules.filter(({ role }) => role === "given").map(({ label }) => label);
      const forced = factsAt(left[0]).filter((fact) => left.every((point) => factHolds(fact, point)));
      const noted = [...known, ...steps.flatMap(({ learns }) => learns)];
      for (const point of allowedBy(givens, noted)) expect(forced.every((fact) => factHolds(fact, point))).toBe(true);
    }
    expect(all.filter(({ chain }) => chain).length).toBeGreaterThan(ROUNDS / 10);
  });

  test("on flags that need counting, chains and nested chains", async () => {
    const random = new Random(2);
    const all = [];
    for (let round = 0; round < ROUNDS / 3; round++) {
      const world = flagPuzzle(random);
      const { steps, solved } = await stepsOf(world.model);
      expect(solved).toBe(true);
      expectSound(steps, [], world);
      all.push(...steps);
    }
    expect(all.some(({ technique }) => technique === "counting")).toBe(true);
    expect(all.some(({ chain }) => chain?.some((link) => link.chain))).toBe(true);
    for (const step of all) expect(/trial and error/.test(step.text)).toBe(lengthOf(step) > 12);
  });
});

test("the shortest chain comes first, with only the links that it needs", async () => {
  const long = 'invariant "a1": !a || p; invariant "a2": !p || q; invariant "a3": !q || r; invariant "a4": !r || !a;';
  const short = 'invariant "aside": !b || p; invariant "b1": !b || s; invariant "b2": !s || !b;';
  const { steps } = await stepsOf(modelOf(`bool a, b, p, q, r, s; ${long} ${short} expose a, b, p, q, r, s;`));
  expect(steps.map(({ learns, chain }) => [learns, chain.length])).toEqual([
    [[{ name: "b", is: false }], 3],
    [[{ name: "a", is: false }], 5],
  ]);
  expect(steps[0].rules.toSorted()).toEqual(["b1", "b2"]);
});

test("what no chain can show is found by search, and called so", async () => {
  const { steps, solved } = await stepsOf(
    modelOf("int<0..99999> a, b; invariant a + b == 9000; invariant a - b == 100; expose a, b;"),
  );
  expect(solved).toBe(true);
  expect(steps[0]).toMatchObject({ technique: "search", learns: [{ name: "a", is: 4550 }] });
  expect(steps[0].rules).toHaveLength(2);
});

test("an exclusion that leads nowhere gets no step", async () => {
  const rules = 'invariant "idle": a != 2; invariant "b": b > 2; invariant "a": a == b + 1;';
  const { steps } = await stepsOf(modelOf(`int<0..4> a; int<0..3> b; ${rules} expose a, b;`));
  expect(steps.map(({ rules }) => rules)).toEqual([["b"], ["a"]]);
});

test("a step uses the program's own names", async () => {
  expect(await textsOf('int<0..1> S, M; invariant "r": S > M; digits = [S, M]; expose digits;')).toEqual([
    'The rule "r": S is 1 and M is 0.',
  ]);
  const lettered =
    'letters = "SM"; array2<int<0..1>> digits; invariant "r": digits[0] > digits[1]; expose letters, digits;';
  expect(await textsOf(lettered)).toEqual(['The rule "r": S is 1 and M is 0.']);
  const hidden = 'array2<bool> carry; bool a; invariant "one": carry[1]; invariant "two": a == carry[1]; expose a;';
  expect(await textsOf(hidden)).toEqual([
    'The rule "one": carry[1] is true.',
    'The rule "two": since carry[1] is true, a is true.',
  ]);
});

test("no sentence is over 300 characters, however long the labels and the lists", async () => {
  const source = `array400<int<0..400>> x; invariant "${"long ".repeat(200)}": x == (0..399).map(i => i); expose x;`;
  const { steps, solved } = await stepsOf(modelOf(source));
  expect(solved).toBe(true);
  for (const { text } of withLinks(steps)) expect(text.length).toBeLessThanOrEqual(300);
});

test("with a cap on the cost of a step, the places that stay open are named", () => {
  const model = modelOf("bool a, b, c; invariant c; invariant a == b; invariant a || b; expose a, b, c;");
  expect(reach(model, engineFor(), { most: 2 })).toMatchObject({ open: ["a", "b"], level: "easy" });
  expect(reach(model, engineFor(), { most: 3 })).toMatchObject({ open: [], level: "medium" });
});
