import type { Problem } from "../../base/errors.ts";
import type { Job } from "../../jobs/job.ts";
import { runJob } from "../../jobs/run-job.ts";
import { problemOf } from "../../jobs/unfinished.ts";
import { identify } from "../../kits/registry.ts";
import { type Tasks, tasks } from "./tasks.ts";

export interface TaskRequest {
  task: keyof Tasks;
  args: unknown[];
}

export type TaskReply = { value: unknown } | { problem: Problem };

/** Answers one message to a studio worker. Verbs and tasks share a script, so that each kit is downloaded once. */
export async function answerMessage(message: Job | TaskRequest, send: (reply: unknown) => void): Promise<void> {
  if (!("task" in message)) {
    return runJob(message, { send, interrupted: () => false }, { platform: { resources: {} }, identify });
  }
  try {
    const task = tasks[message.task] as (...args: unknown[]) => Promise<unknown>;
    send({ value: await task(...message.args) } satisfies TaskReply);
  } catch (error) {
    send({ problem: problemOf(error) } satisfies TaskReply);
  }
}
