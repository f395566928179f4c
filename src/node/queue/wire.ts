// What is stored in the queue. It is data only: nothing in it can make a worker run a command or read a file.
import { createHash } from "node:crypto";
import * as v from "valibot";
import { version } from "../../../package.json";
import { checkOptions } from "../../api/options.ts";
import { PuzzleError } from "../../base/errors.ts";
import type { Job } from "../../jobs/job.ts";
import { VERBS } from "../../kits/option.ts";
import { CARDS, KINDS } from "../../kits/registry.ts";

const FORMAT = 1;

/** Only a worker of the same version is sure to give the output of a local run. */
export const QUEUE_NAME = `cluewright-${version}`;
/** How long an interrupted run can be resumed. */
export const KEPT_SECONDS = 7 * 24 * 3600;
/** A run renews its lease all the while. Once that lapses, workers drop the run's jobs. */
export const LEASE_SECONDS = 8;
/** Jobs that no worker comes to drop expire this long after their run. */
export const ABANDONED_SECONDS = 600;

export const leaseKey = (run: string) => `${QUEUE_NAME}:lease:${run}`;
export const answerKey = (id: string) => `${QUEUE_NAME}:answer:${id}`;
export const planKey = (id: string) => `${QUEUE_NAME}:plan:${id}`;

export function pack(content: unknown): string {
  return JSON.stringify({ format: FORMAT, content }, function (this: Record<string, unknown>, key, value) {
    // By now a Buffer has been through its own toJSON, so look at the original.
    const original = this[key];
    if (original instanceof Uint8Array) return { $bytes: Buffer.from(original).toString("base64") };
    return typeof value === "bigint" ? { $integer: String(value) } : value;
  });
}

export function unpack(text: string): unknown {
  const stored = JSON.parse(text, (_, value) => {
    if (typeof value?.$bytes === "string") return new Uint8Array(Buffer.from(value.$bytes, "base64"));
    return typeof value?.$integer === "string" ? BigInt(value.$integer) : value;
  });
  if (stored?.format !== FORMAT)
    throw new PuzzleError("the queue holds data in a format that this version cannot read");
  return stored.content;
}

/** The same work has the same name, which is how a second run finds the answers of the first. */
export function nameOf(packed: string): string {
  return createHash("sha256").update(packed).digest("base64url");
}

const [maybeText, bytes, index] = [v.optional(v.string()), v.instance(Uint8Array), v.pipe(v.number(), v.safeInteger())];
const kind = v.picklist(KINDS);

/** Whatever is not named here is dropped. A file's `key` would let one client's job be answered from another's file. */
const JOB = v.object({
  verb: v.picklist(VERBS),
  input: v.variant("type", [
    v.object({ type: v.literal("file"), name: maybeText, data: v.union([v.string(), bytes]) }),
    v.object({
      type: v.literal("chunk"),
      name: maybeText,
      kind,
      text: v.string(),
      firstLine: index,
      preamble: maybeText,
    }),
    v.object({ type: v.literal("kind"), kind }),
  ]),
  options: v.unknown(),
  answer: v.optional(v.any()),
  range: v.optional(v.tuple([index, index])),
  imports: v.optional(v.array(v.object({ name: v.string(), data: bytes })), []),
  printing: v.looseObject({ style: v.picklist(["json", "plain", "terminal"]), colour: v.boolean(), width: index }),
});

/** A job from the queue, with only what a worker may act on. */
export function unpackJob(text: string): Job {
  const { success, output: job } = v.safeParse(JOB, unpack(text));
  if (!success) throw new PuzzleError("this is not a Cluewright job");
  const options = checkOptions(job.verb, job.options, CARDS);
  if (options.solver !== undefined) throw new PuzzleError("a worker does not run a command that a job names");
  return { ...job, options };
}
