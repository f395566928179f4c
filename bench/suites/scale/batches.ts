import { spawn } from "node:child_process";
import { once } from "node:events";
import { Random } from "../../../src/base/random.ts";
import { startRedis } from "../../../test/support/redis.ts";
import type { Bench } from "../../harness/bench.ts";
import { figure } from "../../harness/figures.ts";
import type { Run } from "../../harness/process.ts";
import { rowsOf } from "../sudoku/grids.ts";

/** A file of that many Sudokus: those of a shared list, over and over, each time with the digits relabelled. */
function batchFile(bench: Bench, list: string, count: number): string | undefined {
  const path = bench.shared("data/sudoku", list);
  if (!path) return undefined;
  const random = new Random(1);
  // A rated list runs from easy to hard. Shuffled, its start is a fair sample.
  const puzzles = random.shuffle(rowsOf(path).map(([grid]) => grid));
  const rounds = Array.from({ length: Math.ceil(count / puzzles.length) }, (_, round) => {
    const digits = [".", ...random.shuffle([..."123456789"])];
    const text = puzzles.slice(0, count - round * puzzles.length).join("\n");
    return `${text.replace(/\d/g, (digit) => digits[Number(digit)])}\n`;
  });
  return bench.scratch(`${count}.txt`, rounds.join(""));
}

/** Checks that every run finds `count` proper puzzles, and prints exactly what the first one did. */
function sameEveryTime(count: number): (run: Run) => boolean {
  let first: string | undefined;
  return ({ stdout }) => {
    first ??= stdout;
    return stdout === first && stdout.match(/"status":"unique"/g)?.length === count;
  };
}

export async function threads(bench: Bench): Promise<void> {
  const count = 500_000;
  const file = batchFile(bench, "bench/top1465.txt", count);
  if (!file) return;
  const check = sameEveryTime(count);
  const on = (jobs: number) => ({ command: bench.ours("check", file, "--json", "--jobs", `${jobs}`), check });
  const entrants = { ours: on(2), "ours on one thread": on(1) };
  const times = await bench.compare([{ name: "check 500,000 like top1465", entrants }], { runs: bench.full ? 5 : 2 });
  bench.target("Two threads over one, with the same output", times.speedup("ours on one thread"), { atLeast: 1.6 });
}

export async function memory(bench: Bench): Promise<void> {
  const cases = [100_000, 1_000_000].flatMap((count) => {
    const file = batchFile(bench, "bench/easy.txt", count);
    if (!file) return [];
    const ours = { command: bench.ours("check", file, "--json", "--jobs", "2"), check: sameEveryTime(count) };
    return { name: `check ${count.toLocaleString("en")}`, entrants: { ours } };
  });
  if (cases.length === 0) return;
  const times = await bench.compare(cases, { runs: bench.full ? 3 : 1, cap: 120 });
  const [small, large] = cases.map(({ name }) => times.timing(name)?.peakMb);
  bench.target("Memory for ten times the puzzles", small && large && large / small, { atMost: 1.5 });
  bench.target("Memory for a million Sudokus", large, { atMost: 400, unit: "MB" });
}

/** Puzzles in the trial that sizes the run. With fewer, warming up would make each seem slower than it is. */
const TRIAL = 1700;

export async function queue(bench: Bench): Promise<void> {
  const server = bench.peer("redis-server");
  const trial = batchFile(bench, "rated/exchange-bank.txt", TRIAL);
  if (!server || !trial) return;
  const grade = (file: string, ...more: string[]) => bench.ours("grade", file, "--json", ...more);
  // A long run goes faster than its trial, so this makes a full one last about a minute.
  const seconds = bench.full ? 90 : 15;
  const paced = await bench.measure(
    "pace",
    { command: grade(trial, "--stats"), check: sameEveryTime(TRIAL) },
    { runs: 1 },
  );
  const secondsEach = Number(/^total time: ([\d.]+)/m.exec(paced.last?.stderr ?? "")?.[1]) / TRIAL;
  const count = Math.round((2 * seconds) / secondsEach);
  const file = batchFile(bench, "rated/exchange-bank.txt", count) as string;

  const { url, stop } = await startRedis(server[0], "bench");
  const [node, ...args] = bench.ours("worker", "--redis", url, "--jobs", "1");
  const workers = [spawn(node, args), spawn(node, args)];
  try {
    await Promise.all(workers.map((worker) => once(worker.stderr, "data")));
    const check = sameEveryTime(count);
    const entrants = {
      ours: { command: grade(file, "--redis", url), check },
      "ours on two threads": { command: grade(file, "--jobs", "2"), check },
    };
    const name = `grade ${count.toLocaleString("en")} on two workers`;
    const times = await bench.compare([{ name, entrants }], { runs: 1, cap: seconds * 5 });
    const ratio = times.ratio(name, "ours on two threads");
    const added = ratio === undefined ? undefined : 100 / ratio - 100;
    const local = figure(times.timing(name, "ours on two threads")?.wall);
    bench.target(`Time that the queue adds to ${local} s of grading`, added, { atMost: 15, unit: "%" });
  } finally {
    for (const worker of workers) worker.kill("SIGKILL");
    stop();
  }
}
