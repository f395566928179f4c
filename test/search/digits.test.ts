import { expect, test, vi } from "vitest";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { Contest } from "../../src/search/contest.ts";
import { FOUND } from "../../src/search/digits/assembly/layout.ts";
import { loadKernel, releaseKernel } from "../../src/search/digits/kernel.ts";
import { partsOf } from "../../src/search/digits/parts.ts";
import { DigitSearch } from "../../src/search/tree/digits.ts";
import { propagation } from "../../src/search/tree/entrant.ts";
import { Space } from "../../src/search/tree/space.ts";
import { fillings } from "../genres/variant-cases.ts";
import { engineFor } from "../support/small-models.ts";

const SQUARES = fillings(4, Array(16).fill(0), Array(16).fill(null));
const LATIN =
  "array16<int<1..4>> x; g = (0..3).map(r => x.slice(4 * r, 4)); for h in g.concat(g.transpose) { invariant h.uniq?; };";
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function contestOn(source, seed = 0, onFound = undefined) {
  const engine = engineFor({ seed });
  const question = { wanted: Number.POSITIVE_INFINITY, onFound };
  return new Contest(compile(source, {}).model, { ...engine, engine: async () => engine }, question);
}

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
    const listed = [];
    const contest = contestOn(source, seed % 2, ({ values }) => listed.push(values.x.join()));
    const search = DigitSearch.of(Space.of(contest));
    if (search) taken++;
    search?.dispose();
    const contender = propagation.enter(contest);
    for (let effort = 1; !contender.turn(effort); effort++);
    contender.dispose();
    const expected = SQUARES.filter((grid) => rules.every(([, holds]) => holds(grid))).map(String);
    expect(listed.sort(), source).toEqual(expected.sort());
  }
  expect(taken).toBeGreaterThan(8);
});

const range = (from, length) => Array.from({ length }, (_, at) => from + at);
const differ = (numbers) => new Set(numbers).size === numbers.length;
const listOf = (cells) => `[${cells.map((cell) => `x[${cell}]`)}]`;

/** Each solution as its digits, straight from the kernel. Undefined if it does not take the problem. */
function listedByKernel(source, seed) {
  const { store, problem } = Space.of(contestOn(source));
  const parts = partsOf(store, problem.propagators);
  if (!parts) return;
  const { variables, bases } = parts.cells;
  const kernel = loadKernel(parts, seed, seed % 2 === 1);
  const masks = new Uint16Array(kernel.memory.buffer, kernel.MASKS.value);
  const readers = problem.watched.map((variable) => {
    const cell = variables.indexOf(variable);
    return () => (cell < 0 ? store.min(variable) : bases[cell] + Math.log2(masks[cell]));
  });
  const listed = [];
  while (kernel.advance(1e15) === FOUND) listed.push(readers.map((read) => read()).join());
  releaseKernel(kernel);
  return listed.sort();
}

