import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Bench, Suite } from "../harness/bench.ts";
import type { Comparison } from "../harness/comparison.ts";
import { figure, geometricMean } from "../harness/figures.ts";
import type { Command } from "../harness/process.ts";
import type { Entrant } from "../harness/timing.ts";
import { type Classic, classicsPath, ownClassics, sharedClassics } from "./models/classics/cases.ts";
import { OUR_CAP, raceOn } from "./models/classics/race.ts";
import type { Problem } from "./models/problems.ts";
import * as problems from "./models/problems.ts";

const PEERS = ["gecode", "cp-sat"];
const CLASSIC_CAP = 10;
const FT10_OPTIMUM = 930;
const HARD_SECONDS = 2;

/** An instance whose data is missing is undefined. */
type Instances = Record<string, Problem | undefined>;

export const suite: Suite = {
  about:
    "The example programs and classic problems, with no kit, beside the same problems in MiniZinc with Gecode and in CP-SAT.",
  peers: {
    minizinc: "MiniZinc, with Gecode among its solvers",
    "cp-sat": "a Python that can import ortools",
  },
  async run(bench) {
    await bench.section("General programs", () => generalPrograms(bench));
    await bench.section("Beside the peers", () => besidePeers(bench));
    await bench.section("Classic problems", () => classics(bench));
  },
};

async function generalPrograms(bench: Bench): Promise<void> {
  const goals: [string, Problem | undefined, number][] = [
    ["GCHQ through runs", gchq(bench), 0.5],
    ["100 queens", problems.queens(100), 3],
    ["an open 5x5 crossword, English at score 30", openCrossword(bench, 5), 10],
  ];
  const cases = goals.flatMap(([name, problem]) =>
    problem ? { name, entrants: { ours: ours(bench, name, problem) } } : [],
  );
  const times = await bench.compare(cases, { cap: 30 });
  for (const [name, , seconds] of goals) bench.target(name, times.timing(name), { atMost: seconds, unit: "s" });
}

async function besidePeers(bench: Bench): Promise<void> {
  const peers = { minizinc: bench.peer("minizinc"), python: bench.peer("cp-sat", null) };
  const cap = bench.full ? 60 : 10;
  const cases = (instances: Instances, runs?: number) =>
    Object.entries(instances).flatMap(([name, problem]) =>
      problem ? { name, entrants: entrants(bench, name, problem, peers, runs) } : [],
    );
  bench.note(
    `Whole processes, to the first solution or to a proved optimum, each with one search thread. A peer is capped at ${cap} s` +
      " and then counts at its cap; ours counts in full. The first 11 cases are small, and mostly measure starting up.",
  );
  const large = cases(largeInstances(bench), bench.full ? undefined : 1);
  const all = [...cases(smallInstances(bench)), ...large];
  const comparison = await bench.compare(all, { cap });
  for (const peer of PEERS)
    bench.target(`speed over ${peer}, geometric mean`, comparison.speedup(peer), { atLeast: 1 });

  const fasterPeer = (name: string) =>
    Math.min(...PEERS.map((peer) => comparison.timing(name, peer)?.wall ?? Number.NaN));
  const hard = all.filter(({ name }) => fasterPeer(name) > HARD_SECONDS).length;
  const hasBoth = peers.minizinc && peers.python;
  bench.target(`instances that take the faster peer over ${HARD_SECONDS} s`, hasBoth && hard, { atLeast: 4 });
  for (const peer of PEERS) {
    reportLosses(bench, comparison, peer);
    const ratios = large.flatMap(({ name }) => comparison.ratio(name, peer) ?? []);
    if (ratios.length === 0) continue;
    bench.note(`Speed over ${peer} on the ${ratios.length} large instances alone: ${figure(geometricMean(ratios))}.`);
  }
}

