import { Random } from "../../src/base/random.ts";
import { crosswordOfRows } from "../../src/kits/crossword/crossword.ts";
import { flawsIn } from "../../src/kits/crossword/flaws.ts";
import { NO_WORDS } from "../../src/kits/crossword/puzzle.ts";
import type { Bench, Suite } from "../harness/bench.ts";
import type { Timing } from "../harness/timing.ts";
import { Contest, type Row, readRows } from "./crossword/entrants.ts";

const SEEDS = 5;
const isArticle = ({ name }: Row) => name.startsWith("article");
const isAmerican = ({ name }: Row) => name.startsWith("theme");
const mean = (values: readonly number[]) =>
  values.length > 0 ? values.reduce((a, b) => a + b) / values.length : undefined;
const slowest = (timings: readonly (Timing | undefined)[]) =>
  Math.max(...timings.flatMap((timing) => (timing?.outcome === "right" ? timing.walls : Number.NaN)));

/** Five seeds of ours beside the peers, which have no seed to vary and so run less often unless `--full`. */
async function race(bench: Bench, rows: readonly Row[], cap: number, ourRuns = SEEDS) {
  const [ingrid, qxw] = [bench.peer("ingrid", "ingrid_core"), bench.peer("qxw")];
  const contests = rows.map((row) => new Contest(bench, row));
  const peer = bench.full ? { cap, runs: Math.min(3, ourRuns) } : { cap: Math.min(cap, 4), runs: 1 };
  const cases = contests.map((contest) => {
    const [first, second] = [contest.ingrid(ingrid), contest.qxw(qxw)];
    const entrants = {
      ours: contest.ours(),
      ingrid: first && { ...first, ...peer },
      qxw: second && { ...second, ...peer },
    };
    return { name: contest.row.name, entrants };
  });
  const times = await bench.compare(cases, { runs: ourRuns, cap });
  return { contests, times, slowest: slowest(rows.map(({ name }) => times.timing(name))) };
}

async function article(bench: Bench, rows: readonly Row[]): Promise<void> {
  const { times, slowest } = await race(bench, rows, 10);
  const largest = rows.find(({ name }) => name.includes("18x12"))?.name ?? "";
  bench.target("The article's frames, slowest seed", slowest, { atMost: 10, unit: "s" });
  bench.target("The article's 18x12", times.timing(largest), { atMost: 1, unit: "s" });
  bench.target("The article's 18x12, against Qxw", times.ratio(largest, "qxw"), { atLeast: 3, unit: "x" });
}

async function american(bench: Bench, rows: readonly Row[]): Promise<void> {
  const { contests, times, slowest } = await race(bench, rows, 10);
  const scores = contests.map(({ row, means }) => ({
    row,
    of: ["ours", "ingrid", "qxw"].map((name) => mean(means[name])),
  }));
  bench.table(
    ["mean word score", "ours", "ingrid", "qxw"],
    scores.map(({ row, of }) => [row.name, ...of.map((score) => score?.toFixed(1))]),
  );
  const leads = scores.flatMap(({ of: [ours = Number.NaN, ingrid] }) => (ingrid === undefined ? [] : ours - ingrid));
  bench.target("American frames, slowest seed", slowest, { atMost: 10, unit: "s" });
  bench.target("American frames, against Ingrid", times.speedup("ingrid"), { atLeast: 1, unit: "x" });
  bench.target("American frames, mean word score above Ingrid's", mean(leads), { atLeast: 0 });
}

async function unknown(bench: Bench, rows: readonly Row[]): Promise<void> {
  if (!bench.full) return bench.skip("the frames with no known verdict take minutes; give `--full`");
  const { contests, times } = await race(bench, rows, 60, 1);
  const verdicts = contests.map(({ row, means }) => {
    const settled = times.timing(row.name)?.outcome === "right";
    return [row.name, !settled ? "unknown" : means.ours.length > 0 ? "filled" : "no fill"];
  });
  bench.table(["case", "our verdict"], verdicts);
  const settled = verdicts.filter(([, verdict]) => verdict !== "unknown").length;
  bench.target("Frames with no known verdict that are settled in 60 s", settled, { atLeast: 1 });
}

