import type { Suite } from "../harness/bench.ts";
import { generation } from "./sudoku/generation.ts";
import { largeGrids, minimalGrids } from "./sudoku/large.ts";
import { batch, kernel } from "./sudoku/nine.ts";

export const suite: Suite = {
  about: "Sudoku: solving against tdoku, QQWing and native CaDiCaL, and generating against QQWing",
  peers: {
    tdoku: "tdoku's run_benchmark program",
    qqwing: "QQWing",
    cadical: "native CaDiCaL",
  },
  async run(bench) {
    await bench.section("9x9 on one thread", () => kernel(bench));
    await bench.section("A whole batch", () => batch(bench));
    await bench.section("Large grids", () => largeGrids(bench));
    await bench.section("Minimal 25x25 grids", () => minimalGrids(bench));
    await bench.section("Generating", () => generation(bench));
  },
};
