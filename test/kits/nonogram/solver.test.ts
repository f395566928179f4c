import { describe, expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { answer } from "../../../src/api/verbs/answer.ts";
import { Budget } from "../../../src/base/budget.ts";
import { Random } from "../../../src/base/random.ts";
import { nonogramKit } from "../../../src/kits/nonogram/kit.ts";
import { lineName, rowsOf } from "../../../src/kits/nonogram/puzzle.ts";
import { Board } from "../../../src/kits/nonogram/solver/board.ts";
import { Hunt } from "../../../src/kits/nonogram/solver/hunt.ts";
import { ask, randomPuzzle, read } from "./support.ts";

const sorted = (solutions) => solutions.map((rows) => rows.join("/")).sort();

function placements(clue, length) {
  if (clue.length === 0) return [Array(length).fill(0)];
  const [{ length: size, ink }, ...rest] = clue;
  const gap = rest[0]?.ink === ink ? 1 : 0;
  const needed = clue.reduce((sum, block) => sum + block.length, 0);
  return Array.from({ length: Math.max(0, length - needed + 1) }, (_, start) =>
    length - start - size - gap < 0
      ? []
      : placements(rest, length - start - size - gap).map((tail) => [
          ...Array(start).fill(0),
          ...Array(size).fill(ink),
          ...Array(gap).fill(0),
          ...tail,
        ]),
  ).flat();
}

function bruteForce(puzzle) {
  let grids = [[]];
  for (const clue of puzzle.rows) {
    const rows = placements(clue, puzzle.width).map((cells) =>
      cells.map((colour) => puzzle.colours[colour].symbol).join(""),
    );
    grids = grids.flatMap((grid) => rows.map((row) => [...grid, row]));
  }
  return grids.filter((grid) => nonogramKit.verify(puzzle, grid));
}

describe("the line solvers", () => {
  test("keep exactly the colours that some placement has, across word boundaries too", () => {
    const random = new Random(1);
    for (let round = 0; round < 300; round++) {
      const width = random.pick([1, 5, 12, 30, 31, 32, 33, 63, 64, 65, 100]);
      const inks = 1 + random.below(2);
      const rows = [
        Array.from({ length: random.below(4) }, () => ({
          length: 1 + random.below(Math.ceil(width / 2.5)),
          ink: 1 + random.below(inks),
        })),
      ];
      if (rows[0].length === 3 && width > 40) rows[0][1].length += width >> 2;
      const puzzle = { ...randomPuzzle(random, width, 1, inks), rows };
      const board = new Board(puzzle, new Budget());
      for (let known = random.below(4); known > 0; known--) board.exclude(random.below(width), random.below(inks + 1));
      const fitting = placements(rows[0], width).filter((cells) =>
        cells.every((colour, cell) => board.allows(cell, colour)),
      );
      expect(board.settle(0)).toBe(fitting.length > 0);
      if (fitting.length === 0) continue;
      const cells = [...Array(width).keys()];
      expect(cells.map((cell) => board.coloursOf(cell))).toEqual(
        cells.map((cell) => [...new Set(fitting.map((each) => each[cell]))].sort()),
      );
    }
  });
});

describe("the tuned search", () => {
  test("agrees with brute force on small grids, with or without solutions", async () => {
    const random = new Random(2);
    for (let round = 0; round < 80; round++) {
      const puzzle = randomPuzzle(random, 2 + random.below(4), 2 + random.below(3), 1 + (round % 2), 0.35);
      if (round % 3 === 0) random.shuffle(puzzle.columns);
      if (round % 5 === 0) puzzle.givens = [{ cell: 1, colours: [random.below(2)] }];
      const solutions = bruteForce(puzzle);
      expect(sorted((await ask("solve", puzzle, { all: true })).solutions)).toEqual(sorted(solutions));
      if (solutions.length > 0) continue;
      const { conflict } = await ask("check", puzzle);
      expect(conflict.length).toBeGreaterThan(0);
    }
  });

  test("and its clauses agree with the kit's model", async () => {
    const random = new Random(3);
    const general = { ...nonogramKit, search: undefined };
    for (let round = 0; round < 16; round++) {
      const puzzle = randomPuzzle(random, 8, 7, 1 + (round % 2), 0.3);
      const { solutions } = await answer("solve", general, puzzle, createContext({ all: true }));
      expect(sorted((await ask("solve", puzzle, { all: true })).solutions)).toEqual(sorted(solutions));
      const facts = (result) => result.facts.map((fact) => JSON.stringify(fact)).sort();
      expect(facts(await ask("forced", puzzle))).toEqual(
        facts(await answer("forced", general, puzzle, createContext({}))),
      );

      const board = new Board(puzzle, new Budget());
      board.propagate();
      const clauses = await new Hunt(board, createContext({})).clauses();
      const bySat = [];
      while (clauses.solver.solve() === "satisfiable") {
        bySat.push(rowsOf(puzzle, clauses.picture()));
        clauses.forbid(clauses.picture());
      }
      expect(sorted(bySat)).toEqual(sorted(solutions));
    }
  });

  test("lists distinct solutions where backtracking gives way to guessing and SAT", async () => {
    const random = new Random(4);
    for (const n of [2, 2, 2, 40]) {
      const { solutions } = await ask("solve", randomPuzzle(random, 22, 22, 1, 0.36), { n });
      expect(new Set(sorted(solutions)).size).toBe(n);
    }
  });

  test("a preferred solution steers the blocks too, so that SAT meets no conflict on the way to it", async () => {
    const puzzle = randomPuzzle(new Random(6), 22, 22, 1, 0.36);
    const [rows] = (await ask("solve", puzzle)).solutions;
    const board = new Board(puzzle, new Budget());
    board.propagate();
    const clauses = await new Hunt(board, createContext({})).clauses();
    clauses.prefer(Uint8Array.from(rows.join(""), (symbol) => Number(symbol === "#")));
    expect(clauses.solver.solve({ conflicts: 1 })).toBe("satisfiable");
    expect(rowsOf(puzzle, clauses.picture())).toEqual(rows);
  });

  test("counts the permutations of eight", async () => {
    const puzzle = await read(`8 8\n${"1\n".repeat(16)}`, "eight.nin");
    expect(await ask("count", puzzle)).toMatchObject({ status: "exact", count: 40320 });
    expect(await ask("count", puzzle, { limit: 7 })).toMatchObject({ status: "at-least", count: 7 });
  });
});

describe("hints", () => {
  test("follow from the line and the cells that they cite, and reach all that is forced", async () => {
    const random = new Random(5);
    const techniques = new Set();
    for (let round = 0; round < 60; round++) {
      const puzzle = randomPuzzle(random, 10, 10, round % 4 === 0 ? 2 : 1, 0.3 + 0.05 * (round % 7));
      const { steps, status } = await ask("explain", puzzle);
      const colourOf = (fact) => puzzle.colours.findIndex(({ symbol }) => symbol === (fact.is ?? fact.not));
      const noted = new Set();
      for (const { technique, uses, learns, chain } of steps) {
        techniques.add(technique);
        expect(chain !== undefined).toBe(technique === "contradiction");
        expect(uses.filter((fact) => !noted.has(JSON.stringify(fact)))).toEqual([]);
        for (const fact of learns) noted.add(JSON.stringify(fact));
      }
      for (const { rules, uses, learns, text } of steps.flatMap((step) => step.chain ?? step)) {
        if (rules.length !== 1) continue;
        expect(text).toContain(rules[0]);
        const line = [...Array(20).keys()].find((each) => lineName(puzzle, each) === rules[0]);
        const placeOf = ({ name }) => Number(/r(\d+)c(\d+)/.exec(name)[line < 10 ? 2 : 1]) - 1;
        const holdIn = (cells, facts) =>
          facts.every((fact) => (cells[placeOf(fact)] === colourOf(fact)) === "is" in fact);
        const fitting = placements([...puzzle.rows, ...puzzle.columns][line], 10).filter((cells) =>
          holdIn(cells, uses),
        );
        expect(fitting.every((cells) => learns.length > 0 && holdIn(cells, learns))).toBe(true);
      }
      const settled = (facts) =>
        facts
          .filter((fact) => "is" in fact)
          .map(({ name, is }) => name + is)
          .sort();
      const { facts } = await ask("forced", puzzle);
      expect(settled(steps.flatMap(({ learns }) => learns))).toEqual(settled(facts));
      expect(status).toBe(settled(facts).length === 100 ? "solved" : "partial");
    }
    expect([...techniques]).toEqual(
      expect.arrayContaining(["overlap", "edge", "gap too small", "finished line", "contradiction"]),
    );
  });

  test("call an ink by one name in the clue and in the conclusion", async () => {
    const palette = "color red FF0000 *\ncolor blue 0000FF %";
    const puzzle = await read(
      `width 4\nheight 1\n${palette}\nrows\nred 3 blue 1\ncolumns\n${"red 1\n".repeat(3)}blue 1\n`,
    );
    const [{ text }] = (await ask("explain", puzzle)).steps;
    expect(text).toMatch(/^In row 1 \(3 red, 1 blue\), .* cells 1 to 3 are red; cell 4 is blue\.$/);
  });

  test("read a part-filled grid as a player's position", async () => {
    const puzzle = await read("3 2\n2\n1\n1\n2\n0\n", "small.nin");
    expect((await ask("explain", puzzle, { known: "#..\n...\n" })).status).toBe("solved");
    expect(await ask("explain", puzzle, { known: "x..\n...\n" })).toMatchObject({
      status: "mistake",
      wrong: [{ name: "r1c1", is: "." }],
    });
    expect(await ask("whyNot", puzzle, {}, { answer: ["##.", "#.."] })).toMatchObject({ status: "refuted" });
  });
});
