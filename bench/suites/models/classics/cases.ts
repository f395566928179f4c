import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Bench } from "../../../harness/bench.ts";

/** A program, and what it must give. With no value named, any solution will do: ours checks each against the rules. */
export interface Classic {
  name: string;
  program: string;
  verb: "solve" | "count";
  /** The optimum, or the number of solutions. */
  value?: number;
  /** The only solution, as JSON. */
  answer?: string;
}

/** The values were found by CP-SAT or Gecode. */
const REWORDED: Record<string, number | undefined> = {
  assignment: 166,
  "bin-packing": 9,
  buttons: 3218539502829,
  countdown: undefined,
  golomb: 44,
  "job-shop": 698,
  knapsack: 9889,
  "knapsack-multi": 1473,
  "long-multiplication": undefined,
  "magic-square": undefined,
  partition: 23,
  pentominoes: undefined,
  queens: undefined,
  "queens-count": 724,
  remainders: undefined,
  tour: 1983,
};

const FURTHER: Record<string, number | undefined> = {
  colouring: 6,
  "independent-set": 23,
  langford: 300,
  "magic-series": undefined,
  project: 39,
  "quadratic-assignment": 177,
  "set-cover": 404,
  squares: undefined,
  transport: 28704,
  warehouses: 988,
};

const COUNTED = new Set(["queens-count", "langford"]);

export const classicsPath = (bench: Bench, ...parts: string[]) => bench.path("bench/suites/models/classics", ...parts);

export function ownClassics(bench: Bench, set: "reworded" | "further"): Classic[] {
  return Object.entries(set === "reworded" ? REWORDED : FURTHER).map(([name, value]) => ({
    name,
    program: classicsPath(bench, set, `${name}.snt`),
    verb: COUNTED.has(name) ? "count" : "solve",
    value,
  }));
}

export function sharedClassics(bench: Bench): Classic[] {
  const folder = bench.shared("data/models");
  if (!folder) return [];
  const [, ...lines] = readFileSync(join(folder, "expected.tsv"), "utf8").trim().split("\n");
  return lines.map((line) => {
    const [name, verb, , objective, count, answer] = line.split("\t");
    const value = [objective, count].find((cell) => cell !== "-");
    return {
      name,
      program: join(folder, `${name}.snt`),
      verb: verb as Classic["verb"],
      value: value === undefined ? undefined : Number(value),
      answer: answer === "-" ? undefined : answer,
    };
  });
}
