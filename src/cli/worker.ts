import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { checkOptions } from "../api/options.ts";
import { flagOf } from "../kits/option.ts";
import { serveQueue } from "../node/queue/serve.ts";
import { interruption, note } from "./process.ts";

export async function runWorker({
  redis,
  jobs,
  solver,
}: {
  redis: string;
  jobs?: string;
  solver?: string;
}): Promise<void> {
  const options = checkOptions("solve", { jobs: jobs && /^\d+$/.test(jobs) ? Number(jobs) : jobs }, [], flagOf);
  setMaxListeners(0, interruption);
  await serveQueue(redis, { threads: options.jobs ?? availableParallelism(), solver, signal: interruption, log: note });
}
