import { describe, expect, it } from "vitest";
import { Budget, Stopped } from "../../src/base/budget.ts";
import { encodeModel } from "../../src/encode/encode.ts";
import { Evaluator } from "../../src/model/evaluate.ts";
import { Graph } from "../../src/model/graph.ts";
import { loadSolver } from "../../src/sat/cadical.ts";

const newSolver = await loadSolver();
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const modelOf = (graph, terms) => ({ graph, rules: [{ label: "all", terms }], outputs: new Map(), objectives: [] });

function countClauses(graph, terms, options = {}) {
  const sink = { variables: 0, clauses: 0, newVariable: () => ++sink.variables, addClause: () => sink.clauses++ };
  encodeModel(modelOf(graph, terms), sink, { budget: new Budget(), stats: {}, ...options });
  return sink.clauses;
}

/** The values of `shown` in some solution, or undefined if there is none. */
function solve(graph, terms, shown = []) {
  const budget = new Budget(30);
  const solver = newSolver({ budget });
  const encoding = encodeModel(modelOf(graph, terms), solver, { budget, stats: {} });
  try {
    if (solver.solve() !== "satisfiable") return undefined;
    const evaluator = new Evaluator(graph, (term) => encoding.valueOfUnknown(term, (literal) => solver.value(literal)));
    expect(terms.every((term) => evaluator.value(term))).toBe(true);
    return shown.map((term) => evaluator.value(term));
  } finally {
    solver.dispose();
  }
}

describe("wide integers", () => {
  it("are exact at 200 bits", () => {
    const graph = new Graph();
    const x = graph.newInt(-(2n ** 199n), 2n ** 199n - 1n);
    const y = graph.newInt(-(2n ** 199n), 2n ** 199n - 1n);
    const [sum, difference] = [2n ** 190n + 1n, 3n ** 100n];
    const rules = [
      graph.equal(graph.add(x, y), graph.int(sum)),
      graph.equal(graph.subtract(x, y), graph.int(difference)),
    ];
    expect(solve(graph, rules, [x, y])).toEqual([(sum + difference) / 2n, (sum - difference) / 2n]);
  });

  it("multiply and divide", () => {
    const graph = new Graph();
    const [a, b] = times(2, () => graph.newInt(-5000, 5000));
    const rules = [
      graph.equal(graph.multiply(a, b), graph.int(-1009 * 3001)),
      graph.equal(graph.divide(a, b), graph.int(-3)),
    ];
    expect(solve(graph, rules, [a, b, graph.modulo(a, b)])).toEqual([-3001, 1009, 26]);
  });
});

describe("deep graphs", () => {
  const DEPTH = 20_000;

  it("of booleans need no deep stack", () => {
    const graph = new Graph();
    let chain = graph.newBool();
    for (let link = 0; link < DEPTH; link++) chain = graph.equal(graph.or([chain, graph.newBool()]), graph.newBool());
    expect(solve(graph, [chain])).toEqual([]);
  });

  it("of integers need no deep stack", () => {
    const graph = new Graph();
    const [start, end] = times(2, () => graph.newInt(0, 3));
    let chain = start;
    for (let link = 0; link < DEPTH; link++) chain = graph.choose(graph.newBool(), chain, graph.int(link % 3));
    expect(solve(graph, [graph.equal(chain, end), graph.less(graph.int(2), end)], [start])).toEqual([3]);
  });
});

describe("the size of an encoding", () => {
  it("grows in line with a running total that is checked at every step", () => {
    const clausesFor = (length) => {
      const graph = new Graph();
      let total = graph.int(0);
      const rules = times(length, () => {
        total = graph.add(total, graph.newInt(-1, 1));
        return graph.less(graph.abs(total), graph.int(4));
      });
      return countClauses(graph, rules);
    };
    expect(clausesFor(1000)).toBeLessThan(clausesFor(100) * 11);
  });

  it("is cut off at the bound of a count", () => {
    const graph = new Graph();
    const count = graph.sum(times(1000, () => graph.toInt(graph.newBool())));
    expect(countClauses(graph, [graph.equal(count, graph.int(2))])).toBeLessThan(15_000);
  });

  it("falls back to binary before it passes the limit", () => {
    const graph = new Graph();
    const starts = times(30, () => graph.newInt(0, 1500));
    const precedes = (a, b) => graph.less(graph.add(a, graph.int(9)), b);
    const rules = starts.flatMap((a, at) => starts.slice(0, at).map((b) => graph.or([precedes(a, b), precedes(b, a)])));
    expect(countClauses(graph, rules, { maxClauses: 200_000 })).toBeLessThanOrEqual(200_000);
  });

  it("is limited, with a message that names the option", () => {
    const graph = new Graph();
    const [a, b, c] = times(3, () => graph.newInt(0, 2 ** 40));
    expect(() => countClauses(graph, [graph.equal(graph.multiply(a, b), c)], { maxClauses: 1000 })).toThrow(
      expect.objectContaining({ problem: expect.objectContaining({ fix: expect.stringContaining("--max-clauses") }) }),
    );
  });
});

describe("disequalities", () => {
  const pairwise = (items, differ) => items.flatMap((a, at) => items.slice(0, at).map((b) => differ(a, b)));

  it("are seen as a whole, so that too many pigeons are refuted at once", () => {
    const graph = new Graph();
    const pigeons = times(25, (offset) => graph.add(graph.newInt(1 - offset, 24 - offset), graph.int(offset)));
    const rules = pairwise(pigeons, (a, b) => graph.not(graph.equal(a, b)));
    expect(solve(graph, rules)).toBeUndefined();
  });

  it("are seen as a whole between rows too", () => {
    const graph = new Graph();
    const squares = times(26, () => times(2, () => graph.newInt(1, 5)));
    const rules = pairwise(squares, (a, b) => graph.not(graph.and(a.map((cell, at) => graph.equal(cell, b[at])))));
    expect(solve(graph, rules)).toBeUndefined();
  });
});

it("encoding stops when the budget runs out", () => {
  const graph = new Graph();
  const [a, b, c] = times(3, () => graph.newInt(0, 2 ** 40));
  const budget = new Budget(Number.POSITIVE_INFINITY, () => true);
  expect(() => countClauses(graph, [graph.equal(graph.multiply(a, b), c)], { budget })).toThrow(Stopped);
});

it("says how a term maps to variables", () => {
  const graph = new Graph();
  const [fixed, small, wide, flag] = [graph.newInt(0, 9), graph.newInt(1, 3), graph.newInt(0, 9999), graph.newBool()];
  const budget = new Budget();
  const solver = newSolver({ budget });
  const encoding = encodeModel(modelOf(graph, [graph.equal(fixed, graph.int(4))]), solver, { budget, stats: {} });
  expect(encoding.describe(fixed)).toBe("is 4");
  expect(encoding.describe(small)).toMatch(/^is 1 when \d+, 2 when \d+, 3 when \d+$/);
  expect(encoding.describe(wide)).toMatch(/^has the bits( -?\d+){15} /);
  expect(encoding.describe(flag)).toBe(`is true when ${encoding.literal(flag)}`);
  solver.dispose();
});
