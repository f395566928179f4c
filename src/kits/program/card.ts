import type { KitCard } from "../kit.ts";
import { PROGRAM_OPTIONS } from "./options.ts";

const KEYWORD =
  /(^|[;{]) *((expose|invariant|minimize|maximize|param|bool|int\d*) +["\w(![-]|(array\d+|int|char) *<|array *\[|function[ ^]|import +["“]|enum +\w+ *\{)/m;
const ASSIGNMENT = /^ *[A-Za-z]\w* *=.*; *$/m;

export const programCard: KitCard<"program", typeof PROGRAM_OPTIONS> = {
  kind: "program",
  extensions: ["snt"],
  options: PROGRAM_OPTIONS,
  recognise({ text }) {
    if (/^\s*</.test(text)) return "no";
    const code = text
      .slice(0, 1 << 16)
      .replace(/(")(?:[^"\\\n]|\\.)*"|#.*/g, "$1$1")
      .replace(/[ \t\u00a0]+/g, " ");
    if (/(^|[;{]) ?expose \w+( ?,\s*\w+)* ?;/m.test(code)) return "certain";
    if (KEYWORD.test(code)) return code.includes(";") ? "likely" : "possible";
    return ASSIGNMENT.test(code) ? "possible" : "no";
  },
  load: async () => (await import("./kit.ts")).programKit,
};
