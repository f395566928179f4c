import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bench, Suite } from "../harness/bench.ts";
import { figure } from "../harness/figures.ts";
import { type Command, findOnPath, type Run } from "../harness/process.ts";
import { EXAMPLES, PANGRAM } from "./sentient/examples.ts";
import { growth } from "./sentient/growth.ts";

function ourSentient(bench: Bench, ...args: string[]): Command {
  return [process.execPath, bench.path("dist/sentient.cjs"), ...args];
}

/** Ours has the same name, so the one on PATH may be ours. */
function theirSentient(bench: Bench): Command | undefined {
  const found = findOnPath("sentient");
  return bench.peer("sentient", found && realpathSync(found).endsWith("dist/sentient.cjs") ? null : "sentient");
}

async function gchq(bench: Bench): Promise<void> {
  const [program, folder] = [bench.shared("articles/nonogram.snt"), bench.shared("data/nonogram/gchq")];
  if (!program || !folder) return;
  const shaded = join(folder, "gchq.json");
  const { grid: shading, ...clues } = JSON.parse(readFileSync(shaded, "utf8"));
  // Of the four pictures that fit the clues, the article's is the one that has every shaded cell.
  const pictures = readFileSync(join(folder, "solutions.txt"), "utf8").trim().split("\n\n");
  const answer = pictures.find((picture) =>
    picture
      .split("\n")
      .every((row, at) => Object.keys(shading[at] ?? {}).every((column) => row[Number(column)] === "#")),
  );
  const drawn = (grid: boolean[][]): string =>
    grid.map((row) => row.map((ink) => (ink ? "#" : ".")).join("")).join("\n");
  const check = ({ stdout }: Run): boolean => drawn(JSON.parse(stdout).grid) === answer;
  const compiled = bench.scratch("nonogram.json");
  const steps = {
    "source to answer": { command: ourSentient(bench, program, "--assign-file", shaded), check },
    "--compile --optimise": {
      command: ourSentient(bench, "--compile", "--optimise", program),
      check({ stdout }: Run) {
        writeFileSync(compiled, stdout);
        return typeof JSON.parse(stdout).source === "string";
      },
    },
    "--run": { command: ourSentient(bench, "--run", compiled, "--assign-file", shaded), check },
    "count, without the shaded cells": {
      command: bench.ours("count", program, "--json", "--assign", JSON.stringify(clues)),
      check: ({ stdout }: Run) => JSON.parse(stdout).count === 4 && JSON.parse(stdout).status === "exact",
    },
  };
  const table = await bench.compare(Object.entries(steps).map(([name, ours]) => ({ name, entrants: { ours } })));
  const dimacs = await bench.measure("clauses", {
    command: bench.ours("convert", program, "--to", "dimacs", "--assign-file", shaded),
    check: ({ stdout }) => /^p cnf/m.test(stdout),
    runs: 1,
  });
  const whole = table.timing("source to answer");
  bench.target("GCHQ from source", whole, { atMost: 1, unit: "s" });
  bench.target("GCHQ peak memory", whole?.peakMb, { atMost: 300, unit: "MB" });
  bench.target("GCHQ clauses", Number(/^p cnf \d+ (\d+)/m.exec(dimacs.last?.stdout ?? "")?.[1]), { atMost: 99_999 });
  bench.target("GCHQ compiled file", readFileSync(compiled).length / 1e6, { atMost: 1, unit: "MB" });
}

async function examples(bench: Bench): Promise<void> {
  const [folder, theirs] = [bench.data("sentient-examples"), theirSentient(bench)];
  const cases = (folder ? EXAMPLES : []).map(({ name, assign = {}, isRight }) => {
    const args = [join(folder ?? "", `${name}.snt`), "--assign", JSON.stringify(assign)];
    const check = ({ stdout }: Run): boolean => isRight(JSON.parse(stdout) as never);
    const sentient = theirs && { command: [...theirs, ...args], check, runs: bench.full ? undefined : 1 };
    return { name, entrants: { ours: { command: ourSentient(bench, ...args), check }, sentient } };
  });
  const table = folder ? await bench.compare(cases) : undefined;
  bench.target("Seven examples beside Sentient", table?.speedup("sentient"), { atLeast: 10, unit: "times" });
  bench.target("The slowest of the seven", table?.worst(), { atMost: 1, unit: "s" });
}

async function pangram(bench: Bench): Promise<void> {
  const folder = bench.data("sentient-examples");
  const args = [
    "solve",
    join(folder ?? "", `${PANGRAM.name}.snt`),
    "--json",
    "--assign",
    JSON.stringify(PANGRAM.assign),
  ];
  const ours = {
    command: (round: number) => bench.ours(...args, "--seed", String(round + 1)),
    check: ({ stdout }: Run) => PANGRAM.isRight(JSON.parse(stdout).solutions[0]),
    runs: 5,
  };
  const timing = folder ? await bench.measure(PANGRAM.name, ours, { cap: bench.full ? 60 : 15 }) : undefined;
  if (timing)
    bench.note(
      `Seconds with seeds 1 to 5, each capped at ${bench.full ? 60 : 15}: ${timing.walls.map(figure).join(", ")}.`,
    );
  bench.target("Pangram, median of five seeds", timing, { atMost: 10, unit: "s" });
}

interface Fixture {
  source: string;
  assign?: Record<string, unknown>;
  solutions?: object[];
}

interface SentientApi {
  compile(source: string): object;
  run(options: { program: object; assignments?: object; number: number }): object[];
}

async function conformance(bench: Bench): Promise<void> {
  const folder = bench.shared("data/sentient");
  if (!folder) return;
  const { compile, run } = await bench.built<SentientApi>("sentient-api.js");
  const asSet = (solutions: object[]): string =>
    JSON.stringify(solutions.map((each) => JSON.stringify(Object.entries(each).sort())).sort());
  const passes = ({ source, assign, solutions }: Fixture): boolean => {
    try {
      const results = run({ program: compile(source), assignments: assign, number: 0 });
      return solutions !== undefined && asSet(results.slice(0, -1)) === asSet(solutions);
    } catch {
      return solutions === undefined;
    }
  };
  const fixtures = ["conformance.json", "corrected.json"].flatMap((file): Fixture[] =>
    JSON.parse(readFileSync(join(folder, file), "utf8")),
  );
  const passed = fixtures.filter(passes).length;
  bench.note(`${passed} of ${fixtures.length} cases pass through \`cluewright/sentient\`.`);
  if (passed < fixtures.length) bench.fault("a conformance case has a wrong result");
  bench.target("Conformance cases passed", passed, { atLeast: fixtures.length });
}

export const suite: Suite = {
  about: "Sentient's own programs, unchanged, from source to the first solution. Times are for the whole process.",
  peers: { sentient: "the `sentient` command of sentient-lang" },
  data: { "sentient-examples": "the examples folder of sentient-lang.org" },
  async run(bench) {
    await bench.section("The GCHQ nonogram", () => gchq(bench));
    await bench.section("Conformance", () => conformance(bench));
    await bench.section("Examples", () => examples(bench));
    await bench.section("Pangram", () => pangram(bench));
    await bench.section("Growth", () => growth(bench));
  },
};
