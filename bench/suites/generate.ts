import { NAMES } from "../../src/kits/pencil/names.generated.ts";
import type { Bench, Suite } from "../harness/bench.ts";
import { median } from "../harness/figures.ts";

const LEVELS = ["easy", "hard"];
const CAP = 60;

async function timed(bench: Bench, what: string, difficulty: string, seed: number): Promise<number> {
  const command = bench.ours("generate", what, "--difficulty", difficulty, "--seed", `${seed}`, "--json");
  const check = ({ stdout }: { stdout: string }) => JSON.parse(stdout).level === difficulty;
  return (await bench.measure(`${difficulty} ${what}`, { command, check }, { runs: 1, cap: CAP })).wall;
}

async function table(bench: Bench, names: readonly string[], levels: readonly string[]): Promise<number[]> {
  const seeds = bench.full ? [101, 102, 103] : [101];
  const all: number[] = [];
  const rows: (string | number)[][] = [];
  for (const name of names) {
    const row: (string | number)[] = [name];
    for (const level of levels) {
      const times: number[] = [];
      for (const seed of seeds) times.push(await timed(bench, name, level, seed));
      all.push(...times);
      row.push(median(times));
    }
    rows.push(row);
  }
  bench.table(["Puzzle", ...levels], rows);
  return all;
}

export const suite: Suite = {
  about: "New puzzles from the rules alone, at each genre's own size, whole process",
  async run(bench) {
    await bench.section("Every genre", async () => {
      const times = await table(bench, [...NAMES.keys()], LEVELS);
      bench.target("A puzzle, in the median", median(times), { atMost: 1, unit: "s" });
      bench.target("The slowest", Math.max(...times), { atMost: 20, unit: "s" });
    });
    await bench.section("Logic grids", async () => void (await table(bench, ["logic"], ["hard", "expert", "extreme"])));
  },
};
