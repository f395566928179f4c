import { PuzzleError } from "../../base/errors.ts";
import { addStat } from "../../base/stats.ts";
import { applyAssignment } from "../../language/assignment.ts";
import { type Compiled, type CompileOptions, compile } from "../../language/compile.ts";
import { slotsOf } from "../../model/facts.ts";
import type { Fact, Model, Scalar } from "../../model/model.ts";
import { showScalar } from "../../model/values.ts";
import type { Context } from "../kit.ts";
import { readAssignment, readParams } from "./inputs.ts";
import type { ProgramOptions } from "./options.ts";

/** A program's source. It is compiled when its model is asked for, so that the time counts against the timeout. */
export interface Program {
  name?: string;
  text: string;
  /** The shape of its answer, and how to draw that. Both are known once its model has been made. */
  outline?: Pick<Model, "outputs" | "looks"> & { given: Fact[] };
}

/** The program with its params and its assignment. */
export async function compileProgram(
  { name, text }: Program,
  { options, budget, resources }: Context<ProgramOptions>,
  widening?: CompileOptions["widening"],
): Promise<Compiled> {
  const [params, assignment] = await Promise.all([readParams(options), readAssignment(options)]);
  const readImport = resources.readImport?.bind(resources);
  const compiled = compile(text, { name, params, readImport, maxOperations: options.maxOperations, budget, widening });
  if (compiled.model.outputs.size === 0) {
    const [example] = compiled.model.ranges ?? [];
    throw new PuzzleError("the program exposes nothing, so it has no answer", {
      file: name,
      fix: example
        ? `name the answer, as in: expose ${example.name};`
        : "declare unknowns, state rules and name the answer, as in: int<1..9> x; invariant x * x == 9; expose x;",
    });
  }
  if (!assignment) return compiled;
  const model = applyAssignment(compiled.model, assignment.data, { nullIsFree: true, file: assignment.file });
  return { ...compiled, model };
}

/** What is settled before the first step: the constant slots, and the assigned ones. */
function givenIn(model: Model): Fact[] {
  const constants = slotsOf(model).flatMap(({ name, output, exists }) => {
    const raw = model.graph.constantOf(output.term);
    return raw === undefined || !model.graph.constantOf(exists) ? [] : { name, is: showScalar(output, raw) };
  });
  const assigned = model.rules.flatMap(({ slot, value }) =>
    slot && value !== null ? { name: slot, is: value as Scalar } : [],
  );
  return [...constants, ...assigned];
}

export async function programModel(
  program: Program,
  context: Context<ProgramOptions>,
  withHints = false,
): Promise<Model> {
  const { model, warnings, operations } = await compileProgram(program, context);
  program.outline = { outputs: model.outputs, looks: model.looks, given: withHints ? givenIn(model) : [] };
  addStat(context.stats, "operations", operations);
  for (const { message, file, line, column } of warnings) context.warn(message, { file, line, column });
  return model;
}
