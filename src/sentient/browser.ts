// `cluewright/sentient` in a browser. As in Sentient, a run holds its thread, so a page should call it from a worker.
import { PuzzleError } from "../base/errors.ts";
import { loadSolver } from "../sat/cadical.ts";
import type { SolverFactory } from "../sat/solver.ts";
import { createApi, info } from "./api.ts";
import { logger } from "./logger.ts";
import { loadProgram, results } from "./programs.ts";

let newSolver: SolverFactory | undefined;

/** Resolves once the solver has loaded. Only `run` without a `machine` needs it. */
export const ready: Promise<void> = loadSolver().then((loaded) => {
  newSolver = loaded;
});

export const { compile, run, optimise, source, exposed } = createApi({
  solve(program, request) {
    if (!newSolver) throw new PuzzleError("the solver is still loading", { fix: "`await ready` before the first run" });
    return results(loadProgram(program), request, newSolver);
  },
});
export { info, logger };

export function cli(): void {
  logger.error(new Error("there is no command line in a browser"));
}

const Sentient = { compile, run, optimise, source, exposed, cli, logger, info, ready };
export default Sentient;

// Pages written for Sentient look for this global.
if (!("Sentient" in globalThis)) Object.assign(globalThis, { Sentient });
