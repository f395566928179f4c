import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { PuzzleError } from "../../base/errors.ts";
import type { Job, JobEvent, Watch } from "../../jobs/job.ts";
import type { Order } from "../batch/feed.ts";
import type { Crew } from "../batch/schedule.ts";
import { adaptiveSizer, type Sizer } from "../batch/sizer.ts";
import { type Connection, connect } from "./connection.ts";
import { importsOf } from "./imports.ts";
import {
  ABANDONED_SECONDS,
  answerKey,
  KEPT_SECONDS,
  LEASE_SECONDS,
  leaseKey,
  nameOf,
  pack,
  planKey,
  unpack,
} from "./wire.ts";

const JOB_SECONDS = 0.4;
const POLL_MS = 40;
const REVIEW_MS = 1000;
const SILENCE_MS = 8000;
/** Jobs kept waiting, beyond two for each one that is running. */
const SPARE_JOBS = 6;
const JOB_OPTIONS = { attempts: 5, removeOnComplete: true, removeOnFail: { age: ABANDONED_SECONDS } };

/** The same work must have the same name, in whatever order its options were set. */
function inOrder<Work extends Order["job"]>(job: Work): Work {
  const options = Object.entries(job.options).sort(([one], [other]) => (one < other ? -1 : 1));
  return { ...job, options: Object.fromEntries(options) };
}

interface Pending {
  packed: string;
  answered: Promise<string>;
  resolve(answer: string): void;
}

/** Sends a batch's jobs to `cluewright worker` processes. Answers stay on the server until the whole batch is printed. */
class QueueCrew implements Crew {
  readonly window = 512;
  readonly sizer: Sizer;
  private readonly name = randomUUID();
  private readonly pending = new Map<string, Pending>();
  private readonly used: string[] = [];
  private readonly askers = new Set<(cause: unknown) => void>();
  private breakdown: unknown;
  private heardAt = performance.now();
  private mostAtOnce = SPARE_JOBS;
  private isServed = false;
  private hasLeft = false;

  constructor(
    private readonly connection: Connection,
    private readonly plan: string,
    /** How to go on with this run, should it end early. */
    readonly resumption: string,
    private readonly notify: (message: string) => void,
  ) {
    Promise.all([this.collect(), this.listenForSilence()]).catch((cause) => {
      this.breakdown = cause;
      for (const fail of this.askers) fail(cause);
    });

    // Chunks are known by their content, so a resumed run must cut where the first one did.
    const adaptive = adaptiveSizer(JOB_SECONDS);
    let cuts = 0;
    this.sizer = {
      learn: adaptive.learn,
      next: async (unit) => this.agreed(String(cuts++), await adaptive.next(unit)),
    };
  }

  /** The number that this run's plan has under that name, which is `proposed` unless an earlier run chose one. */
  private async agreed(name: string, proposed: number): Promise<number> {
    const { plan } = this;
    const steps = this.connection.redis
      .multi()
      .hsetnx(plan, name, proposed)
      .expire(plan, KEPT_SECONDS)
      .hget(plan, name);
    return Number((await this.ask(steps.exec()))?.[2][1] ?? proposed);
  }

  room(): number {
    return this.mostAtOnce;
  }

  /** Cancels the jobs that are running, and withdraws those that wait. Answers stay, for a run that resumes this one. */
  async leave(): Promise<void> {
    const { redis, queue } = this.connection;
    this.hasLeft = true;
    const withdrawals = [...this.pending.keys()].map((id) => queue.remove(this.ownId(id)));
    // If the server cannot be told, the lease lapses by itself.
    await Promise.race([Promise.allSettled([redis.del(leaseKey(this.name)), ...withdrawals]), sleep(REVIEW_MS)]);
  }

  async cleanUp(): Promise<void> {
    const keys = [this.plan, ...this.used.flatMap((id) => this.answerKeys(id))];
    while (keys.length > 0) await this.ask(this.connection.redis.del(keys.splice(0, 1000)));
  }

  /** Each run has jobs of its own, so that cancelling one run leaves another of the same puzzles alone. */
  private ownId(id: string): string {
    return `${this.name}-${id}`;
  }

  /** Where an answer goes if any run may reuse it, and where if it is for this run alone. */
  private answerKeys(id: string): string[] {
    return [answerKey(id), answerKey(this.ownId(id))];
  }

  readonly run = async (job: Job, { signal, onEvent }: Watch): Promise<void> => {
    const packed = pack({ ...inOrder(job), live: undefined, imports: importsOf(job) });
    const id = nameOf(packed);
    this.used.push(id);
    const answer = (await this.ask(this.connection.redis.get(answerKey(id)))) ?? (await this.send(id, packed, signal));
    if (answer !== undefined) for (const event of unpack(answer) as JobEvent[]) await onEvent(event);
  };

