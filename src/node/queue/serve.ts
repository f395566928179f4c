import { setTimeout as sleep } from "node:timers/promises";
import type { Job as Queued } from "bullmq";
import type { Job, JobEvent } from "../../jobs/job.ts";
import { problemOf } from "../../jobs/unfinished.ts";
import { host } from "../host.ts";
import { connect } from "./connection.ts";
import { ABANDONED_SECONDS, answerKey, KEPT_SECONDS, leaseKey, nameOf, pack, QUEUE_NAME, unpackJob } from "./wire.ts";

/** A worker that has not renewed its hold on a job for this long is taken for lost, and the job is retried. */
const HOLD_MS = 5000;
const LEASE_LOOK_MS = 250;
/** A worker that cannot do a job stands back for this long, so that another takes it. */
const STAND_BACK_MS = 700;
/** A job that workers have been unable to do for this long fails, unless another is busy and may yet take it. */
const PATIENCE_MS = 2000;
const LARGEST_ANSWER = 128 << 20;

interface Settings {
  threads: number;
  /** This machine's own native solver. */
  solver?: string;
  signal: AbortSignal;
  log(message: string): void;
}

/** This worker cannot do the job, though another might. */
class Unfit extends Error {}

async function answer(job: Job, signal: AbortSignal): Promise<JobEvent[]> {
  const events: JobEvent[] = [];
  let size = 0;
  function onEvent(event: JobEvent): void {
    if (event.type === "unfit") throw new Unfit(event.reason);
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

/** An error may be this machine's doing, such as a lack of memory. So may a result that stands in for a lost thread. */
const isDoubtful = (event: JobEvent) =>
  event.type === "refusal" || event.type === "result" || (event.type === "tally" && "error" in event.statuses);

/** Takes jobs from the queue until `signal` is aborted. Jobs that are then unfinished go back for another worker. */
export async function serveQueue(url: string, { threads, solver, signal, log }: Settings): Promise<void> {
  const { bullmq, redis, queue, address, failure } = await connect(url);
  const inHand = new Set<AbortController>();
  let lastComplaint = "";

  function complain(message: string): void {
    if (message !== lastComplaint) log(message);
    lastComplaint = message;
  }

  function accept(packed: string): Job {
    try {
      const job = unpackJob(packed);
      return { ...job, options: { ...job.options, solver } };
    } catch (error) {
      const reason = error instanceof SyntaxError ? "this is not a Cluewright job" : problemOf(error).message;
      log(`Refused a job: ${reason}`);
      throw new bullmq.UnrecoverableError(reason);
    }
  }

  /** A job is named after the run that wants it, and is dropped as soon as that run's lease has gone. */
  async function work({ id, name, data }: Queued, stopper: AbortController): Promise<void> {
    const look = async () => (await redis.exists(leaseKey(name))) || stopper.abort();
    await look();
    if (stopper.signal.aborted) return;
    const job = accept(String(data));
    const looking = setInterval(() => look().catch(() => {}), LEASE_LOOK_MS);
    const events = await answer(job, stopper.signal).finally(() => clearInterval(looking));
    if (stopper.signal.aborted) return;
    // Only the run that asked sees a doubtful answer. A later one has the work done again.
    if (events.some(isDoubtful)) await redis.set(answerKey(String(id)), pack(events), "EX", ABANDONED_SECONDS);
    else await redis.set(answerKey(nameOf(String(data))), pack(events), "EX", KEPT_SECONDS);
  }

  async function giveUpIfHopeless(queued: Queued, { message }: Unfit): Promise<void> {
    complain(`Could not do a job: ${message}`);
    const since = Number(queued.progress) || Date.now();
    if (Date.now() - since > PATIENCE_MS && (await queue.getActiveCount()) <= inHand.size) {
      throw new bullmq.UnrecoverableError(message);
    }
    await queued.updateProgress(since);
  }

  async function take(queued: Queued, token?: string): Promise<void> {
    const stopper = new AbortController();
    inHand.add(stopper);
    try {
      // The process has only a moment left once it is stopped, so the job goes back without waiting for its thread.
      const stopped = new Promise((resolve) => stopper.signal.addEventListener("abort", resolve));
      if (!signal.aborted) await Promise.race([work(queued, stopper), stopped]);
      if (!signal.aborted) return;
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      await giveUpIfHopeless(queued, error);
    } finally {
      inHand.delete(stopper);
    }
    // Unlike a failure, this uses up none of the job's attempts.
    await queued.moveToWait(token);
    if (!signal.aborted) await sleep(STAND_BACK_MS);
    throw new bullmq.WaitingError();
  }

  const worker = new bullmq.Worker(QUEUE_NAME, take, {
    connection: redis,
    concurrency: threads,
    lockDuration: HOLD_MS,
    stalledInterval: HOLD_MS / 5,
    maxStalledCount: 5,
    removeOnComplete: { count: 0 },
  });
  worker.on("error", (cause) => complain(failure("trouble with", cause).message));
  await worker.waitUntilReady().catch((cause) => Promise.reject(failure("cannot use", cause)));
  log(`Taking work from ${address} on ${threads === 1 ? "1 thread" : `${threads} threads`}. Ctrl-C stops.`);
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
  for (const stopper of inHand) stopper.abort();
  await worker.close();
}
