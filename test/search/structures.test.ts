// Models with the structures that propagation looks for, large enough to need restarts and neighbourhoods. Whatever it
// derives from them, it must agree with SAT.
import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { Contest } from "../../src/search/contest.ts";
import { sat } from "../../src/search/sat/entrant.ts";
import { propagation } from "../../src/search/tree/entrant.ts";
import { takeTurns } from "../../src/search/turns.ts";
import { engineFor } from "../support/small-models.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 6);
const list = (length, make) => Array.from({ length }, (_, at) => make(at));
const numbers = (random, length, most) => `[${list(length, () => 1 + random.below(most))}]`;

function shop(random, order) {
  const [jobs, machines] = [4, 3];
  const tasks = list(jobs, (job) =>
    random
      .shuffle(list(machines, (machine) => ({ machine, length: random.below(12) })))
      .map((task, step) => ({ ...task, start: `s[${job * machines + step}]` })),
  );
  const end = ({ start, length }) => `${start} + ${length}`;
  const all = tasks.flat();
  const pairs = all.flatMap((a, at) => all.slice(0, at).flatMap((b) => (a.machine === b.machine ? [[a, b]] : [])));
  return `array${all.length}<int<0..80>> s; array${pairs.length}<bool> first;
    ${tasks.flatMap((job) => job.slice(1).map((task, at) => `invariant ${end(job[at])} <= ${task.start};`)).join("")}
    ${pairs.map(([a, b], at) => order(`${end(a)} <= ${b.start}`, `${end(b)} <= ${a.start}`, `first[${at}]`)).join("")}
    minimize [${all.map(end)}].max; expose s;`;
}

function cages(random, side, rule) {
  const symbols = random.shuffle(list(side, (at) => at + 1));
  const [rows, columns] = list(2, () => random.shuffle(list(side, (at) => at)));
  const digit = (cell) => symbols[(rows[Math.floor(cell / side)] + columns[cell % side]) % side];
  const groups = [];
  for (let cell = 0; cell < side * side; cell++) {
    const near = groups.filter(
      (group) => group.length < 5 && (group.includes(cell - side) || group.includes(cell - 1)),
    );
    if (near.length > 0 && random.below(4) > 0) random.pick(near).push(cell);
    else groups.push([cell]);
  }
  return `array${side}<array${side}<int<1..${side}>>> grid; g = grid.flatten;
    for line in grid.concat(grid.transpose) { invariant line.uniq?; };
    ${groups.map((group) => (random.below(8) === 0 ? "" : `c = [${group.map((cell) => `g[${cell}]`)}]; invariant ${rule(group.map(digit))};`)).join("")}
    expose grid;`;
}

const total = (digits) => digits.reduce((a, b) => a + b);

const FAMILIES = {
  "a job shop": (random) => shop(random, (a, b) => `invariant ${a} || ${b};`),
  "a job shop with booleans": (random) =>
    shop(random, (a, b, c) => `when ${c} { invariant ${a}; } else { invariant ${b}; };`),
  "a job shop with large multiples": (random) =>
    shop(
      random,
      (a, b, c, m = random.pick([20, 200, 200])) =>
        `invariant ${a} + ${m} * ${c}.toInt, ${b} + ${m} * (1 - ${c}.toInt);`,
    ),
  "bin packing": (random) => `w = ${numbers(random, 7, 9)}; room = ${numbers(random, 4, random.pick([1, 6]))};
    array7<int<0..${3 + random.below(2)}>> bin; invariant bin[0] != 1, bin[1] < 2;
    for r, b in room { invariant w.select((x, i) => bin[i] == b).sum <= 11 + r; };
    minimize ${1 + random.below(3)} * (0..3).countBy(b => b in bin) + ${random.below(2)} * bin[2]; expose bin;`,
  "bin packing with booleans": (random) => `w = ${numbers(random, 7, 9)}; array7<array4<bool>> x; array4<bool> used;
    for row in x { invariant row.one?(*self); };
    for c, b in x.transpose { invariant c.map((y, i) => y.toInt * w[i]).sum <= 14 * used[b].toInt; };
    minimize used.countOf(true); expose x;`,
  "fair shares": (random, heaps = 2 + random.below(2)) => `w = ${numbers(random, 8, 60)}; array8<int<1..${heaps}>> heap;
    sums = (1..${heaps}).map(h => w.select((x, i) => heap[i] == h).sum); minimize sums.max - sums.min; expose heap;`,
  "an even split": (random) => `w = ${numbers(random, 13, 90)}; array13<bool> left;
    minimize (w.map((x, i) => left[i] ? x : -x).sum + ${random.below(200)}).abs; expose left;`,
  "a list that describes itself": (random, n = 4 + random.below(5)) =>
    `array${n}<int<0..${n - 1}>> s; for k, i in s { invariant k == s.countOf(i); }; expose s;`,
  "a magic square": (
    random,
  ) => `array3<array3<int<${random.below(2) * 30 + 1}..${random.below(2) + 39}>>> s; int<0..120> t;
    invariant s.flatten.uniq?, s.flatten.min > 30; for line in s.concat(s.transpose) { invariant line.sum == t; }; expose s;`,
  "cages with sums": (random) =>
    cages(
      random,
      5,
      (digits) => `c.sum == ${total(digits)}${new Set(digits).size === digits.length ? ", c.uniq?" : ""}`,
    ),
  "cages with products": (random) => cages(random, 5, (digits) => `c.product == ${digits.reduce((a, b) => a * b)}`),
  "cages with differences": (random) =>
    cages(random, 5, (digits) => `2 * c[0] - c.sum == ${2 * digits[0] - total(digits)}`),
  "a tour": (
    random,
  ) => `d = [${list(7, () => numbers(random, 7, 30))}]; array7<int<0..6>> next; invariant next.circuit?;
    minimize next.map((to, from) => d[from][to]).sum; expose next;`,
  rectangles: (random) => `s = ${numbers(random, 4, 20)}; array4<int<0..40>> x, y;
    for a, i in s { for j in 0..i - 1 {
      invariant x[i] + a <= x[j] || x[j] + s[j] <= x[i] || y[i] + a <= y[j] || y[j] + s[j] <= y[i]; }; };
    minimize x.max + 2 * y.max; expose x, y;`,
};

/** The least cost, or else the number of solutions. */
async function answer(source, entrant, seed) {
  const { model } = compile(source);
  const engine = engineFor({ seed });
  const question = { cost: model.objectives[0]?.term, wanted: model.objectives.length > 0 ? 1 : 300 };
  const contest = new Contest(model, { ...engine, engine: async () => engine }, question);
  await takeTurns(contest, [entrant]);
  return question.cost === undefined ? contest.count : contest.ceiling;
}

describe("propagation agrees with SAT", () => {
  test.each(Object.entries(FAMILIES))("on %s", async (_, make) => {
    let solvable = 0;
    for (let seed = 0; seed < ROUNDS; seed++) {
      const source = make(new Random(seed));
      const expected = await answer(source, sat, 0);
      if (expected !== undefined) solvable++;
      expect(await answer(source, propagation, seed % 2), source).toBe(expected);
    }
    expect(solvable).toBeGreaterThan(0);
  });
});
