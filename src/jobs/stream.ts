/**
 * Turns work that pushes items into an iterator. Each push waits until the reader has come back for more,
 * and leaving the loop early stops the work.
 */
export async function* streamOf<Item>(
  signal: AbortSignal | undefined,
  start: (signal: AbortSignal, push: (item: Item) => Promise<void> | undefined) => Promise<void>,
): AsyncGenerator<Item, void> {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);

  let offer: { item: Item; taken(): void } | undefined;
  let state: "open" | "finished" | "left" = "open";
  let wake = () => {};
  const work = start(stopper.signal, (item) => {
    if (state === "left") return undefined;
    return new Promise((taken) => {
      offer = { item, taken };
      wake();
    });
  }).finally(() => {
    state = "finished";
    wake();
  });
  work.catch(() => {});

  try {
    while (offer || state === "open") {
      if (offer) {
        const { item, taken } = offer;
        yield item;
        offer = undefined;
        taken();
      } else await new Promise<void>((resolve) => (wake = resolve));
    }
    await work;
  } finally {
    state = "left";
    offer?.taken();
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
