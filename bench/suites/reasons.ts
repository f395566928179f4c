import type { Step } from "../../src/reason/step.ts";
import type { Bench, Case, Suite } from "../harness/bench.ts";
import { jsonLines, rowsIn } from "../harness/json-lines.ts";

interface SharedGrid {
  id: string;
  text: string;
  size: number;
}

interface Explanation {
  status: string;
  steps: Step[];
}

const GRID_FILES = ["classics", "magazine-style", "bigbench", "bbeh"];
const FEW_CLUES = 3;
/** Without `--full`, one in this many of the largest grids is explained. */
const BBEH_STRIDE = 6;

function explainCase(bench: Bench, name: string, text: string): Case {
  const command = bench.ours("explain", "--json", bench.scratch(`${name.replace(/\W+/g, "-")}.logic`, text));
  return { name, entrants: { ours: { command, check: ({ stdout }) => JSON.parse(stdout).status === "solved" } } };
}

async function sixBySix(bench: Bench, folder: string | undefined): Promise<void> {
  const { generate } = await bench.built<typeof import("../../src/entries/index.ts")>("index.js");
  const cases: Case[] = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    const { puzzle, level } = await generate("logic", { size: "6x6", seed });
    cases.push(explainCase(bench, `6x6, seed ${seed}, ${level}`, String(puzzle)));
  }
  const shared = folder ? rowsIn<SharedGrid>(folder, "magazine-style").filter(({ size }) => size === 6) : [];
  const times = await bench.compare([...cases, ...shared.map(({ id, text }) => explainCase(bench, id, text))]);
  bench.target("The slowest grid of six positions, fully explained", times.worst(), { atMost: 1, unit: "s" });
}

async function cluesCited(bench: Bench, folder: string): Promise<void> {
  const rows = [];
  for (const name of GRID_FILES) {
    const grids = rowsIn<SharedGrid>(folder, name).filter(
      (_, at) => name !== "bbeh" || bench.full || at % BBEH_STRIDE === 0,
    );
    const paths = grids.map(({ text }, index) => bench.scratch(`${name}-${index}.logic`, text));
    const { wall, last } = await bench.measure(
      name,
      {
        command: bench.ours("explain", "--json", "--jobs", "1", ...paths),
        check: ({ stdout }) =>
          jsonLines<Explanation>(stdout).filter(({ status }) => /^(?:solved|partial)$/.test(status)).length ===
          grids.length,
      },
      { runs: 1, cap: 600 },
    );
    const cited = jsonLines<Explanation>(last?.stdout ?? "").flatMap(({ steps }) =>
      steps.map(({ rules }) => rules.length),
    );
    rows.push({ name, grids: grids.length, cited, few: cited.filter((count) => count <= FEW_CLUES).length, wall });
  }
  bench.table(
    ["Set", "Grids", "Steps", "With at most three clues", "Most clues in a step", "Time (s)"],
    rows.map(({ name, grids, cited, few, wall }) => [name, grids, cited.length, few, Math.max(...cited), wall]),
  );
  const share = rows.reduce((sum, { few }) => sum + few, 0) / rows.flatMap(({ cited }) => cited).length;
  bench.target("Steps that cite at most three clues", 100 * share, { atLeast: 95, unit: "%" });
}

async function firstHint(bench: Bench): Promise<void> {
  const command = bench.ours(
    "explain",
    "--json",
    "--steps",
    "1",
    bench.path("bench/suites/models/programs/killer-sudoku.snt"),
  );
  const times = await bench.compare([
    {
      name: "killer Sudoku",
      entrants: { ours: { command, check: ({ stdout }) => JSON.parse(stdout).steps[0].learns.length > 0 } },
    },
  ]);
  bench.target("The first hint on a 9x9 killer Sudoku in the language", times.worst(), { atMost: 2, unit: "s" });
}

export const suite: Suite = {
  about: "Reasons: how soon the general explainer answers, whole process, and how few clues its steps cite",
  async run(bench) {
    const folder = bench.shared("data/logic");
    await bench.section("Logic grids of six positions", () => sixBySix(bench, folder));
    if (folder) await bench.section("Clues cited by a step", () => cluesCited(bench, folder));
    await bench.section("A first hint", () => firstHint(bench));
  },
};
