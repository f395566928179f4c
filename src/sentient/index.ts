// `cluewright/sentient` in Node, for `import` and `require`.
import { createSyncFn } from "synckit";
import { PuzzleError } from "../base/errors.ts";
import type { Values } from "../model/model.ts";
import { resourcesFor } from "../node/resources.ts";
import { createApi, info, type Runtime } from "./api.ts";
import { logger } from "./logger.ts";
import type { Order, Reply } from "./worker.ts";

export type { Machine, RunOptions } from "./api.ts";
export type { CompiledProgram } from "./compiled.ts";
export type { Description } from "./exposed.ts";

let runsStarted = 0;

/** The solver can only be loaded asynchronously, so it lives in a worker, and this thread waits for each result. */
const solve: Runtime["solve"] = function* (program, request): Generator<Values> {
  const ask = createSyncFn<(order: Order) => Promise<Reply>>(new URL("./sentient-worker.js", import.meta.url));
  const run = runsStarted++;
  try {
    for (let reply = ask({ run, start: { program, request } }); ; reply = ask({ run })) {
      if (reply.problem) throw new PuzzleError(reply.problem.message, reply.problem);
      if (!reply.result) return;
      yield reply.result;
    }
  } catch (error) {
    if ((error as Error).name === "DataCloneError") throw new PuzzleError("assignments must be plain data");
    throw error;
  } finally {
    ask({ run, end: true });
  }
};

export const { compile, run, optimise, source, exposed } = createApi({
  solve,
  readImport: resourcesFor(undefined).readImport,
});
export { info, logger };

/** There is nothing to wait for in Node. It is here so that the same code runs in a browser. */
export const ready: Promise<void> = Promise.resolve();

/** Runs the `sentient` command on this process's arguments. */
export function cli(): void {
  void import("./command.ts").then(({ runCommand }) => runCommand(process.argv.slice(2)));
}

export default { compile, run, optimise, source, exposed, cli, logger, info, ready };
