import { describe, expect, test } from "vitest";
import { Budget } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { Contest } from "../../src/search/contest.ts";
import { linearBounds } from "../../src/search/linear/entrant.ts";
import { activityOf, Program, weighted } from "../../src/search/linear/program.ts";
import { Prover } from "../../src/search/linear/proof.ts";
import { roundedSum } from "../../src/search/linear/rounding.ts";
import { findBest, listSolutions } from "../../src/search/settle.ts";
import { takeTurns } from "../../src/search/turns.ts";

const some = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const surroundings = () => ({
  budget: new Budget(),
  stats: {},
  engine: () => Promise.reject(new Error("SAT was needed")),
});

/** A few rows over four columns, and the points that obey them. */
function smallProgram(random) {
  const program = new Program();
  const size = random.pick([1, 1, 1000, 2 ** 36]);
  const columns = some(4, () => program.newColumn(-random.below(2), 1 + random.below(2)));
  const sum = () => weighted(columns, () => size * (random.below(9) - 4) + random.below(5));
  for (let row = 0; row < 3; row++) program.confine(sum(), size * (2 - random.below(11)), size * (2 + random.below(3)));
  const box = some(4 ** 4, (code) => Float64Array.from(columns, (_, at) => ((code >> (2 * at)) & 3) - 1));
  const obeys = (row, point) => row.least <= activityOf(row, point) && activityOf(row, point) <= row.most;
  const points = box
    .filter((point) => point.every((value, at) => value >= program.lows[at] && value <= program.highs[at]))
    .filter((point) => program.rows.every((row) => obeys(row, point)));
  return { program, cost: program.rowOf(sum()), points, obeys };
}

describe("whatever the advice", () => {
  test("a proof never rules out a point", () => {
    for (let seed = 0; seed < 300; seed++) {
      const random = new Random(seed);
      const { program, cost, points } = smallProgram(random);
      const prover = new Prover(cost, program, 4);
      const advice = program.rows.map(
        () => random.pick([1 / 3, 1 / 3, 1 / 3, 1e-9, 1e18, Number.NaN]) * (random.below(7) - 3),
      );
      if (prover.refutes(program.rows, advice)) {
        expect(points, `seed ${seed}`).toEqual([]);
      }
      for (const point of points.slice(0, 8)) {
        expect(prover.bound(program.rows, advice), `seed ${seed}`).toBeLessThanOrEqual(activityOf(cost, point));
        prover.narrow(activityOf(cost, point), (column, low, high) =>
          expect(low <= point[column] && point[column] <= high).toBe(true),
        );
      }
    }
  });

  test("rows that clash are refuted only by multiples that show it", () => {
    const program = new Program();
    const columns = some(2, () => program.newColumn(0, 9));
    program.confine(
      weighted(columns, (at) => [1, 2][at]),
      0,
      4,
    );
    program.confine(
      weighted(columns, (at) => [1, 3][at]),
      7,
      30,
    );
    const prover = new Prover(program.rows[0], program, 2);
    expect(
      [
        [-1.5, 1],
        [-1, 1],
        [1.5, -1],
      ].map((ray) => prover.refutes(program.rows, ray)),
    ).toEqual([true, false, false]);
  });

  test("a rounding cut holds at every point", () => {
    let cuts = 0;
    for (let seed = 0; seed < 1500; seed++) {
      const random = new Random(seed);
      const { program, points, obeys } = smallProgram(random);
      const divisor = random.pick([2, 3, 7, 1000, 2 ** 20, 2 ** 36]);
      const multiples = program.rows.map(() =>
        Math.round((divisor * (random.below(9) - 4)) / random.pick([3, 4, 1000])),
      );
      const cut = roundedSum(
        program,
        Float64Array.from(some(4, () => random.below(3) - 0.7)),
        program.rows,
        multiples,
        divisor,
      );
      if (!cut) continue;
      cuts++;
      expect(
        points.filter((point) => !obeys(cut, point)),
        `seed ${seed}`,
      ).toEqual([]);
    }
    expect(cuts).toBeGreaterThan(400);
  });
});

/** The least cost by linear bounds alone, and the nodes that it took. */
async function leastOf(source, params) {
  const declared = Object.entries(params).map(([name, value]) => `${name} = ${JSON.stringify(value)};`);
  const { model } = compile(declared.join("") + source);
  const contest = new Contest(model, surroundings(), { cost: model.objectives[0].term });
  await takeTurns(contest, [linearBounds]);
  return { least: contest.ceiling, nodes: contest.surroundings.stats.linearNodes };
}

/** Held and Karp's recurrence. */
function shortestTour(d) {
  const best = some(1 << d.length, () => d.map(() => Number.POSITIVE_INFINITY));
  best[1][0] = 0;
  for (const [seen, ends] of best.entries()) {
    for (const [from, length] of ends.entries()) {
      for (const to of d.keys()) {
        if (!(seen & (1 << to)))
          best[seen | (1 << to)][to] = Math.min(best[seen | (1 << to)][to], length + d[from][to]);
      }
    }
  }
  return Math.min(...best.at(-1).map((length, from) => length + d[from][0]));
}