/** As `ruleFor`, on any cells. Those from `firstLoose` on are in no house. */
function looseRuleFor(planted, firstLoose, random) {
  const cells = random.shuffle([...planted.keys()]).slice(0, 2 + random.below(6));
  const [a, b, c = 0] = cells;
  const at = (grid) => cells.map((cell) => grid[cell]);
  const weighted = (...choices) => {
    const weights = cells.map(() => random.pick(choices));
    const measure = (grid) => sum(at(grid).map((digit, slot) => weights[slot] * digit));
    const text = `${cells.map((cell, slot) => `${weights[slot]} * x[${cell}]`).join(" + ")} == ${measure(planted)}`;
    return [text, (grid) => measure(grid) === measure(planted)];
  };
  const list = listOf(cells);
  const isRun = (digits) => differ(digits) && Math.max(...digits) - Math.min(...digits) === digits.length - 1;
  const [first, second] = [sum(planted.slice(0, 2)), sum(planted.slice(1, 4))];
  const total = sum(at(planted));
  const odds = (grid) => at(grid).filter((digit) => digit % 2 === 1).length;
  const rules = [
    weighted(1),
    weighted(1, -1),
    weighted(1, 1, 2, -3),
    [`${list}.uniq?`, (grid) => differ(at(grid))],
    [`${list}.uniq?, ${list}.sum == ${total}`, (grid) => differ(at(grid)) && sum(at(grid)) === total],
    [`${list}.uniq?, ${list}.max - ${list}.min == ${cells.length - 1}`, (grid) => isRun(at(grid))],
    [`${list}.sum <= ${total + 1}`, (grid) => sum(at(grid)) <= total + 1],
    [`${list}.sum not in [${total + 1}, ${total - 2}]`, (grid) => ![1, -2].includes(sum(at(grid)) - total)],
    [`${list}.countOf(${planted[a]}) >= 1`, (grid) => at(grid).includes(planted[a])],
    [`${list}.countBy(d => d.odd?) == ${odds(planted)}`, (grid) => odds(grid) === odds(planted)],
    [
      `x[0] + x[1] != x[${c}] + 2, x[0] + x[1] - x[${a}] >= ${first - planted[a]}`,
      (grid) => grid[0] + grid[1] !== grid[c] + 2 && grid[0] + grid[1] - grid[a] >= first - planted[a],
    ],
    [`${list}.map((d, at) => d + at).uniq?`, (grid) => differ(at(grid).map((digit, slot) => digit + slot))],
    [
      `x[${a}] % 3 != x[${b}] % 3, x[${b}] % 3 != x[${c}] % 3`,
      (grid) => [a, c].every((cell) => grid[cell] % 3 !== grid[b] % 3),
    ],
    [`x[${a}] == ${planted[a]}`, (grid) => grid[a] === planted[a]],
    [`x[${a}] < x[${b}]`, (grid) => grid[a] < grid[b]],
    [`x[${a}] != x[${b}]`, (grid) => grid[a] !== grid[b]],
    [`(x[${a}] < x[${b}]) == (x[${b}] < x[${c}])`, (grid) => grid[a] < grid[b] === grid[b] < grid[c]],
    [
      `(x[0] + x[1] == ${first} && x[${firstLoose}] > 7) || (x[1] + x[2] + x[3] == ${second} && x[${firstLoose}] < 9)`,
      (grid) =>
        (grid[0] + grid[1] === first && grid[firstLoose] > 7) ||
        (sum(grid.slice(1, 4)) === second && grid[firstLoose] < 9),
    ],
  ];
  return random.pick(random.below(8) === 0 ? rules : rules.filter(([, holds]) => holds(planted)));
}

function expectListings(declarations, grids, firstLoose, seeds, mostRules) {
  let taken = 0;
  for (const seed of seeds) {
    const random = new Random(seed);
    const planted = random.pick(grids);
    const rules = Array.from({ length: 1 + random.below(mostRules) }, () => looseRuleFor(planted, firstLoose, random));
    const source = `${declarations} ${rules.map(([text]) => `invariant ${text};`).join(" ")} expose x;`;
    const listed = listedByKernel(source, seed);
    if (!listed) continue;
    taken++;
    const expected = grids.filter((grid) => rules.every(([, holds]) => holds(grid))).map(String);
    expect(listed.join(" ") === expected.sort().join(" "), source).toBe(true);
  }
  expect(taken).toBeGreaterThanOrEqual(seeds.length / 4);
}

test.each([
  [0, 6],
  [1, 13],
])("the kernel lists what a plain checker does, with 16 digits from %i and a house from %i", (least, start) => {
  const houses = SQUARES.filter((_, at) => at % 24 === 0).map((square) =>
    square.slice(0, 4).map((digit) => digit + start - 1),
  );
  const domains = [range(least, 16), range(least + 4, 12), range(least + 6, 4)];
  const grids = domains.reduce((all, digits) => all.flatMap((grid) => digits.map((digit) => [...grid, digit])), houses);
  const types = [...Array(4).fill(range(start, 4)), ...domains].map(
    (digits, at) => `int<${digits[0]}..${digits.at(-1)}> x${at};`,
  );
  const declarations = `${types.join(" ")} x = [${range(0, 7).map((at) => `x${at}`)}]; invariant x.slice(0, 4).uniq?;`;
  expectListings(declarations, grids, 4, range(100 * least, 40), 5);
});

test("the kernel lists what a plain checker does, in searches that are long enough to look ahead", () => {
  const grids = fillings(5, [1, ...Array(24).fill(0)], Array(25).fill(null));
  const latin =
    "array25<int<1..5>> x; g = (0..4).map(r => x.slice(5 * r, 5)); for h in g.concat(g.transpose) { invariant h.uniq?; };";
  expectListings(`${latin} invariant x[0] == 1;`, grids, 24, range(0, 6), 2);
});

test("there is no kernel where WebAssembly is refused", async () => {
  vi.resetModules();
  vi.stubGlobal("WebAssembly", undefined);
  const refused = await import("../../src/search/digits/kernel.ts");
  const { store, problem } = Space.of(contestOn(`${LATIN} expose x;`));
  const kernel = refused.loadKernel(partsOf(store, problem.propagators), 0, false);
  vi.unstubAllGlobals();
  expect(kernel).toBeUndefined();
});
