import { decode } from "fast-png";
import jsQR from "jsqr";
import { describe, expect, test } from "vitest";
import { Budget } from "../../../src/base/budget.ts";
import { intake } from "../../../src/base/intake.ts";
import { nonogramKit } from "../../../src/kits/nonogram/kit.ts";
import { Board } from "../../../src/kits/nonogram/solver/board.ts";
import { identify } from "../../../src/kits/registry.ts";
import { sceneToPng } from "../../../src/node/png.ts";
import { hasShared } from "../../support/needs.ts";
import { ask, read, readAll, sharedFile } from "./support.ts";

async function isLineSolvable(puzzle) {
  const board = new Board(puzzle, new Budget());
  board.propagate();
  // Grading a large puzzle by contradictions takes half a minute.
  const isSlow = puzzle.width * puzzle.height > 1000 && board.openCells().length > 0;
  return !isSlow && (await ask("grade", puzzle)).lineSolvable;
}

describe.skipIf(!hasShared())("the shared nonograms", () => {
  test("have the verdicts of expected.tsv", { timeout: 180_000 }, async () => {
    const rows = String(sharedFile("expected.tsv"))
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => row.split("\t"));
    const files = new Map();
    for (const [path, size, status, lineSolvable] of rows) {
      const [name, number = 1] = path.split("#");
      if (!files.has(name)) {
        expect(identify(intake({ name, data: sharedFile(name) }), {}).kind).toBe("nonogram");
        files.set(name, await readAll(sharedFile(name), name));
      }
      const puzzle = files.get(name)[number - 1];
      if (size === "-") {
        expect(puzzle.message).toMatch(/triddler/);
        continue;
      }
      const result = await ask("check", puzzle);
      expect([path, `${puzzle.width}x${puzzle.height}`, result.status]).toEqual([path, size, status]);
      if (status === "unique") expect([path, await isLineSolvable(puzzle)]).toEqual([path, lineSolvable === "yes"]);
    }
  });

  test("GCHQ has one solution with its shaded cells and four without, and our picture of it scans", async () => {
    const puzzle = await read(sharedFile("gchq/gchq.json"));
    expect((await ask("count", { ...puzzle, givens: [] })).count).toBe(4);
    const { solutions } = await ask("solve", puzzle, { all: true });
    expect(solutions).toHaveLength(1);
    const { data, width, height } = decode(await sceneToPng(nonogramKit.draw(puzzle, { solution: solutions[0] })));
    expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe("www.gchq.gov.uk/puzz");
  });
});