async function classics(bench: Bench): Promise<void> {
  const peers = { minizinc: bench.peer("minizinc"), python: bench.peer("cp-sat", null) };
  const race = async (title: string, set: Classic[], goals: Record<string, number>) => {
    bench.note(`#### ${title}`);
    const cases = set.map((classic) => raceOn(bench, classic, peers));
    const comparison = await bench.compare(cases, { cap: CLASSIC_CAP, runs: bench.full ? undefined : 1 });
    for (const peer of PEERS) reportLosses(bench, comparison, peer);
    for (const [peer, atLeast] of Object.entries(goals)) {
      bench.target(`${title}: speed over ${peer}, geometric mean`, comparison.speedup(peer), { atLeast });
    }
    return comparison;
  };
  bench.note(
    "Plain programs of arithmetic, optimisation and tiling. Whole processes with one thread. Each peer has its usual" +
      ` model of the problem, is capped at ${CLASSIC_CAP} s, and then counts at its cap.`,
  );
  const shared = await race("the shared programs", sharedClassics(bench), { "cp-sat": 1.5, gecode: 1 });
  bench.target("the slowest shared program", shared.worst(), { atMost: 8, unit: "s" });
  await race("second wordings", ownClassics(bench, "reworded"), { "cp-sat": 1 });
  await race("further problems", ownClassics(bench, "further"), { "cp-sat": 1 });

  const { last } = await bench.measure(
    "ft10",
    {
      command: bench.ours("solve", classicsPath(bench, "ft10.snt"), "--json", "--jobs", "1", "--timeout", "10"),
      statuses: [0, 3],
      check({ stdout }) {
        const { bound, objective } = JSON.parse(stdout);
        return bound <= FT10_OPTIMUM && FT10_OPTIMUM <= objective;
      },
    },
    { runs: 1 },
  );
  const excess = last ? 100 * (JSON.parse(last.stdout).objective / FT10_OPTIMUM - 1) : Number.NaN;
  bench.target("the job shop ft10 after 10 s, above its optimum", excess, { atMost: 5, unit: "%" });
}

function reportLosses(bench: Bench, comparison: Comparison, peer: string): void {
  const losses = [...comparison.cases.keys()].flatMap((name) => {
    const ratio = comparison.ratio(name, peer);
    return ratio === undefined || ratio >= 1 ? [] : `${name} (${figure(ratio)})`;
  });
  if (losses.length > 0) bench.note(`Losses to ${peer}: ${losses.join("; ")}.`);
}

/** Each example with the data it comes with. */
function smallInstances(bench: Bench): Instances {
  const own = <Params>(program: string) =>
    problems.defaultsOf<Params>(problems.programPath(program, (path) => bench.path(path)));
  return {
    lock: problems.lock(own("lock")),
    animals: problems.animals(),
    "SEND+MORE": problems.sendMore(),
    "Sudoku 9x9": problems.sudoku(own("sudoku")),
    "killer Sudoku": problems.killerSudoku(own("killer-sudoku")),
    "Kakuro 6x6": problems.kakuro(own("kakuro")),
    "Star Battle 10x10": problems.starBattle(own("star-battle")),
    "Hitori 8x8": problems.hitori(own("hitori")),
    "Slitherlink 7x7": problems.slitherlink(own("slitherlink")),
    "knight's tour 8x8": problems.knightsTour(8),
    "nonogram, GCHQ": gchq(bench),
  };
}

/** Large instances of each problem that has a size. Those in instances/ were made for this project from a seed. */
function largeInstances(bench: Bench): Instances {
  const stored = (name: string) => readJson(bench.path(`bench/suites/models/instances/${name}.json`));
  const roster = stored("roster");
  return {
    "Sudoku 25x25, first": largeSudoku(bench, 0),
    "Sudoku 25x25, second": largeSudoku(bench, 1),
    "killer Sudoku, large cages": problems.killerSudoku(stored("killer-sudoku")),
    "Kakuro 20x20": problems.kakuro(stored("kakuro")),
    "Star Battle 17x17": problems.starBattle(stored("star-battle")),
    "Hitori 25x25": problems.hitori(stored("hitori")),
    "Slitherlink 25x25": problems.slitherlink(stored("slitherlink")),
    "knight's tour 20x20": problems.knightsTour(20),
    "nonogram, random 30x30": randomNonogram(bench),
    "crossword, open 5x5": openCrossword(bench, 5),
    "100 queens": problems.queens(100),
    "roster, 10 people for 14 days": problems.roster(roster.params, roster.fewestRefused),
  };
}

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

