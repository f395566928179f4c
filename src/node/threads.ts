// The command loads this before anything else, so it must import nothing more.
import { Worker } from "node:worker_threads";
import { Pool } from "../jobs/pool.ts";

const IDLE_MS = 30_000;

function startThread(ownsProcess = false): Worker {
  const thread = new Worker(new URL("./worker.cjs", import.meta.url), {
    // Programs may nest and recurse deeply.
    resourceLimits: { stackSizeMb: 256 },
    // A caller's own flags, such as --eval, would break a worker.
    execArgv: [],
    workerData: { ownsProcess },
  });
  const discard = () => threads.give(thread, false);
  thread.on("error", discard).on("exit", discard).unref();
  return thread;
}

export const threads: Pool<Worker> = new Pool(startThread, IDLE_MS);

/** For the command: starts a thread now, so that it is ready by the time there is a job for it. */
export function warmUp(): void {
  threads.give(startThread(true), true);
}
