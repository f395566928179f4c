// Cancelling a job, holding it to its time, and recovering from a lost worker, for Node and browsers alike.
import type { Job, Parcel, Watch } from "./job.ts";
import { DRAWING, READING, UNTIMED } from "./outbox.ts";
import { type Loss, Unfinished } from "./unfinished.ts";

const WATCH_MS = 100;

/** The reader's hold on a job that is under way. What is optional takes shared memory. */
export interface Line {
  /** Ends the job's use of the worker, and the worker too unless it is sound. */
  close(isSound: boolean): void;
  /** Scales the time that a puzzle is given, past its limit, to report what it found. */
  readonly leniency?: number;
  /** Asks the job to report what it has found, and end. It is lost if it does not. */
  askToStop?(): void;
  /** Passes on at once the parcels that are still on their way. */
  drain?(): void;
  /** The index of the puzzle in hand, or `READING`, `DRAWING` or `UNTIMED`. */
  inHand?(): number;
  /** Whether the worker is waiting for its reader. */
  isHeldUp?(): boolean;
  /** The reader is waiting for this. */
  waitFor?(reader: Promise<unknown>): Promise<void>;
  /** The reader has dealt with this parcel. */
  acknowledge?(parcel: Parcel): void;
}

/** Gives a job to a worker. Neither callback is called before this returns. */
export type Launcher = (job: Job, receive: (parcel: Parcel) => void, lost: (loss: Loss) => void) => Line;

interface Accident {
  loss: Loss;
  /** The puzzle that was in hand. */
  at: number;
}

/** Calls `overdue` if one puzzle outstays its time. Work that never looks at its budget can be stopped no other way. */
function watchClock(timeout: number, leniency: number, timed: () => number, drawn: () => number, overdue: () => void) {
  const graceSeconds = (0.75 + Math.min(timeout / 10, 5)) * leniency;
  let puzzle = UNTIMED;
  // Counted in ticks, since a reader that was too busy to look may have been holding the worker up.
  let waitedMs = 0;
  const clock = setInterval(() => {
    const now = timed();
    if (now !== puzzle || now === UNTIMED) [puzzle, waitedMs] = [now, 0];
    else waitedMs += WATCH_MS;
    if (waitedMs > (timeout * (now === DRAWING ? drawn() : 1) + graceSeconds) * 1000) overdue();
  }, WATCH_MS);
  clock.unref?.();
  return clock;
}

/** Runs a job on one worker, and passes on its events in order. Says what happened if the worker was lost. */
function attempt(job: Job, { signal, onEvent }: Watch, launch: Launcher, unfinished: Unfinished) {
  return new Promise<Accident | undefined>((resolve, reject) => {
    const line = launch(job, receive, abandon);
    const inHand = () => line.inHand?.() ?? (unfinished.total === undefined ? UNTIMED : unfinished.next);
    const timed = () => (line.isHeldUp?.() ? UNTIMED : inHand());
    const drawn = () => unfinished.total ?? 1;
    const interrupt = () => (line.askToStop ? line.askToStop() : abandon("interrupted"));
    const { timeout } = job.options;
    const clock =
      timeout === undefined
        ? undefined
        : watchClock(timeout, line.leniency ?? 1, timed, drawn, () => abandon("timeout"));
    let delivered = Promise.resolve();
    let isOver = false;

    async function deliver(parcel: Parcel): Promise<void> {
      for (const event of parcel.events) {
        const waiting = onEvent(event);
        if (waiting instanceof Promise) await (line.waitFor?.(waiting) ?? waiting);
      }
      line.acknowledge?.(parcel);
    }

    function receive(parcel: Parcel): void {
      for (const event of parcel.events) unfinished.note(event);
      delivered = delivered.then(() => deliver(parcel));
      delivered.catch(() => abandon("interrupted"));
      if (parcel.last) close(undefined);
    }

    function abandon(loss: Loss): void {
      if (!isOver) line.drain?.();
      close({ loss, at: inHand() });
    }

    function close(accident: Accident | undefined): void {
      if (isOver) return;
      isOver = true;
      clearInterval(clock);
      signal?.removeEventListener("abort", interrupt);
      line.close(!accident);
      delivered.then(() => resolve(accident), reject);
    }

    signal?.addEventListener("abort", interrupt);
  });
}

/** Runs a job to its end. If a worker is lost, only the puzzle in its hand is, and another worker does the rest. */
export async function supervise(job: Job, watch: Watch, launch: Launcher): Promise<void> {
  const unfinished = new Unfinished(job);
  const accident: Accident | undefined = watch.signal?.aborted
    ? { loss: "interrupted", at: UNTIMED }
    : await attempt(job, watch, launch, unfinished);
  if (!accident) return;

  const { at, loss } = accident;
  const { next, total = 0 } = unfinished;
  const end = job.range?.[1] ?? Number.POSITIVE_INFINITY;
  const again = (from: number, to: number) => supervise({ ...job, range: [from, to] }, watch, launch);
  if (loss === "interrupted") {
    if (!job.live || total > 1 || next > 0) return;
  } else if (at === READING && job.input.type === "chunk" && !job.range) {
    // The chunk was being answered in bulk, so nobody knows which puzzle to blame.
    return again(0, end);
  } else if (next < at) await again(next, at);

  const isAnswered = at >= 0 && next > at;
  for (const event of isAnswered ? [] : unfinished.events(loss)) await watch.onEvent(event);
  if (loss !== "interrupted" && at >= 0 && at + 1 < Math.min(total, end)) await again(at + 1, end);
}
