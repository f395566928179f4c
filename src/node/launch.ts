import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { UNTIMED } from "../jobs/outbox.ts";
import type { Launcher } from "../jobs/supervise.ts";
import { problemOf } from "../jobs/unfinished.ts";
import { type FromWorker, MOST_UNREAD, Slot, type SolverRequest, type Task } from "./task.ts";
import { threads } from "./threads.ts";

/** How long an interrupted job has to report what it found, before its thread is ended. */
const STOPPING_MS = 200;

/** Gives a job to a thread, with a port and some shared memory of its own. */
export const launchOnThread: Launcher = (job, receive, lost) => {
  const { port1: port, port2 } = new MessageChannel();
  const control = new Int32Array(new SharedArrayBuffer(16));
  control[Slot.puzzle] = UNTIMED;
  const thread = threads.take();
  let stopping: NodeJS.Timeout | undefined;
  let killSolver: (() => void) | undefined;
  let [isOpen, isAlive] = [true, true];

  async function serveSolver(request: SolverRequest): Promise<void> {
    const { runNativeSolver } = await import("./native-solver.ts");
    if (!isOpen) return;
    if ("cancel" in request) return killSolver?.();
    killSolver = runNativeSolver(request.command, request.dimacs, (reply) => {
      port.postMessage(reply);
      Atomics.add(control, Slot.replies, 1);
      Atomics.notify(control, Slot.replies);
    });
  }

  const hear = (message: FromWorker) => ("events" in message ? receive(message) : serveSolver(message));

  function died(errorOrStatus: unknown): void {
    isAlive = false;
    lost(problemOf(typeof errorOrStatus === "number" ? "a worker thread ended" : errorOrStatus));
  }

  try {
    thread.postMessage({ job, port: port2, control } satisfies Task, [port2]);
  } catch (error) {
    threads.give(thread, true);
    throw error;
  }
  // The thread keeps the process alive, rather than the port, which closes before the cause of a death is known.
  thread.on("error", died).on("exit", died).ref();
  port.on("message", hear).unref();

  return {
    inHand: () => Atomics.load(control, Slot.puzzle),
    isHeldUp: () => Atomics.load(control, Slot.unread) > MOST_UNREAD,
    acknowledge({ weight }) {
      Atomics.sub(control, Slot.unread, weight);
      Atomics.notify(control, Slot.unread);
    },
    async waitFor(reader) {
      // A reader that never comes back must not hold the process open.
      if (isOpen) thread.unref();
      await reader;
      if (isOpen) thread.ref();
    },
    askToStop() {
      Atomics.store(control, Slot.stop, 1);
      Atomics.notify(control, Slot.unread);
      stopping = setTimeout(lost, STOPPING_MS, "interrupted");
    },
    drain() {
      for (let left = receiveMessageOnPort(port); left && isOpen; left = receiveMessageOnPort(port)) hear(left.message);
    },
    close(isSound) {
      isOpen = false;
      clearTimeout(stopping);
      killSolver?.();
      port.close();
      thread.off("error", died).off("exit", died).unref();
      // A thread may die just after its last parcel.
      threads.give(thread, isSound && isAlive);
    },
  };
};
