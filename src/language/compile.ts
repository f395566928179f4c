import { Budget } from "../base/budget.ts";
import type { Problem } from "../base/errors.ts";
import { intake } from "../base/intake.ts";
import type { Int } from "../base/integer.ts";
import type { Model } from "../model/model.ts";
import { outlineOf, type Setting } from "./board/genre-run.ts";
import { DEFAULT_MAX_OPERATIONS, OPERATIONS_FOR_A_CELL } from "./limits.ts";
import { Elaboration } from "./run/elaboration.ts";
import { type ImportReader, Imports } from "./run/imports.ts";
import { Machine } from "./run/machine.ts";
import type { Param } from "./run/params.ts";
import { parseText } from "./syntax/parser.ts";

export interface CompileOptions {
  /** The file's name, for messages and for finding its imports. */
  name?: string;
  params?: ReadonlyMap<string, Param>;
  readImport?: ImportReader;
  maxOperations?: number;
  budget?: Budget;
  /** How far to widen declared ranges at each end, by their ids. */
  widening?: ReadonlyMap<string, Int>;
  /** As in Sentient: a demand holds even in an arm that is not chosen. */
  unguarded?: boolean;
  /** For a genre: the puzzle to state. Without it, the board is blank and of its usual size. */
  board?: Setting;
}

export interface Compiled {
  /** Its outputs are the exposed names: scalars first, then arrays, each in order of exposure. */
  model: Model;
  warnings: Problem[];
  /** How much of the limit on operations it used. */
  operations: number;
}

/** Source to model. Bad input throws a `PuzzleError`, which for a syntax error is a `ParseError`. */
export function compile(source: string, options: CompileOptions = {}): Compiled {
  const { file, code, extendsSentient } = parseText(intake(source).text, options.name);
  const { width = 0, height = 0 } = options.board?.size ?? {};
  const run = new Elaboration(
    options.maxOperations ?? Math.max(DEFAULT_MAX_OPERATIONS, width * height * OPERATIONS_FOR_A_CELL),
    options.budget ?? new Budget(),
    options.unguarded ?? false,
  );
  run.isPlainSentient = !extendsSentient;
  run.widening = options.widening;
  const machine = new Machine(
    run,
    new Imports(run, file, options.readImport),
    options.params ?? new Map(),
    options.board,
  );
  machine.runProgram(options.board?.isOutline ? outlineOf(code) : code);
  machine.params.checkAllUsed(file.name);

  const { graph, objectives, warnings, operations } = run;
  const exposed = [...run.outputs].sort(([, a], [, b]) => Number(a.type === "list") - Number(b.type === "list"));
  const ranges = [...run.ranges.values()];
  const model: Model = {
    graph,
    rules: run.rules.rules(),
    outputs: new Map(exposed),
    objectives,
    ranges,
    declarations: run.declarations,
  };
  if (run.looks.length > 0) model.looks = run.looks;
  return { model: machine.genre.finish(model, file.name), warnings, operations };
}
