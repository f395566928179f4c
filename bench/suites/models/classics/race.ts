import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Bench, Case } from "../../../harness/bench.ts";
import type { Command, Run } from "../../../harness/process.ts";
import { type Classic, classicsPath } from "./cases.ts";
import { peerData } from "./data.ts";

/** Ours may run past the peers' cap, since a run that was cut short has no time to put in the mean. */
export const OUR_CAP = 180;

export interface Peers {
  minizinc?: Command;
  python?: Command;
}

/** Gecode has no model for a problem whose numbers pass its 32 bits. */
export function raceOn(bench: Bench, classic: Classic, { minizinc, python }: Peers): Case {
  const { name, program, verb, value } = classic;
  const problem = name.replace(/-count$/, "");
  const data = bench.scratch(`${name}.json`, JSON.stringify(peerData(problem, program)));
  const model = classicsPath(bench, "minizinc", `${problem}.mzn`);
  const gecode = ["--solver", "gecode", "--output-mode", "json", "--output-objective", model, data];
  return {
    name,
    entrants: {
      ours: {
        command: bench.ours(verb, program, "--json", "--jobs", "1"),
        check: (run) => isOursRight(classic, run),
        cap: OUR_CAP,
      },
      gecode:
        minizinc && existsSync(model)
          ? {
              command: [...minizinc, ...gecode, ...(verb === "count" ? ["-a"] : [])],
              check: (run) => isGecodeRight(classic, run),
            }
          : undefined,
      "cp-sat": python && {
        command: [...python, classicsPath(bench, "cp_sat.py"), problem, data, verb],
        check: ({ stdout }) =>
          value === undefined || JSON.parse(stdout)[verb === "count" ? "count" : "objective"] === value,
      },
    },
  };
}

function isOursRight({ verb, value, answer }: Classic, { stdout }: Run): boolean {
  const { status, count, objective, optimal, solutions } = JSON.parse(stdout);
  if (verb === "count") return status === "exact" && count === value;
  const isBest = value === undefined || (optimal && objective === value);
  return status === "solved" && isBest && (answer === undefined || isDeepStrictEqual(solutions[0], JSON.parse(answer)));
}

/** MiniZinc ends each solution with dashes, and a whole search with equals signs. */
function isGecodeRight({ verb, value }: Classic, { stdout }: Run): boolean {
  const count = stdout.match(/^-{10}$/gm)?.length ?? 0;
  if (value === undefined) return count > 0;
  const objective = [...stdout.matchAll(/"_objective" : (-?\d+)/g)].at(-1)?.[1];
  return /^={10}$/m.test(stdout) && (verb === "count" ? count : Number(objective)) === value;
}
