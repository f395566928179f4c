// Verbs and tasks share one script, so that each kit is downloaded once.
import type { Problem } from "../../src/base/errors.ts";
import type { Job } from "../../src/jobs/job.ts";
import { runJob } from "../../src/jobs/run-job.ts";
import { problemOf } from "../../src/jobs/unfinished.ts";
import { identify } from "../../src/kits/registry.ts";
import { type Tasks, tasks } from "./tasks.ts";

export interface TaskRequest {
  task: keyof Tasks;
  args: unknown[];
}

export type TaskReply = { value: unknown } | { problem: Problem };

const send = (reply: unknown) => self.postMessage(reply);

self.addEventListener("message", async ({ data: message }: MessageEvent<Job | TaskRequest>) => {
  if (!("task" in message)) {
    return runJob(message, { send, interrupted: () => false }, { platform: { resources: {} }, identify });
  }
  try {
    const task = tasks[message.task] as (...args: unknown[]) => Promise<unknown>;
    send({ value: await task(...message.args) } satisfies TaskReply);
  } catch (error) {
    send({ problem: problemOf(error) } satisfies TaskReply);
  }
});