  private async send(id: string, packed: string, signal: AbortSignal | undefined): Promise<string | undefined> {
    let pending = this.pending.get(id);
    if (!pending) {
      let resolve = (_: string) => {};
      pending = { packed, answered: new Promise((settle) => (resolve = settle)), resolve };
      this.pending.set(id, pending);
      await this.ask(this.enqueue(id, packed));
    }
    let stop = () => {};
    const stopped = new Promise<undefined>((resolve) => (stop = () => resolve(undefined)));
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    return this.ask(Promise.race([pending.answered, stopped])).finally(() =>
      signal?.removeEventListener("abort", stop),
    );
  }

  private async enqueue(id: string, packed: string): Promise<void> {
    await this.renew([]);
    if (this.hasLeft) return;
    await this.connection.queue.add(this.name, packed, { ...JOB_OPTIONS, jobId: this.ownId(id) });
    await this.renew([id]);
  }

  /** Keeps this run's lease, and these jobs, from expiring. */
  private async renew(ids: string[]): Promise<void> {
    if (this.hasLeft) return;
    const { redis, queue } = this.connection;
    const steps = redis.pipeline().set(leaseKey(this.name), "", "EX", LEASE_SECONDS);
    for (const key of ["wait", ...ids.map((id) => this.ownId(id))]) steps.expire(queue.toKey(key), ABANDONED_SECONDS);
    await steps.exec();
  }

  /** Waits for the server, unless it has been lost or a job has failed. */
  private async ask<T>(question: Promise<T>): Promise<T> {
    try {
      return await new Promise<T>((resolve, reject) => {
        if (this.breakdown) reject(this.breakdown);
        this.askers.add(reject);
        question.then(resolve, reject).finally(() => this.askers.delete(reject));
      });
    } catch (cause) {
      throw cause instanceof PuzzleError ? cause : this.connection.failure("cannot use", cause);
    }
  }

  /** Looks for answers. Unlike listening for events, this misses nothing while a connection is down. */
  private async collect(): Promise<void> {
    for (let reviewedAt = performance.now(); ; await sleep(POLL_MS)) {
      const ids = [...this.pending.keys()];
      const answers = await this.connection.redis.mget(
        (ids.length > 0 ? ids : [""]).flatMap((id) => this.answerKeys(id)),
      );
      this.heardAt = performance.now();
      for (const [index, id] of ids.entries()) {
        const answer = answers[2 * index] ?? answers[2 * index + 1];
        if (answer === null) continue;
        this.isServed = true;
        this.pending.get(id)?.resolve(answer);
        this.pending.delete(id);
      }
      if (performance.now() - reviewedAt < REVIEW_MS) continue;
      await this.review();
      reviewedAt = performance.now();
    }
  }

  /** Follows the number of workers, and finds jobs that have failed for good or have vanished. */
  private async review(): Promise<void> {
    const { redis, queue } = this.connection;
    await this.renew([...this.pending.keys()]);
    const active = await queue.getActiveCount();
    this.mostAtOnce = Math.max(this.mostAtOnce, SPARE_JOBS + 2 * active);
    if (active === 0 && !this.isServed && this.pending.size > 0) {
      this.isServed = true;
      this.notify(`Waiting for a worker. Start one with: cluewright worker --redis ${this.connection.address}`);
    }
    const reviewOne = async ([id, { packed }]: [string, Pending]) => {
      const state = await queue.getJobState(this.ownId(id));
      const isGone = state === "unknown" && !(await redis.exists(this.answerKeys(id)));
      if (isGone) await this.enqueue(id, packed);
      if (state !== "failed") return;
      const reason = (await queue.getJob(this.ownId(id)))?.failedReason;
      throw new PuzzleError(`the workers gave up on part of the batch: ${reason}`, { fix: this.resumption });
    };
    await Promise.all([...this.pending].map(reviewOne));
  }

  private async listenForSilence(): Promise<never> {
    // Silence is counted in looks, so that a machine that was asleep does not blame the server.
    for (let looks = 0, heardAt = 0; looks * REVIEW_MS < SILENCE_MS; await sleep(REVIEW_MS)) {
      looks = heardAt === this.heardAt ? looks + 1 : 0;
      heardAt = this.heardAt;
    }
    const { message } = this.connection.failure("lost the connection to");
    throw new PuzzleError(message, { fix: this.resumption });
  }
}

export async function queueCrew(
  url: string,
  { job, from }: Pick<Order, "job" | "from">,
  notify: (message: string) => void,
): Promise<QueueCrew> {
  if (job.options.solver !== undefined) {
    throw new PuzzleError("a worker does not run a command that a job names", {
      fix: "give --solver to `cluewright worker` instead",
    });
  }
  const seed = job.verb === "generate" ? `, with --seed ${job.options.seed}` : "";
  const resumption = `run the same command again${seed}; finished parts are reused`;
  return new QueueCrew(await connect(url), planKey(nameOf(pack([inOrder(job), from]))), resumption, notify);
}
