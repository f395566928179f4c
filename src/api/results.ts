import type { Problem } from "../base/errors.ts";
import type { Int } from "../base/integer.ts";
import type { Stats } from "../base/stats.ts";
import type { Clash, Remarks } from "../kits/kit.ts";
import type { Kind } from "../kits/registry.ts";
import type { Fact } from "../model/model.ts";
import type { Grade, Level, Step } from "../reason/step.ts";

/** Any verb may run out of time or be interrupted. It then reports what it had found. */
interface Answered<Status extends string> extends Remarks {
  kind: Kind;
  status: Status | "timeout" | "interrupted";
  stats?: Stats;
}

/** The one solution that a logic grid has under another usual reading of its words. */
export interface OtherReading<Solution = unknown> {
  /** The clue that decides, and what it would mean. */
  reading: string;
  solution: Solution;
  /** Each such clue's text, and how to write it so that it is read that way. */
  rewordings: NonNullable<Problem["rewordings"]>[];
}

export interface SolveResult<Solution = unknown> extends Answered<"solved" | "none"> {
  solutions: Solution[];
  otherReading?: OtherReading<Solution>;
  /** True if the search proved that there are no more. */
  complete: boolean;
  objective?: Int | Int[];
  optimal?: boolean;
  /** The best value of each objective that has not been ruled out. */
  bound?: Int | Int[];
}

export interface CheckResult<Solution = unknown> extends Answered<"unique" | "multiple" | "none">, Clash {
  solutions: Solution[];
  /** Names of the facts on which the two solutions differ. */
  differences?: string[];
  otherReading?: OtherReading<Solution>;
}

export interface CountResult extends Answered<"exact" | "at-least"> {
  count: number;
}

export interface ForcedResult extends Answered<"solved" | "none"> {
  facts: Fact[];
}

export interface ExplainResult extends Answered<"solved" | "partial" | "none" | "mistake"> {
  steps: Step[];
  wrong?: Fact[];
}

export interface WhyNotResult extends Answered<"refuted" | "possible">, Clash {
  /** The parts of the answer that those rules refute. */
  facts?: Fact[];
}

export interface GradeResult extends Answered<"unique" | "multiple" | "none">, Partial<Grade> {}

export interface GenerateResult<Solution = unknown> extends Answered<"generated"> {
  puzzle?: string;
  /** The options that `puzzle` must be read with, where its text cannot show them. */
  readWith?: Record<string, string>;
  assign?: Record<string, unknown>;
  solution?: Solution;
  level?: Level;
  seed: number;
}

export interface ConvertResult extends Answered<"converted"> {
  format: string;
  data?: string | Uint8Array;
  losses?: string[];
}

export interface ErrorResult extends Problem {
  kind: Kind | null;
  status: "error";
}

export interface Results<Solution = unknown> {
  solve: SolveResult<Solution>;
  check: CheckResult<Solution>;
  count: CountResult;
  forced: ForcedResult;
  explain: ExplainResult;
  whyNot: WhyNotResult;
  grade: GradeResult;
  generate: GenerateResult<Solution>;
  convert: ConvertResult;
  candidates: Answered<string>;
}

export type Result = Results[keyof Results] | ErrorResult;

/** Part of a result, sent ahead of it, so that it can be shown at once and survives a worker that is ended. */
export type Finding<Solution = unknown> =
  | { type: "solution"; solution: Solution }
  /** Replaces the earlier ones. */
  | { type: "better"; solution: Solution; objective: Int | Int[]; bound: Int | Int[] }
  | { type: "count"; count: number }
  | { type: "step"; step: Step };
