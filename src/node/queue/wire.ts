// What is stored in the queue. It is data only: nothing in it can make a worker run a command or read a file.
import { createHash } from "node:crypto";
import { version } from "../../../package.json";
import { checkOptions } from "../../api/options.ts";
import { PuzzleError } from "../../base/errors.ts";
import type { Input, Job } from "../../jobs/job.ts";
import { VERBS } from "../../kits/option.ts";
import { CARDS } from "../../kits/registry.ts";
import type { Printing } from "../../present/delivery.ts";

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

function isInput(input: Input | undefined): boolean {
  if (input?.type === "file") return typeof input.data === "string" || input.data instanceof Uint8Array;
  return input?.type === "kind" || (input?.type === "chunk" && typeof input.text === "string");
}

/** A job from the queue, with only what a worker may act on. */
export function unpackJob(text: string): Job {
  const { verb, input, options, answer, range, imports, printing } = (unpack(text) ?? {}) as Partial<Job>;
  const isRange = range === undefined || (Array.isArray(range) && range.every(Number.isSafeInteger));
  if (!verb || !VERBS.includes(verb) || !input || !isInput(input) || !isRange || typeof printing?.style !== "string") {
    throw new PuzzleError("this is not a Cluewright job");
  }
  const checked = checkOptions(verb, options, CARDS);
  if (checked.solver !== undefined) throw new PuzzleError("a worker does not run a command that a job names");
  return {
    verb,
    // A key would let one client's job be answered from another's file.
    input: input.type === "file" ? { ...input, key: undefined } : input,
    options: checked,
    answer,
    range,
    imports: Array.isArray(imports) ? imports : [],
    printing: printing satisfies Printing,
  };
}
