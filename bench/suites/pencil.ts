import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createContext } from "../../src/api/context.ts";
import { answer } from "../../src/api/verbs/answer.ts";
import { puzzleToJson } from "../../src/kits/pencil/json.ts";
import { pencilKit } from "../../src/kits/pencil/kit.ts";
import { GENRE_NAMES } from "../../src/kits/pencil/names.ts";
import { readLink } from "../../src/kits/pencil/read.ts";
import { linksIn } from "../../src/links/link.ts";
import type { Bench, Case, Suite } from "../harness/bench.ts";
import { geometricMean, median } from "../harness/figures.ts";
import type { Run } from "../harness/process.ts";

const SMALL_SIDE = 10;
const LEAST_LARGE_AREA = 300;
const LEAST_GIANT_AREA = 1350;
const PEERS = ["cspuz", "noqx"];

/** From obijywk/grilops#10. */
const SPARSE_NURIKABE = ["5ibj4zp7i9j6zz3i8ja", "p2q8j7m2h7zh4h8m4j2q6p"];

/** The genres whose clues noqx.py can hand over. */
const NOQX_SOLVERS: Record<string, string> = Object.fromEntries([
  ..."akari fillomino hashi heyawake hitori kurodoko lits masyu nurikabe nurimisaki shakashaka shikaku slitherlink yajilin"
    .split(" ")
    .map((genre) => [genre, genre]),
  ["slant", "gokigen"],
]);

/** A line of the shared data. One without a solution is only known to have just one. */
interface Entry {
  genre?: string;
  url?: string;
  id?: string;
  solution?: unknown;
  solution_sha256?: string;
}

function digestOf(solution: unknown): string {
  const json = JSON.stringify(solution, ["borders", "cells", "h", "lines", "v"]);
  return createHash("sha256").update(json).digest("hex");
}

function sampleOf({ url, id, solution, solution_sha256 }: Entry) {
  const text = (url ?? id) as string;
  const read = () => readLink(linksIn({ text, number: 1 }, undefined, true)[0], createContext({}));
  const digest = solution ? digestOf(solution) : solution_sha256;
  const isRight = ({ status, solutions }: { status: string; solutions: unknown[] }) =>
    status === "unique" && (digest === undefined || digestOf(solutions[0]) === digest);
  const call = async () => isRight(await answer("check", pencilKit, read(), createContext({ timeout: 60 }), {}));
  return { text, puzzle: read(), isRight, call };
}

type Sample = ReturnType<typeof sampleOf>;

