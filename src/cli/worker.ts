import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { serveQueue } from "../node/queue/serve.ts";
import { interruption, note } from "./process.ts";

export async function runWorker({
  redis,
  jobs,
  solver,
}: {
  redis: string;
  jobs?: number;
  solver?: string;
}): Promise<void> {
  setMaxListeners(0, interruption);
  await serveQueue(redis, { threads: jobs ?? availableParallelism(), solver, signal: interruption, log: note });
}
