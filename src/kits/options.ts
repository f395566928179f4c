import { PuzzleError } from "../base/errors.ts";
import type { Content } from "../base/intake.ts";
import type { Fact, Value } from "../model/model.ts";
import { LEVELS } from "../reason/step.ts";
import {
  type Declared,
  files,
  flag,
  flagOf,
  number,
  numberOrText,
  oneOf,
  option,
  pairs,
  text,
  textOrData,
  type ValuesOf,
  whole,
} from "./option.ts";

export type { Verb } from "./option.ts";

/** A part-filled solution, with `.` or `null` for what is unknown, or a list of facts; as data, text or a file. */
export type PartialAnswer = Content | readonly Fact[] | readonly unknown[] | { [name: string]: Value | unknown };

/** A constant for a `param`: a plain value, text as typed after `--param NAME=`, or a file. */
type ParamValue = boolean | number | bigint | Content | readonly ParamValue[];

/** The options that every kind takes. `kind` is added from the cards at hand. */
export const COMMON_OPTIONS = {
  n: option(whole(1), "N", "find up to this many solutions", ["solve"]),
  all: option(flag, "", "find every solution", ["solve"]),
  limit: option(whole(1), "N", "stop counting here, with a lower bound", ["count"]),
  steps: option(whole(1), "N", "stop after this many steps; 1 is a hint", ["explain"]),
  about: option(text, "NAME", "only the steps that lead to this place, such as r4c7", ["explain"]),
  known: option(textOrData<PartialAnswer>("answer"), "FILE", "go on from a player's entries", ["explain"]),
  count: option(whole(1), "N", "how many puzzles to make", ["generate"]),
  difficulty: option(oneOf(LEVELS), "LEVEL", LEVELS.join(", "), ["generate"]),
  to: option(text, "FORMAT", "a kind's format, dimacs, svg, png or pdf", ["convert"]),
  font: option(files, "FILE", "a font for PNG and PDF, ahead of the built-in one; repeatable"),
  timeout: option(number(0), "SECONDS", "the time allowed for each puzzle"),
  seed: option(whole(0), "N", "makes the search and generated puzzles repeatable"),
  jobs: option(whole(1, 1024), "N", "threads to use (default: every core, once the work repays it)"),
  solver: option(text, "COMMAND", "a native DIMACS solver in place of the embedded one"),
  stats: option(flag, "", "report sizes, times, guesses and conflicts"),
  maxClauses: option(whole(1), "N", "raise the limit on an encoding"),
};

/** Options that mean the same for each kind whose card lists them. They never choose the kind. */
export const SHARED_OPTIONS = {
  size: option(numberOrText, "N|WxH", "the puzzle's size", ["generate"]),
  symmetry: option(text, "NAME", "the pattern's symmetry", ["generate"]),
  ignoreObjective: option(flag, "", "consider every solution, not only the best"),
  ignoreExtras: option(flag, "", "use a link's constraints alone, without its drawn marks and rule text"),
  maxOperations: option(whole(1), "N", "raise the limit on an unrolled program"),
  param: option(pairs<ParamValue>(), "NAME=VALUE", "a param's value: 4, [1,2], @file.json, or @list.txt for its lines"),
};

export type CommonOptions<Kind = string> = ValuesOf<typeof COMMON_OPTIONS & typeof SHARED_OPTIONS> & { kind?: Kind };

/** The options given that only some kinds take. */
export function particularIn(options: object): string[] {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.map(([name]) => name).filter((name) => name !== "kind" && !(name in COMMON_OPTIONS));
}

/** An option that would be ignored is an error. `taker` is what `own` belongs to, such as "lock puzzles". */
export function refuseUnused(options: object, own: Declared, taker: string): void {
  const unused = particularIn(options).find((name) => !(name in own));
  if (unused) throw new PuzzleError(`${flagOf(unused)} is not an option for ${taker}`, { fix: "leave it out" });
}
