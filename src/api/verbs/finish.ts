import { Stopped } from "../../base/budget.ts";
import type { Stats } from "../../base/stats.ts";
import type { Context, Remarks } from "../../kits/kit.ts";

/** Runs work that fills in `result` as it goes, so that running out of time keeps what was found. */
export async function finish<Result extends { status: string; stats?: Stats }>(
  result: Result,
  context: Context,
  work: (context: Context) => Promise<void>,
): Promise<Result> {
  const start = performance.now();
  const remarks: Remarks = {};
  function remark({ notes = [], ...fields }: Remarks, note?: string): void {
    const all = [...(remarks.notes ?? []), ...notes, ...(note ? [note] : [])];
    Object.assign(remarks, fields, all.length > 0 && { notes: all });
  }
  try {
    await work({ ...context, remark });
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    remarks.status = error.reason;
  }
  Object.assign(result, remarks);
  if (context.options.stats) result.stats = { ...context.stats, totalSeconds: (performance.now() - start) / 1000 };
  return result;
}
