import { LEVELS } from "../../../src/reason/step.ts";
import type { Bench } from "../../harness/bench.ts";
import { runCommand } from "../../harness/process.ts";

const ORDERS = [
  ...LEVELS.map((level) => ({ flag: "--difficulty", wanted: level, count: 200 })),
  ...["x-wing", "swordfish", "xy-wing", "bug-plus-1", "aic"].map((wanted) => ({ flag: "--needs", wanted, count: 20 })),
  ...["jellyfish", "forcing-net"].map((wanted) => ({ flag: "--needs", wanted, count: 3 })),
];

/** Each puzzle is graded again by a command of its own. */
export async function generation(bench: Bench): Promise<void> {
  const rows = [];
  for (const { flag, wanted, count } of ORDERS) {
    const command = bench.ours("generate", "sudoku", flag, wanted, "--count", `${count}`, "--seed", "1", "--jobs", "1");
    const check = async ({ stdout }: { stdout: string }) => {
      const graded = await runCommand(bench.ours("grade", "-", "--json"), { input: stdout, cap: 60 });
      const grades = graded.stdout.trim().split("\n");
      const suiting = grades
        .map((line) => JSON.parse(line))
        .filter(({ status, level, techniques }) => status === "unique" && (level === wanted || techniques[wanted]));
      return suiting.length === count;
    };
    const { wall, outcome } = await bench.measure(wanted, { command, check }, { runs: 1, cap: 120 });
    rows.push([`${flag} ${wanted}`, count, outcome === "right" ? count / wall : undefined]);
  }
  bench.table(["9x9 request", "puzzles", "puzzles a second"], rows);
}
