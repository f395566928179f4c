import { expect, test, vi } from "vitest";
import { ask, askModel, partGrid } from "./support.ts";

// Backtracking gives up at its first guess that finds nothing, so small grids take the path of large ones.
vi.mock("../../../src/kits/sudoku/search/patience.ts", () => ({ patienceFor: () => 1 }));

test("SAT takes over from backtracking without losing or repeating a solution", async () => {
  let handedOver = 0;
  for (let seed = 0; seed < 12; seed++) {
    const puzzle = partGrid(6, seed, 0.3, seed % 2 === 1);
    const expected = (await askModel("solve", puzzle, { all: true })).solutions.sort();
    const { solutions, complete, stats } = await ask("solve", puzzle, { all: true, stats: true });
    expect([solutions.sort(), complete]).toEqual([expected, true]);
    expect(await ask("count", puzzle)).toMatchObject({ status: "exact", count: expected.length });
    if (stats.solves > 1) handedOver++;
  }
  expect(handedOver).toBeGreaterThan(2);
});
