import type { Content } from "../../base/intake.ts";
import type { KitCard } from "../kit.ts";

/** A constant for a `param`: a plain value, text as typed after `--param NAME=`, or a file. */
export type ParamValue = boolean | number | bigint | Content | readonly ParamValue[];

export interface ProgramOptions {
  /** Values for exposed names, as an object or the text of one. */
  assign?: string | Record<string, unknown>;
  /** The same, as a file's contents. */
  assignFile?: Content;
  param?: Record<string, ParamValue>;
  /** `generate`: the exposed names whose slots may be revealed. */
  clues?: string | readonly string[];
}

const KEYWORD =
  /(^|[;{]) *((expose|invariant|minimize|maximize|param|bool|int\d*) +["\w(![-]|(array\d+|int|char) *<|array *\[|function[ ^]|import +["“]|enum +\w+ *\{)/m;
const ASSIGNMENT = /^ *[A-Za-z]\w* *=.*; *$/m;

export const programCard: KitCard = {
  kind: "program",
  extensions: ["snt"],
  options: [
    { name: "assign", type: "text", argument: "TEXT", help: "values for exposed names, such as '{n: 4}'" },
    { name: "assignFile", type: "file", argument: "FILE", help: "the same, from a file" },
    {
      name: "param",
      type: "pairs",
      argument: "NAME=VALUE",
      help: "a param's value: 4, [1,2], @file.json, or @list.txt for its lines",
    },
    {
      name: "clues",
      type: "list",
      argument: "NAME",
      help: "exposed names whose slots may be revealed",
      verbs: ["generate"],
    },
  ],
  recognise({ text }) {
    const code = text
      .slice(0, 1 << 16)
      .replace(/("[^"\n]*")|#.*/g, "$1")
      .replace(/[ \t\u00a0]+/g, " ");
    if (/(^|[;{]) ?expose \w+( ?,\s*\w+)* ?;/m.test(code)) return "certain";
    if (KEYWORD.test(code)) return code.includes(";") ? "likely" : "possible";
    return ASSIGNMENT.test(code) ? "possible" : "no";
  },
  load: async () => (await import("./kit.ts")).programKit,
};
