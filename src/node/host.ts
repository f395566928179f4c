import { availableParallelism } from "node:os";
import type { Host } from "../jobs/job.ts";
import { supervise } from "../jobs/supervise.ts";
import { launchOnThread } from "./launch.ts";
import { openPdf } from "./press.ts";
import { race } from "./race.ts";

/** Runs each job on a worker thread of its own. */
export const host: Host = {
  canWait: true,
  openPdf,
  cores: availableParallelism(),
  run: (job, watch) => race(job, watch, (job, watch) => supervise(job, watch, launchOnThread)),
};
