import { file, list, option, textOrData, type ValuesOf } from "../option.ts";
import { SHARED_OPTIONS } from "../options.ts";

export const PROGRAM_OPTIONS = {
  ignoreObjective: SHARED_OPTIONS.ignoreObjective,
  maxOperations: SHARED_OPTIONS.maxOperations,
  assign: option(
    textOrData<string | Record<string, unknown>>("text"),
    "TEXT",
    "values for exposed names, such as '{n: 4}'",
  ),
  assignFile: option(file, "FILE", "the same, from a file"),
  param: SHARED_OPTIONS.param,
  clues: option(list, "NAME", "exposed names whose slots may be revealed", ["generate"]),
};

export type ProgramOptions = ValuesOf<typeof PROGRAM_OPTIONS>;
