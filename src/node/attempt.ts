import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type { Job, Parcel, Watch } from "../jobs/job.ts";
import { UNTIMED } from "../jobs/outbox.ts";
import { graceSeconds, type Loss, problemOf } from "../jobs/unfinished.ts";
import { type FromWorker, type Launcher, MOST_UNREAD, Slot, type SolverRequest } from "./task.ts";

/** How long an interrupted job has to report what it found, before its thread is ended. */
const STOPPING_MS = 200;
const WATCH_MS = 100;
const INQUEST_MS = 30_000;

export interface Accident {
  loss: Loss;
  /** The puzzle that was in hand. */
  at: number;
}

/** Calls `overdue` if one puzzle outstays its time. Work that never looks at its budget can be stopped no other way. */
function watchClock(control: Int32Array, timeout: number, overdue: () => void): NodeJS.Timeout {
  let puzzle = UNTIMED;
  let since = 0;
  return setInterval(() => {
    const now = Atomics.load(control, Slot.puzzle);
    if (now !== puzzle || now === UNTIMED || Atomics.load(control, Slot.unread) > MOST_UNREAD) {
      [puzzle, since] = [now, performance.now()];
    } else if (performance.now() - since > (timeout + graceSeconds(timeout)) * 1000) overdue();
  }, WATCH_MS).unref();
}

/** Runs a job on one thread, and passes on its events in order. Says what happened if the thread was lost. */
export function attempt(job: Job, { signal, onEvent }: Watch, launch: Launcher): Promise<Accident | undefined> {
  return new Promise((resolve, reject) => {
    const { port1: port, port2 } = new MessageChannel();
    const control = new Int32Array(new SharedArrayBuffer(16));
    control[Slot.puzzle] = UNTIMED;
    const thread = launch({ job, port: port2, control }, (cause) => abandon(problemOf(cause)));
    const { timeout } = job.options;
    const timers = timeout === undefined ? [] : [watchClock(control, timeout, () => abandon("timeout"))];
    let delivered = Promise.resolve();
    let killSolver: (() => void) | undefined;
    let over = false;

    async function deliver({ events, weight }: Parcel): Promise<void> {
      for (const event of events) {
        const waiting = onEvent(event);
        if (!(waiting instanceof Promise)) continue;
        // A reader that never comes back must not hold the process open.
        port.unref();
        await waiting;
        if (!over) port.ref();
      }
      Atomics.sub(control, Slot.unread, weight);
      Atomics.notify(control, Slot.unread);
    }

    async function serveSolver(request: SolverRequest): Promise<void> {
      const { runNativeSolver } = await import("./native-solver.ts");
      if (over) return;
      if ("cancel" in request) return killSolver?.();
      killSolver = runNativeSolver(request.command, request.dimacs, (reply) => {
        port.postMessage(reply);
        Atomics.add(control, Slot.replies, 1);
        Atomics.notify(control, Slot.replies);
      });
    }

    function receive(message: FromWorker): void {
      if (!("events" in message)) return void serveSolver(message);
      delivered = delivered.then(() => deliver(message));
      delivered.catch(() => abandon("interrupted"));
      if (!message.last || over) return;
      thread.release();
      close(undefined);
    }

    function abandon(loss: Loss): void {
      for (let left = receiveMessageOnPort(port); left && !over; left = receiveMessageOnPort(port))
        receive(left.message);
      if (over) return;
      thread.kill();
      close({ loss, at: Atomics.load(control, Slot.puzzle) });
    }

    function close(accident: Accident | undefined): void {
      over = true;
      for (const timer of timers) clearTimeout(timer);
      signal?.removeEventListener("abort", interrupt);
      killSolver?.();
      port.close();
      delivered.then(() => resolve(accident), reject);
    }

    function interrupt(): void {
      Atomics.store(control, Slot.stop, 1);
      Atomics.notify(control, Slot.unread);
      timers.push(setTimeout(abandon, STOPPING_MS, "interrupted"));
    }

    port.on("message", receive);
    // A dying thread's port closes before the cause is known, and nothing else would keep the process alive until then.
    port.on("close", () => {
      if (!over) timers.push(setTimeout(() => abandon({ message: "a worker thread was lost" }), INQUEST_MS));
    });
    signal?.addEventListener("abort", interrupt);
  });
}
