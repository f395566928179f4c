import { createContext } from "../../../src/api/context.ts";
import { Random } from "../../../src/base/random.ts";
import { answerInBulk } from "../../../src/kits/sudoku/bulk.ts";
import { startingCandidates } from "../../../src/kits/sudoku/puzzle.ts";
import { searcherFor } from "../../../src/kits/sudoku/search/solve.ts";
import type { Bench } from "../../harness/bench.ts";
import { runCommand } from "../../harness/process.ts";
import { disguised, puzzleOf, rowsOf } from "./grids.ts";

/** How many puzzles to make from each list. */
const LISTS = { easy: 50_000, "17-clue": 50_000, top1465: 14_650, "hardest-1106": 1875 };
const BATCH = 146_500;

function gridsLike(bench: Bench, list: string, count: number): string[] | undefined {
  const path = bench.shared("data/sudoku/bench", `${list}.txt`);
  if (!path) return undefined;
  const [rows, random] = [rowsOf(path), new Random(1)];
  return Array.from({ length: count }, (_, index) => disguised(rows[index % rows.length][0], random));
}

const asFile = (grids: readonly string[]) => `${grids.join("\n")}\n`;

/** Puzzles a second over one second, as tdoku's own benchmark counts them. Ours includes reading and checking. */
async function ourRate(text: string, count: number): Promise<number> {
  const pass = async () => {
    const answer = await answerInBulk("check", { text, firstLine: 1 }, "plain", createContext({}));
    if (answer?.statuses.unique !== count) throw new Error("not every puzzle was found unique");
  };
  await pass();
  const start = performance.now();
  let done = 0;
  for (; performance.now() - start < 1000; done += count) await pass();
  return (done / (performance.now() - start)) * 1000;
}

export async function kernel(bench: Bench): Promise<void> {
  const tdoku = bench.peer("tdoku", null);
  const rows = [];
  for (const [list, count] of Object.entries(LISTS)) {
    const grids = gridsLike(bench, list, count);
    if (!grids) return;
    const text = asFile(grids);
    const ours = await ourRate(text, count);
    const flags = `-s tdoku -r 0 -n ${count} -w 1 -t 1 -c 1`.split(" ");
    const run = tdoku && (await runCommand([...tdoku, ...flags, bench.scratch(`${list}.txt`, text)], { cap: 30 }));
    const theirs = run && Number(/,tdoku,([\d.]+)/.exec(run.stdout)?.[1]);
    const ratio = theirs === undefined ? undefined : ours / theirs;
    rows.push([list, ours, theirs, ratio]);
    bench.target(`${list}: solved and proved unique, against tdoku`, ratio, { atLeast: 0.5, unit: "times" });
  }
  bench.table(["list", "ours a second", "tdoku a second", "ratio"], rows);
}

/** Seconds in the search alone, on grids that are already read. */
function searchSeconds(grids: readonly string[]): number {
  const starts = grids.map((grid) => startingCandidates(puzzleOf(grid).givens, 9));
  const searcher = searcherFor(puzzleOf(grids[0]));
  const start = performance.now();
  for (const candidates of starts) {
    searcher.start(candidates);
    searcher.advance(2, Number.POSITIVE_INFINITY);
  }
  return (performance.now() - start) / 1000;
}

export async function batch(bench: Bench): Promise<void> {
  const grids = gridsLike(bench, "top1465", BATCH);
  if (!grids) return;
  const checking = (count: number) =>
    bench.measure(`check ${count}`, {
      command: bench.ours("check", "--json", "--jobs", "1", bench.scratch("batch.txt", asFile(grids.slice(0, count)))),
      check: ({ stdout }) => stdout.split('"status":"unique"').length === count + 1,
    });
  const [whole, startUp, solving] = [await checking(BATCH), await checking(2), searchSeconds(grids)];

  const qqwing = bench.peer("qqwing");
  const sample = grids.slice(0, 2930);
  const run =
    qqwing &&
    (await runCommand([...qqwing, "--solve", "--count-solutions", "--one-line"], { input: asFile(sample), cap: 60 }));
  const theirs = run && (run.stdout.split("is unique").length - 1) / run.wall;
  const ours = BATCH / whole.wall;
  bench.table(
    ["whole command s", "start-up s", "search alone s", "peak MB", "ours a second", "QQWing a second"],
    [[whole.wall, startUp.wall, solving, whole.peakMb, ours, theirs]],
  );
  bench.target(`check --json --jobs 1 on ${BATCH} puzzles, against QQWing`, theirs && ours / theirs, {
    atLeast: 35,
    unit: "times",
  });
  bench.target("reading and printing them, against solving", (whole.wall - startUp.wall - solving) / solving, {
    atMost: 1,
    unit: "times",
  });
}
