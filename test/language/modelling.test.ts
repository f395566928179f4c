import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { evaluate, problemOf, solutionsOf } from "./support.ts";

const rising = (list) => list.toSorted((a, b) => a - b);

describe("sorting", () => {
  test("orders constants of every length", () => {
    const random = new Random(1);
    for (let length = 1; length < 40; length++) {
      const list = Array.from({ length }, () => random.below(30) - 10);
      expect(evaluate(`[${list}].sort`)).toEqual(rising(list));
    }
    expect(evaluate("[].sort")).toEqual([]);
    expect(evaluate('["PIG", "CAT", "CA"].sort')).toEqual(["CA", "CAT", "PIG"]);
    expect(evaluate('"WORD".sort')).toBe("DORW");
  });

  test.each([
    ["l.sort", rising],
    ["l.select(*positive?).sort", (l) => rising(l.filter((x) => x > 0))],
    ["l.sortBy(*abs)", (l) => l.toSorted((a, b) => Math.abs(a) - Math.abs(b))],
    ["l.reject(*zero?).sortBy(x => -x)", (l) => rising(l.filter((x) => x !== 0)).reverse()],
    [
      "[l.slice(0, 2), l.slice(2, 2)].sort",
      ([a, b, c, d]) =>
        (a - c || b - d) < 0
          ? [
              [a, b],
              [c, d],
            ]
          : [
              [c, d],
              [a, b],
            ],
    ],
  ])("%s is right for every value of the unknowns", (expression, expected) => {
    const solutions = solutionsOf(`array4<int<-1..1>> l; s = ${expression}; expose l, s;`);
    expect(solutions).toHaveLength(81);
    for (const { l, s } of solutions) expect(s).toEqual(expected(l));
  });
});

describe("powers", () => {
  test("are exact", () => {
    expect(evaluate("[0.pow(0), -2.pow(3), 3.pow(40), -1.pow(10.pow(30) + 1)]")).toEqual([1, -8, 3n ** 40n, -1]);
    expect(problemOf("x = 2.pow(1000000000); expose x;")).toMatchObject({
      line: 1,
      message: expect.stringContaining("limit"),
    });
  });

  test("take an unknown base and exponent, which may not be negative unless it is guarded", () => {
    const solutions = solutionsOf("int<-3..3> b; int<-2..4> e; p = b.pow(e); expose b, e, p;");
    expect(solutions).toHaveLength(35);
    for (const { b, e, p } of solutions) expect(p).toBe(b ** e);
    expect(solutionsOf("int<-1..1> e; invariant e < 0 || 2.pow(e) == 2; expose e;")).toHaveLength(2);
    expect(evaluate("e", "int<0..300> e; invariant 2.pow(e) == 4.pow(100);")).toBe(200);
  });
});

describe("schedules", () => {
  test("noOverlap? agrees with cumulative? on one machine, also for tasks that are left out or take no time", () => {
    const setup = "array3<int<0..2>> s; int<-1..2> d; bool on; tasks = s.select((x, i) => i > 0 || on);";
    const [apart, shared] = ["tasks.noOverlap?([2, d, 1])", "tasks.cumulative?([2, d, 1], 1, 1)"];
    expect(solutionsOf(`${setup} invariant ${apart} != ${shared}; expose s;`)).toEqual([]);
    expect(solutionsOf(`${setup} invariant ${apart}, d == 1; expose s, on;`)).toHaveLength(18 + 2);
  });

  test("cumulative? is right when the times are too many to list", () => {
    const source = `array3<int<0..1000000>> s;
      invariant s.cumulative?(500000, [2, 2, 2], 3), s.increasing?; expose s;`;
    expect(solutionsOf(source)).toEqual([{ s: [0, 500000, 1000000] }]);
  });
});
