import { statSync } from "node:fs";
import { safeText } from "../../draw/escape.ts";
import type { Input, Job, JobEvent } from "../../jobs/job.ts";
import { Unfinished } from "../../jobs/unfinished.ts";
import type { Kind } from "../../kits/registry.ts";
import { type Blocks, isLink, openBlocks } from "../blocks.ts";
import { fileError } from "../files.ts";
import { Cutter, openInput } from "./cut.ts";
import type { Sizer, Unit } from "./sizer.ts";

/** The next stretch of a batch's output: a job to run, or events that are known already. */
export type Piece =
  | { events: JobEvent[] }
  | {
      job: Job;
      size?: { unit: Unit; amount: number };
      /** How much of the batch is done once this is, if that can be known. */
      reached?: number;
      /** Told how many puzzles the input holds, as soon as it has been read. */
      onRead?(total: number): void;
    };

export interface Order {
  /** All of each job but its input. */
  job: Omit<Job, "input">;
  /** Files, with `-` for standard input, or the kind to generate. */
  from: readonly string[] | { kind: Kind };
  sizer: Sizer;
  /** Each input must stay in one job, because its answers make one picture. */
  whole: boolean;
  /** Share out by index the puzzles of a file that cannot be cut. That costs a wait while it is read. */
  byIndex: boolean;
}

type Scale = (fraction: number) => number | undefined;

async function* ranges(job: Job, start: number, total: number, sizer: Sizer, scale: Scale): AsyncGenerator<Piece> {
  for (let from = start; from < total; ) {
    const to = Math.min(total, from + (await sizer.next("puzzles")));
    const size = { unit: "puzzles", amount: to - from } as const;
    yield { job: { ...job, range: [from, to], live: job.live && total === 1 }, size, reached: scale(to / total) };
    from = to;
  }
}

async function* wholeInput(order: Order, input: Input, scale: Scale): AsyncGenerator<Piece> {
  const job: Job = { ...order.job, input };
  if (job.verb === "generate" && !order.whole && input.type === "kind") {
    yield* ranges(job, 0, job.options.count ?? 1, order.sizer, scale);
  } else if (order.whole || !(order.byIndex || job.verb === "generate")) yield { job, reached: scale(1) };
  else {
    let onRead = (_: number) => {};
    const total = new Promise<number>((resolve) => (onRead = resolve));
    yield { job: { ...job, range: [0, 1] }, onRead };
    yield* ranges(job, 1, await total, order.sizer, scale);
  }
}

/** In characters. By then a thread whose puzzles make much garbage has all the room for it that it needs. */
const LONG_BATCH = 1 << 22;

/** V8 goes on doubling its room for new objects for as long as any survive, which chunks in flight always do. */
async function stopNurseryGrowth(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1");
}

async function* chunks(order: Order, cutter: Cutter, bytes: number, scale: Scale): AsyncGenerator<Piece> {
  for (let done = 0; ; ) {
    const input = await cutter.next(await order.sizer.next("characters"));
    if (!input) return;
    if (done < LONG_BATCH && done + input.text.length >= LONG_BATCH) await stopNurseryGrowth();
    done += input.text.length;
    const size = { unit: "characters", amount: input.text.length } as const;
    yield { job: { ...order.job, input, live: false }, size, reached: scale(Math.min(1, done / bytes)) };
  }
}

function sizeOf(path: string): number {
  try {
    return path === "-" ? 0 : statSync(path).size;
  } catch {
    return 0;
  }
}

/** Turns an order into jobs, reading no further ahead than the next one. */
export async function* feed(order: Order): AsyncGenerator<Piece> {
  const { job, from } = order;
  if ("kind" in from) return yield* wholeInput(order, { type: "kind", kind: from.kind }, (fraction) => fraction);

  const sizes = from.map(sizeOf);
  const totalSize = sizes.reduce((sum, size) => sum + size, 0);
  const isJson = job.printing?.style === "json";
  const headed = from.length > 1 && !isJson && !job.printing?.format && !["convert", "generate"].includes(job.verb);
  const cutting = order.whole || job.verb === "generate" ? "never" : isJson ? "eager" : "batches";
  let before = 0;
  for (const [key, path] of from.entries()) {
    const name = path === "-" ? undefined : path;
    const start = before;
    const scale: Scale = (fraction) => (sizes[key] > 0 ? (start + fraction * sizes[key]) / totalSize : undefined);
    before += sizes[key];
    if (headed)
      yield { events: [{ type: "output", channel: "out", data: `${key > 0 ? "\n" : ""}==> ${safeText(path)} <==\n` }] };
    if (isLink(path)) {
      yield* wholeInput(order, { type: "file", data: path }, scale);
      continue;
    }
    let blocks: Blocks | undefined;
    try {
      blocks = await openBlocks(path);
      const opened = await openInput(name, blocks, job.options, cutting);
      if (opened instanceof Cutter) yield* chunks(order, opened, sizes[key], scale);
      else yield* wholeInput(order, { type: "file", name, ...opened, key: order.byIndex ? key : undefined }, scale);
    } catch (error) {
      if (!(error instanceof Error && ("syscall" in error || "problem" in error))) throw error;
      const unread = new Unfinished({ ...job, input: { type: "file", name, data: "" } });
      yield { events: unread.events(fileError(error, "read", name).problem) };
    } finally {
      blocks?.close();
    }
  }
}
