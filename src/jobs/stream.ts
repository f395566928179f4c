import type { InTurn } from "./turns.ts";

/** A loop whose body has run for this long may be waiting for the very call that wants its worker. */
const PATIENCE_MS = 40;
const [FEWEST_STORED, MOST_STORED] = [256, 1 << 16];
const LONGEST_STORING_MS = 2000;

/** Pushes the items from the `from`th on. While a promise that `push` returns is pending, it must wait. */
export type Producer<Item> = (
  signal: AbortSignal,
  push: (item: Item) => Promise<void> | undefined,
  from: number,
) => Promise<void>;

/** One turn's worth of a stream. Returns false if it gave up its turn before the end. */
async function* spell<Item>(
  inTurn: InTurn,
  signal: AbortSignal | undefined,
  produce: Producer<Item>,
  tally: { made: number },
): AsyncGenerator<Item, boolean> {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);

  const ready: Item[] = [];
  let [isWorking, isWanted] = [true, true];
  let [wakeReader, wakeWork] = [() => {}, () => {}];
  let startedAt = 0;
  let warmUpMs: number | undefined;
  let readerLeftAt: number | undefined;
  let store: { room: number; until: number } | undefined;

  function push(item: Item): Promise<void> | undefined {
    if (!isWanted) return undefined;
    warmUpMs ??= performance.now() - startedAt;
    ready.push(item);
    tally.made++;
    wakeReader();
    return store && ready.length < store.room ? undefined : new Promise((resolve) => (wakeWork = resolve));
  }

  function quit(): void {
    isWanted = false;
    stop();
    wakeWork();
  }

  /** Starting again repeats the work so far, so about as much again is stored up first. */
  function giveWay(): void {
    const now = performance.now();
    if (readerLeftAt === undefined || now - readerLeftAt < PATIENCE_MS) return;
    if (!store) {
      const room = Math.min(Math.max(tally.made, FEWEST_STORED), MOST_STORED);
      store = { room, until: now + Math.min(PATIENCE_MS + (warmUpMs ?? 0), LONGEST_STORING_MS) };
      wakeWork();
    } else if (ready.length >= store.room || now > store.until) quit();
  }

  function begin(): Promise<void> {
    startedAt = performance.now();
    return produce(stopper.signal, push, tally.made);
  }

  const work = inTurn(stopper.signal, begin, giveWay).finally(() => {
    isWorking = false;
    wakeReader();
  });
  work.catch(() => {});

  try {
    while (ready.length > 0 || isWorking) {
      for (const item of ready.splice(0)) {
        if (store && signal?.aborted) return true;
        readerLeftAt = performance.now();
        yield item;
        readerLeftAt = undefined;
      }
      if (ready.length > 0 || !isWorking) continue;
      store = undefined;
      wakeWork();
      await new Promise<void>((resolve) => (wakeReader = resolve));
    }
    await work;
    return isWanted;
  } finally {
    signal?.removeEventListener("abort", stop);
    quit();
  }
}

/**
 * Turns work that pushes items into an iterator. Each push waits until the reader has come back for more, and leaving
 * the loop stops the work. A loop that stands idle gives up its turn to calls that are waiting, and later takes another.
 */
export async function* streamOf<Item>(
  inTurn: InTurn,
  signal: AbortSignal | undefined,
  produce: Producer<Item>,
): AsyncGenerator<Item, void> {
  const tally = { made: 0 };
  for (let isOver = false; !isOver; ) isOver = yield* spell(inTurn, signal, produce, tally);
}
