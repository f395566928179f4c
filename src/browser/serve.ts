import type { Job } from "../jobs/job.ts";
import { runJob, type Workplace } from "../jobs/run-job.ts";

/** Makes this worker answer a `browserHost`. `identify` decides which kits end up in its bundle. */
export function serve(identify: Workplace["identify"]): void {
  const link = { send: (parcel: unknown) => self.postMessage(parcel), interrupted: () => false };
  const workplace = { platform: { resources: {} }, identify };
  self.addEventListener("message", ({ data }: MessageEvent<Job>) => runJob(data, link, workplace));
}
