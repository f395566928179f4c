import { describe, expect, it } from "vitest";
import { allDifferent, lexLess, runsEqual, table } from "../../../src/model/globals/index.ts";
import { FALSE, Graph, TRUE } from "../../../src/model/graph.ts";

function setUp(count, max) {
  const graph = new Graph();
  return { graph, terms: Array.from({ length: count }, () => graph.newInt(0, max)) };
}

describe("the constructors of global constraints", () => {
  it("keep one copy of a table, however often it is given", () => {
    const { graph, terms } = setUp(4, 99);
    const rows = () => Array.from({ length: 500 }, (_, at) => [at % 100, at % 7]);
    const first = table(graph, terms.slice(0, 2), rows());
    expect(table(graph, terms.slice(0, 2), rows())).toBe(first);
    expect(graph.specOf(table(graph, terms.slice(2), rows()))).toBe(graph.specOf(first));
  });

  it("tell apart tables that differ in one value, small or wide", () => {
    const { graph, terms } = setUp(1, 2n ** 80n);
    const values = [1, 2, 2 ** 31 + 1, 2 ** 32 + 1, 2n ** 64n + 1n, 2n ** 65n + 1n];
    expect(new Set(values.map((value) => table(graph, terms, [[0], [value]]))).size).toBe(values.length);
  });

  it("give one term for one constraint", () => {
    const { graph, terms } = setUp(4, 9);
    expect(allDifferent(graph, terms)).toBe(allDifferent(graph, terms, [TRUE, TRUE, TRUE, TRUE]));
  });

  it("fold what bounds and lengths decide", () => {
    const { graph, terms } = setUp(4, 2);
    const cells = terms.map(() => graph.newBool());
    expect(allDifferent(graph, terms)).toBe(FALSE);
    expect(runsEqual(graph, cells, [2, 2])).toBe(FALSE);
    expect(runsEqual(graph, cells, [0])).toBe(FALSE);
    expect(lexLess(graph, terms, terms, true)).toBe(TRUE);
    expect(lexLess(graph, terms.slice(0, 2), terms, false)).toBe(TRUE);
  });
});
