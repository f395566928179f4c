/** Lets `limit` pieces of work run at once. The rest wait in order, unless their signal is aborted. */
export function takingTurns(limit: number) {
  const waiting = new Set<() => void>();
  let running = 0;

  return async function inTurn(signal: AbortSignal | undefined, work: () => Promise<void>): Promise<void> {
    await new Promise<void>((resolve) => {
      function go(): void {
        waiting.delete(go);
        signal?.removeEventListener("abort", go);
        running++;
        resolve();
      }
      if (running < limit || signal?.aborted) return go();
      waiting.add(go);
      signal?.addEventListener("abort", go);
    });
    try {
      await work();
    } finally {
      if (--running < limit) waiting.values().next().value?.();
    }
  };
}
