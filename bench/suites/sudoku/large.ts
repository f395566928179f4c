import { createContext } from "../../../src/api/context.ts";
import { answer } from "../../../src/api/verbs/answer.ts";
import { sudokuKit } from "../../../src/kits/sudoku/kit.ts";
import { loadSolver } from "../../../src/sat/cadical.ts";
import type { Bench } from "../../harness/bench.ts";
import { geometricMean } from "../../harness/figures.ts";
import { runCommand } from "../../harness/process.ts";
import { plainDimacs, puzzleOf, rowsOf } from "./grids.ts";

/** Seconds that the peer gets for a minimal grid. Ours gets eight times as long. */
const PEER_CAP = { short: 5, full: 30 };

const isMinimal = ([id]: string[]) => /^gecode-[1-3]\d$/.test(id);

export async function largeGrids(bench: Bench): Promise<void> {
  await loadSolver();
  const table = [];
  for (const [size, atMost] of [
    [16, 0.1],
    [25, 1],
  ]) {
    const path = bench.shared("data/sudoku/sizes", `${size}x${size}.txt`);
    if (!path) return;
    const rows = rowsOf(path).filter((row) => size === 16 || !isMinimal(row));
    const seconds: number[] = [];
    for (const [id, grid, , solution] of rows) {
      const start = performance.now();
      const { status, solutions } = await answer("check", sudokuKit, puzzleOf(grid), createContext({ timeout: 30 }));
      seconds.push((performance.now() - start) / 1000);
      if (status !== "unique" || solutions[0] !== solution) bench.fault(`${id} came out as ${status}`);
    }
    const worst = Math.max(...seconds);
    table.push([
      `${size}x${size}`,
      rows.length,
      seconds.reduce((a, b) => a + b),
      worst,
      rows[seconds.indexOf(worst)][0],
    ]);
    bench.target(`the slowest ${size}x${size}, solved and proved unique, start-up aside`, worst, { atMost, unit: "s" });
  }
  bench.table(["size", "grids", "all s", "slowest s", "slowest"], table);
}

export async function minimalGrids(bench: Bench): Promise<void> {
  const [path, cadical] = [bench.shared("data/sudoku/sizes/25x25.txt"), bench.peer("cadical")];
  if (!path || !cadical) return;
  const cap = PEER_CAP[bench.full ? "full" : "short"];
  const ratios: number[] = [];
  const table = [];
  for (const [id, grid, , solution] of rowsOf(path).filter(isMinimal)) {
    const theirs = await runCommand([...cadical, "-q", bench.scratch("plain.cnf", plainDimacs(puzzleOf(grid)))], {
      cap,
    });
    const ours = theirs.capped
      ? undefined
      : await bench.measure(
          id,
          {
            command: bench.ours("solve", "--jobs", "1", bench.scratch("grid.txt", grid)),
            check: ({ stdout }) => stdout.trim() === solution,
          },
          { runs: 1, cap: 8 * cap },
        );
    const ratio = ours && (ours.outcome === "right" ? ours.wall / theirs.wall : Number.NaN);
    if (ratio !== undefined) ratios.push(ratio);
    table.push([id, ours?.wall, theirs.capped ? `over ${cap}` : theirs.wall, ratio]);
  }
  bench.table(["grid", "ours s", "CaDiCaL s", "ours over CaDiCaL"], table);
  const mean = ratios.length > 0 ? geometricMean(ratios) : undefined;
  bench.target("minimal 25x25 grids, our time over native CaDiCaL's", mean, { atMost: 3, unit: "times" });
}
