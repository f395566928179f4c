// The command loads this before anything else, so it must import nothing more.
import { Worker, type WorkerOptions } from "node:worker_threads";
import type { Launcher } from "./task.ts";

/** Programs may nest and recurse deeply. A caller's own flags, such as --eval, would break a worker. */
export const WORKER_OPTIONS = { resourceLimits: { stackSizeMb: 256 }, execArgv: [] } satisfies WorkerOptions;

const IDLE_MS = 30_000;

interface Thread {
  worker: Worker;
  lost?(cause: unknown): void;
  retirement?: NodeJS.Timeout;
}

const idle: Thread[] = [];

function forget(thread: Thread): void {
  if (idle.includes(thread)) idle.splice(idle.indexOf(thread), 1);
}

function startThread(ownsProcess = false): Thread {
  const options = { ...WORKER_OPTIONS, workerData: { ownsProcess } };
  const thread: Thread = { worker: new Worker(new URL("./worker.cjs", import.meta.url), options) };
  const died = (cause: unknown) => {
    forget(thread);
    thread.lost?.(cause);
    thread.lost = undefined;
  };
  thread.worker.on("error", died).on("exit", () => died(new Error("a worker thread ended")));
  // A job's own port keeps the process alive for as long as somebody waits for it.
  thread.worker.unref();
  return thread;
}

function end(thread: Thread): void {
  forget(thread);
  thread.lost = undefined;
  void thread.worker.terminate();
}

/** For the command: starts a thread now, so that it is ready by the time there is a job for it. */
export function warmUp(): void {
  idle.push(startThread(true));
}

/** Runs a task on the thread that was busy last, whose code is the warmest, or else on a new one. */
export const launchOnThread: Launcher = (task, lost) => {
  const thread = idle.pop() ?? startThread();
  clearTimeout(thread.retirement);
  try {
    thread.worker.postMessage(task, [task.port]);
  } catch (error) {
    idle.push(thread);
    throw error;
  }
  thread.lost = lost;
  return {
    kill: () => end(thread),
    release() {
      thread.lost = undefined;
      // The solver's memory comes back only with its thread.
      thread.retirement = setTimeout(end, IDLE_MS, thread).unref();
      idle.push(thread);
    },
  };
};
