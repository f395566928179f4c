import { describe, expect, it } from "vitest";
import { Budget } from "../../../src/base/budget.ts";
import { Random } from "../../../src/base/random.ts";
import { Circuit } from "../../../src/encode/circuit.ts";
import { assertAcyclic, planElimination } from "../../../src/encode/globals/acyclic.ts";
import { countSteps } from "../../../src/encode/globals/circuit.ts";
import { ModelBuilder } from "../../../src/model/builder/builder.ts";
import { enumerate } from "../../../src/search/enumerate.ts";
import { Search } from "../../../src/search/search.ts";
import { engineFor } from "../../support/small-models.ts";

const upTo = (count) => [...Array(count).keys()];

/** The verdict within a few conflicts. The pigeonhole problems here would take millions without counting. */
function quickVerdict(m, outputs, selectors = false) {
  return Search.using(m.build(outputs), engineFor(), { selectors }, ({ solver, encoding }) =>
    solver.solve({ assumptions: encoding.selectors.filter(Boolean), conflicts: 200 }),
  );
}

describe("all-different", () => {
  it.each([false, true])("finds crowded terms at once, hidden among roomy ones (selectors: %s)", (selectors) => {
    const m = new ModelBuilder();
    const items = [...m.array(21, () => m.int(1, 20).mul(3)), ...m.array(5, () => m.int(0, 100))];
    m.rule("all differ", m.allDifferent(items));
    expect(quickVerdict(m, { items }, selectors)).toBe("unsatisfiable");
  });

  it("knows that every value of a permutation occurs", () => {
    const m = new ModelBuilder();
    const items = m.array(20, () => m.int(1, 20));
    m.rule("all differ", m.allDifferent(items));
    m.rule("none is 7", m.count(items.map((item) => item.eq(7))).eq(0));
    expect(quickVerdict(m, { items }, true)).toBe("unsatisfiable");
  });

  it("keeps exactly the right solutions beside a total, given values and lists of choices", () => {
    for (let seed = 1; seed <= 40; seed++) {
      const random = new Random(seed);
      const m = new ModelBuilder();
      const items = m.array(4, () => m.int(-1, 4));
      const [total, extra, taken, barred] = upTo(4).map(() => random.below(7) - 1);
      const choices = upTo(4).map(() => random.below(7) - 1);
      const added = random.pick([
        [0, 1],
        [0, 1, 2],
        [0, 1, 1],
        [1, 2, 3],
      ]);
      m.rule("differ", m.allDifferent([...items.slice(0, 3), taken]));
      m.rule("total", added.reduce((sum, at) => items[at].add(sum), extra).eq(total + 2));
      m.rule("choices", items[0].in(choices), items[1].ne(barred), m.any(choices.map((value) => items[3].eq(value))));

      const expected = upTo(6 ** 4)
        .map((code) => upTo(4).map((at) => (Math.floor(code / 6 ** at) % 6) - 1))
        .filter((all) => new Set([...all.slice(0, 3), taken]).size === 4 && all[1] !== barred)
        .filter((all) => added.reduce((sum, at) => sum + all[at], extra) === total + 2)
        .filter((all) => choices.includes(all[0]) && choices.includes(all[3]));
      const found = [...enumerate(m.build({ items }), engineFor())].map((solution) => `${solution.items}`);
      expect(found.sort(), `seed ${seed}`).toEqual(expected.map(String).sort());
    }
  });
});

describe("a table", () => {
  it("of 30,000 rows with shared endings takes few clauses, and keeps exactly its rows", () => {
    const m = new ModelBuilder();
    const digits = m.array(5, () => m.int(0, 9));
    const isListed = (row) => row.reduce((sum, digit) => sum + digit) % 10 < 3;
    const rows = upTo(100_000).map((code) => Array.from(String(code).padStart(5, "0"), Number));
    m.rule("listed", m.table(digits, rows.filter(isListed)));
    m.rule("alike", digits[0].eq(digits[1]), digits[1].eq(digits[2]), digits[2].eq(digits[4]));
    const engine = engineFor();
    const found = [...enumerate(m.build({ digits }), engine)].map((solution) => solution.digits);
    expect(found.sort()).toEqual(rows.filter((row) => isListed(row) && [1, 2, 4].every((at) => row[at] === row[0])));
    expect(engine.stats.clauses).toBeLessThan(5000);
  });
});

describe("constraints that are put off", () => {
  it("give every connected picture of 3 by 4, before and after patience runs out", () => {
    const m = new ModelBuilder();
    const cells = m.array(3, () => m.array(4, () => m.bool()));
    m.rule("one piece", m.connected(cells));
    // There are 1,126 connected sets of cells, and the empty one.
    expect([...enumerate(m.build({ cells }), engineFor())]).toHaveLength(1127);
  });

  it("give every circuit of 7 slots", () => {
    const m = new ModelBuilder();
    const next = m.array(7, () => m.int(0, 6));
    m.rule("one tour", m.circuit(next));
    expect([...enumerate(m.build({ next }), engineFor())]).toHaveLength(6 * 5 * 4 * 3 * 2);
  });
});

describe("the encodings for graphs too large to eliminate", () => {
  const SIZE = 7;

  /** Checks one encoding on random choices of a successor for each vertex, with its guard on and off. */
  function compare(encode, chooseSuccessors, isAllowed) {
    const budget = new Budget();
    const circuit = new Circuit(budget, 100_000);
    const atMostOne = (literals) => {
      for (const a of literals) for (const b of literals) if (a < b) circuit.clause([-a, -b]);
    };
    const guard = circuit.newVariable();
    const others = (from) => upTo(SIZE).filter((to) => to !== from);
    const arcs = upTo(SIZE).map((from) => new Map(others(from).map((to) => [to, circuit.newVariable()])));
    encode(Object.assign(circuit, { atMostOne }), arcs, guard);
    const solver = engineFor().newSolver({ budget });
    circuit.flush(solver);

    const random = new Random(1);
    const verdicts = upTo(150).map(() => {
      const next = chooseSuccessors(random);
      const chosen = arcs.flatMap((out, from) => [...out].map(([to, arc]) => (next[from] === to ? arc : -arc)));
      const can = (literal) => solver.solve({ assumptions: [literal, ...chosen].map((each) => circuit.inSink(each)) });
      expect([can(guard) === "satisfiable", can(-guard)], `${next}`).toEqual([isAllowed(next), "satisfiable"]);
      return isAllowed(next);
    });
    solver.dispose();
    expect(new Set(verdicts).size).toBe(2);
  }

  const walk = (next, start) => upTo(SIZE).reduce((path) => [...path, next[path.at(-1)]], [start]);

  it.each([0, 70])("ranks forbid exactly the cycles, after an allowance of %i", (allowance) => {
    compare(
      (target, arcs, guard) => assertAcyclic(target, arcs, planElimination(arcs, allowance, target.budget), guard),
      (random) => upTo(SIZE).map((from) => random.pick([undefined, ...upTo(SIZE).filter((to) => to !== from)])),
      (next) => upTo(SIZE).every((start) => walk(next, start).includes(undefined)),
    );
  });

  it("remainders allow exactly the permutations that are one tour", () => {
    const withoutLoops = (random) => {
      const next = random.shuffle(upTo(SIZE));
      return next.some((to, from) => to === from) ? withoutLoops(random) : next;
    };
    compare(countSteps, withoutLoops, (next) => new Set(walk(next, 0)).size === SIZE);
  });
});
