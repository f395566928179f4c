import { describe, expect, it } from "vitest";
import { Budget } from "../../../src/base/budget.ts";
import { PuzzleError } from "../../../src/base/errors.ts";
import { ModelBuilder } from "../../../src/model/builder/builder.ts";
import { loadSolver } from "../../../src/sat/cadical.ts";
import { enumerate } from "../../../src/search/enumerate.ts";

const newSolver = await loadSolver();
const all = (model) => [...enumerate(model, { newSolver, budget: new Budget(), stats: {} })];
const RANGE = [-2, -1, 0, 1, 2, 3];

/** The values of what `state` exposes, in every solution. */
function answers(state) {
  const m = new ModelBuilder();
  return all(m.build({ answer: state(m) })).map(({ answer }) => answer);
}

describe("the builder's expressions", () => {
  const remainder = (x, y) => ((x % y) + Math.abs(y)) % Math.abs(y);
  it.each([
    ["add, sub and mul", (_, x, y) => x.add(y).mul(x.sub(1)).eq(2), (x, y) => (x + y) * (x - 1) === 2],
    ["neg and abs", (_, x, y) => x.neg().ge(y.abs()), (x, y) => -x >= Math.abs(y)],
    ["div", (_, x, y) => x.div(y).le(0), (x, y) => y !== 0 && (x - remainder(x, y)) / y <= 0],
    ["mod, negated", (_, x, y) => x.mod(y).eq(0).not(), (x, y) => y === 0 || remainder(x, y) !== 0],
    ["logic", (_, x, y) => x.lt(0).implies(y.gt(1).or(x.eq(y))), (x, y) => x >= 0 || y > 1 || x === y],
    ["in", (_, x, y) => x.in([3, -1, 7n]).and(y.in([x, 0])), (x, y) => [3, -1].includes(x) && [x, 0].includes(y)],
    ["min and max", (m, x, y) => m.min([x, y, 1]).eq(m.max([x, 0])), (x, y) => Math.min(x, y, 1) === Math.max(x, 0)],
    [
      "count",
      (m, x, y) => m.count([x.gt(0), y.gt(0), true]).ne(m.sum([x, y])),
      (x, y) => (x > 0) + (y > 0) + 1 !== x + y,
    ],
    ["any and all", (m, x, y) => m.any([x.eq(3), m.all([x.eq(0), y.lt(0)])]), (x, y) => x === 3 || (x === 0 && y < 0)],
    ["element", (m, x, y) => m.element([2, y, 0], x).ne(2), (x, y) => ([2, y, 0][x] ?? 2) !== 2],
    ["choose", (m, x, y) => m.choose(y.eq(0), 0, x.mod(y)).eq(0), (x, y) => y === 0 || x % y === 0],
    ["lexLess", (m, x, y) => m.lexLess([x, y], [1, 2], { orEqual: true }), (x, y) => x < 1 || (x === 1 && y <= 2)],
    ["matches", (m, x, y) => m.matches([x, y], "1[23]|0."), (x, y) => /^(1[23]|0\d)$/.test(`${x}${y}`)],
    ["pow", (_, x, y) => x.pow(y).le(1), (x, y) => y >= 0 && x ** y <= 1],
    ["sort", (m, x, y) => m.sort([x, 1, y])[1].eq(x), (x, y) => [x, 1, y].sort((a, b) => a - b)[1] === x],
    ["noOverlap", (m, x, y) => m.noOverlap([x, 1], [y, 2]), (x, y) => y === 0 || (y > 0 && (x + y <= 1 || x >= 3))],
    ["cumulative", (m, x, y) => m.cumulative([x, 0], 2, [1, 2], y), (x, y) => y >= (Math.abs(x) < 2 ? 3 : 2)],
    ["circuit", (m, x, y) => m.circuit([x, y, 0]), (x, y) => x === 1 && y === 2],
  ])("%s agree with plain arithmetic", (_, condition, holds) => {
    const found = answers((m) => {
      const pair = m.array(2, () => m.int(-2, 3));
      m.rule("it holds", condition(m, ...pair));
      return pair;
    });
    const expected = RANGE.flatMap((x) => RANGE.filter((y) => holds(x, y)).map((y) => [x, y]));
    expect(found.map(String).sort()).toEqual(expected.map(String).sort());
  });

  it("show enums by name and letters as strings", () => {
    const found = answers((m) => {
      const [pet, word] = [m.enum(["cat", "dog", "eel"]), m.array(3, () => m.char())];
      m.rule("a word", m.table(word, ["CAT", "DOG", "EEL"]), m.allDifferent(word), m.matches(word, "[^C].*"));
      m.rule("a pet", pet.ne("cat"), m.element([true, true, false], pet.ordinal));
      return [pet, word];
    });
    expect(found).toEqual([["dog", "DOG"]]);
  });

  it("count connected regions, runs and an automaton's words", () => {
    const counted = (make, condition) =>
      answers((m) => {
        const cells = make(m);
        m.background(condition(m, cells));
        return cells;
      }).length;
    const grid = (m) => m.grid(3, 3, () => m.bool());
    const evenOnes = { start: 0, accepting: [0], transitions: [0, 1].flatMap((s) => [0, 1].map((v) => [s, v, s ^ v])) };
    expect(counted(grid, (m, cells) => m.connected(cells))).toBe(219);
    expect(counted(grid, (m, cells) => m.connected(cells.flat(), [[0, 8]]))).toBe(11);
    expect(counted(grid, (m, cells) => m.runs(cells.flat(), [2, 3]))).toBe(10);
    const digits = (cells) => cells.flat().map((cell) => cell.toInt());
    expect(counted(grid, (m, cells) => m.automaton(digits(cells), evenOnes))).toBe(256);
  });

  it("keep wide integers exact", () => {
    const found = answers((m) => {
      const x = m.int(0, 2n ** 80n);
      m.rule("a third", x.mul(3).eq(3n ** 45n));
      return x.wide();
    });
    expect(found).toEqual([3n ** 44n]);
  });

  it("require an exposed value to exist", () => {
    expect(answers((m) => m.element([7, 8], m.int(-1, 2))).sort()).toEqual([7, 8]);
  });
});

