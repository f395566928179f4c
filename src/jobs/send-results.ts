import type { Finding, Result } from "../api/results.ts";
import type { Delivery } from "../present/delivery.ts";
import type { Job } from "./job.ts";
import type { Outbox } from "./outbox.ts";

export function sendResults(job: Job, outbox: Outbox): Delivery {
  const report = job.live ? (finding: Finding) => outbox.found(finding) : undefined;
  return {
    start: () => ({ report, keep: !job.streaming }),
    finish(_, result) {
      // A field that JSON would leave out is left out here too.
      const fields = Object.entries(result).filter(([, value]) => value !== undefined);
      outbox.add({ type: "result", result: Object.fromEntries(fields) as Result });
    },
  };
}
