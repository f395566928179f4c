import { Stopped } from "../../base/budget.ts";
import type { Stats } from "../../base/stats.ts";
import type { Context } from "../../kits/kit.ts";

/** Runs work that fills in `result` as it goes, so that running out of time keeps what was found. */
export async function finish<Result extends { status: string; stats?: Stats }>(
  result: Result,
  context: Context,
  work: () => Promise<void>,
): Promise<Result> {
  const start = performance.now();
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    result.status = error.reason;
  }
  if (context.options.stats) result.stats = { ...context.stats, totalSeconds: (performance.now() - start) / 1000 };
  return result;
}