describe("a built model", () => {
  it("holds labelled rules, givens, notes and objectives", () => {
    const m = new ModelBuilder();
    const grid = m.grid(2, 2, () => m.int(1, 5));
    m.background(m.allDifferent(grid.flat()));
    m.rule("rising", grid[0][0].lt(grid[0][1]));
    m.rule("rising", [[grid[1][0].lt(grid[1][1])]]);
    m.given(grid[0][1], 5);
    m.note("corner", "small", grid[0][0].lt(3));
    m.maximize(grid[1][0]);
    const model = m.build({ grid });
    m.rule("rising", false);

    expect(model.rules.map(({ label, role, terms }) => [label, role, terms.length])).toEqual([
      ["the rules of the puzzle", "background", 1],
      ["rising", "clue", 2],
      ["grid[0][1] = 5", "given", 1],
    ]);
    expect(model.notes).toMatchObject([{ name: "corner", value: "small" }]);
    expect(model.objectives).toMatchObject([{ direction: "maximize" }]);
    expect(all(model)).toHaveLength(12);
  });

  it.each([
    [(m) => m.int(3, 2), /range 3\.\.2 is empty/],
    [(m) => m.int(0, 1.5), /expected an integer, but got 1\.5/],
    [(m) => m.int(0, 1) + 1, /operators do not work/],
    [(m) => m.rule(m.bool()), /a label first/],
    [(m) => m.rule("x", m.int(0, 1)), /expected a condition, but got an integer expression/],
    [(m) => m.rule("x", new ModelBuilder().bool()), /another model builder/],
    [(m) => m.enum(["a", "b"]).eq("c"), /one of a, b/],
    [(m) => m.enum(["a", "b"]).eq(m.enum(["b", "a"])), /one of a, b/],
    [(m) => m.enum(["a", "a"]), /listed twice/],
    [(m) => m.table([m.bool()], [[true, false]]), /row 0 of the table has 2 values/],
    [(m) => m.connected([m.bool()], [[0, 1]]), /does not join/],
    [(m) => m.matches([m.char()], "A("), /never closed/],
    [(m) => m.min([]), /array is empty/],
    [(m) => m.grid(2, -1, () => m.bool()), /a length from 0/],
    [(m) => m.build({ x: m.int(0, 2n ** 60n) }), /too large for a number/],
    [(m) => m.build({ x: [3] }), /for x\[0\], but got 3/],
    [(m) => m.build(m.bool()), /object of names/],
  ])("is refused for %s", (misuse, message) => {
    expect(() => misuse(new ModelBuilder())).toThrow(PuzzleError);
    expect(() => misuse(new ModelBuilder())).toThrow(message);
  });
});
