import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { ModelBuilder } from "../../src/model/builder/builder.ts";
import { Contest } from "../../src/search/contest.ts";
import { enumerate } from "../../src/search/enumerate.ts";
import { findForced, forcedFacts } from "../../src/search/forced.ts";
import { objectiveValues } from "../../src/search/optimise.ts";
import { bestBySat } from "../../src/search/sat/alone.ts";
import { Cores } from "../../src/search/sat/cores.ts";
import { sat } from "../../src/search/sat/entrant.ts";
import { Search } from "../../src/search/search.ts";
import { propagation } from "../../src/search/tree/entrant.ts";
import { takeTurns } from "../../src/search/turns.ts";
import { engineFor, smallModel } from "../support/small-models.ts";

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

function factsOf(model) {
  const facts = [];
  Search.using(model, engineFor(), {}, (search) => forcedFacts(search, search.find(), (some) => facts.push(...some)));
  return facts;
}

function forcedByBruteForce(lists, width, values) {
  return Array.from({ length: width }, (_, slot) => {
    const seen = new Set(lists.map((list) => list[slot]));
    const name = `x[${slot}]`;
    if (seen.size === 1) return seen.has(undefined) ? [] : [{ name, is: lists[0][slot] }];
    return values.filter((value) => !seen.has(value)).map((not) => ({ name, not }));
  }).flat();
}

describe("on small random models, against brute force", () => {
  test("solutions and forced facts", () => {
    const random = new Random(11);
    for (let round = 0; round < 60; round++) {
      const { model, solutions, x, most } = smallModel(random, { satisfiable: true });
      expect(sorted([...enumerate(model, engineFor({ seed: round }))].map((values) => values.x))).toEqual(
        sorted(solutions),
      );
      expect(sorted(factsOf(model))).toEqual(
        sorted(forcedByBruteForce(solutions, x.length, [...Array(most + 1).keys()])),
      );
    }
  });

  test("forced facts from engines in turn, and from each alone", async () => {
    const random = new Random(15);
    for (let round = 0; round < 60; round++) {
      const { model, solutions, x, most } = smallModel(random);
      const engine = engineFor({ seed: round });
      const surroundings = { ...engine, engine: async () => engine };
      const facts = [];
      expect(await findForced(model, surroundings, (some) => facts.push(...some))).toBe(solutions.length > 0);
      if (solutions.length === 0) continue;
      const values = [...Array(most + 1).keys()];
      expect(sorted(facts)).toEqual(sorted(forcedByBruteForce(solutions, x.length, values)));
      const claims = x.flatMap((term) => values.map((value) => model.graph.equal(term, model.graph.int(value))));
      const never = x.flatMap((_, slot) => values.map((value) => solutions.every((point) => point[slot] !== value)));
      for (const entrant of [propagation, sat]) {
        const contest = new Contest(model, surroundings, { claims });
        await takeTurns(contest, [entrant]);
        expect(claims.map((claim) => contest.refuted.has(claim))).toEqual(never);
      }
    }
  });

  test("a list with holes is one solution wherever its holes are", () => {
    const random = new Random(12);
    for (let round = 0; round < 40; round++) {
      const { model, solutions, x, most } = smallModel(random, { satisfiable: true });
      model.outputs.get("x").present = x.map((term) => model.graph.less(model.graph.int(0), term));
      const shown = [...new Set(sorted(solutions.map((point) => point.filter(Boolean))))];
      expect(sorted([...enumerate(model, engineFor())].map((values) => values.x))).toEqual(shown);
      const lists = shown.map((text) => JSON.parse(text));
      expect(sorted(factsOf(model))).toEqual(sorted(forcedByBruteForce(lists, x.length, [...Array(most + 1).keys()])));
    }
  });

  test("a sum of many penalties is bounded from below, to the same optimum as brute force", () => {
    const random = new Random(14);
    let rises = 0;
    for (let round = 0; round < 60; round++) {
      const m = new ModelBuilder();
      const items = m.array(7, () => m.int(-1, 1));
      const weights = items.map(() => random.below(9) - 4);
      const pairs = Array.from({ length: 9 }, () => [random.below(7), random.below(7), random.below(3) - 1]);
      for (const [a, b, barred] of pairs)
        m.rule("pair", items[a].add(items[b]).ne(barred * 2), items[a].ge(items[b].sub(1)));
      m.minimize(m.sum(items.map((item, at) => item.mul(weights[at]))));
      const costs = Array.from({ length: 3 ** 7 }, (_, code) =>
        items.map((_, at) => (Math.floor(code / 3 ** at) % 3) - 1),
      )
        .filter((all) => pairs.every(([a, b, barred]) => all[a] + all[b] !== barred * 2 && all[a] >= all[b] - 1))
        .map((all) => all.reduce((cost, value, at) => cost + value * weights[at], 0));
      if (costs.length === 0) continue;
      const model = m.build({ items });
      const [{ term }] = model.objectives;
      Search.using(model, engineFor(), {}, (search) => {
        const cores = Cores.of(search, term);
        if (!cores) return;
        while (cores.attempt(10_000) === "unsatisfiable") rises++;
        expect([cores.floor, search.read().valuation(term)]).toEqual(Array(2).fill(Math.min(...costs)));
      });
      const best = bestBySat(model, engineFor());
      expect(best.valuation(term)).toBe(Math.min(...costs));
    }
    expect(rises).toBeGreaterThan(50);
  });

  test("objectives are taken in order, and each report is better than the last", () => {
    const random = new Random(13);
    for (let round = 0; round < 60; round++) {
      const { model, solutions, x } = smallModel(random, { satisfiable: true, ruleCount: 2 });
      const { graph } = model;
      const weight = random.pick([1, 7, 1000]);
      model.objectives = [
        { direction: "maximize", term: graph.subtract(graph.multiply(x[0], graph.int(weight)), x[1]) },
        { direction: "minimize", term: x[2] },
      ];
      const order = (a, b) => b[0] - a[0] || a[1] - b[1];
      const seen = new Set();
      const best = objectiveValues(
        model,
        bestBySat(model, engineFor(), (progress) => seen.add(progress.best)),
      );
      const reported = [...seen].filter(Boolean).map((found) => objectiveValues(model, found));
      expect(best).toEqual(solutions.map((v) => [v[0] * weight - v[1], v[2]]).sort(order)[0]);
      expect(reported.slice(1).every((values, before) => order(values, reported[before]) < 0)).toBe(true);
    }
  });
});
