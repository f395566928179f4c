import { expect, it } from "vitest";
import { Budget } from "../../../src/base/budget.ts";
import { ModelBuilder } from "../../../src/model/builder/builder.ts";
import { loadSolver } from "../../../src/sat/cadical.ts";
import { enumerate } from "../../../src/search/enumerate.ts";

const newSolver = await loadSolver();

/** Each solution of a rule over so many booleans, as digits. */
function solutions(count, rule) {
  const m = new ModelBuilder();
  const flags = Array.from({ length: count }, () => m.bool());
  m.rule("shape", rule(m, flags));
  const all = [...enumerate(m.build({ flags }), { newSolver, budget: new Budget(), stats: {} })];
  return all.map((found) => found.flags.map(Number).join("")).sort();
}

it("states loops over numbered nodes", () => {
  const ends = [
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 0],
    [0, 2],
  ];
  expect(solutions(5, (m, lines) => m.loop(lines, ends))).toEqual(["00111", "11001", "11110"]);
  expect(() => solutions(4, (m, lines) => m.loop(lines, ends))).toThrow("for each of the 4 lines, not 5");
});

it("states regions of cells, and between walls", () => {
  const corner = [{ row: 0, column: 0, size: 3 }];
  const land = (m, [a, b, c, d]) =>
    m.regions(
      [
        [a, b],
        [c, d],
      ],
      corner,
    );
  expect(solutions(4, land)).toEqual(["1011", "1101", "1110"]);
  const dots = [
    { row: 0, column: 0.5 },
    { row: 0, column: 2 },
  ];
  const walls = (m, right) => m.regions([[true, true, true]], dots, { shape: "symmetric", right: [right] });
  expect(solutions(2, walls)).toEqual(["01"]);
  expect(() => solutions(1, (m, cells) => m.regions([cells], dots))).toThrow("is not on the 1x1 grid");
});
