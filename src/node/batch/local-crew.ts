import { host } from "../host.ts";
import type { Crew } from "./schedule.ts";
import { adaptiveSizer } from "./sizer.ts";

const JOB_SECONDS = 0.08;
/** The threads in use double this often, so that a short batch does not pay to start them all. */
const DOUBLING_MS = 120;
const JOBS_AHEAD = 8;

/** The thread that the command began with and, once the work has gone on for a while, more. */
export function localCrew(jobs: number | undefined, cores = host.cores): Crew & { threads: number } {
  const threads = jobs ?? cores;
  return {
    threads,
    window: threads * JOBS_AHEAD,
    sizer: adaptiveSizer(JOB_SECONDS),
    run: host.run,
    // Whoever names a number of threads expects the work to repay them.
    room: (waitedMs) => jobs ?? Math.min(threads, 2 ** Math.floor(waitedMs / DOUBLING_MS)),
  };
}