describe("linear bounds, on problems too large for brute force", () => {
  const ARCS = `array10<array10<bool>> x; expose x;
    for line in x.concat(x.transpose) { invariant line.one?(*self); };
    minimize d.flatten.select((c, k) => x.flatten[k]).sum;`;
  test.each([
    ["successors", "array10<int<0..9>> s; invariant s.circuit?; minimize s.map((b, a) => d[a][b]).sum; expose s;"],
    [
      "an order",
      "array10<int<0..9>> o; invariant o.uniq?; minimize o.map((a, i) => d[a][o[(i + 1) % 10]]).sum; expose o;",
    ],
    ["a Boolean for each arc", `${ARCS} invariant x.map(row => row.indexOf(true)).circuit?;`],
    [
      "numbered cities",
      `${ARCS} array10<int<0..9>> u; invariant !x[0][0];
      for a in 0..9 { for b in 1..9 { invariant x[a][b].implies(u[a] < u[b]); }; };`,
    ],
  ])("find the shortest tour, worded by %s, in few nodes", async (_, source) => {
    for (let seed = 0; seed < 4; seed++) {
      const random = new Random(seed);
      const places = some(10, () => [random.below(100), random.below(100)]);
      const d = places.map(([x, y]) => places.map(([u, v]) => Math.round(Math.hypot(x - u, y - v)) + random.below(5)));
      const { least, nodes } = await leastOf(source, { d });
      expect(least, `seed ${seed}`).toBe(shortestTour(d));
      expect(nodes).toBeLessThan(40);
    }
  });

  test("agree with dynamic programming on knapsacks that need rounding cuts", async () => {
    const source = `array50<bool> t; invariant w.select((x, i) => t[i]).sum <= 5000;
      minimize 0 - w.map(x => x + 40).select((x, i) => t[i]).sum; expose t;`;
    let mostNodes = 0;
    for (let seed = 0; seed < 6; seed++) {
      const random = new Random(seed);
      const w = some(50, () => 1 + random.below(400));
      const best = some(5001, () => 0);
      for (const weight of w)
        for (let room = 5000; room >= weight; room--)
          best[room] = Math.max(best[room], best[room - weight] + weight + 40);
      const { least, nodes } = await leastOf(source, { w });
      expect(least, `seed ${seed}`).toBe(-best[5000]);
      mostNodes = Math.max(mostNodes, nodes);
    }
    expect(mostNodes).toBeGreaterThan(500);
  });

  test("finish when huge costs mislead the simplex method", async () => {
    const source = `array4<int<0..3>> o; invariant o.uniq?; expose o;
      minimize d[o[0]][o[1]] + d[o[2]][o[1]] + d[o[3]][o[0]];`;
    const orders = some(256, (code) => some(4, (at) => (code >> (2 * at)) & 3)).filter((o) => new Set(o).size === 4);
    for (let seed = 0; seed < 30; seed++) {
      const random = new Random(seed);
      const d = some(4, () => some(4, () => (2 ** 31 - 1) * (random.below(3) - 1) + random.below(19)));
      const { least, nodes } = await leastOf(source, { d });
      expect(least, `seed ${seed}`).toBe(Math.min(...orders.map(([a, b, c, e]) => d[a][b] + d[c][b] + d[e][a])));
      expect(nodes).toBeLessThan(5000);
    }
  });

  test("choose the sites that leave everybody nearest", async () => {
    const source = `array12<bool> open; invariant open.countOf(true) == 2; expose open;
      minimize d.map(row => row.select((x, i) => open[i]).min).sum;`;
    for (let seed = 0; seed < 10; seed++) {
      const random = new Random(seed);
      const d = some(9, () => some(12, () => random.below(50)));
      const totals = some(12, (a) => some(a, (b) => d.reduce((sum, row) => sum + Math.min(row[a], row[b]), 0)));
      expect((await leastOf(source, { d })).least).toBe(Math.min(...totals.flat()));
    }
  });
});

describe("with no search to speak of", () => {
  async function all(source) {
    const found = [];
    await listSolutions(compile(source).model, surroundings(), 10, ({ values }) => found.push(values));
    return found;
  }

  test("presolve settles congruences and equations past 2^53", async () => {
    const moduli = [1000003n, 998244353n, 2147483647n, 999999937n];
    const t = 123456789012345678901234567890n;
    const rules = moduli.map((modulus) => `t % ${modulus} == ${t % modulus}`);
    expect(await all(`int<0..${moduli.join("*")}> t; invariant ${rules}; expose t;`)).toEqual([{ t }]);
    const { model } = compile(`int<0..10.pow(60)> t; invariant ${rules}; minimize t; expose t;`);
    expect((await findBest(model, surroundings())).values).toEqual({ t });
    const wide = "int<0..10.pow(30)> a, b; expose a, b;";
    expect(await all(`${wide} invariant a + b == 10.pow(25), a - b == 2;`)).toEqual([
      { a: 5n * 10n ** 24n + 1n, b: 5n * 10n ** 24n - 1n },
    ]);
    expect(await all(`${wide} invariant 6 * a - 9 * b == 1000;`)).toEqual([]);
  });

  test("thirty large numbers are split evenly", async () => {
    const random = new Random(3);
    const numbers = some(29, () => 1 + random.below(1e9));
    numbers.push(Math.abs(numbers.reduce((gap, number, at) => gap + (at % 2 ? number : -number), 0)));
    const { model } = compile(`array30<bool> s; minimize [${numbers}].map((x, i) => s[i] ? x : -x).sum.abs; expose s;`);
    const context = surroundings();
    expect((await findBest(model, context)).valuation(model.objectives[0].term)).toBe(0);
    expect(context.stats["settled by reachable totals"]).toBe(1);
  });
});
