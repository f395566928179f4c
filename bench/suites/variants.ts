import { readFileSync } from "node:fs";
import { lengthOf, type Step } from "../../src/reason/step.ts";
import type { Bench, Case, Suite } from "../harness/bench.ts";
import { jsonLines, rowsIn } from "../harness/json-lines.ts";
import type { Command } from "../harness/process.ts";
import type { Entrant } from "../harness/timing.ts";

interface Row {
  name: string;
  puzzle: string;
  expect: string;
  solution?: { cells: number[][] };
  iss_seconds?: number;
}

interface Answer {
  status: string;
  solutions?: ({ cells: number[][] } | string)[];
  steps?: Step[];
}

/** In the peer's seconds, as the data records them. It was stopped at 10. */
const HARD = 0.4;
const WITHIN_ITS_REACH = 5;
const OUR_LIMIT = 15;
const FOLLOWABLE = 12;
/** Without `--full`, one puzzle in this many is also turned. */
const TURNED_STRIDE = 4;

const allIn = (folder: string) => ["puzzles", "gpl-3.0", "mpl-2.0"].flatMap((name) => rowsIn<Row>(folder, name));

function isRight({ expect, solution }: Row, { status, solutions: [first] = [] }: Answer): boolean {
  const digits = typeof first === "string" ? [...first].map((symbol) => Number.parseInt(symbol, 36)) : first?.cells;
  if (status !== (expect === "refuse" ? "error" : expect)) return false;
  return status !== "unique" || !solution || String(digits) === String(solution.cells);
}

const ours = (bench: Bench, row: Row, file: string): Entrant => ({
  command: bench.ours("check", file, "--json", "--jobs", "1"),
  statuses: [0, 1],
  check: ({ stdout }) => isRight(row, JSON.parse(stdout)),
});

const theirs = (iss: Command, file: string): Entrant => ({
  command: [...iss, "--max-backtracks", "none", "--input-file", file],
  check: ({ stdout }) => stdout.includes("Result:") || stdout.includes("Solution"),
});

type Turn = (row: number, column: number, size: number) => [row: number, column: number];

const TURNS: Record<string, Turn> = {
  transposed: (row, column) => [column, row],
  rotated: (row, column, size) => [column, size + 1 - row],
};

/** In our JSON. The hard puzzles have clues only in cells, and options that a turn leaves alone. */
async function turned(bench: Bench, file: string, turn: Turn): Promise<string> {
  const command = bench.ours("convert", file, "--to", "json");
  const { last } = await bench.measure("convert", { command, check: () => true }, { runs: 1 });
  const text = last?.stdout ?? "";
  const { width } = JSON.parse(text);
  return text.replace(
    /"r(\d+)c(\d+)"/g,
    (_, row, column) => `"r${turn(Number(row), Number(column), width).join("c")}"`,
  );
}

async function beside(bench: Bench, rows: readonly Row[]): Promise<void> {
  const iss = bench.peer("iss", null);
  const hard = rows.filter(({ expect, iss_seconds = 0 }) => iss_seconds >= HARD && /unique|multiple/.test(expect));
  const cases: Case[] = [];
  for (const [at, row] of hard.entries()) {
    const file = bench.scratch(`${at}.txt`, row.puzzle);
    const entrants: Case["entrants"] = { ours: ours(bench, row, file), iss: iss && theirs(iss, file) };
    for (const [name, turn] of bench.full || at % TURNED_STRIDE === 0 ? Object.entries(TURNS) : []) {
      const copy = bench.scratch(`${at}-${name}.json`, await turned(bench, file, turn));
      entrants[`ours ${name}`] = ours(bench, { ...row, solution: undefined }, copy);
    }
    cases.push({ name: row.name, entrants });
  }
  const comparison = await bench.compare(cases, { runs: bench.full ? 3 : 1, cap: 2 * OUR_LIMIT });
  const speedup = comparison.speedup("iss");
  bench.target("Speed over ISS's, geometric mean", speedup, { atLeast: 1.5 });
  for (const name of Object.keys(TURNS)) {
    const slowing = comparison.speedup(`ours ${name}`);
    bench.target(`The same, with our copies ${name}`, speedup && slowing && speedup / slowing, { atLeast: 1.5 });
  }
  const inReach = hard.filter(({ iss_seconds = 0 }) => iss_seconds <= WITHIN_ITS_REACH);
  const slowest = Math.max(...inReach.map(({ name }) => comparison.timing(name)?.wall ?? Number.NaN));
  bench.target(`Our slowest, of those that take ISS at most ${WITHIN_ITS_REACH} s`, slowest, {
    atMost: OUR_LIMIT,
    unit: "s",
  });
}

async function answersTo(bench: Bench, verb: string, inputs: readonly string[]): Promise<Answer[]> {
  const file = bench.scratch(`${verb}.txt`, inputs.join("\n"));
  const command = bench.ours(verb, file, "--json", "--jobs", "1", "--timeout", String(OUR_LIMIT));
  const check = ({ stdout }: { stdout: string }) => jsonLines(stdout).length === inputs.length;
  const { last } = await bench.measure(verb, { command, check, statuses: [0, 1, 2, 3] }, { runs: 1, cap: 900 });
  return jsonLines<Answer>(last?.stdout ?? "");
}

async function verdicts(bench: Bench, rows: readonly Row[]): Promise<void> {
  const easy = rows.filter(({ expect, iss_seconds = 0 }) => expect === "refuse" || iss_seconds < HARD);
  const answers = await answersTo(
    bench,
    "check",
    easy.map(({ puzzle }) => puzzle),
  );
  const missed = easy.filter((row, at) => !isRight(row, answers[at])).map(({ name }) => name);
  if (missed.length > 0) bench.note(`Wrong or unfinished: ${missed.join("; ")}`);
  bench.target(`Of the other ${easy.length}, wrong or over ${OUR_LIMIT} s`, missed.length, { atMost: 0 });
}

async function hints(bench: Bench, file: string): Promise<void> {
  const ids = jsonLines<{ genre: string; id: string }>(readFileSync(file, "utf8"))
    .filter(({ genre }) => genre === "variant-sudoku")
    .map(({ id }) => id);
  const isShort = (step: Step) => step.technique !== "search" && lengthOf(step) <= FOLLOWABLE;
  const answers = await answersTo(bench, "explain", ids);
  const followed = answers.filter(({ status, steps }) => status === "solved" && steps?.every(isShort));
  bench.target(`Solo's puzzles with no step over ${FOLLOWABLE}`, (100 * followed.length) / ids.length, {
    atLeast: 90,
    unit: "%",
  });
}

export const suite: Suite = {
  about: "Variant Sudoku: verdicts, speed beside Interactive Sudoku Solver, and the length of hints",
  peers: { iss: "node with Interactive Sudoku Solver's tools/debug/solve.js" },
  async run(bench) {
    const folder = bench.shared("data/variants");
    const ids = bench.shared("data/pencil/tatham.jsonl");
    if (folder) await bench.section("Hard puzzles", () => beside(bench, allIn(folder)));
    if (folder) await bench.section("Verdicts", () => verdicts(bench, allIn(folder)));
    if (ids) await bench.section("Hints", () => hints(bench, ids));
  },
};
