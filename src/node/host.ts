import { availableParallelism } from "node:os";
import type { Host, Job, JobEvent, Watch } from "../jobs/job.ts";
import { READING, UNTIMED } from "../jobs/outbox.ts";
import { Unfinished } from "../jobs/unfinished.ts";
import { type Accident, attempt } from "./attempt.ts";
import { race } from "./race.ts";
import type { Launcher } from "./task.ts";
import { launchOnThread } from "./threads.ts";

/** Runs a job to its end. If a thread is lost, only the puzzle in its hand is, and another thread does the rest. */
async function runSurely(job: Job, watch: Watch, launch: Launcher): Promise<void> {
  const unfinished = new Unfinished(job);
  const onEvent = (event: JobEvent) => {
    unfinished.note(event);
    return watch.onEvent(event);
  };
  const { signal } = watch;
  const accident: Accident | undefined = signal?.aborted
    ? { loss: "interrupted", at: UNTIMED }
    : await attempt(job, { signal, onEvent }, launch);
  if (!accident) return;

  const { at, loss } = accident;
  const { next, total = 0 } = unfinished;
  const end = job.range?.[1] ?? Number.POSITIVE_INFINITY;
  const again = (from: number, to: number) => runSurely({ ...job, range: [from, to] }, watch, launch);
  if (loss === "interrupted") {
    if (!job.live || total > 1 || next > 0) return;
  } else if (at === READING && job.input.type === "chunk" && !job.range) {
    // The chunk was being answered in bulk, so nobody knows which puzzle to blame.
    return again(0, end);
  } else if (next < at) await again(next, at);

  for (const event of unfinished.events(loss)) await watch.onEvent(event);
  if (loss !== "interrupted" && at >= 0 && at + 1 < Math.min(total, end)) await again(at + 1, end);
}

export function hostOver(launch: Launcher): Host {
  return {
    canWait: true,
    cores: availableParallelism(),
    run: (job, watch) => race(job, watch, (job, watch) => runSurely(job, watch, launch)),
  };
}

/** Runs each job on a worker thread of its own. */
export const host = hostOver(launchOnThread);