const linesOf = (path: string) => readFileSync(path, "utf8").match(/^[^#\n].*/gm) ?? [];

function sharedSamples(path: string): Sample[] {
  const entries: Entry[] = linesOf(path).map((line) => JSON.parse(line));
  return entries.filter(({ genre = "" }) => GENRE_NAMES.includes(genre) && genre !== "variant-sudoku").map(sampleOf);
}

const areaOf = ({ puzzle }: Sample) => puzzle.width * puzzle.height;

async function small(bench: Bench, samples: readonly Sample[]): Promise<void> {
  const byGenre = new Map<string, number[]>();
  for (const { text, puzzle, call } of samples) {
    if (Math.max(puzzle.width, puzzle.height) > SMALL_SIDE) continue;
    const { wall } = await bench.measure(text.slice(0, 60), { call }, { runs: 1 });
    byGenre.set(puzzle.genre, [...(byGenre.get(puzzle.genre) ?? []), 1000 * wall]);
  }
  bench.table(
    ["Genre", "Puzzles", "Median, ms", "Slowest, ms"],
    Array.from(byGenre, ([genre, times]) => [genre, times.length, median(times), Math.max(...times)]),
  );
  bench.target("Proved unique, in the median", median([...byGenre.values()].flat()), { atMost: 50, unit: "ms" });
}

function caseOf(bench: Bench, { text, puzzle, isRight }: Sample, index: number): Case {
  const [cspuz, python, noqx] = [bench.peer("cspuz", null), bench.peer("noqx", null), bench.data("noqx")];
  const solver = NOQX_SOLVERS[puzzle.genre];
  const json = bench.scratch(`${index}.json`, puzzleToJson(puzzle));
  const says = (words: RegExp) => (run: Run) => words.test(run.stdout);
  const isLink = text.startsWith("http");
  return {
    name: `${index + 1}. ${puzzle.genre} ${puzzle.width}x${puzzle.height}`,
    entrants: {
      ours: {
        command: bench.ours("check", "--json", "--jobs", "1", text),
        check: ({ stdout }) => isRight(JSON.parse(stdout)),
      },
      cspuz: cspuz && isLink ? { command: [...cspuz, text], check: says(/Status: Unique/) } : undefined,
      noqx:
        python && noqx && solver
          ? { command: [...python, bench.path("bench/suites/pencil/noqx.py"), noqx, solver, json], check: says(/^1$/m) }
          : undefined,
    },
  };
}

async function race(bench: Bench, title: string, samples: readonly Sample[]): Promise<void> {
  const cases = samples.map((sample, index) => caseOf(bench, sample, index));
  const times = await bench.compare(cases, { runs: bench.full ? 3 : 1, cap: 20 });
  const ratios: number[] = [];
  const warmRatios: number[] = [];
  const finished: number[] = [];
  for (const [index, { name }] of cases.entries()) {
    const peers = PEERS.flatMap((peer) => times.timing(name, peer) ?? []).filter(({ wall }) => !Number.isNaN(wall));
    if (peers.length === 0) continue;
    const ours = times.timing(name);
    const wall = ours?.outcome === "right" ? ours.wall : Number.NaN;
    const best = Math.min(...peers.map((peer) => peer.wall));
    ratios.push(best / wall);
    if (peers.some(({ outcome }) => outcome === "right")) finished.push(wall);
    const warm = wall > 0 ? (await bench.measure(name, { call: samples[index].call }, { runs: 1 })).wall : wall;
    warmRatios.push(best / warm);
  }
  const ifAny = (summary: number) => (ratios.length > 0 ? summary : undefined);
  bench.target(`${title}: speed-up over the better peer, whole process`, ifAny(geometricMean(ratios)), { atLeast: 2 });
  bench.target(`${title}: the same, our start-up aside`, ifAny(geometricMean(warmRatios)), { atLeast: 2 });
  bench.target(`${title}: our slowest that a peer finishes`, ifAny(Math.max(...finished)), { atMost: 10, unit: "s" });
}

/** The largest of each genre, or with `--full` all. */
function largest(bench: Bench, samples: readonly Sample[]): Sample[] {
  const large = samples.filter((sample) => areaOf(sample) >= LEAST_LARGE_AREA).sort((a, b) => areaOf(a) - areaOf(b));
  return bench.full ? large : [...new Map(large.map((sample) => [sample.puzzle.genre, sample])).values()];
}

export const suite: Suite = {
  about: "Pencil genres: proving a solution unique on one thread, beside cspuz and noqx",
  peers: { cspuz: "cspuz_core's run_solver", noqx: "a Python that can import clingo" },
  data: { noqx: "a checkout of noqx" },
  async run(bench) {
    const folder = bench.shared("data/pencil");
    const links = folder ? sharedSamples(`${folder}/links.jsonl`) : [];
    const own = linesOf(bench.path("bench/suites/pencil/giants.txt")).map((url) => sampleOf({ url }));
    if (folder) {
      await bench.section("Up to 10x10", () => small(bench, [...links, ...sharedSamples(`${folder}/tatham.jsonl`)]));
      await bench.section("Large boards", () => race(bench, "Large boards", largest(bench, links)));
    }
    const giants = [...own, ...links.filter((sample) => areaOf(sample) >= LEAST_GIANT_AREA)];
    await bench.section("Giants", () => race(bench, "Giants", giants));
    await bench.section("Sparse Nurikabe", async () => {
      const samples = SPARSE_NURIKABE.map((clues) => sampleOf({ url: `https://puzz.link/p?nurikabe/10/10/${clues}` }));
      const cases = samples.map((sample, index) => caseOf(bench, sample, index));
      await bench.compare(cases, { runs: 1, cap: 60 });
    });
  },
};
