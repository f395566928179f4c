import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createContext } from "../../src/api/context.ts";
import { Budget } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { nonogramKit } from "../../src/kits/nonogram/kit.ts";
import type { Nonogram } from "../../src/kits/nonogram/puzzle.ts";
import { Board } from "../../src/kits/nonogram/solver/board.ts";
import type { Bench, Case, Suite } from "../harness/bench.ts";
import type { Command } from "../harness/process.ts";

const SLOW_FOR_PEER = 1;
/** Above every target, however soon the peer is cut short. */
const OUR_CAP = 60;

function verdictsIn(folder: string): Map<string, string> {
  const rows = readFileSync(join(folder, "expected.tsv"), "utf8").split("\n");
  return new Map(rows.map((row) => row.split("\t")).map(([file, , verdict]) => [basename(file), verdict]));
}

function checkCase(bench: Bench, peer: Command | undefined, path: string, verdict: string | undefined) {
  return {
    name: basename(path),
    entrants: {
      ours: {
        command: bench.ours("check", "--json", "--jobs", "1", path),
        statuses: [0, 1],
        cap: OUR_CAP,
        check: ({ stdout }) => JSON.parse(stdout).status === verdict,
      },
      pbnsolve: peer && {
        command: [...peer, "-u", "-b", "-x0", path],
        check: ({ stdout }) => stdout.includes(verdict ?? "?"),
      },
    },
  } satisfies Case;
}

async function survey(bench: Bench, peer: Command | undefined, folder: string): Promise<void> {
  const verdicts = verdictsIn(folder);
  const names = readdirSync(join(folder, "survey"));
  const cases = names.map((name) => checkCase(bench, peer, join(folder, "survey", name), verdicts.get(name)));
  const times = await bench.compare(cases, { runs: bench.full ? 3 : 1, cap: bench.full ? 60 : 15 });
  const wall = (name: string) => times.timing(name)?.wall ?? Number.NaN;
  const rest = names.filter((name) => name !== "faase.nin");
  bench.target("The slowest survey puzzle but Faase", Math.max(...rest.map(wall)), { atMost: 1, unit: "s" });
  bench.target("Faase", times.timing("faase.nin"), { atMost: 30, unit: "s" });
  const slow = names.filter((name) => (times.timing(name, "pbnsolve")?.wall ?? 0) > SLOW_FOR_PEER);
  const least = peer && Math.min(...slow.map((name) => times.ratio(name, "pbnsolve") ?? Number.NaN));
  bench.target("Least speed-up where pbnsolve needs over a second (it counts at its cap)", least, { atLeast: 2 });
}

async function random30(bench: Bench, peer: Command | undefined, folder: string): Promise<void> {
  const verdicts = verdictsIn(folder);
  const names = readdirSync(join(folder, "random30"));
  const paths = names.map((name) => join(folder, "random30", name));
  const pace = { runs: bench.full ? 3 : 1, cap: bench.full ? 60 : 10 };
  const statuses = (stdout: string) =>
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).status)
      .join();
  const ours = await bench.measure("all fifty", {
    command: bench.ours("check", "--json", "--jobs", "1", ...paths),
    statuses: [0, 1],
    check: ({ stdout }) => statuses(stdout) === names.map((name) => verdicts.get(name)).join(),
  });
  let total = 0;
  const slow: Case[] = [];
  for (const path of paths) {
    const each = checkCase(bench, peer, path, verdicts.get(basename(path)));
    if (!each.entrants.pbnsolve) break;
    const { wall } = await bench.measure(each.name, each.entrants.pbnsolve, pace);
    total += wall;
    if (wall > SLOW_FOR_PEER) slow.push(each);
  }
  bench.table(
    ["Puzzles", "ours, one process (s)", "pbnsolve, a process each (s)"],
    [[names.length, ours.wall, peer ? total : "-"]],
  );
  bench.target("Speed-up over random30 in total", peer && total / ours.wall, { atLeast: 2 });
  if (slow.length === 0) return;
  const times = await bench.compare(slow, pace);
  const least = Math.min(...slow.map(({ name }) => times.ratio(name, "pbnsolve") ?? Number.NaN));
  bench.target("Least speed-up on the random puzzles where pbnsolve needs over a second", least, { atLeast: 2 });
}

async function tournament(bench: Bench, folder: string): Promise<void> {
  const timing = await bench.measure(
    "TAAI 2011",
    {
      command: bench.ours("solve", "--json", "--jobs", "1", join(folder, "tournament/taai2011.txt")),
      check: ({ stdout }) => stdout.split('"status":"solved"').length === 1001,
    },
    { runs: 1, cap: 400 },
  );
  bench.table(["Puzzles", "ours (s)", "CPU (s)"], [[1000, timing.wall, timing.cpu]]);
  bench.target("A first solution for all 1,000 tournament puzzles", timing, { atMost: 200, unit: "s" });
}

async function lineSolvable(side: number): Promise<Nonogram> {
  const made = await nonogramKit.generate?.(new Random(side), createContext({ size: side, colours: 1 }));
  if (!made) throw new Error("the kit has no generator");
  return made.puzzle;
}

async function growth(bench: Bench): Promise<void> {
  const rows = [];
  for (const side of [50, 160]) {
    const puzzle = await lineSolvable(side);
    const clues = [...puzzle.rows, ...puzzle.columns].flat().length;
    const call = () => {
      const board = new Board(puzzle, new Budget());
      return board.propagate() && board.openCells().length === 0;
    };
    rows.push({ side, clues, seconds: (await bench.measure(`${side}`, { call }, { runs: 41 })).wall });
  }
  bench.table(
    ["Side", "Numbers in the clues", "Line logic, in process (s)"],
    rows.map(({ side, clues, seconds }) => [side, clues, seconds]),
  );
  const [small, large] = rows.map(({ side, clues, seconds }) => seconds / (side * side * clues));
  bench.target("Time over cells times clues, at 160x160 relative to 50x50", large / small, { atMost: 1 });
  const path = bench.scratch("large.non", (await nonogramKit.codec.write(await lineSolvable(200), "non")).data);
  const times = await bench.compare([{ ...checkCase(bench, undefined, path, "unique"), name: "200x200" }]);
  bench.target("A line-solvable 200x200, whole process", times.timing("200x200"), { atMost: 1, unit: "s" });
}

export const suite: Suite = {
  about: "Nonograms: solving and deciding uniqueness on one thread, beside pbnsolve",
  peers: { pbnsolve: "Jan Wolter's pbnsolve" },
  async run(bench) {
    const peer = bench.peer("pbnsolve");
    const folder = bench.shared("data/nonogram");
    if (folder) {
      await bench.section("The survey", () => survey(bench, peer, folder));
      await bench.section("Random 30x30", () => random30(bench, peer, folder));
      await bench.section("The tournament", () => tournament(bench, folder));
    }
    await bench.section("Line-solvable pictures", () => growth(bench));
  },
};
