import type { Problem } from "../base/errors.ts";
import type { Job } from "../jobs/job.ts";
import { runJob, type Workplace } from "../jobs/run-job.ts";
import { problemOf } from "../jobs/unfinished.ts";

export type Reply = { value: unknown } | { problem: Problem };

/** Makes this worker answer a `browserHost`. `identify` decides which kits end up in its bundle. */
export function serve<Request>(identify: Workplace["identify"], answer?: (request: Request) => unknown): void {
  const link = { send: (message: unknown) => self.postMessage(message), interrupted: () => false };
  const workplace = { platform: { resources: {} }, identify };
  self.addEventListener("message", async ({ data }: MessageEvent<Job | { request: Request }>) => {
    if (!("request" in data)) return runJob(data, link, workplace);
    try {
      link.send({ value: await answer?.(data.request) } satisfies Reply);
    } catch (error) {
      link.send({ problem: problemOf(error) } satisfies Reply);
    }
  });
}
