import { runAsWorker } from "synckit";
import type { Problem } from "../base/errors.ts";
import { problemOf } from "../jobs/unfinished.ts";
import type { Values } from "../model/model.ts";
import { loadSolver } from "../sat/cadical.ts";
import type { CompiledProgram } from "./compiled.ts";
import { loadProgram, type Request, results } from "./programs.ts";

/** Asks for a run's next result. Runs are numbered because a callback may start another. */
export interface Order {
  run: number;
  start?: { program: CompiledProgram; request: Request };
  end?: true;
}

/** Empty when the run has no more results. */
export interface Reply {
  result?: Values;
  problem?: Problem;
}

const runs = new Map<number, Generator<Values, void>>();

runAsWorker(async ({ run, start, end }: Order): Promise<Reply> => {
  try {
    if (start) runs.set(run, results(loadProgram(start.program), start.request, await loadSolver()));
    if (!end) return { result: runs.get(run)?.next().value ?? undefined };
    runs.get(run)?.return();
    runs.delete(run);
    return {};
  } catch (error) {
    return { problem: problemOf(error) };
  }
});
