import { expect, test } from "vitest";
import { Budget } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { Learner } from "../../src/sat/learner/learner.ts";
import { engineFor } from "../support/small-models.ts";

const upTo = (count) => [...Array(count).keys()];

test("agrees with CaDiCaL on growing formulas, under assumptions and a passing clause", () => {
  const verdicts = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed);
    const settings = { budget: new Budget(5), seed: seed % 2 };
    const [ours, theirs] = [new Learner(settings), engineFor().newSolver(settings)];
    const variables = upTo(20 + seed).map(() => theirs.newVariable() && ours.newVariable());
    const some = (count) => upTo(count).map(() => random.pick(variables) * random.pick([1, -1]));
    const clauses = [];
    for (let round = 0; round < 10; round++) {
      for (const clause of upTo(variables.length >> 1).map(() => some(random.pick([2, 3, 3, 3, 3, 4, 6])))) {
        clauses.push(clause);
        for (const solver of [ours, theirs]) solver.addClause(clause);
      }
      const query = { assumptions: some(random.below(3)), constraint: round % 3 === 0 ? some(2) : undefined };
      const verdict = ours.solve(query);
      verdicts.add(verdict);
      expect(verdict, `seed ${seed}`).toBe(theirs.solve(query));
      const wanted = [...clauses, ...query.assumptions.map((literal) => [literal]), query.constraint ?? [1, -1]];
      if (verdict === "satisfiable") expect(wanted.every((clause) => clause.some(ours.value))).toBe(true);
    }
    theirs.dispose();
  }
  expect(verdicts.size).toBe(2);
});

test("agrees with CaDiCaL where each lesson is due hundreds of guesses back", () => {
  const verdicts = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(seed);
    const settings = { budget: new Budget(5) };
    const [ours, theirs] = [new Learner(settings), engineFor().newSolver(settings)];
    const fresh = (count) => upTo(count).map(() => theirs.newVariable() && ours.newVariable());
    // The oldest variables are guessed first, and those in between are free.
    const blocks = upTo(8).map(() => fresh(150) && fresh(16));
    const literal = (block) => random.pick(block) * random.pick([1, -1]);
    const clauses = blocks.flatMap((block, at) =>
      upTo(52).map(() => [literal(block), literal(block), literal(random.below(6) ? block : blocks[at >> 1])]),
    );
    for (const clause of clauses) for (const solver of [ours, theirs]) solver.addClause(clause);
    const verdict = ours.solve();
    verdicts.add(verdict);
    expect(verdict, `seed ${seed}`).toBe(theirs.solve());
    if (verdict === "satisfiable") expect(clauses.every((clause) => clause.some(ours.value))).toBe(true);
    theirs.dispose();
  }
  expect(verdicts.size).toBe(2);
});

test.each([
  [8, "unsatisfiable"],
  [9, "satisfiable"],
])("pauses, forgets clauses and goes on, as it puts 9 pigeons in 9 holes of which %i are open", (open, expected) => {
  const stats = { conflicts: 0 };
  const solver = new Learner({ budget: new Budget(20), stats });
  const pigeons = upTo(9).map(() => upTo(9).map(() => solver.newVariable()));
  for (const [at, holes] of pigeons.entries()) {
    solver.addClause(holes);
    for (const other of pigeons.slice(0, at))
      for (const hole of upTo(9)) solver.addClause([-holes[hole], -other[hole]]);
  }
  const shut = pigeons.map((holes) => -holes[8]);
  expect(solver.solve({ assumptions: shut, conflicts: 4500 })).toBe("unknown");
  expect(solver.solve({ assumptions: open === 8 ? shut : [] })).toBe(expected);
});
