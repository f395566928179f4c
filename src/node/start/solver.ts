// How the commands and the workers instantiate the embedded solver.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { instantiateSolverWith } from "../../sat/cadical.ts";
import { tuneV8 } from "./tune.ts";

/**
 * By default V8 validates every function first, and optimises those that run for even a millisecond, which a process
 * cannot exit in the middle of. Each pair is a setting for short runs and the default, which is put back at once
 * because saved bytecode is refused under any other flags.
 */
const FOR_SHORT_RUNS = [
  ["--wasm-tiering-budget=500000000", "--wasm-tiering-budget=1800000"],
  ["--wasm-lazy-validation", "--no-wasm-lazy-validation"],
];

function compile(ownsProcess: boolean): WebAssembly.Module {
  // The build copies it here: looking in its package would load the resolver of ES modules, which takes longer.
  const bytes = readFileSync(join(dirname(__filename), "cadical.wasm"));
  if (!ownsProcess) return new WebAssembly.Module(bytes);
  for (const [flag] of FOR_SHORT_RUNS) tuneV8(flag);
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    for (const [, flag] of FOR_SHORT_RUNS) tuneV8(flag);
  }
}

/** V8's flags hold for the whole process, so a library leaves them alone. */
export function prepareSolver({ ownsProcess }: { ownsProcess: boolean }): void {
  instantiateSolverWith((imports) => new WebAssembly.Instance(compile(ownsProcess), imports));
}
