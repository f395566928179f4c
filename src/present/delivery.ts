import type { Finding, Result } from "../api/results.ts";
import { PuzzleError } from "../base/errors.ts";
import type { Source } from "../base/intake.ts";
import type { OpenPress } from "../draw/paper/press.ts";
import type { Scene } from "../draw/scene.ts";
import type { Context, Kit } from "../kits/kit.ts";
import type { CommonOptions, Verb } from "../kits/options.ts";

/** Formats that any puzzle can be drawn in. */
export const PICTURE_FORMATS: readonly string[] = ["svg", "png", "pdf"];

/** The request is at fault rather than one puzzle, so there is no point in going on to the next. */
export class Refusal extends PuzzleError {}

/** Asks for what the command prints, in place of results. */
export interface Printing {
  style: "json" | "plain" | "terminal";
  colour: boolean;
  width: number;
  /** Also write the puzzle in this format, on the "file" channel. */
  format?: string;
  /** The command has several files, so each needs its name. */
  named?: boolean;
}

/** Asks `check` to draw each puzzle for a booklet as well. */
export interface BookletOrder {
  grade: boolean;
  blackAndWhite?: boolean;
  /** From a line of `generate --json`. */
  level?: string;
  solution?: unknown;
  /** What the answer is a picture of. */
  picture?: unknown;
}

/** "out" is the answer, "note" is for standard error, and "file" is the puzzle in `Printing.format`. */
export type Channel = "out" | "note" | "file";

/** What the command must know of output that it does not read: something was left out, or found before time ran out. */
export type Mark = "loss" | "finding";

/** Whether a result that was cut short holds anything. */
export function hasFindings(result: Result): boolean {
  const { solutions, facts, steps, candidates, count } = result as Record<string, unknown>;
  return Boolean(count) || [solutions, facts, steps, candidates].some((list) => Array.isArray(list) && list.length > 0);
}

/** Where the wording goes. */
export interface Outlet {
  write(channel: Channel, data: string | Uint8Array): void;
  /** Passes a finding on as it is, so that it outlives the thread. */
  found(finding: Finding): void;
  mark(mark: Mark): void;
  /** Call after writing something that a person is waiting to see. */
  added(): void;
  /** Call now and then while writing much. */
  pump(): void;
}

/** A job, and what has been learnt of its input. The kit is absent if the input could not be recognised. */
export interface Setting {
  job: { verb: Verb; options: CommonOptions & Record<string, unknown>; printing?: Printing; live?: boolean };
  outbox: Outlet;
  /** The input holds more than one puzzle. */
  many: boolean;
  kit?: Kit;
  source?: Source;
  context(): Context;
  picture?: {
    png(font: CommonOptions["font"]): Promise<(scene: Scene) => Promise<Uint8Array>>;
    pdf: OpenPress;
    blankPage(): Promise<string>;
  };
}

/** How one job's answers leave the thread: as data, or as what the command prints. */
export interface Delivery {
  start(puzzle: unknown): { report?(finding: Finding): void; keep?: boolean };
  /** The puzzle is undefined if it could not be read. */
  finish(puzzle: unknown, result: Result): void | Promise<void>;
  /** It calls `startClock` once it has loaded what it needs, as the rest counts towards the time limit. */
  end?(startClock: () => void): Promise<void>;
}
