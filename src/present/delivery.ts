import type { Finding } from "../api/results.ts";
import { PuzzleError } from "../base/errors.ts";
import type { Source } from "../base/intake.ts";
import type { Scene } from "../draw/scene.ts";
import type { Job, Result } from "../jobs/job.ts";
import type { Outbox } from "../jobs/outbox.ts";
import type { Kit, KitCard } from "../kits/kit.ts";

/** Formats that any puzzle can be drawn in. */
export const PICTURE_FORMATS: readonly string[] = ["svg", "png", "pdf"];

/** The request is at fault rather than one puzzle, so there is no point in going on to the next. */
export class Refusal extends PuzzleError {}

/** A job, and what has been learnt of its input. The kit is absent if the input could not be recognised. */
export interface Setting {
  job: Job;
  outbox: Outbox;
  /** The input holds more than one puzzle. */
  many: boolean;
  card?: KitCard;
  kit?: Kit;
  source?: Source;
  picture?(scene: Scene, format: "png" | "pdf"): Promise<Uint8Array>;
}

/** How one job's answers leave the thread: as data, or as what the command prints. */
export interface Delivery {
  start(puzzle: unknown): { report?(finding: Finding): void; keep?: boolean };
  /** The puzzle is undefined if it could not be read. */
  finish(puzzle: unknown, result: Result): void | Promise<void>;
  end?(): Promise<void>;
}

export type DeliveryMaker = (setting: Setting) => Delivery | Promise<Delivery>;

export function sendFinding(outbox: Outbox, finding: Finding): void {
  if (finding.type === "count") outbox.replace("count", { type: "finding", finding });
  else outbox.add({ type: "finding", finding });
}

export function sendResults({ job, outbox }: Setting): Delivery {
  const report = job.live ? (finding: Finding) => sendFinding(outbox, finding) : undefined;
  return {
    start: () => ({ report, keep: !job.streaming }),
    finish(_, result) {
      // A field that JSON would leave out is left out here too.
      const fields = Object.entries(result).filter(([, value]) => value !== undefined);
      outbox.add({ type: "result", result: Object.fromEntries(fields) as Result });
    },
  };
}
