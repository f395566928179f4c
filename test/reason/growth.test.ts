import { expect, test } from "vitest";
import { LARGE_PROGRAMS } from "../../bench/suites/growth/programs.ts";
import { Budget } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { minimalConflict } from "../../src/reason/conflict.ts";
import { brokenAlone } from "../../src/reason/rotation.ts";
import { forcedFacts } from "../../src/search/forced.ts";
import { Search } from "../../src/search/search.ts";
import { engineFor, smallModel } from "../support/small-models.ts";
import { stepsOf } from "../support/steps.ts";

const modelOf = (source) => compile(source, { budget: new Budget() }).model;

function forcedIn(model, engine = engineFor()) {
  const facts = [];
  Search.using(model, engine, {}, (search) => forcedFacts(search, search.find(), (more) => facts.push(...more)));
  return facts;
}

/** The budget's ticks, and for each call to the solver, the variables that it has to assign. */
async function workOf({ verb, source, answer }, size) {
  const [model, engine] = [modelOf(source(size)), engineFor()];
  const { newSolver } = engine;
  let work = 0;
  engine.budget.tick = (ticks = 1) => (work += ticks);
  engine.newSolver = (settings) => {
    const solver = newSolver(settings);
    const solve = solver.solve.bind(solver);
    solver.solve = (query) => {
      work += solver.variableCount;
      return solve(query);
    };
    return solver;
  };
  if (verb === "forced") forcedIn(model, engine);
  else if (verb === "explain" || verb === "grade") await stepsOf(model, {}, engine);
  else expect(minimalConflict(model, engine, { supposed: answer?.(size) })).toBeDefined();
  return work;
}

test.each(Object.keys(LARGE_PROGRAMS))("three times the size takes at most five times the work: %s", async (name) => {
  expect((await workOf(LARGE_PROGRAMS[name], 750)) / (await workOf(LARGE_PROGRAMS[name], 250))).toBeLessThanOrEqual(5);
});

test("among many free slots, just the forced facts are found", () => {
  const model = modelOf("array200<int<0..4>> x; invariant x[7] > 3; invariant x[90] < x[91]; expose x;");
  expect(forcedIn(model)).toEqual([
    { name: "x[7]", is: 4 },
    { name: "x[90]", not: 4 },
    { name: "x[91]", not: 0 },
  ]);
});

test("among many rules, a known fact wakes its own", async () => {
  const rules = 'for p, i in x { invariant "pair {i}": p[0] < p[1] && p.uniq?; };';
  const model = modelOf(`array150<array2<int<0..2>>> x; ${rules} expose x;`);
  const { steps, solved } = await stepsOf(model, { known: [{ name: "x[149][0]", is: 1 }] });
  const values = steps.filter(({ learns }) => learns.some((fact) => "is" in fact));
  expect(solved).toBe(false);
  expect(values).toMatchObject([
    { rules: ["pair 149"], learns: expect.arrayContaining([{ name: "x[149][1]", is: 2 }]) },
  ]);
});

test("a long chain is followed one rule at a time", async () => {
  const { steps, solved } = await stepsOf(modelOf(LARGE_PROGRAMS["explain, a chain of rules"].source(300)));
  expect(solved).toBe(true);
  expect(steps.map(({ text }) => /(x\[\d+\]) is true\.$/.exec(text)?.[1])).toEqual(
    Array.from({ length: 300 }, (_, at) => `x[${at}]`),
  );
});

test("a long clash keeps one of two rules that say the same, and no bystander", () => {
  const chain = LARGE_PROGRAMS["check, a chain that clashes"].source(60);
  const model = modelOf(`${chain} invariant "again": !x[4] || x[5]; invariant "aside": x[3] || x[2] || x[50];`);
  expect(minimalConflict(model, engineFor()).rules).toHaveLength(61);
});

test("each rule that rotation calls needed is the only one that some assignment breaks", () => {
  const random = new Random(5);
  let rotated = 0;
  for (let round = 0; round < 100; round++) {
    const { model, labels, allowedBy } = smallModel(random);
    const others = (label) => labels.filter((other) => other !== label);
    const rules = model.rules.slice(1);
    const start = Search.using({ ...model, rules }, engineFor(), {}, (search) => search.find());
    if (!start) continue;
    const conditions = model.rules.map(({ terms }) => model.graph.and(terms));
    const alone = brokenAlone(model.graph, conditions, start.valuation, new Budget());
    rotated += Math.max(0, alone.size - 1);
    for (const condition of alone) {
      const same = model.rules.filter((_, at) => conditions[at] === condition);
      if (same.length === 1 && same[0].role !== "background")
        expect(allowedBy(others(same[0].label), []).length).toBeGreaterThan(allowedBy(labels, []).length);
    }
  }
  expect(rotated).toBeGreaterThan(10);
});
