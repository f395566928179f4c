import { host } from "#host";
import type { Controls, Verbs } from "../api/surface.ts";
import { createVerbs } from "../jobs/library.ts";
import type { CommonOptions } from "../kits/options.ts";
import { CARDS, identify, type Kind, type KitOptions } from "../kits/registry.ts";

export type { PrintOptions } from "../api/print-options.ts";
export type {
  CheckResult,
  ConvertResult,
  CountResult,
  ErrorResult,
  ExplainResult,
  ForcedResult,
  GenerateResult,
  GradeResult,
  OtherReading,
  SolveResult,
  WhyNotResult,
} from "../api/results.ts";
export type { Progress, Puzzle } from "../api/surface.ts";
export { PuzzleError } from "../base/errors.ts";
export type { Kind } from "../kits/registry.ts";
export { type BuiltModel, ModelBuilder } from "../model/builder/builder.ts";
export type { BoolExpr, EnumExpr, IntExpr } from "../model/builder/expressions.ts";
export type { Fact } from "../model/model.ts";
export type { Level, Step } from "../reason/step.ts";

/** The command's options in camel case, with `signal` and `onProgress`. */
export type Options<Solution = unknown> = CommonOptions<Kind> & KitOptions & Controls<Solution>;

export const {
  solve,
  check,
  count,
  forced,
  explain,
  whyNot,
  grade,
  generate,
  convert,
  candidates,
  solutions,
  batch,
  print,
} = createVerbs({ host, cards: CARDS, identify }) as Verbs<KitOptions>;
