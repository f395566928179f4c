import { setMaxListeners } from "node:events";
import type { Host, JobEvent, Watch } from "../../jobs/job.ts";
import { weightOf } from "../../jobs/outbox.ts";
import type { Piece } from "./feed.ts";
import type { Sizer } from "./sizer.ts";

/** Output that a job may pile up while earlier ones are still to be printed. */
const MOST_HELD = 1 << 20;
const ROOM_LOOK_MS = 30;

/** Whatever runs a batch's jobs. */
export interface Crew extends Pick<Host, "run"> {
  /** How many jobs may run at once, now that the batch has spent this long waiting for room. */
  room(waitedMs: number): number;
  /** How many jobs may have been started and not yet printed. */
  readonly window: number;
  readonly sizer: Sizer;
}

/** One piece's place in the output. Its events are held until every earlier piece has been passed on. */
class Turn {
  private held: JobEvent[] | undefined = [];
  private weight = 0;
  private readonly reached: Promise<void>;

  constructor(
    before: Promise<void>,
    private readonly pass: Watch["onEvent"],
  ) {
    this.reached = before.then(async () => {
      // The list may grow while it is being passed on.
      for (const event of this.held ?? []) await pass(event);
      this.held = undefined;
    });
    this.reached.catch(() => {});
  }

  add(event: JobEvent): unknown {
    if (!this.held) return this.pass(event);
    this.held.push(event);
    this.weight += weightOf(event);
    return this.weight > MOST_HELD ? this.reached : undefined;
  }

  async after<T>(work: Promise<T>): Promise<T> {
    return (await Promise.all([work, this.reached]))[0];
  }
}

/** Runs the pieces of a batch side by side, and passes on their events in the order of the input. */
export async function runBatch(
  pieces: AsyncIterable<Piece>,
  crew: Crew,
  watch: Required<Watch> & { onReached(fraction: number): void },
): Promise<void> {
  const { signal } = watch;
  setMaxListeners(0, signal);
  const unprinted: Promise<void>[] = [];
  let last = Promise.resolve();
  /** An interrupted job leaves a gap, so nothing after it may be printed. */
  let isCut = false;
  const pass = (event: JobEvent) => (isCut ? undefined : watch.onEvent(event));

  let [running, waitedMs] = [0, 0];
  let wake = () => {};

  async function waitForRoom(): Promise<void> {
    while (running >= crew.room(waitedMs)) {
      const began = performance.now();
      const timer = setTimeout(() => wake(), ROOM_LOOK_MS);
      await new Promise<void>((resolve) => (wake = resolve));
      clearTimeout(timer);
      waitedMs += performance.now() - began;
    }
  }

  async function start(piece: Piece, turn: Turn): Promise<{ work: Promise<void> }> {
    if ("events" in piece) {
      for (const event of piece.events) await turn.add(event);
      return { work: Promise.resolve() };
    }
    await waitForRoom();
    running++;
    let seconds = 0;
    const onEvent = (event: JobEvent) => {
      if (event.type === "read") piece.onRead?.(event.total);
      if (event.type === "tally") seconds += event.seconds ?? 0;
      return turn.add(event);
    };
    const work = signal.aborted ? Promise.resolve() : crew.run(piece.job, { signal, onEvent });
    return {
      work: work.finally(() => {
        piece.onRead?.(0);
        if (piece.size) crew.sizer.learn(piece.size.unit, piece.size.amount, seconds);
        running--;
        wake();
      }),
    };
  }

  async function startAll(fail: (error: unknown) => void): Promise<void> {
    for await (const piece of pieces) {
      while (unprinted.length >= crew.window) await unprinted.shift();
      if (signal.aborted) return;
      const turn = new Turn(last, pass);
      const { work } = await start(piece, turn);
      last = turn.after(work.then(() => signal.aborted)).then((wasInterrupted) => {
        isCut ||= wasInterrupted;
        if ("reached" in piece && piece.reached !== undefined) watch.onReached(piece.reached);
      });
      last.catch(fail);
      unprinted.push(last);
    }
  }

  // An interruption must not wait for a silent pipe.
  await new Promise<void>((resolve, reject) => {
    signal.addEventListener("abort", () => resolve());
    startAll(reject).then(resolve, reject);
  });
  await last;
}
