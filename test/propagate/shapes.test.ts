import { expect, it } from "vitest";
import { Random } from "../../src/base/random.ts";
import { Graph, Op } from "../../src/model/graph.ts";
import { PROPAGATIONS } from "../../src/propagate/globals/index.ts";
import { lowerRules } from "../../src/propagate/lower/rules.ts";
import { Network } from "../../src/propagate/network.ts";
import { CASES, Sampler } from "../encode/globals/cases.ts";
import { SHAPE_CASES } from "../encode/globals/shape-cases.ts";

const ROUNDS = Number(process.env.PROPERTY_ROUNDS ?? 150);

it.each(Object.entries({ ...SHAPE_CASES, connectivity: CASES.connectivity }))(
  "%s prunes, says why, and loses no solution",
  (_, makeCase) => {
    let reasons = 0;
    for (let seed = 1; seed <= ROUNDS; seed++) {
      const random = new Random(seed);
      const sampler = Object.assign(new Sampler(new Graph(), random), { hasWide: false });
      const [term, holds] = makeCase(sampler);
      const { graph, unknowns } = sampler;
      const terms = unknowns.map((unknown) => unknown.term);
      if (graph.op(term) !== Op.Global) continue;
      // Lowered as a rule, a constraint this small would become a table.
      const { store, definitions, variableOf } = lowerRules(graph, [], [...terms, ...graph.operands(term)]);
      const { kind, data } = graph.specOf(term);
      const own = PROPAGATIONS[kind](store, { slots: graph.operands(term).map((each) => variableOf(each)) }, data);
      const variables = terms.map((each) => variableOf(each));
      const isLeft = (all) => all.every((value, at) => store.has(variables[at], Number(value)));
      const every = unknowns.reduce((all, { values }) => all.flatMap((some) => values.map((v) => [...some, v])), [[]]);
      let solutions = every.filter(holds);
      const aim = random.pick(solutions.length > 0 && seed % 3 > 0 ? solutions : every);
      const network = new Network(store, [...definitions, ...own]);
      store.because = () => reasons++;
      for (const at of random.shuffle([...terms.keys()])) {
        const isAlive = network.propagate() === "stable";
        expect(isAlive ? solutions.filter(isLeft) : [], `seed ${seed}`).toEqual(solutions);
        if (!isAlive || !store.fix(variables[at], Number(aim[at]))) break;
        solutions = solutions.filter(isLeft);
      }
    }
    expect(reasons).toBeGreaterThan(ROUNDS / 10);
  },
);
