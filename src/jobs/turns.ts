import pLimit from "p-limit";

/** Even with few cores, a long search or two should not hold up every other call. */
const FEWEST_AT_ONCE = 4;
const NUDGE_MS = 20;

/**
 * Runs the work when its turn comes, or at once when its signal is aborted. While it runs and other work waits,
 * `nudge` is called again and again.
 */
export type InTurn = (signal: AbortSignal | undefined, work: () => Promise<void>, nudge?: () => void) => Promise<void>;

let shared: InTurn | undefined;

/** The cap holds for all the library's entries together. */
export function sharedTurns(cores: number): InTurn {
  shared ??= takingTurns(cores);
  return shared;
}

function takingTurns(cores: number): InTurn {
  const limit = pLimit(Math.max(FEWEST_AT_ONCE, cores));
  const nudges = new Set<() => void>();
  let isNudging = false;

  async function nudgeWhileCrowded(): Promise<void> {
    for (isNudging = true; limit.pendingCount > 0; await new Promise((resolve) => setTimeout(resolve, NUDGE_MS))) {
      for (const nudge of nudges) nudge();
    }
    isNudging = false;
  }

  return async (signal, work, nudge) => {
    if (signal?.aborted) return work();
    let begin = () => {};
    const done = new Promise<void>((resolve) => (begin = resolve)).then(() => {
      signal?.removeEventListener("abort", begin);
      if (nudge) nudges.add(nudge);
      return work().finally(() => nudge && nudges.delete(nudge));
    });
    signal?.addEventListener("abort", begin);
    void limit(() => {
      begin();
      return done.catch(() => {});
    });
    if (!isNudging) void nudgeWhileCrowded();
    return done;
  };
}
