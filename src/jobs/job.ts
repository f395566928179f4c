// What crosses between a front end and the thread that does the work. All of it is plain data.

import type { Finding, Result } from "../api/results.ts";
import type { Place, Problem } from "../base/errors.ts";
import type { Stats } from "../base/stats.ts";
import type { OpenPress } from "../draw/paper/press.ts";
import type { CommonOptions, PartialAnswer, Verb } from "../kits/options.ts";
import type { Kind } from "../kits/registry.ts";
import type { PackedModel } from "../model/transfer.ts";
import type { BookletOrder, Channel, Mark, Printing } from "../present/delivery.ts";

export type { Result };

export type Input =
  /** Jobs with the same `key` hold the same file, so a thread need read it only once. `kind` saves telling it again. */
  | { type: "file"; name?: string; data: string | Uint8Array; key?: number; kind?: Kind }
  /** Whole puzzles, cut from a long file. */
  | { type: "chunk"; name?: string; kind: Kind; text: string; firstLine: number; preamble?: string }
  | { type: "model"; model: PackedModel }
  /** Nothing to read: `generate` starts from the kind alone. */
  | { type: "kind"; kind: Kind };

export interface Job {
  verb: Verb;
  input: Input;
  options: CommonOptions & Record<string, unknown>;
  /** For `whyNot`. */
  answer?: PartialAnswer;
  /** The puzzles to answer or, for `generate`, to make: from the first index up to, but not including, the second. */
  range?: [from: number, to: number];
  /** Every file that a program may import. If this is absent, the host looks for them itself. */
  imports?: { name: string; data: Uint8Array }[];
  printing?: Printing;
  booklet?: BookletOrder;
  /** Somebody is waiting for this very job, so progress and findings are worth sending. */
  live?: boolean;
  /** Refuse an input that holds several puzzles. */
  single?: boolean;
  /** Send solutions only as findings, and leave them out of the result. */
  streaming?: boolean;
  lane?: number;
}

export type JobEvent =
  | { type: "read"; kind: Kind; total: number }
  | { type: "finding"; finding: Finding }
  | { type: "progress"; message: string; fraction?: number }
  | { type: "warning"; message: string; place?: Place }
  | { type: "result"; result: Result }
  | { type: "output"; channel: Channel; data: string | Uint8Array }
  | { type: "mark"; mark: Mark }
  /** How the puzzles finished since the last tally came out, and how long they took. */
  | { type: "tally"; statuses: Record<string, number>; stats?: Stats; seconds?: number }
  /** This machine lacks something that the job needs. The puzzle gets its error too, but another machine might do better. */
  | { type: "unfit"; reason: string }
  /** No puzzle can be answered as asked, so a batch should end. */
  | { type: "refusal"; problem: Problem };

/** Events travel in parcels, because a message costs more than an easy puzzle does. */
export interface Parcel {
  events: JobEvent[];
  /** Roughly its size in bytes. A thread that is too far ahead of its reader waits. */
  weight: number;
  last?: true;
}

export interface Watch {
  signal?: AbortSignal;
  /** While a promise that this returns is pending, later events wait, and in time so does the work. */
  onEvent(event: JobEvent): unknown;
}

/** Somewhere to run jobs, off the caller's thread. */
export interface Host {
  /** Resolves after the last event. Every puzzle gets its result, even if its thread was lost. */
  run(job: Job, watch: Watch): Promise<void>;
  /** Whether the work really waits for a slow reader. That takes shared memory. */
  readonly canWait: boolean;
  readonly cores: number;
  /** Absent where no PDF can be made. */
  openPdf?: OpenPress;
}
