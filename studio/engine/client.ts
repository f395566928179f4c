// All solving happens in workers. A signal stops one at once, by ending it.
import { PuzzleError } from "../../src/api/studio/index.ts";
import type { TaskReply, TaskRequest } from "../../src/api/studio/serve.ts";
import type { Tasks } from "../../src/api/studio/tasks.ts";
import { verbsOn } from "../../src/api/studio/verbs.ts";
import { browserHost } from "../../src/browser/host.ts";

const MOST_IDLE = 2;

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** The library's verbs. Each takes `signal` and `onProgress`. */
export const verbs = verbsOn(browserHost(startWorker));

const idle: Worker[] = [];

function call(request: TaskRequest, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = idle.pop() ?? startWorker();
    function close(isSound: boolean): void {
      signal?.removeEventListener("abort", stop);
      if (isSound && idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
    }
    function stop(): void {
      close(false);
      reject(signal?.reason);
    }
    signal?.addEventListener("abort", stop);
    worker.onerror = (event) => {
      event.preventDefault();
      close(false);
      reject(new PuzzleError(`the solver's worker failed: ${event.message || "its script could not be loaded"}`));
    };
    worker.onmessage = ({ data }: MessageEvent<TaskReply>) => {
      close(true);
      if ("problem" in data) reject(new PuzzleError(data.problem.message, data.problem));
      else resolve(data.value);
    };
    worker.postMessage(request);
  });
}

/** The functions of src/api/studio/tasks.ts, run in a worker: `await tasks(signal).draw(work, { solution })`. */
export function tasks(signal?: AbortSignal): Tasks {
  const remote =
    (task: keyof Tasks) =>
    (...args: unknown[]) =>
      call({ task, args }, signal);
  return new Proxy({} as Tasks, { get: (_, task) => remote(task as keyof Tasks) });
}
