import { availableParallelism } from "node:os";
import type { Host } from "../../jobs/job.ts";
import { host } from "../host.ts";
import type { Crew } from "./schedule.ts";
import { adaptiveSizer } from "./sizer.ts";

const JOB_SECONDS = 0.08;
/** The threads in use double this often, so that a short batch does not pay to start them all. */
const DOUBLING_MS = 120;
const JOBS_AHEAD = 8;

/** The thread that the command began with and, once the work has gone on for a while, a pool of more. */
export function localCrew(jobs: number | undefined): Crew & { threads: number } {
  const threads = jobs ?? availableParallelism();
  const free: Host[] = [host];
  let hired = 1;
  let pool: Host | undefined;
  let waitedMs = 0;
  let wake = () => {};

  async function waitForRoom(): Promise<void> {
    const began = performance.now();
    // Whoever names a number of threads expects the work to repay them.
    const due = jobs === undefined ? DOUBLING_MS * (1 + Math.floor(Math.log2(hired))) - waitedMs : 0;
    if (hired < threads && due <= 0) {
      pool ??= (await import("./pool.ts")).poolHost(threads - 1);
      free.push(pool);
      hired++;
      return;
    }
    await new Promise<void>((resolve) => {
      const timer = hired < threads ? setTimeout(resolve, due) : undefined;
      wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    waitedMs += performance.now() - began;
  }

  return {
    threads,
    window: threads * JOBS_AHEAD,
    sizer: adaptiveSizer(JOB_SECONDS),
    async hire() {
      while (free.length === 0) await waitForRoom();
      const [taken] = free.splice(0, 1);
      return {
        host: taken,
        dismiss() {
          free.push(taken);
          wake();
        },
      };
    },
  };
}