function gchq(bench: Bench): Problem {
  const part = (name: string) => readJson(bench.path(`examples/data/gchq/${name}.json`));
  return problems.nonogram({ rows: part("rows"), columns: part("columns"), inked: part("inked") });
}

function randomNonogram(bench: Bench): Problem | undefined {
  const path = bench.shared("data/nonogram/random30/seed-0001.nin");
  if (!path) return undefined;
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const [[, height], ...clues] = lines.map((line) => line.trim().split(" ").map(Number));
  return problems.nonogram({ rows: clues.slice(0, height), columns: clues.slice(height), inked: [] });
}

function largeSudoku(bench: Bench, line: number): Problem | undefined {
  const path = bench.shared("data/sudoku/sizes/25x25.txt");
  if (!path) return undefined;
  const rows = readFileSync(path, "utf8").split("\n")[line].split(" ")[1].match(/.{25}/g) ?? [];
  const digitOf = (letter: string) => (letter === "." ? 0 : letter.charCodeAt(0) - "A".charCodeAt(0) + 1);
  return problems.sudoku({ givens: rows.map((row) => Array.from(row, digitOf)) });
}

function openCrossword(bench: Bench, size: number): Problem | undefined {
  const path = bench.shared("data/crossword/lists/english-scored.dict.gz");
  if (!path) return undefined;
  const entries = String(gunzipSync(readFileSync(path))).matchAll(/^(\w+);(\d+)/gm);
  const words = [...entries].filter(([, , score]) => Number(score) >= 30).map(([, word]) => word);
  return problems.openCrossword(size, words);
}

function dataFile(bench: Bench, name: string, value: unknown): string {
  return bench.scratch(`${name.replace(/\W+/g, "-")}.json`, JSON.stringify(value));
}

/** Each round has its own seed, for everybody, since the time to a first solution is partly luck. */
function ours(bench: Bench, name: string, problem: Problem): Entrant {
  const params = Object.entries(problem.params).flatMap(([param, value]) => [
    "--param",
    `${param}=@${dataFile(bench, `${name} ${param}`, value)}`,
  ]);
  const program = problems.programPath(problem.program, (path) => bench.path(path));
  return {
    command: (round) => bench.ours("solve", program, ...params, "--json", "--jobs", "1", "--seed", String(round)),
    check: ({ stdout }) => problem.solves(JSON.parse(stdout).solutions[0] as never),
  };
}

function entrants(
  bench: Bench,
  name: string,
  problem: Problem,
  { minizinc, python }: { minizinc?: Command; python?: Command },
  runs?: number,
): Record<string, Entrant | undefined> {
  const model = problem.model ?? problem.program;
  const data = dataFile(bench, name, problem.data);
  const folder = bench.path("bench/suites/models");
  const check = ({ stdout }: { stdout: string }) => {
    const { answer } = JSON.parse(stdout.slice(stdout.lastIndexOf("{"), stdout.lastIndexOf("}") + 1));
    return problem.solves(problem.asOurs(answer as never) as never);
  };
  const gecode = ["--solver", "gecode", "--output-mode", "json", `${folder}/minizinc/${model}.mzn`];
  // MiniZinc cannot read an empty object.
  if (Object.keys(problem.data).length > 0) gecode.push(data);
  return {
    ours: { ...ours(bench, name, problem), runs, cap: OUR_CAP },
    gecode: minizinc && { command: (round) => [...minizinc, ...gecode, "-r", String(round + 1)], check, runs },
    "cp-sat": python && {
      command: (round) => [...python, `${folder}/cp_sat.py`, model, data, String(round)],
      check,
      runs,
    },
  };
}
