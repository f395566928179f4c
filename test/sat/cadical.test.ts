import { describe, expect, test } from "vitest";
import { Budget, Stopped } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { loadSolver } from "../../src/sat/cadical.ts";
import { dimacsSolver, parseSolverOutput } from "../../src/sat/dimacs.ts";

const newSolver = await loadSolver({ countConflicts: true });

function satisfiable(variables, clauses) {
  for (let bits = 0; bits < 1 << variables; bits++) {
    const holds = (literal) => ((bits >> (Math.abs(literal) - 1)) & 1) === (literal > 0 ? 1 : 0);
    if (clauses.every((clause) => clause.some(holds))) return true;
  }
  return false;
}

function pigeonhole(solver, holes) {
  const pigeons = Array.from({ length: holes + 1 }, () => Array.from({ length: holes }, () => solver.newVariable()));
  for (const [index, pigeon] of pigeons.entries()) {
    solver.addClause(pigeon);
    for (const other of pigeons.slice(0, index)) {
      for (let hole = 0; hole < holes; hole++) solver.addClause([-pigeon[hole], -other[hole]]);
    }
  }
  return solver;
}

describe("the embedded solver", () => {
  test.each(["balanced", "satisfiable", "unsatisfiable", "queries"])("agrees with brute force: %s", (style) => {
    const random = new Random(7);
    for (let round = 0; round < 60; round++) {
      const variables = 3 + random.below(7);
      const solver = newSolver({ budget: new Budget(), seed: round % 3, style });
      for (let made = 0; made < variables; made++) solver.newVariable();
      const some = (count) => Array.from({ length: count }, () => (1 + random.below(variables)) * random.pick([1, -1]));
      const clauses = [];
      for (let query = 0; query < 25; query++) {
        for (let added = random.below(3); added > 0; added--) {
          clauses.push(some(2 + random.below(2)));
          solver.addClause(clauses.at(-1));
        }
        if (random.below(5) === 0) solver.prefer(some(1)[0]);
        const assumptions = some(random.below(4));
        const constraint = random.below(3) === 0 ? some(random.below(3)) : undefined;
        const base = constraint ? [...clauses, constraint] : clauses;
        const all = [...base, ...assumptions.map((literal) => [literal])];
        const verdict = solver.solve({ assumptions, constraint });
        expect(verdict).toBe(satisfiable(variables, all) ? "satisfiable" : "unsatisfiable");
        if (verdict === "satisfiable") {
          expect(all.every((clause) => clause.some((literal) => solver.value(literal)))).toBe(true);
        } else {
          expect(satisfiable(variables, [...base, ...solver.core().map((literal) => [literal])])).toBe(false);
        }
      }
      solver.dispose();
    }
  });

  test("tries preferred values first, with or without a seed", () => {
    for (const seed of [0, 5]) {
      const solver = newSolver({ budget: new Budget(), seed });
      const wanted = Array.from({ length: 12 }, (_, index) => solver.newVariable() * (index % 3 ? 1 : -1));
      for (const literal of wanted) solver.prefer(literal);
      solver.solve();
      expect(wanted.filter((literal) => solver.value(literal))).toEqual(wanted);
    }
  });

  test("gives up at a limit on conflicts, and stops when interrupted", () => {
    const stats = {};
    expect(pigeonhole(newSolver({ budget: new Budget(), stats }), 12).solve({ conflicts: 50 })).toBe("unknown");
    expect(stats.conflicts).toBeGreaterThan(20);
    let polls = 0;
    const budget = new Budget(undefined, () => ++polls > 20);
    expect(() => pigeonhole(newSolver({ budget }), 12).solve()).toThrow(Stopped);
  });

  test("refuses misuse, and stays usable", () => {
    const solver = newSolver({ budget: new Budget() });
    const variable = solver.newVariable();
    expect(() => solver.value(variable)).toThrow(/no model/);
    for (const bad of [0, 0.5, 2, Number.NaN, undefined]) expect(() => solver.addClause([-1, bad])).toThrow(/literal/);
    solver.addClause([variable]);
    expect(solver.solve()).toBe("satisfiable");
    expect(solver.value(variable)).toBe(true);
  });
});

describe("an external solver", () => {
  test("gets assumptions as unit clauses, and its answer is checked", () => {
    const sent = [];
    const solver = dimacsSolver((dimacs) => {
      sent.push(dimacs);
      return [1, -2];
    })({ budget: new Budget() });
    solver.addClause([solver.newVariable(), solver.newVariable()]);
    expect(solver.solve({ assumptions: [-2] })).toBe("satisfiable");
    expect(sent).toEqual(["p cnf 2 2\n1 2 0\n-2 0\n"]);
    expect(() => solver.solve({ assumptions: [2] })).toThrow(/does not satisfy/);
  });

  test("that does not know is an error, never no solution", () => {
    expect(parseSolverOutput("c hello\ns SATISFIABLE\nv 1 -2\nv 3 0\n")).toEqual([1, -2, 3]);
    expect(parseSolverOutput("s UNSATISFIABLE\r\n")).toBeUndefined();
    expect(() => parseSolverOutput("s UNKNOWN\n")).toThrow(/UNKNOWN/);
    expect(() => parseSolverOutput("")).toThrow(/no `s` line/);
  });
});
