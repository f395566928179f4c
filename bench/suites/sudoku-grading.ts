import { readFileSync } from "node:fs";
import type { Grade } from "../../src/reason/step.ts";
import type { Bench, Suite } from "../harness/bench.ts";
import { rowsOf } from "./sudoku/grids.ts";
import { outcomeOf, readCases } from "./sudoku-grading/cases.ts";
import { generation } from "./sudoku-grading/generation.ts";
import { rankCorrelation } from "./sudoku-grading/ranks.ts";
import { replay } from "./sudoku-grading/replay.ts";

const FILES = ["exchange-bank.txt", "generated-mid.txt", "hardest-1106.txt"];

/** Each row is a grid, its solution and its rating. */
function ratedRows(bench: Bench, ...files: string[]): string[][] | undefined {
  const folder = bench.shared("data/sudoku/rated");
  return folder === undefined ? undefined : files.flatMap((file) => rowsOf(`${folder}/${file}`));
}

async function recordedSteps(bench: Bench): Promise<void> {
  const path = bench.shared("data/sudoku/techniques/steps.tsv");
  const outcomes = path ? readCases(readFileSync(path, "utf8")).map(outcomeOf) : undefined;
  const [one, several, missed] = ["one", "several", "missed"].map(
    (wanted) => outcomes?.filter((outcome) => outcome === wanted).length,
  );
  bench.table(["cases", "found as one step", "as several", "missed"], [[outcomes?.length, one, several, missed]]);
  bench.target("recorded steps that their technique misses", missed, { atMost: 0 });
}

async function everyStep(bench: Bench): Promise<void> {
  const tallies = FILES.flatMap((file) => {
    const runs = ratedRows(bench, file)?.map(([grid, solution]) => replay(grid, solution));
    if (!runs) return [];
    const [steps, wrong, finished] = (["steps", "wrong", "finished"] as const).map((field) =>
      runs.reduce((total, run) => total + Number(run[field]), 0),
    );
    if (wrong > 0) bench.fault(`${wrong} steps in ${file} contradict the solution`);
    return { file, puzzles: runs.length, steps, wrong, finished };
  });
  bench.table(
    ["file", "puzzles", "named steps", "false steps", "finished by named steps"],
    tallies.map(({ file, puzzles, steps, wrong, finished }) => [file, puzzles, steps, wrong, finished]),
  );
  const [bank] = tallies;
  bench.target("steps that contradict the solution", bank && tallies.reduce((sum, { wrong }) => sum + wrong, 0), {
    atMost: 0,
  });
  bench.target("bank puzzles that named techniques finish", bank && (100 * bank.finished) / bank.puzzles, {
    atLeast: 99,
    unit: "%",
  });
}

/** One whole `cluewright grade` on one thread. */
async function gradeFiles(bench: Bench, ...files: string[]) {
  const rows = ratedRows(bench, ...files);
  if (!rows) return undefined;
  const input = bench.scratch("rated.sdm", rows.map(([grid]) => `${grid}\n`).join(""));
  let ours: number[] = [];
  const check = ({ stdout }: { stdout: string }) => {
    const lines = stdout.trim().split("\n");
    ours = lines.map((line) => (JSON.parse(line) as Grade).rating);
    return ours.length === rows.length;
  };
  const command = bench.ours("grade", input, "--json", "--jobs", "1");
  const { wall } = await bench.measure(files.join(" and "), { command, check }, { runs: 1, cap: 300 });
  const theirs = rows.map((row) => Number(row[2]));
  const gaps = ours.map((rating, index) => Math.round(10 * Math.abs(rating - theirs[index])));
  const within = (tenths: number) => (100 * gaps.filter((gap) => gap <= tenths).length) / rows.length;
  const figures = { correlation: rankCorrelation(ours, theirs), lowest: Math.min(...ours), rate: rows.length / wall };
  bench.table(
    ["puzzles", "rank correlation", "% rated the same", "% within 0.5", "lowest rating", "puzzles a second"],
    [[rows.length, figures.correlation, within(0), within(5), figures.lowest, figures.rate]],
  );
  return ours.length > 0 ? figures : { correlation: Number.NaN, lowest: Number.NaN, rate: Number.NaN };
}

export const suite: Suite = {
  about: "Sudoku: named techniques, ratings against Sudoku Explainer's, and generating to order",
  async run(bench) {
    await bench.section("Recorded steps", () => recordedSteps(bench));
    await bench.section("Every step on the rated puzzles", () => everyStep(bench));
    await bench.section("Ratings", async () => {
      const found = await gradeFiles(bench, FILES[0], FILES[1]);
      bench.target("rank correlation with Sudoku Explainer", found?.correlation, { atLeast: 0.95 });
      bench.target("grading", found?.rate, { atLeast: 20, unit: "puzzles a second" });
    });
    await bench.section("The hardest puzzles", async () => {
      const found = await gradeFiles(bench, FILES[2]);
      bench.target("lowest rating among the hardest puzzles", found?.lowest, { atLeast: 9 });
    });
    await bench.section("Generating to order", () => generation(bench));
  },
};
