import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { ModelBuilder } from "../../src/model/builder/builder.ts";
import { expectSound, stepsOf, withLinks } from "../support/steps.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 6);
const [LISTS, SIZE] = [3, 4];

const ordersOf = (left) =>
  left.length === 0
    ? [[]]
    : left.flatMap((first) => ordersOf(left.filter((other) => other !== first)).map((rest) => [first, ...rest]));
const ORDERS = ordersOf([1, 2, 3, 4]);
const POINTS = ORDERS.flatMap((a) => ORDERS.flatMap((b) => ORDERS.map((c) => [...a, ...b, ...c])));

/** Each as a condition of the model, and of a point. */
const CLUES = [
  [(a, b) => a.eq(b), (a, b) => a === b],
  [(a, b) => a.ne(b), (a, b) => a !== b],
  [(a, b) => a.lt(b), (a, b) => a < b],
  [(a, b, c) => a.eq(b).or(a.eq(c)), (a, b, c) => a === b || a === c],
  [(a, b, c) => a.lt(b).eq(b.lt(c)), (a, b, c) => a < b === b < c],
];

/** Lists that fill the same positions, with a note for each pair of things, and true clues until one point is left. */
function gridPuzzle(random) {
  const m = new ModelBuilder();
  const x = m.array(LISTS * SIZE, () => m.int(1, SIZE));
  for (let at = 0; at < x.length; at += SIZE) m.background(m.allDifferent(x.slice(at, at + SIZE)));
  const planted = random.pick(POINTS);
  const rules = new Map();
  for (let left = POINTS; left.length > 1; ) {
    const [[term, holds], things] = [random.pick(CLUES), random.shuffle([...x.keys()]).slice(0, 3)];
    const isMet = (point) => holds(point[things[0]], point[things[1]], point[things[2]]);
    if (!isMet(planted) || left.every(isMet)) continue;
    m.rule(`rule ${rules.size}`, term(...things.map((thing) => x[thing])));
    rules.set(`rule ${rules.size}`, isMet);
    left = left.filter(isMet);
  }
  const notes = x.flatMap((a, at) =>
    x.flatMap((b, to) =>
      Math.floor(at / SIZE) < Math.floor(to / SIZE) ? { name: `x${at}`, value: `x${to}`, term: a.eq(b).term } : [],
    ),
  );
  const testOf = (fact) => {
    const [own, value, isSo] = [Number(fact.name.slice(1)), fact.is ?? fact.not, "is" in fact];
    const other = typeof value === "string" ? Number(value.slice(1)) : undefined;
    return (point) => (point[own] === (other === undefined ? value : point[other])) === isSo;
  };
  return {
    model: { ...m.build(Object.fromEntries(x.map((thing, at) => [`x${at}`, thing]))), notes },
    allowedBy: (labels, facts = []) =>
      [...facts.map(testOf), ...labels.map((label) => rules.get(label))].reduce(
        (left, fits) => left.filter(fits),
        POINTS,
      ),
    factHolds: (fact, point) => testOf(fact)(point),
  };
}

test("on a grid of ticks and crosses, each step and each link follows from what it cites, by brute force", async () => {
  const random = new Random(1);
  const all = [];
  for (let round = 0; round < ROUNDS; round++) {
    const world = gridPuzzle(random);
    const { steps, solved } = await stepsOf(world.model);
    expect(solved).toBe(true);
    expectSound(steps, [], world);
    all.push(...withLinks(steps));
  }
  expect(all.some(({ chain }) => chain)).toBe(true);
  expect(all.some(({ rules, learns }) => rules.length === 0 && typeof learns[0]?.not === "string")).toBe(true);
});
