// How the commands and the workers instantiate the embedded solver. Every V8 flag for WebAssembly is set here.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { instantiateSolverWith } from "../../sat/cadical.ts";

/** The V8 of Node 20, which the flags were measured on. Others have other defaults, and are left alone. */
const TUNED_V8 = "11.";

/**
 * By default V8 validates every function first, and optimises those that run for even a millisecond, which a process
 * cannot exit in the middle of. Doing neither gains about a quarter on middling programs. Each pair is that setting and
 * the default, which is put back at once, since the Sudoku kernel gains by being optimised early.
 */
const FOR_SHORT_RUNS = [
  ["--wasm-tiering-budget=500000000", "--wasm-tiering-budget=1800000"],
  ["--wasm-lazy-validation", "--no-wasm-lazy-validation"],
];

function compile(ownsProcess: boolean): WebAssembly.Module {
  // The build copies it here: looking in its package would load the resolver of ES modules, which takes longer.
  const bytes = readFileSync(join(__dirname, "cadical.wasm"));
  if (!ownsProcess || !process.versions.v8.startsWith(TUNED_V8)) return new WebAssembly.Module(bytes);
  const { setFlagsFromString }: typeof import("node:v8") = require("node:v8");
  for (const [flag] of FOR_SHORT_RUNS) setFlagsFromString(flag);
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    for (const [, flag] of FOR_SHORT_RUNS) setFlagsFromString(flag);
  }
}

/** V8's flags hold for the whole process, so a library leaves them alone. */
export function prepareSolver({ ownsProcess }: { ownsProcess: boolean }): void {
  instantiateSolverWith((imports) => new WebAssembly.Instance(compile(ownsProcess), imports));
}
