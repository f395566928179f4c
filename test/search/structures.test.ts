// Models with the structures that propagation looks for, large enough to need restarts and neighbourhoods. Whatever it
// derives from them, it must agree with SAT.
import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { Contest } from "../../src/search/contest.ts";
import { linearBounds } from "../../src/search/linear/entrant.ts";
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

/** Some have a rule changed or missing, and are then no resource. */
function project(random, moments, isRunning) {
  const flaw = random.below(3) === 0 ? random.below(5) : -1;
  return `d = ${numbers(random, 5, 4)}; need = ${numbers(random, 5, 5)}.map(n => n - 1); array5<int<${random.below(2)}..7>> s;
    for now, k in ${moments} {
      invariant need.select((n, t) => ${isRunning}).sum <= ${4 + random.below(2)} + (k == ${flaw} ? ${random.pick([1, 99])} : 0);
    };
    minimize s.map((x, t) => (t + 1) * (x + d[t])).sum; expose s;`;
}

const FAMILIES = {
  "a project, task by task": (random) => project(random, "s", "s[t] <= now && now < s[t] + d[t]"),
  "a project, moment by moment": (random) =>
    project(random, `0..${random.pick([2, 5, 7, 12])}`, "now >= s[t] && now - d[t] < s[t]"),
  "counts of some values": (random) =>
    `array4<int<1..3>> s; array3<int<0..4>> k; for v in 1..${2 + random.below(2)} { invariant k[v - 1] == s.countOf(v); };
    invariant k[2] < 2; expose s, k;`,
  "vehicle routing": (random) => `d = [${list(6, () => numbers(random, 6, 30))}]; q = ${numbers(random, 6, 9)};
    array6<array6<bool>> go; array6<int<0..${10 + random.below(9)}>> load;
    for i in 1..5 {
      invariant !go[i][i], load[i] >= q[i], go[i].one?(*self), go.transpose[i].countOf(true) ${random.pick(["== 1", "== 1", "<= 2"])};
      for j in 1..5 { invariant go[i][j].implies(load[j] >= load[i] + q[${random.pick(["j", "j", "i"])}]); };
    };
    minimize go.flatten.map((g, k) => g.toInt * (d.flatten[k] + (k % 6 == 0 ? 20 : 0))).sum; expose go;`,
  "values that occur once": (random, most = 3 + random.below(3)) => `array4<int<1..${most}>> s;
    for v in 1..${most - Number(random.below(4) === 0)} {
      invariant ${random.pick(["s.countOf(v) == 1", "s.countOf(v) <= 1", "v in s", "s.countOf(v) > 0", "s.countOf(v) != 1"])};
    }; expose s;`,
  patterns: (
    random,
  ) => `array5<int<${random.below(2)}..2>> s; ${random.pick(["", `minimize s.zip(${numbers(random, 5, 9)}).map(p => p[0] * (p[1] - 5)).sum;`])}
    ${list(3, () => `invariant ${random.pick(["!", "!", ""])}s.matches?("${random.pick([".*12.*", ".*1..", "(1|22)*", ".*0{2}.*", "2.*"])}");`).join("")}
    expose s;`,
  "runs of gaps": (random) => `array4<int<${random.below(2)}..${20 + random.below(20)}>> gap;
    invariant (0..3).map(i => (1..4 - i).map(n => gap.slice(i, n).sum)).flatten.uniq?, gap[${random.below(4)}] > ${random.below(9)};
    minimize gap.sum + gap[${random.below(4)}]; expose gap;`,
  "a tour by places": (random) => `d = [${list(5, () => numbers(random, 5, 30))}]; array5<array5<bool>> at;
    for line in at.concat(at.transpose${random.pick(["", ".slice(0, 4)", ".slice(0, 3)"])}) { invariant line.one?(*self); };
    city = at.map(row => row.indexOf(true)); invariant !at[${random.below(5)}][${random.below(5)}];
    minimize (0..4).map(k => d[city[k]][city[(k + 1) % 5]]).sum; expose city;`,
  "a tour by pairs of places": (
    random,
    isBool = random.below(2) === 0,
  ) => `d = [${list(5, () => numbers(random, 5, 30))}];
    array5<array5<${isBool ? "bool" : "int<0..1>"}>> flags; at = ${isBool ? "flags.map(row => row.map(*toInt))" : "flags"};
    for line in at.concat(at.transpose${random.pick(["", ".slice(0, 3)"])}) { invariant line.sum == 1; };
    invariant at[0][0] >= ${random.below(2)}; cost = ${random.below(2)} * at[2][3];
    for k in 0..4 { for i in 0..4 { for j in 0..4 {
      cost += d[i][j] * ${isBool ? "(flags[k][i] && flags[(k + 1) % 5][j]).toInt" : "(at[k][i] * at[(k + 1) % 5][j])"};
    }; }; }; minimize cost; expose flags;`,
  "a tour with named legs": (
    random,
  ) => `d = ${numbers(random, 25, 30)}; array5<int<0..4>> o; array5<int<0..${random.pick([24, 40])}>> leg;
    o.eachCombination(2, function (pair) { invariant pair[0] != pair[1]; });
    for l, k in leg { invariant l == d[o[k] * 5 + o[(k + 1) % 5]]; }; minimize leg.sum + ${random.pick(["0", "o[1]", "leg[2]"])}; expose leg;`,
  "numbers as flags": (
    random,
  ) => `array3<array4<bool>> x; w = ${random.pick(["[2, 5, 8, 11]", numbers(random, 4, 12)])};
    for row in x { invariant row.one?(*self); }; n = x.map(row => row.map((b, v) => b ? w[v] - 4 : 0).sum);
    invariant n[0] + 2 * n[1] - n[2] ${random.pick(["==", "<=", ">"])} ${random.below(9)} + x[0][1].toInt; expose x;`,
  "tasks kept apart": (
    random,
  ) => `array3<int<0..40>> s; d = ${numbers(random, 3, 12)}; for i in 1..2 { for j in 0..i - 1 {
      x, y, a, b = s[i], s[j], d[i], d[j]; invariant ${random.pick([
        "max(x, y) >= min(x + a, y + b)",
        "max(x + a, y + b) - min(x, y) >= a + b",
        "x < y ? x + a <= y : y + b <= x",
        "x < y ? x + a <= y : y + b >= x",
        "(2 * (x - y) + a - b).abs > a + b",
        "(3 * x - 2 * y).abs > a",
        "(x - y).abs > a",
      ])}; }; }; minimize s[0] + 2 * s[1] + 3 * s[2] + s.max; expose s;`,
  "a flow shop": (
    random,
  ) => `d = [${list(4, () => numbers(random, 2, 9))}]; array4<int<0..${random.pick([3, 3, 4])}>> o;
    invariant o.uniq?, o[1] != ${random.below(4)}, o[2] < 4; array4<int<0..60>> s; first, second = 0, 0;
    for job, k in o { first += d[job][0]; ${random.pick([
      "second = max(first, second) + d[job][1]; invariant s[k] == 0;",
      "invariant s[k] >= first, s[k] >= second; second = s[k] + d[job][1];",
      "invariant s[k] == max(first, second) + d[job][1]; second = s[k];",
    ])} }; minimize second + o[0]; expose o;`,
  distances: (random, low = random.below(3)) => `array4<int<${low}..${low + 28}>> x; w = ${numbers(random, 4, 25)};
    invariant x.sum % 7 == 0, (0..3).map(i => (x[i] - x[(i + 1) % 4]).abs + w[i] / 9).uniq?, (x[0] - x[2]).abs == w[0];
    minimize x.max + (x[1] - x[3]).abs; expose x;`,
  "cutting stock": (random) => `w = ${numbers(random, 3, 9)}; array4<array3<int<0..3>>> x;
    for r in x { invariant r.map((c, i) => c * w[i]).sum <= 14; }; for c in x.transpose { invariant c.sum >= 2; };
    minimize x.map((r, i) => r.sum ${random.pick(["> 0", "> 1", "== 0"])} ? 5 + i : 0).sum + x[0][0]; expose x;`,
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

const ALSO_LINEAR = ["cutting stock", "vehicle routing", "patterns"];

/** The least cost, or else the number of solutions. SAT is given the rules as they were written. */
async function answer(source, entrant, seed, wanted = 300) {
  const { model } = compile(source);
  const engine = engineFor({ seed });
  const question = { cost: model.objectives[0]?.term, wanted: model.objectives.length > 0 ? 1 : wanted };
  const contest = new Contest(model, { ...engine, engine: async () => engine }, question);
  if (entrant === sat) Object.defineProperty(contest, "required", { value: model.rules.flatMap(({ terms }) => terms) });
  await takeTurns(contest, [entrant]);
  return question.cost === undefined ? contest.count : contest.ceiling;
}

describe("propagation agrees with SAT", () => {
  test.each(Object.entries(FAMILIES))("on %s", async (name, make) => {
    let solvable = 0;
    for (let seed = 0; seed < ROUNDS; seed++) {
      const source = make(new Random(seed));
      const expected = await answer(source, sat, 0);
      if (expected !== undefined) solvable++;
      expect(await answer(source, propagation, seed % 2), source).toBe(expected);
      if (ALSO_LINEAR.includes(name)) expect(await answer(source, linearBounds, 0), source).toBe(expected);
    }
    expect(solvable).toBeGreaterThan(0);
  });
});

test.each(["rank[to] == rank[i] + 1", "rank[to] > rank[i]"])("rows find the best tour from %s", async (rises) => {
  const tour = (rules) => `d = [${list(11, (from) => `[${list(11, (to) => (from * to + rises.length * to) % 17)}]`)}];
    array11<int<0..10>> next, rank; invariant rank[0] == 0; ${rules}
    minimize next.map((to, i) => d[i][to]).sum; expose next;`;
  const ranked = tour(`invariant next.uniq?; for to, i in next { invariant to == 0 || ${rises}; };`);
  expect(await answer(ranked, linearBounds, 0)).toBe(await answer(tour("invariant next.circuit?;"), propagation, 0));
});

test.each(["s", "0..9", "0..7"])("a limit on the running tasks at each of %s is one resource", (moments) => {
  const { model } = compile(`d = [2, 3, 1, 4]; array4<int<0..9>> s; expose s;
    for now in ${moments} { invariant [3, 0, 2, 2].select((n, t) => s[t] <= now && now < s[t] + d[t]).sum <= 4; };`);
  const { required } = new Contest(model, engineFor({}), {});
  expect(required.map((term) => model.graph.specOf(term).kind)).toEqual(["cumulative"]);
});

describe("labels that may be swapped", () => {
  const flaw = (random, ...texts) => (random.below(3) === 0 ? random.pick(texts) : "");
  const edges = (random) => list(12, () => `invariant x[${random.below(3)}] != x[${3 + random.below(3)}];`).join("");
  const LABELLED = {
    colours: (random) => `array6<int<1..4>> x; ${edges(random)} invariant x.slice(1, 3).uniq?, x[4] != x[5];
      ${flaw(random, "invariant x[0] != 1;", "invariant x[2] == 3 || x[3] == 2;", "invariant x[0] < x[4];")}
      ${random.pick(["minimize x.max;", "minimize x.max;", "minimize x[3];", "minimize x.slice(2, 4).max;", "minimize 0 - x.max;", "invariant x.slice(0, 4).uniq?;"])}`,
    heaps: (random) => `w = ${numbers(random, 7, 20)}; array7<int<0..2>> x; array3<int<0..90>> load;
      for l, b in load { invariant l == w.select((v, i) => x[i] == b).sum ${flaw(random, "+ b")}; };
      minimize load.max ${flaw(random, "- load[0]", "+ (x[0] == 0 ? 9 : 0)")};`,
    flags: (random) => `w = ${numbers(random, 6, 9)}; array6<array4<bool>> x; array4<bool> used;
      for row in x { invariant row.one?(*self); };
      for c, b in x.transpose { invariant w.select((v, i) => c[i]).sum <= (11 ${flaw(random, "+ 3 * b")}) * used[b].toInt; };
      minimize used.map((u, b) => u ? 9 ${flaw(random, "- 2 * b")} : 0).sum;`,
  };

  test.each(Object.entries(LABELLED))("are found among %s, and lose no best solution", async (_, make) => {
    const found = new Set();
    for (let seed = 0; seed < 3 * ROUNDS; seed++) {
      const source = `${make(new Random(seed))} expose x;`;
      const trees = [];
      const enter = (contest) => {
        const contender = propagation.enter(contest);
        trees.push(Object.assign(contender.space.tree, { failures: 1000 }));
        return contender;
      };
      expect(await answer(source, { enter }, seed % 2, 1), source).toBe(await answer(source, sat, 0, 1));
      found.add(trees[0].labels !== undefined);
    }
    expect(found.size).toBe(2);
  });
});
