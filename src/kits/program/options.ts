import type { Content } from "../../base/intake.ts";
import { file, list, option, pairs, textOrData, type ValuesOf } from "../option.ts";
import { SHARED_OPTIONS } from "../options.ts";

/** A constant for a `param`: a plain value, text as typed after `--param NAME=`, or a file. */
type ParamValue = boolean | number | bigint | Content | readonly ParamValue[];

export const PROGRAM_OPTIONS = {
  ignoreObjective: SHARED_OPTIONS.ignoreObjective,
  maxOperations: SHARED_OPTIONS.maxOperations,
  assign: option(
    textOrData<string | Record<string, unknown>>("text"),
    "TEXT",
    "values for exposed names, such as '{n: 4}'",
  ),
  assignFile: option(file, "FILE", "the same, from a file"),
  param: option(pairs<ParamValue>(), "NAME=VALUE", "a param's value: 4, [1,2], @file.json, or @list.txt for its lines"),
  clues: option(list, "NAME", "exposed names whose slots may be revealed", ["generate"]),
};

export type ProgramOptions = ValuesOf<typeof PROGRAM_OPTIONS>;
