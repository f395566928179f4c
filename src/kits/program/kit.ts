import type { Values } from "../../model/model.ts";
import type { Kit } from "../kit.ts";
import { draw } from "./draw.ts";
import { inPrint } from "./in-print.ts";
import { type Program, programModel } from "./model.ts";
import type { ProgramOptions } from "./options.ts";
import { remarkOnProgram } from "./remark.ts";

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

export const programKit: Kit<Program, Values, ProgramOptions> = {
  kind: "program",
  codec: {
    example: EXAMPLE,
    formats: ["snt"],
    read: ({ name, text }) => [{ name, text }],
    write: async (program, _, values, context) =>
      context ? (await import("./write.ts")).writeProgram(program, values, context) : { data: program.text },
    writeAlone: async (program, values, context) =>
      (await import("./write.ts")).writeProgram(program, values, context, true),
  },
  model: programModel,
  inPrint,
  remark: remarkOnProgram,
  draw,
};
