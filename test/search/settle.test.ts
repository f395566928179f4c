import { expect, test } from "vitest";
import { Budget, Stopped } from "../../src/base/budget.ts";
import { compile } from "../../src/language/compile.ts";
import { Contest } from "../../src/search/contest.ts";
import { generalEntrants } from "../../src/search/general-entrants.ts";
import { linearBounds } from "../../src/search/linear/entrant.ts";
import { sat } from "../../src/search/sat/entrant.ts";
import { findBest, listSolutions } from "../../src/search/settle.ts";
import { takeTurns } from "../../src/search/turns.ts";
import { engineFor } from "../support/small-models.ts";

function withoutSat(budget = new Budget()) {
  return { budget, stats: {}, engine: () => Promise.reject(new Error("the SAT solver was loaded")) };
}

test("a small program is settled without loading the SAT solver", async () => {
  const { model } = compile("int<1..99> a, b; invariant a * b == 391, a < b; expose a, b;");
  const [surroundings, found] = [withoutSat(), []];
  expect(await listSolutions(model, surroundings, 2, ({ values }) => found.push(values))).toBe(true);
  expect(found).toEqual([{ a: 17, b: 23 }]);
  expect(surroundings.stats).toMatchObject({ "settled by propagation": 1, clauses: 0 });
});

test("a long list has each solution once, also after the engines stop comparing them", async () => {
  const { model } = compile("array7<int<1..8>> x; invariant x.uniq?; shown = x.slice(0, 5); expose shown;");
  const engine = engineFor();
  const found = [];
  await listSolutions(model, { ...engine, engine: async () => engine }, Infinity, ({ values }) =>
    found.push(values.shown.join()),
  );
  expect([found.length, new Set(found).size]).toEqual([6720, 6720]);
});

test("an interrupted search has reported its best solution, and a bound on the other side of the optimum", async () => {
  const { model } = compile(`array6<int<0..36>> mark; invariant mark.first == 0, mark.increasing?;
    invariant (0..4).map(i => (i + 1..5).map(j => mark[j] - mark[i])).flatten.uniq?;
    maximize 0 - mark.last; expose mark;`);
  let last = {};
  const budget = new Budget(Infinity, () => Boolean(last.best));
  const stopAtFirst = (progress) => {
    last = structuredClone({ bounds: progress.bounds, best: progress.best?.values });
    budget.check();
  };
  await expect(findBest(model, withoutSat(budget), stopAtFirst)).rejects.toThrow(Stopped);
  expect(last.best.mark[5]).toBeGreaterThanOrEqual(17);
  expect(last.bounds[0]).toBeGreaterThanOrEqual(-17);
  expect(last.bounds[0]).toBeLessThanOrEqual(-5);
});

test("SAT looks first where the linear bound could be met, and finds the optimum whether or not it can", async () => {
  for (const [pattern, best] of [
    ['x.matches?("(00|11|01)*")', 12],
    ['x.matches?("(00|11|10)*")', 15],
  ]) {
    const { model } = compile(`array6<int<0..1>> x; invariant x.sum == 3, ${pattern};
      minimize x.zip([3, 4, 9, 5, 8, 7]).map(*product).sum; expose x;`);
    const engine = engineFor();
    const contest = new Contest(model, { ...engine, engine: async () => engine }, { cost: model.objectives[0].term });
    const bounds = linearBounds.enter(contest);
    while (!contest.lead) bounds.turn(0.01);
    expect([contest.lead.cost, contest.lead.terms().length > 0]).toEqual([12, true]);
    await takeTurns(contest, [sat]);
    expect(contest.ceiling).toBe(best);
  }
});

test("SAT goes first only on a model that is dearer to lower than to write as clauses", () => {
  const order = (source) => {
    const contest = new Contest(compile(source).model, withoutSat(), {});
    return generalEntrants(contest).flatMap(({ name }) => (name === "SAT" || name === "propagation" ? name : []));
  };
  const logic = (n) => `array${n}<bool> b; expose b;
    for i in 3..${n - 1} { for k in 1..3 { invariant b[i] != b[i - k] || (b[i - 1] && b[i / 2]); }; };`;
  expect(order(logic(400))).toEqual(["SAT", "propagation"]);
  expect(order(logic(40))).toEqual(["propagation", "SAT"]);
  const sums = "array400<int<0..999>> x; for i in 2..399 { invariant x[i] + x[i - 1] > 3 * x[i - 2]; }; expose x;";
  expect(order(sums)).toEqual(["propagation", "SAT"]);
});
