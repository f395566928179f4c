import { spawnSync } from "node:child_process";
import { PuzzleError } from "../base/errors.ts";
import { dimacsSolver, parseSolverOutput } from "../sat/dimacs.ts";
import type { SolverFactory } from "../sat/solver.ts";

/** A solver on PATH, started afresh for each result with the formula on its standard input. */
export function externalMachine(name: string): SolverFactory {
  return dimacsSolver((dimacs) => {
    const { error, stdout, stderr, signal } = spawnSync(name, {
      input: dimacs,
      encoding: "latin1",
      maxBuffer: 2 ** 29,
    });
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === "ENOENT") {
      throw new PuzzleError(`the machine ${name} is not on PATH`, { fix: "install it, or leave out --machine" });
    }
    // A solver may answer before it has read everything.
    if (error && code !== "EPIPE") throw new PuzzleError(`the machine ${name} could not be run (${code})`);
    if (stderr) throw new PuzzleError(`the machine ${name} complained: ${stderr.trim().split("\n")[0]}`);
    if (signal) throw new PuzzleError(`the machine ${name} was ended by ${signal}`);
    return parseSolverOutput(stdout);
  });
}
