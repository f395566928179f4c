import { describe, expect, it } from "vitest";
import { PuzzleError } from "../../src/base/errors.ts";
import { fromBigInt } from "../../src/base/integer.ts";
import { Evaluator } from "../../src/model/evaluate.ts";
import { allDifferent } from "../../src/model/globals/index.ts";
import { FALSE, Graph, TRUE } from "../../src/model/graph.ts";
import { packModel, unpackModel } from "../../src/model/transfer.ts";
import { RandomModel } from "../encode/random-model.ts";

const plain = (value) => (typeof value === "bigint" ? fromBigInt(value) : value);

describe("the graph", () => {
  it("keeps each expression once", () => {
    const graph = new Graph();
    const [x, y, p, q] = [graph.newInt(0, 9), graph.newInt(0, 9), graph.newBool(), graph.newBool()];
    expect(graph.add(x, y)).toBe(graph.sum([y, graph.int(0), x]));
    expect(graph.and([p, q, TRUE, p])).toBe(graph.and([q, p]));
    expect(graph.not(graph.not(p))).toBe(p);
    expect(graph.int(2n ** 80n)).toBe(graph.int(2n ** 80n));
    expect(graph.equal(graph.add(x, graph.int(2)), graph.int(5))).toBe(graph.equal(x, graph.int(3)));
  });

  it("folds what bounds decide", () => {
    const graph = new Graph();
    const x = graph.newInt(1, 9);
    expect(graph.less(graph.int(0), x)).toBe(TRUE);
    expect(graph.equal(graph.multiply(x, x), graph.int(82))).toBe(FALSE);
    expect(graph.constantOf(graph.divide(x, graph.int(10)))).toBe(0);
  });

  it("divides as Euclid does, and gives 0 for a zero divisor", () => {
    const graph = new Graph();
    const both = (a, b) =>
      ["divide", "modulo"].map((name) => graph.constantOf(graph[name](graph.int(a), graph.int(b))));
    expect([both(-7, 2), both(7, -2), both(-7, -2), both(7, 0)]).toEqual([
      [-4, 1],
      [-3, 1],
      [4, 1],
      [0, 0],
    ]);
  });

  it("refuses a product too long to hold", () => {
    const graph = new Graph();
    let term = graph.newInt(0, 3);
    expect(() => {
      for (let times = 0; times < 40; times++) term = graph.multiply(term, term);
    }).toThrow(PuzzleError);
  });

  it("gives random terms their true values, within their bounds", () => {
    const wrong = [];
    for (let seed = 0; seed < 150; seed++) {
      const source = new RandomModel(seed, 40);
      const { graph, unknowns } = source;
      source.grow(20);
      for (const [row, assignment] of source.assignments.entries()) {
        const evaluator = new Evaluator(graph, (unknown) => plain(assignment[unknowns.indexOf(unknown)]));
        for (const { term, values } of [...source.ints, ...source.bools]) {
          const value = plain(values[row]);
          if (evaluator.value(term) !== value || value < graph.min(term) || value > graph.max(term)) wrong.push(seed);
        }
      }
    }
    expect(wrong).toEqual([]);
  });
});

it("a packed model survives structured cloning, and can be built on", () => {
  const graph = new Graph();
  const [x, y] = [graph.newInt(0, 2n ** 70n), graph.newInt(0, 5)];
  const sum = graph.add(x, y);
  const rules = [{ label: "apart", terms: [allDifferent(graph, [x, y, sum])] }];
  const model = { graph, rules, outputs: new Map([["sum", { type: "int", term: sum }]]), objectives: [] };
  const copy = unpackModel(structuredClone(packModel(model)));
  expect(copy.outputs).toEqual(model.outputs);
  expect(copy.graph.add(y, x)).toBe(sum);
  expect(copy.graph.max(copy.graph.add(sum, y))).toBe(2n ** 70n + 10n);
  expect(new Evaluator(copy.graph, (unknown) => (unknown === x ? 1 : 2)).value(copy.rules[0].terms[0])).toBe(true);
});
