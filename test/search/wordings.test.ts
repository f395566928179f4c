// Wordings that presolve or lowering restate, some with a flaw that forbids it, against brute force.
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { Evaluator } from "../../src/model/evaluate.ts";
import { Contest } from "../../src/search/contest.ts";
import { propagation } from "../../src/search/tree/entrant.ts";
import { takeTurns } from "../../src/search/turns.ts";
import { engineFor } from "../support/small-models.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 4);
const table = (random, side) =>
  JSON.stringify(Array.from({ length: side }, () => Array.from({ length: side }, () => random.below(30))));
const ordering = (
  random,
  low,
) => `d = ${table(random, 5)}; array5<int<${low}..${low + 4}>> p; expose p; invariant p.uniq?;
  invariant ${random.pick(["true", `p[0] == ${low}`, `p[2] == ${low + 2}`, "p[1] < p[3]", `p[4] > ${low + 1}`, "p[1] != 2"])};`;

const WORDINGS = {
  "places found by indexOf": (random, low = random.below(2)) => `${ordering(random, low)}
    at = (0..4).map(t => p.indexOf(t + ${low}));
    minimize (0..4).map(t => ${random.pick(["d[at[t]][t]", "d[at[t]][at[(t + 1) % 5]]", "d[t][0] * at[t] - at[1]"])}).sum;`,
  "places compared": (random) => `${ordering(random, 0)} cost = ${random.pick(["0", "3 - 7 * p[1]"])};
    for i in 0..4 { for j in 0..4 { when i != j {
      cost += ${random.pick(["p[j] == (p[i] + 1) % 5", "p[j] == p[i] + 1", "(p[i] - p[j]).abs == 1", "p[j] == p[i] + 1 + i / 4"])} ? d[i][j] : 0;
    }; }; }; ${random.pick(["minimize", "maximize"])} cost;`,
  "a walk along next": (random, start = random.below(4), steps = random.pick([4, 4, 4, 4, 3, 5])) => `
    array4<int<0..3>> next; expose next; stops = [${start}]; for k in 1..${steps} { stops = stops.push(next[stops.last]); };
    invariant stops.last == ${random.pick([start, start, start, 1])};
    ${random.pick([
      `invariant stops.slice(${random.below(2)}, ${steps - random.pick([0, 0, 1])}).uniq?;`,
      `for k in ${random.pick([1, 1, 2])}..${steps - 1} { invariant stops[k] != ${start}; };`,
    ])}`,
  "a tour with some places ruled out": (random) => `${ordering(random, 0)}
    invariant ${random.pick(["p[1] < p[4]", "p[4] < 3", "p[0] > 1, p[2] < 3", "p[3] < p[0]"])};
    minimize (0..${random.pick([3, 4])}).map(k => d[p[k]][p[(k + 1) % 5]]${random.pick(["", "", " * (1 + k / 3)"])}).sum;`,
  "a tour with missing roads": (random) => `${ordering(random, 0)}
    legs = (0..${random.pick([3, 4])}).map(k => d[p[k]][p[(k + 1) % 5]]); minimize legs.sum;
    for leg in legs.slice(${random.pick([0, 0, 1])}, 3 + ${random.below(2)}) { invariant leg ${random.pick(["> 6", "< 24", "!= 0"])}; };`,
  "a list that is looked up both ways": (random) => `d = ${table(random, 4)}; array4<int<0..3>> p; array4<int<0..1>> q;
    for i in 0..3 { invariant [q[0], q[1] + 1, q[2] + 2, 3 - q[3]][p[i]] == ${random.pick(["i", "i", "i % 3"])}; };
    minimize p.map((to, i) => d[i][to]).sum; expose p;`,
  "a list beside next": (random) => `array3<int<0..2>> p, next; expose p, next; invariant p.uniq?;
    for k in ${random.pick([0, 0, 1])}..2 { invariant next[p[k]] == p[(k + ${random.pick(["1", "1", "2", "k"])}) % 3]; };`,
  "running totals": (random) => `d = ${table(random, 3)}.map(row => row.map(x => x % 4)); array2<int<0..2>> p;
    array3<int<${random.below(2)}..${3 + random.below(4)}>> t; expose p;
    invariant t[0] == ${random.pick(["d[0][p[0]]", "d[0][p[0]]", "t[2] + d[0][p[0]]", "1"])};
    invariant t[1] == t[0] + d[p[0]][p[1]], t[2] == t[${random.below(2)}] + d[2][${random.pick(["p[1]", "p[1]", "t[0] % 3"])}];
    minimize ${random.pick(["t[2]", "t[2] - 2 * t[1]", "p[0] - t[2]"])};`,
  "prices case by case": (random, low = random.below(2)) => `d = ${table(random, 3)}; array2<int<${low}..${low + 2}>> p;
    array2<int<0..${random.pick([6, 9])}>> pay; expose p; invariant p.uniq?;
    for i in 0..1 { for t in 0..${random.pick([2, 2, 1])} { when p[i] == t + ${low} { invariant pay[i] == d[i][t] % 10; }; }; };
    minimize pay[0] ${random.pick(["+", "-"])} pay[1];`,
  "equal sums": (random, low = random.below(3)) => `array5<int<${low}..${low + random.pick([4, 4, 4, 5])}>> p; expose p;
    invariant p.uniq?, p[0] + p[1] + ${random.below(3)} == ${random.pick(["p[2] + p[3] + p[4]", "p[2] + p[3] + p[4]", "p[2] + p[3]", "p[2] + p[3] + 2 * p[4]", "p[1] + p[2] + p[3] + p[4]"])};
    invariant ${random.pick(["true", "true", `p[4] == ${low + 1}`, "p[2] + p[3] + p[4] == p[0] + p[3] + 2"])};`,
  "two rules on one pair of tasks": (random, gap = () => random.below(9) - 2) => `array2<int<0..33>> s; expose s;
    when s[0] <= s[1] + ${gap()} { invariant s[0] + ${gap() + 2} <= s[1]; };
    invariant ${random.pick(["s[1] > s[0]", `s[0] + ${gap()} < s[1]`])} || s[1] + ${gap() + 2} <= s[0];`,
};

/** The least cost, or else the number of solutions. */
function byBruteForce({ graph, rules }, cost) {
  const unknowns = graph.unknowns();
  const terms = rules.flatMap((rule) => rule.terms);
  const values = new Map();
  const costs = [];
  const fill = (at) => {
    if (at === unknowns.length) {
      const evaluator = new Evaluator(graph, (unknown) => values.get(unknown));
      if (terms.every((term) => evaluator.value(term))) costs.push(cost === undefined ? 0 : evaluator.value(cost));
      return;
    }
    for (let value = graph.min(unknowns[at]); value <= graph.max(unknowns[at]); value++) {
      values.set(unknowns[at], value);
      fill(at + 1);
    }
  };
  fill(0);
  return cost === undefined ? costs.length : costs.sort((a, b) => a - b)[0];
}

test.each(Object.entries(WORDINGS))("%s", async (_, make) => {
  for (let seed = 0; seed < ROUNDS; seed++) {
    const source = make(new Random(seed));
    const { model } = compile(source);
    const [objective] = model.objectives;
    const cost = objective?.direction === "maximize" ? model.graph.negate(objective.term) : objective?.term;
    const expected = byBruteForce(model, cost);
    const contest = new Contest(model, engineFor({}), { cost, wanted: objective ? 1 : 5000 });
    await takeTurns(contest, [propagation]);
    expect(objective ? contest.ceiling : contest.count, source).toBe(expected);
  }
});
