import { type Problem, PuzzleError } from "../base/errors.ts";
import type { Host } from "../jobs/job.ts";
import { Pool } from "../jobs/pool.ts";
import { supervise } from "../jobs/supervise.ts";
import type { Reply } from "./serve.ts";

const IDLE_MS = 60_000;
/** Downloading the solver is not the puzzle's doing, so a puzzle may overrun for longer than in Node. */
const LENIENCY = 4;

export interface BrowserHost extends Host {
  /** Asks a worker something other than a verb, which the `answer` given to `serve` replies to. */
  call(request: unknown, signal?: AbortSignal): Promise<unknown>;
}

/** Needs no shared memory, and so no special headers. Stop ends the worker, and keeps the findings it had posted. */
export function browserHost(startWorker: () => Worker): BrowserHost {
  const pool = new Pool(startWorker, IDLE_MS);

  function send<Heard>(message: unknown, receive: (heard: Heard) => void, lost: (problem: Problem) => void) {
    const worker = pool.take();
    function close(isSound: boolean): void {
      worker.onmessage = null;
      worker.onerror = null;
      pool.give(worker, isSound);
    }
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      lost({ message: `the solver's worker failed: ${event.message || "its script could not be loaded"}` });
    };
    try {
      worker.postMessage(message);
    } catch (error) {
      close(false);
      throw error;
    }
    return { close, leniency: LENIENCY };
  }

  const call: BrowserHost["call"] = (request, signal) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      function settle(reply: Reply | undefined, isSound: boolean): void {
        signal?.removeEventListener("abort", stop);
        line.close(isSound);
        if (reply && "value" in reply) resolve(reply.value);
        else reject(reply ? new PuzzleError(reply.problem.message, reply.problem) : signal?.reason);
      }
      const stop = () => settle(undefined, false);
      const line = send<Reply>(
        { request },
        (reply) => settle(reply, true),
        (problem) => settle({ problem }, false),
      );
      signal?.addEventListener("abort", stop);
    });

  const cores = globalThis.navigator?.hardwareConcurrency ?? 1;
  return { canWait: false, cores, run: (job, watch) => supervise(job, watch, send), call };
}
