import assert from "node:assert/strict";
import { Budget } from "../../src/base/budget.ts";
import { fromBigInt } from "../../src/base/integer.ts";
import { encodeModel } from "../../src/encode/encode.ts";
import { Evaluator } from "../../src/model/evaluate.ts";
import { RandomModel } from "./random-model.ts";

const plain = (value) => (typeof value === "bigint" ? fromBigInt(value) : value);

/** Encodes one random model, and checks whole solution sets and the literals of later terms against brute force. */
export function checkRandomModel(newSolver, seed, options) {
  const source = new RandomModel(seed);
  const { graph, random, unknowns, assignments } = source;
  source.grow(random.below(14));
  const conditions = source.rules(1 + random.below(4));
  const rules = conditions.map(({ term }, at) => ({
    label: `rule ${at}`,
    terms: [term],
    role: random.below(3) === 0 ? "background" : undefined,
  }));
  const budget = new Budget();
  const solver = newSolver({ budget });
  const model = { graph, rules, outputs: new Map(), objectives: [] };
  const encoding = encodeModel(model, solver, { budget, stats: {}, ...options });
  const rowOf = new Map(assignments.map((assignment, row) => [assignment.join(), row]));
  const holds = (literal) => solver.value(literal);

  for (let round = 0; round < (options.selectors ? 3 : 2); round++) {
    const active = encoding.selectors.map((selector) => selector === 0 || random.below(3) > 0);
    const stillListing = solver.newVariable();
    const assumptions = [stillListing, ...encoding.selectors.filter((selector, at) => selector !== 0 && active[at])];
    if (round > 0) source.grow(4);
    const probes = round === 0 ? [] : [source.anyBool(), source.anyBool(), source.anyInt(), source.anyInt()];
    const watched = probes.map(({ term, values }) => {
      const value = random.pick(values);
      return { term, values, value, clause: encoding.differs(term, plain(value)) };
    });
    const found = [];
    while (solver.solve({ assumptions }) === "satisfiable") {
      const values = unknowns.map((unknown) => encoding.valueOfUnknown(unknown, holds));
      const row = rowOf.get(values.join());
      assert(row !== undefined && !found.includes(row), `${values} is out of range or repeated`);
      found.push(row);
      const evaluator = new Evaluator(graph, (unknown) => values[unknowns.indexOf(unknown)]);
      for (const probe of watched) {
        assert.equal(evaluator.value(probe.term), plain(probe.values[row]));
        assert.equal(probe.clause.some(holds), probe.values[row] !== probe.value, `term ${probe.term} at ${values}`);
      }
      solver.addClause([-stillListing, ...unknowns.flatMap((unknown, at) => encoding.differs(unknown, values[at]))]);
    }
    const expected = [...assignments.keys()].filter((row) =>
      conditions.every(({ values }, at) => !active[at] || values[row]),
    );
    found.sort((a, b) => a - b);
    assert.deepEqual(found, expected);
    solver.addClause([-stillListing]);
  }
  solver.dispose();
}
