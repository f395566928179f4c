import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { COUNTLESS, ENDLESS, PAIRS } from "../../../test/support/programs.ts";
import { asFile, sudokus } from "../../../test/support/sudokus.ts";
import type { Bench } from "../../harness/bench.ts";
import type { Run } from "../../harness/process.ts";

export async function startUp(bench: Bench): Promise<void> {
  const node = { command: [process.execPath, bench.scratch("empty.mjs", "")], check: () => true };
  const inputs = { "a tiny program": PAIRS, "an easy Sudoku": asFile(sudokus(1)) };
  const cases = Object.entries(inputs).map(([name, text]) => {
    const command = bench.ours("solve", bench.scratch(`${name}.txt`, text), "--json");
    const ours = { command, check: (run: Run) => run.stdout.includes('"solved"') };
    return { name, entrants: { ours, "Node doing nothing": node } };
  });
  await bench.compare(cases, { runs: 7 });
}

/** The Sudoku kit finds solutions far faster than any reader takes them. */
export async function slowPipe(bench: Bench): Promise<void> {
  const solve = bench.ours("solve", bench.scratch("blank.sdk", `${".".repeat(81)}\n`), "--all");
  const cases = [1, 4].map((seconds) => {
    const command = ["sh", "-c", `"$@" | { sleep ${seconds}; head -n 1; }`, "sh", ...solve];
    const ours = { command, check: (run: Run) => /^\d{81}\n$/.test(run.stdout) };
    return { name: `solve --all, unread for ${seconds} s`, entrants: { ours } };
  });
  const times = await bench.compare(cases, { runs: 1 });
  const [short, long] = cases.map(({ name }) => times.timing(name)?.peakMb);
  bench.target("Memory after four times the wait", short && long && long / short, { atMost: 1.2 });
}

export async function interruption(bench: Bench): Promise<void> {
  const endless = bench.scratch("endless.snt", ENDLESS);
  const commands = [
    ...["solve", "check", "forced", "explain", "grade"].map((verb) => [verb, endless]),
    ["count", bench.scratch("countless.snt", COUNTLESS)],
    ["why-not", endless, "{}"],
    ["generate", "sudoku", "--count", "100000000"],
  ];
  const rows: [string, number][] = [];
  for (const command of commands) {
    const [node, ...args] = bench.ours(...command);
    const child = spawn(node, args, { stdio: "ignore" });
    const ended = once(child, "exit");
    await sleep(700);
    const start = performance.now();
    child.kill("SIGINT");
    const [status] = await ended;
    if (status !== 130) bench.fault(`${command[0]} ended with status ${status} on Ctrl-C`);
    rows.push([command[0], (performance.now() - start) / 1000]);
  }
  bench.table(["verb", "seconds from Ctrl-C to exit"], rows);
  bench.target("The slowest exit after Ctrl-C", Math.max(...rows.map(([, seconds]) => seconds)), {
    atMost: 0.5,
    unit: "s",
  });
}
