import type { Content } from "../base/intake.ts";
import type { Fact, Value } from "../model/model.ts";
import type { Level } from "../reason/step.ts";

export const KINDS = ["program", "sudoku", "nonogram", "crossword", "lock", "logic"] as const;
export type Kind = (typeof KINDS)[number];

export type Verb =
  "solve" | "check" | "count" | "forced" | "explain" | "whyNot" | "grade" | "generate" | "convert" | "candidates";

/** A part-filled solution, with `.` or `null` for what is unknown, or a list of facts; as data, text or a file. */
export type PartialAnswer = Content | readonly Fact[] | readonly unknown[] | { [name: string]: Value | unknown };

/** Options that mean the same for every kind. All are plain data: files arrive as their contents. */
export interface CommonOptions {
  kind?: Kind;
  /** Seconds for each puzzle. */
  timeout?: number;
  seed?: number;
  /** `solve`: how many solutions; the default is 1. */
  n?: number;
  /** `solve`: every solution. */
  all?: boolean;
  /** `count`: stop here, with a lower bound. */
  limit?: number;
  /** `explain`: stop after this many steps. */
  steps?: number;
  /** `explain`: a player's entries and eliminations. */
  known?: PartialAnswer;
  /** `generate`: how many puzzles. */
  count?: number;
  difficulty?: Level;
  /** `generate`: N or "WxH". */
  size?: number | string;
  symmetry?: string;
  /** `convert`: the format wanted. */
  to?: string;
  /** A native DIMACS solver's command, in place of the embedded one. */
  solver?: string;
  jobs?: number;
  /** Adds `stats` to the result. */
  stats?: boolean;
  maxOperations?: number;
  maxClauses?: number;
  ignoreObjective?: boolean;
}

/** An option of one kind, declared once for the command line, its help and the library's checks. */
export interface OptionSpec {
  /** In camel case, as the library takes it. The flag is the same in kebab case. */
  name: string;
  /**
   * "switch" also has a `--no-` form. "list" is split at commas. "file" arrives as `Content`, unless it is one of
   * `builtIn`. "pairs" is NAME=VALUE, repeatable, and arrives as a record; a VALUE of `@file` arrives as `{name, data}`.
   */
  type: "flag" | "switch" | "integer" | "number" | "text" | "list" | "file" | "pairs";
  /** The argument's name in the help. */
  argument?: string;
  help: string;
  /** May be given several times, and then arrives as an array. */
  repeatable?: boolean;
  /** Words that a "file" option passes on as they are. */
  builtIn?: readonly string[];
  /** Absent means every verb. */
  verbs?: readonly Verb[];
}
