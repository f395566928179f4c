import { Piscina } from "piscina";
import type { Host } from "../../jobs/job.ts";
import { hostOver } from "../host.ts";
import { WORKER_OPTIONS } from "../threads.ts";

/** Threads for a long batch. Each starts when there is first a job for it. */
export function poolHost(threads: number): Host {
  const pool = new Piscina({
    ...WORKER_OPTIONS,
    filename: new URL("./pool-worker.cjs", import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 30_000,
    recordTiming: false,
  });
  // A thread's death is reported to the job that it was running.
  pool.on("error", () => {});
  return hostOver((task, lost) => {
    const killer = new AbortController();
    // Piscina's types name the web's MessagePort, which Node's is at run time.
    const transferList = [task.port] as never;
    pool.run(task, { transferList, signal: killer.signal }).catch(lost);
    return { release() {}, kill: () => killer.abort() };
  });
}