/** Random words of 3 to 12 letters, with a slot of each length, so that the whole list is indexed. */
async function loading(bench: Bench): Promise<void> {
  const lengths = Array.from({ length: 10 }, (_, index) => index + 3);
  const frame = bench.scratch(
    "lengths.txt",
    lengths.map((length) => ".".repeat(length).padEnd(13, "#")).join(`\n${"#".repeat(13)}\n`),
  );
  const random = new Random(1);
  const word = (length: number) => String.fromCharCode(...Array.from({ length }, () => 65 + random.below(26)));
  const cases = [100, 300_000, 3_000_000].map((size) => {
    const lines = Array.from({ length: size }, (_, index) => `${word(lengths[index % 10])};${10 * random.below(10)}\n`);
    const command = bench.ours("solve", frame, "--words", bench.scratch(`${size}.dict`, lines.join("")), "--seed", "1");
    return {
      name: `${size} words`,
      entrants: { ours: { command, check: ({ stdout }: { stdout: string }) => /^[A-Z#\n]+$/.test(stdout) } },
    };
  });
  const times = await bench.compare(cases);
  const growth = (measure: "wall" | "peakMb") => {
    const [tiny, short, long] = cases.map(({ name }) => times.timing(name)?.[measure]);
    return tiny && short && long ? { whole: long / short, net: (long - tiny) / (short - tiny) } : undefined;
  };
  const [time, memory] = [growth("wall"), growth("peakMb")];
  bench.table(
    ["ten times the list", "time", "memory"],
    [
      ["whole process", time?.whole, memory?.whole],
      ["less start-up", time?.net, memory?.net],
    ],
  );
  bench.target("Ten times the list: time", time?.whole, { atMost: 12, unit: "x" });
  bench.target("Ten times the list: memory", memory?.whole, { atMost: 12, unit: "x" });
}

async function builtIn(bench: Bench): Promise<void> {
  const check = ({ stdout }: { stdout: string }) => /^([A-Z#]{15}\n){15}$/.test(stdout);
  const generated = ({ stdout }: { stdout: string }) => JSON.parse(stdout).status === "generated";
  const generating = (style: string) => ({
    name: `generate, ${style} 15x15`,
    entrants: {
      ours: {
        command: (round: number) =>
          bench.ours("generate", "crossword", "--style", style, "--seed", `${round}`, "--json"),
        check: generated,
      },
    },
  });
  const command = bench.ours("solve", bench.path("examples/crossword-15x15.txt"));
  const times = await bench.compare([
    { name: "the 15x15 example", entrants: { ours: { command, check } } },
    generating("american"),
    generating("british"),
  ]);
  bench.target("The 15x15 example, with no options", times.timing("the 15x15 example"), { atMost: 2, unit: "s" });
}

const THEMES = {
  "three theme entries": "rose garden,daisy chain,lily pad",
  "four long theme entries": "spring chicken,summer pudding,autumn leaves,winter sports",
};

/** Ten seeds of each. The grids are judged as `check` judges them. */
async function themed(bench: Bench): Promise<void> {
  const grids: string[][] = [];
  const check = ({ stdout }: { stdout: string }) => {
    const { solution } = JSON.parse(stdout);
    if (solution) grids.push(solution);
    return solution !== undefined;
  };
  const cases = Object.entries(THEMES).map(([name, theme]) => {
    const command = (round: number) =>
      bench.ours("generate", "crossword", "--theme", theme, "--seed", `${round + 1}`, "--json");
    return { name, entrants: { ours: { command, check } } };
  });
  const times = await bench.compare(cases, { runs: 10, cap: 30 });
  const judged = await Promise.all(grids.map((grid) => flawsIn(crosswordOfRows(grid), NO_WORDS)));
  bench.target(
    "Themed grids with a repeated word or over 78 entries",
    judged.filter((flaws) => flaws.length > 0).length,
    { atMost: 0 },
  );
  bench.target("A themed 15x15, median of ten seeds", times.timing(cases[0].name), { atMost: 3, unit: "s" });
  bench.target("Four long entries, slowest of ten seeds", slowest([times.timing(cases[1].name)]), {
    atMost: 10,
    unit: "s",
  });
}

export const suite: Suite = {
  about: "Crosswords: whole processes, list loading included, beside Ingrid and Qxw",
  peers: { ingrid: "the ingrid_core command of rf-/ingrid_core", qxw: "Qxw, which is run in batch mode" },
  async run(bench) {
    const folder = bench.shared("data/crossword");
    if (folder) {
      const rows = readRows(folder);
      const known = rows.filter(({ fillable }) => fillable !== "unknown");
      await bench.section("The article's frames", () => article(bench, known.filter(isArticle)));
      await bench.section("American frames", () => american(bench, known.filter(isAmerican)));
      await bench.section("British, open and unfillable frames", async () => {
        const { slowest } = await race(
          bench,
          known.filter((row) => !isArticle(row) && !isAmerican(row)),
          10,
        );
        bench.target("British, open and unfillable frames, slowest seed", slowest, { atMost: 10, unit: "s" });
      });
      await bench.section("Frames with no known verdict", () =>
        unknown(
          bench,
          rows.filter((row) => !known.includes(row)),
        ),
      );
    }
    await bench.section("Loading a list", () => loading(bench));
    await bench.section("The built-in list", () => builtIn(bench));
    await bench.section("Themed grids", () => themed(bench));
  },
};
