import { addStat } from "../../base/stats.ts";
import { valuesScene } from "../../draw/values.ts";
import { applyAssignment } from "../../language/assignment.ts";
import { compile } from "../../language/compile.ts";
import type { Model, Values } from "../../model/model.ts";
import type { Context, Kit } from "../kit.ts";
import { readAssignment, readParams } from "./inputs.ts";
import type { ProgramOptions } from "./options.ts";

/** A program's source. It is compiled when its model is asked for, so that the time counts against the timeout. */
export interface Program {
  name?: string;
  text: string;
}

const EXAMPLE = `# A magic square: each row, column and diagonal has the same total.
array3<array3<int<1..9>>> square;

invariant "each digit once": square.flatten.uniq?;
for row, r in square { invariant "row {r + 1}": row.sum == 15; };
for column, c in square.transpose { invariant "column {c + 1}": column.sum == 15; };
invariant "diagonals": square.diagonals.all?(line => line.sum == 15);
invariant "top left is 2": square[0][0] == 2;
invariant "top right is 6": square[0][2] == 6;

expose square;
`;

async function modelOf(program: Program, context: Context<ProgramOptions>): Promise<Model> {
  const { options, budget, resources } = context;
  const [params, assignment] = await Promise.all([readParams(options), readAssignment(options)]);
  const { model, warnings, operations } = compile(program.text, {
    name: program.name,
    params,
    readImport: resources.readImport?.bind(resources),
    maxOperations: options.maxOperations,
    budget,
  });
  addStat(context.stats, "operations", operations);
  for (const { message, file, line, column } of warnings) context.warn(message, { file, line, column });
  if (model.outputs.size === 0)
    context.warn("the program exposes nothing, so a solution is empty", { file: program.name });
  return assignment ? applyAssignment(model, assignment.data, { nullIsFree: true, file: assignment.file }) : model;
}

export const programKit: Kit<Program, Values, ProgramOptions> = {
  kind: "program",
  codec: {
    example: EXAMPLE,
    formats: ["snt"],
    read: ({ name, text }) => [{ name, text }],
    write: async (program, _, values, context) =>
      context ? (await import("./write.ts")).writeProgram(program, values, context) : { data: program.text },
  },
  model: modelOf,
  draw: (_, { solution = {}, other }) => valuesScene(solution, other),
};
