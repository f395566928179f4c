import { describe, expect, it } from "vitest";
import { Budget } from "../../../src/base/budget.ts";
import { Random } from "../../../src/base/random.ts";
import { encodeModel } from "../../../src/encode/encode.ts";
import { Evaluator } from "../../../src/model/evaluate.ts";
import { Graph } from "../../../src/model/graph.ts";
import { loadSolver } from "../../../src/sat/cadical.ts";
import { Learner } from "../../../src/sat/learner/learner.ts";
import { RefutingSolver } from "../../../src/search/refuting-solver.ts";
import { CASES, Sampler } from "./cases.ts";

const ROUNDS = Number(process.env.PROPERTY_ROUNDS ?? 30);
const MOST_TRIED = 48;
const newSolver = await loadSolver();

/** Every assignment is judged; the solver is asked about an even share of those that hold and those that do not. */
function assignmentsToTry(unknowns, holds, random) {
  const every = unknowns.reduce((all, { values }) => all.flatMap((some) => values.map((v) => [...some, v])), [[]]);
  random.shuffle(every);
  return [true, false].flatMap((verdict) => every.filter((all) => holds(all) === verdict).slice(0, MOST_TRIED / 2));
}

/** Encodes the rules, and hands `check` a way to ask whether an assignment and some more literals can hold. */
function withEncoding({ graph, unknowns }, terms, { isWatched = false, ...options }, check) {
  const budget = new Budget();
  const inner = isWatched ? new Learner({ budget }) : newSolver({ budget, style: "queries" });
  const outputs = new Map(
    unknowns.map(({ term }, at) => [`x${at}`, { type: graph.isBool(term) ? "bool" : "int", term }]),
  );
  const model = { graph, rules: [{ label: "rule", terms }], outputs, objectives: [] };
  const encoding = encodeModel(model, inner, { budget, stats: {}, ...options });
  const solver = options.refuting ? new RefutingSolver(inner, encoding) : inner;
  const fixing = (value, at) => {
    const constant = typeof value === "boolean" ? graph.bool(value) : graph.int(value);
    return encoding.literal(graph.equal(unknowns[at].term, constant));
  };
  check(encoding, (all, ...more) => solver.solve({ assumptions: [...all.map(fixing), ...more] }) === "satisfiable");
  solver.dispose();
}

describe.each(Object.entries(CASES))("%s", (_, makeCase) => {
  it("agrees with brute force: evaluated, asserted, negated, under a selector and reified", () => {
    const seen = new Set();
    for (let seed = 1; seed <= ROUNDS; seed++) {
      const random = new Random(seed);
      const sampler = new Sampler(new Graph(), random);
      const { graph, unknowns } = sampler;
      const [term, holds] = makeCase(sampler);
      const tried = assignmentsToTry(unknowns, holds, random);
      const truth = tried.map(holds);
      const agree = (use, answer, expected = truth) =>
        expect(tried.map(answer), `${use}, seed ${seed}`).toEqual(expected);
      const falsehood = truth.map((verdict) => !verdict);
      const integers = seed % 5 === 0 ? "binary" : "auto";
      for (const verdict of truth) seen.add(verdict);

      const place = (unknown) => unknowns.findIndex((each) => each.term === unknown);
      agree("evaluated", (all) => new Evaluator(graph, (unknown) => all[place(unknown)]).value(term));
      withEncoding(sampler, [term], { integers }, (_, can) => agree("asserted", (all) => can(all)));
      withEncoding(sampler, [term], { integers, refuting: true }, (_, can) => agree("put off", (all) => can(all)));
      withEncoding(sampler, [term], { integers, refuting: true, isWatched: true }, (_, can) =>
        agree("watched", (all) => can(all)),
      );
      withEncoding(sampler, [graph.not(term)], { integers }, (_, can) =>
        agree("negated", (all) => can(all), falsehood),
      );
      withEncoding(sampler, [term], { integers, selectors: true }, ({ selectors: [selector] }, can) => {
        agree("selected", (all) => can(all, selector));
        agree("switched off", (all) => !can(all, -selector), Array(tried.length).fill(false));
      });
      withEncoding(sampler, [graph.not(term)], { integers, selectors: true }, ({ selectors: [selector] }, can) => {
        agree("negated and selected", (all) => can(all, selector), falsehood);
        agree("negated and switched off", (all) => !can(all, -selector), Array(tried.length).fill(false));
      });
      withEncoding(sampler, [], { integers }, (encoding, can) => {
        agree("reified as true", (all) => can(all, encoding.literal(term)));
        agree("reified as false", (all) => can(all, -encoding.literal(term)), falsehood);
      });
    }
    expect(seen.size).toBe(2);
  });
});
