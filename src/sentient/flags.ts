import { createRequire } from "node:module";
import { PuzzleError } from "../base/errors.ts";

// Importing node:util as a module would load all that it otherwise puts off until asked.
const { parseArgs }: typeof import("node:util") = createRequire(import.meta.url)("node:util");

const FLAGS = {
  compile: { short: "c", type: "boolean", help: "the input is source: compile it" },
  optimise: { short: "o", type: "boolean", help: "accepted, and changes nothing: every run simplifies" },
  run: { short: "r", type: "boolean", help: "run the program, and print a line of JSON for each result" },
  source: { short: "s", type: "boolean", help: "print the source that a compiled program holds" },
  exposed: { short: "e", type: "boolean", help: "describe the exposed names" },
  assign: { short: "a", type: "string", argument: "text", help: "values for exposed names, such as '{n: 5}'" },
  "assign-file": { short: "f", type: "string", argument: "file", help: "the same, from a file" },
  number: { short: "n", type: "string", argument: "n", help: "how many results: 1 by default, 0 for all" },
  machine: { short: "m", type: "string", argument: "name", help: "minisat (the built-in solver), lingeling or riss" },
  info: { short: "i", type: "boolean", help: "log each stage on standard error" },
  debug: { short: "d", type: "boolean", help: "log sizes and times too" },
  version: { short: "v", type: "boolean", help: "print the version" },
  help: { short: "h", type: "boolean", help: "print this help" },
} as const;

const MACHINES = ["minisat", "lingeling", "riss"];

export function usage(): string {
  const lines = Object.entries(FLAGS).map(([name, flag]) => {
    const written = `-${flag.short}, --${name}${"argument" in flag ? ` <${flag.argument}>` : ""}`;
    return `  ${written.padEnd(26)}${flag.help}`;
  });
  return [
    "Usage: sentient [options] [file]\n",
    "Compiles and runs a Sentient program, from the file or from standard input.",
    "With any of -c -o -r -s -e only those stages happen, so without -c the input is a compiled program.\n",
    "Options:",
    ...lines,
  ].join("\n");
}

function misuse(message: string): PuzzleError {
  return new PuzzleError(message, { fix: "see sentient --help" });
}

/** Node's own parser, because loading any other would be a tenth of the time that a small program takes. */
export function readFlags(args: string[]) {
  // Its strict mode would word the errors for programmers, and take `-n -1` for a missing argument.
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(FLAGS, token.name)) throw misuse(`unknown option '${token.rawName}'`);
    const takesValue = FLAGS[token.name as keyof typeof FLAGS].type === "string";
    if (takesValue !== (token.value !== undefined)) {
      throw misuse(`option '${token.rawName}' ${takesValue ? "needs a" : "takes no"} value`);
    }
    if (token.name === "number" && !/^\d+$/.test(token.value ?? "")) {
      throw misuse(`--number must be a whole number, or 0 for all, not '${token.value}'`);
    }
    if (takesValue && !token.inlineValue && /^-./.test(token.value ?? ""))
      throw misuse(`option '${token.rawName}' needs a value`);
  }
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { machine = "minisat", number = "1" } = values;
  if (!MACHINES.includes(machine)) throw misuse(`unknown machine '${machine}': choose from ${MACHINES.join(", ")}`);
  if (values.assign !== undefined && values["assign-file"] !== undefined)
    throw misuse("give --assign or --assign-file, not both");
  const staged = values.compile || values.optimise || values.run || values.source || values.exposed;
  const file: string | undefined = positionals[0];
  return { ...values, ...(!staged && { compile: true, run: true }), machine, number: Number(number), file };
}
