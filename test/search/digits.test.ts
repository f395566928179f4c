import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { Contest } from "../../src/search/contest.ts";
import { DigitSearch } from "../../src/search/tree/digits.ts";
import { propagation } from "../../src/search/tree/entrant.ts";
import { Space } from "../../src/search/tree/space.ts";
import { fillings } from "../genres/variant-cases.ts";
import { engineFor } from "../support/small-models.ts";

const SQUARES = fillings(4, Array(16).fill(0), Array(16).fill(null));
const LATIN =
  "array16<int<1..4>> x; g = (0..3).map(r => x.slice(4 * r, 4)); for h in g.concat(g.transpose) { invariant h.uniq?; };";
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** A rule that the planted square keeps, in the language and as a function. */
function ruleFor(planted, random) {
  const cells = random.shuffle([...planted.keys()]).slice(0, 2 + random.below(12));
  const list = (some) => `[${some.map((cell) => `x[${cell}]`)}]`;
  const weighted = (weights) => {
    const measure = (grid) => sum(cells.map((cell, at) => weights[at] * grid[cell]));
    const text = `${cells.map((cell, at) => `${weights[at]} * x[${cell}]`).join(" + ")} == ${measure(planted)}`;
    return [text, (grid) => measure(grid) === measure(planted)];
  };
  const row = [0, 1, 2, 3].map((at) => (cells[0] & 12) + at);
  const xSum = (grid) => sum(row.slice(0, grid[row[0]]).map((cell) => grid[cell]));
  const three = row.slice(1);
  const isRun = (grid) => ![2, 3].includes(grid[row[0]]);
  const [a, b] = cells;
  return random.pick([
    () => weighted(cells.map(() => 1)),
    () => weighted(cells.map(() => random.pick([1, 1, -1]))),
    () => weighted(cells.map(() => random.pick([1, 1, 2]))),
    () => weighted(cells.map((_, at) => (at === 0 ? -10 : 1))),
    () => [`x[${a}] != x[${b}] + 1`, (grid) => grid[a] !== grid[b] + 1],
    () => [`${list(three)}.uniq?, ${list(three)}.max - ${list(three)}.min == 2`, isRun],
    () => [
      `(1..4).any?(n => x[${row[0]}] == n && ${list(row)}.slice(0, n).sum == ${xSum(planted)})`,
      (grid) => xSum(grid) === xSum(planted),
    ],
  ])();
}

test("lists just the Latin squares that keep some rules", () => {
  let taken = 0;
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(seed);
    const planted = random.pick(SQUARES);
    const rules = Array.from({ length: 1 + random.below(4) }, () => ruleFor(planted, random));
    const source = `${LATIN} ${rules.map(([text]) => `invariant ${text};`).join(" ")} expose x;`;
    const { model } = compile(source, {});
    const listed = [];
    const engine = engineFor({ seed: seed % 2 });
    const question = { wanted: Number.POSITIVE_INFINITY, onFound: ({ values }) => listed.push(values.x.join()) };
    const contest = new Contest(model, { ...engine, engine: async () => engine }, question);
    if (DigitSearch.of(Space.of(contest))) taken++;
    const contender = propagation.enter(contest);
    for (let effort = 1; !contender.turn(effort); effort++);
    const expected = SQUARES.filter((grid) => rules.every(([, holds]) => holds(grid))).map(String);
    expect(listed.sort(), source).toEqual(expected.sort());
  }
  expect(taken).toBeGreaterThan(8);
});
