import type { Job, JobEvent } from "../../jobs/job.ts";
import { problemOf } from "../../jobs/unfinished.ts";
import { host } from "../host.ts";
import { connect } from "./connection.ts";
import { answerKey, KEPT_SECONDS, nameOf, pack, QUEUE_NAME, unpackJob } from "./wire.ts";

/** A worker that has not renewed its hold on a job for this long is taken for lost, and the job is retried. */
const HOLD_MS = 5000;
const LARGEST_ANSWER = 128 << 20;

interface Settings {
  threads: number;
  /** This machine's own native solver. */
  solver?: string;
  signal: AbortSignal;
  log(message: string): void;
}

async function answer(job: Job, signal: AbortSignal): Promise<JobEvent[]> {
  const events: JobEvent[] = [];
  let size = 0;
  function onEvent(event: JobEvent): void {
    size += event.type === "output" ? event.data.length : 0;
    if (size > LARGEST_ANSWER) throw new RangeError();
    events.push(event);
  }
  try {
    await host.run(job, { signal, onEvent });
  } catch (error) {
    if (size <= LARGEST_ANSWER) throw error;
    const message = `one answer is over the queue's limit of ${LARGEST_ANSWER >> 20} MB`;
    return [{ type: "refusal", problem: { message, fix: "ask for fewer solutions, or leave out --redis" } }];
  }
  return events;
}

/** Takes jobs from the queue until `signal` is aborted. Jobs that are then unfinished go back for another worker. */
export async function serveQueue(url: string, { threads, solver, signal, log }: Settings): Promise<void> {
  const { bullmq, redis, address, failure } = await connect(url);

  async function work({ data }: { data: unknown }): Promise<void> {
    let job: Job;
    try {
      job = unpackJob(String(data));
    } catch (error) {
      const reason = error instanceof SyntaxError ? "this is not a Cluewright job" : problemOf(error).message;
      log(`Refused a job: ${reason}`);
      throw new bullmq.UnrecoverableError(reason);
    }
    const events = await answer({ ...job, options: { ...job.options, solver } }, signal);
    if (signal.aborted) throw new Error("its worker was stopped");
    await redis.set(answerKey(nameOf(String(data))), pack(events), "EX", KEPT_SECONDS);
  }

  const worker = new bullmq.Worker(QUEUE_NAME, work, {
    connection: redis,
    concurrency: threads,
    lockDuration: HOLD_MS,
    stalledInterval: HOLD_MS / 5,
    maxStalledCount: 5,
  });
  let lastComplaint = "";
  worker.on("error", (cause) => {
    const { message } = failure("trouble with", cause);
    if (message !== lastComplaint) log(message);
    lastComplaint = message;
  });
  await worker.waitUntilReady();
  log(`Taking work from ${address} on ${threads === 1 ? "1 thread" : `${threads} threads`}. Ctrl-C stops.`);
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
  await worker.close();
}
