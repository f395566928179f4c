// How the main thread and a worker talk about one job.
import type { MessagePort } from "node:worker_threads";
import type { Problem } from "../base/errors.ts";
import type { Job, Parcel } from "../jobs/job.ts";

/** Slots of the shared memory that a worker can read in the middle of synchronous work. */
export const Slot = {
  /** Set to 1 to interrupt the job. */
  stop: 0,
  /** The weight of the parcels sent and not yet dealt with. */
  unread: 1,
  /** The index of the puzzle in hand, or `READING` or `UNTIMED`. */
  puzzle: 2,
  /** How many runs of a native solver have been replied to. */
  replies: 3,
} as const;

export const MOST_UNREAD = 1 << 19;

export interface Task {
  job: Job;
  port: MessagePort;
  control: Int32Array;
}

/** A worker that waited on a child process could not be ended, so the main thread runs native solvers for it. */
export type SolverRequest = { command: string; dimacs: string } | { cancel: true };
export type SolverReply = { output: string } | { problem: Problem };

export type FromWorker = Parcel | SolverRequest;
