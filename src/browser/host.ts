import type { Host, Job, JobEvent, Parcel, Watch } from "../jobs/job.ts";
import { graceSeconds, type Loss, Unfinished } from "../jobs/unfinished.ts";

const IDLE_MS = 60_000;

/** Runs a job on a worker. Says why if the worker has to be ended, which is the only way to stop it. */
function attempt(worker: Worker, job: Job, { signal, onEvent }: Watch): Promise<Loss | undefined> {
  return new Promise((resolve, reject) => {
    const { timeout } = job.options;
    let delivered = Promise.resolve();
    let watchdog: ReturnType<typeof setTimeout> | undefined;

    function close(loss: Loss | undefined): void {
      clearTimeout(watchdog);
      signal?.removeEventListener("abort", interrupt);
      worker.onmessage = null;
      worker.onerror = null;
      if (loss) worker.terminate();
      delivered.then(() => resolve(loss), reject);
    }
    const interrupt = () => close("interrupted");

    worker.postMessage(job);
    signal?.addEventListener("abort", interrupt);
    worker.onerror = (event) => {
      event.preventDefault();
      close({ message: `the solver's worker failed: ${event.message || "its script could not be loaded"}` });
    };
    worker.onmessage = ({ data: { events, last } }: MessageEvent<Parcel>) => {
      delivered = delivered.then(async () => {
        for (const event of events) await onEvent(event);
      });
      delivered.catch(interrupt);
      if (last) return close(undefined);
      if (timeout === undefined || !events.some(({ type }) => type === "read" || type === "tally")) return;
      clearTimeout(watchdog);
      // Downloading the solver is not the puzzle's doing, so the grace is longer than in Node.
      const milliseconds = (timeout + graceSeconds(timeout) * 4) * 1000;
      if (milliseconds < 2 ** 31) watchdog = setTimeout(close, milliseconds, "timeout");
    };
  });
}

/** Needs no shared memory, and so no special headers. Stop ends the worker, and keeps the findings it had posted. */
export function browserHost(startWorker: () => Worker): Host {
  const idle = new Map<Worker, ReturnType<typeof setTimeout>>();

  function take(): Worker {
    const worker = [...idle.keys()].at(-1) ?? startWorker();
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    return worker;
  }

  function rest(worker: Worker): void {
    const retire = () => {
      idle.delete(worker);
      worker.terminate();
    };
    idle.set(worker, setTimeout(retire, IDLE_MS));
  }

  async function run(job: Job, watch: Watch): Promise<void> {
    const unfinished = new Unfinished(job);
    const onEvent = (event: JobEvent) => {
      unfinished.note(event);
      return watch.onEvent(event);
    };
    let loss: Loss | undefined = "interrupted";
    if (!watch.signal?.aborted) {
      const worker = take();
      loss = await attempt(worker, job, { signal: watch.signal, onEvent }).catch((error) => {
        worker.terminate();
        throw error;
      });
      if (!loss) return rest(worker);
    }
    const { next, total = 1 } = unfinished;
    if (loss === "interrupted" && (!job.live || total > 1 || next > 0)) return;
    for (const event of unfinished.events(loss)) await watch.onEvent(event);
    if (loss !== "interrupted" && next + 1 < total) await run({ ...job, range: [next + 1, total] }, watch);
  }

  return { canWait: false, cores: globalThis.navigator?.hardwareConcurrency ?? 1, run };
}
