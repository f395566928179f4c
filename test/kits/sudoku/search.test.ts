import { describe, expect, test, vi } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { sudokuKit } from "../../../src/kits/sudoku/kit.ts";
import { cellsToText, startingCandidates } from "../../../src/kits/sudoku/puzzle.ts";
import { KernelSearcher, loadKernel } from "../../../src/kits/sudoku/search/kernel.ts";
import { PlainSearcher } from "../../../src/kits/sudoku/search/plain.ts";
import { isSolution } from "../../../src/kits/sudoku/verify.ts";
import { geometryOf } from "../../../src/reason/sudoku/geometry.ts";
import { Search } from "../../../src/search/search.ts";
import { hasShared } from "../../support/needs.ts";
import { ask, askModel, LINE, partGrid, readOne, SOLVED, sharedRows } from "./support.ts";

function solutionsBy(searcher, puzzle, guessesAtOnce) {
  const solutions = [];
  searcher.start(startingCandidates(puzzle.givens, puzzle.size));
  while (!searcher.finished) {
    if (searcher.advance(1, guessesAtOnce) === "found")
      solutions.push(cellsToText(searcher.solution(), puzzle.symbols));
  }
  return solutions.sort();
}

describe("the tuned searches", () => {
  test.each([
    [4, 0.2],
    [6, 0.35],
    [8, 0.45],
    [9, 0.45],
    [12, 0.55],
    [16, 0.62],
  ])("agree with the model at size %i", async (size, share) => {
    for (let seed = 0; seed < (size > 9 ? 2 : 4); seed++) {
      const puzzle = partGrid(size, seed, share, seed % 2 === 1);
      const [tuned, general] = [
        await ask("solve", puzzle, { all: true }),
        await askModel("solve", puzzle, { all: true }),
      ];
      expect(tuned.solutions.sort()).toEqual(general.solutions.sort());
      expect(await ask("count", puzzle)).toMatchObject({ status: "exact", count: general.solutions.length });
      expect(await ask("forced", puzzle)).toEqual(await askModel("forced", puzzle));
    }
  });

  test("agree with the model on boxes of unusual shapes", async () => {
    for (const box of ["2x4", "4x2"]) {
      const puzzle = await readOne(`12345678${".".repeat(56)}`, { box });
      const [solution] = (await askModel("solve", puzzle)).solutions;
      const emptied = await readOne(`${".".repeat(20)}${solution.slice(20)}`, { box });
      expect(await ask("count", emptied)).toEqual(await askModel("count", emptied));
    }
  });

  test("the kernel and the plain search find the same solutions, however often they pause", () => {
    const [kernel, plain] = [new KernelSearcher(loadKernel()), new PlainSearcher(geometryOf(partGrid(9, 0, 0)))];
    const counts = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const puzzle = partGrid(9, seed, 0.5, seed % 2 === 1);
      const solutions = solutionsBy(kernel, puzzle, 1 + (seed % 5));
      expect(solutions).toEqual(solutionsBy(plain, puzzle, 3));
      expect(solutions.every((solution) => isSolution(puzzle, solution))).toBe(true);
      counts.add(Math.min(solutions.length, 2));
    }
    expect(counts.size).toBe(3);
  });

  test("the plain search stands in where WebAssembly is refused", async () => {
    vi.resetModules();
    vi.stubGlobal("WebAssembly", undefined);
    const { searcherFor } = await import("../../../src/kits/sudoku/search/solve.ts");
    const puzzle = await readOne(LINE);
    const searcher = searcherFor(puzzle);
    vi.unstubAllGlobals();
    expect(searcher.constructor.name).toBe("PlainSearcher");
    expect(solutionsBy(searcher, puzzle, 10)).toEqual([SOLVED]);
  });

  test("the kernel's own check refuses a wrong solution", () => {
    const kernel = loadKernel();
    const solves = (puzzle, solution) => {
      new TextEncoder().encodeInto(
        `${puzzle}\n${solution}\n`,
        new Uint8Array(kernel.memory.buffer, kernel.INPUT.value),
      );
      return kernel.solves(kernel.INPUT.value, kernel.INPUT.value + 82);
    };
    const swapped = (a, b) => [...SOLVED].with(a, SOLVED[b]).with(b, SOLVED[a]).join("");
    const latinSquare = Array.from({ length: 81 }, (_, cell) => ((cell + Math.floor(cell / 9)) % 9) + 1).join("");
    expect(solves(LINE, SOLVED)).toBe(1);
    for (const wrong of [swapped(0, 1), swapped(0, 9), latinSquare, SOLVED.replaceAll("9", "0")]) {
      expect(solves(".".repeat(81), wrong)).toBe(0);
    }
    expect(solves(`${LINE.slice(0, 80)}3`, SOLVED)).toBe(0);
  });

  test.each([9, 16, 25])("counting an empty grid of size %i stops at the limit or the timeout", async (size) => {
    const empty = partGrid(size, 0, 0);
    expect(await ask("count", empty, { limit: 500 })).toMatchObject({ status: "at-least", count: 500 });
    expect(await ask("count", empty, { timeout: 0.05 })).toMatchObject({ status: "timeout" });
  });

  test("says whether there are more solutions, and what the search took", async () => {
    expect(await ask("solve", await readOne(LINE))).toMatchObject({ solutions: [SOLVED], complete: true });
    const { complete, stats } = await ask("solve", partGrid(9, 1, 0.1), { stats: true });
    expect(complete).toBe(false);
    expect(stats.depth).toBeGreaterThan(0);
    expect(stats.guesses).toBeGreaterThanOrEqual(stats.depth);
  });
});

describe("a grid with no solution", () => {
  test("has clashing givens named by cell", async () => {
    const result = await ask("check", await readOne(`11${".".repeat(79)}`));
    expect(result).toMatchObject({ status: "none", conflict: ["row 1", "r1c1 = 1", "r1c2 = 1"] });
  });

  test("has a clash from which no rule can be dropped", async () => {
    const puzzle = await readOne(`1${LINE.slice(1)}`);
    const { conflict, minimal } = await ask("check", puzzle);
    const context = createContext({});
    const [model, engine] = [await sudokuKit.model(puzzle, context), await context.engine()];
    Search.using(model, engine, { selectors: true }, (search) => {
      const selectors = conflict.map(
        (label) => search.encoding.selectors[model.rules.findIndex((r) => r.label === label)],
      );
      expect(search.find({ assumptions: selectors })).toBeUndefined();
      for (const at of selectors.keys()) expect(search.find({ assumptions: selectors.toSpliced(at, 1) })).toBeDefined();
    });
    expect(minimal).toBeUndefined();
  });
});

describe.skipIf(!hasShared())("the shared grids", () => {
  test.each(["bench/multi-solution.txt", "edge-cases.tsv"])("%s has the stated counts", async (file) => {
    for (const [grid, count] of sharedRows(file)) {
      const expected =
        count === "many" ? { status: "at-least", count: 1e5 } : { status: "exact", count: Number(count) };
      expect(await ask("count", await readOne(grid), { limit: 1e5 })).toMatchObject(expected);
    }
  });

  test.each(["sizes/4x4.txt", "sizes/16x16.txt", "sizes/25x25.txt"])("%s has the stated solutions", async (file) => {
    for (const [id, grid, , solution] of sharedRows(file)) {
      if (grid.length === 625 && !/-90|solo/.test(id)) continue;
      expect(await ask("check", await readOne(grid))).toMatchObject({ status: "unique", solutions: [solution] });
    }
  });
});
