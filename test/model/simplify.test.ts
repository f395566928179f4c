import { describe, expect, it } from "vitest";
import { Budget } from "../../src/base/budget.ts";
import { FALSE, Graph, TRUE } from "../../src/model/graph.ts";
import { Simplified } from "../../src/model/simplify/simplify.ts";

function simplify(graph, required) {
  const simplified = new Simplified(graph, required, new Budget());
  return {
    simplified,
    ...simplified.problem,
    rangeOf: (term) => simplified.problem.graph.range(simplified.imageOf(term)),
  };
}

describe("the simplifier", () => {
  it("carries a given through a derived value, and leaves the original alone", () => {
    const graph = new Graph();
    const [x, y] = [graph.newInt(-128, 127), graph.newInt(-128, 127)];
    const derived = graph.add(graph.multiply(x, graph.int(3)), graph.int(1));
    const { rangeOf, required } = simplify(graph, [graph.equal(derived, graph.int(16)), graph.less(y, x)]);
    expect([rangeOf(x), rangeOf(y), required]).toEqual([[5, 5], [-128, 4], []]);
    expect(graph.range(x)).toEqual([-128, 127]);
  });

  it("keeps an unknown fixed when nothing else uses its value", () => {
    const graph = new Graph();
    const [p, q, r] = [graph.newBool(), graph.newBool(), graph.newBool()];
    expect(simplify(graph, [p, graph.or([q, r])]).simplified.imageOf(p)).toBe(TRUE);
  });

  it("bounds a difference by a chain of orders", () => {
    const graph = new Graph();
    const [a, b, c] = [0, 1, 2].map(() => graph.newInt(0, 20));
    const gap = graph.subtract(c, a);
    const uses = [graph.less(graph.multiply(gap, b), graph.int(100))];
    expect(simplify(graph, [graph.less(a, b), graph.less(b, c), ...uses]).rangeOf(gap)[0]).toBe(2);
  });

  it("finds a contradiction in bounds", () => {
    const graph = new Graph();
    const [x, y] = [graph.newInt(0, 9), graph.newInt(0, 9)];
    const rules = [graph.equal(graph.add(x, y), graph.int(17)), graph.less(x, graph.int(8))];
    expect(simplify(graph, rules).required).toEqual([FALSE]);
  });

  it("ends on bounds that creep", () => {
    const graph = new Graph();
    const [x, y] = [graph.newInt(0, 2n ** 64n), graph.newInt(0, 2n ** 64n)];
    expect(simplify(graph, [graph.less(x, y), graph.less(y, x)]).required).toHaveLength(2);
  });
});
