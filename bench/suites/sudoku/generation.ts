import type { Bench } from "../../harness/bench.ts";
import { runCommand } from "../../harness/process.ts";

const COUNT = 5000;
const PEER_COUNT = 300;

async function areUnique(bench: Bench, text: string, count: number): Promise<boolean> {
  const { status } = await runCommand(bench.ours("check", "-"), { input: text, cap: 60 });
  return status === 0 && new Set(text.trim().split("\n")).size === count;
}

export async function generation(bench: Bench): Promise<void> {
  const generating = (round: number, ...flags: string[]) =>
    bench.ours("generate", "sudoku", "--jobs", "1", "--seed", `${round + 1}`, ...flags);
  const many = await bench.measure(
    "9x9",
    { command: generating(0, "--count", `${COUNT}`), check: ({ stdout }) => areUnique(bench, stdout, COUNT) },
    { runs: 1 },
  );
  const large = await bench.measure("25x25", {
    command: (round) => generating(round, "--size", "25"),
    check: ({ stdout }) => stdout.replace(/[^A-Y]/g, "").length <= 320 && areUnique(bench, stdout, 1),
  });
  const qqwing = bench.peer("qqwing");
  const run = qqwing && (await runCommand([...qqwing, "--generate", `${PEER_COUNT}`, "--one-line"], { cap: 60 }));
  const [ours, theirs, slowest] = [COUNT / many.wall, run && PEER_COUNT / run.wall, Math.max(...large.walls)];
  bench.table(["ours, 9x9 a second", "QQWing a second", "slowest 25x25 s"], [[ours, theirs, slowest]]);
  bench.target("9x9 generation, against QQWing", theirs && ours / theirs, { atLeast: 10, unit: "times" });
  bench.target("a unique 25x25 with at most 320 givens", large.outcome === "right" ? slowest : Number.NaN, {
    atMost: 5,
    unit: "s",
  });
}
