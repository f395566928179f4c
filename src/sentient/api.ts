import { author, description, keywords, license, name, version } from "../../package.json";
import { PuzzleError } from "../base/errors.ts";
import type { Resources } from "../kits/kit.ts";
import type { Values } from "../model/model.ts";
import { dimacsSolver } from "../sat/dimacs.ts";
import type { SolverFactory } from "../sat/solver.ts";
import { type CompiledProgram, readCompiled, sourceOf } from "./compiled.ts";
import { type Description, describeOutputs } from "./exposed.ts";
import { asSentientError } from "./failure.ts";
import { logger } from "./logger.ts";
import { compileSource, loadProgram, type Request, results } from "./programs.ts";

/** A SAT solver of the caller's. It answers with the model as signed integers, or `[]` if there is none. */
export interface Machine {
  solve(dimacs: string): readonly number[];
}

export interface RunOptions {
  /** A compiled program, or its JSON text. */
  program: CompiledProgram | string;
  assignments?: object;
  /** How many results. The default is 1, and 0 is all. If they run out first, one `{}` follows. */
  number?: number;
  machine?: Machine;
}

/** Only source with a file's name can import, from beside that file. */
type Source = string | { name: string; data: string };

type Timer = ReturnType<typeof setTimeout>;

export interface SentientApi {
  compile(source: Source): CompiledProgram;
  compile(source: Source, callback: (program: CompiledProgram) => void): Timer;
  run(options: RunOptions & { callback: (result: Values) => void }): Timer;
  run(options: RunOptions): Values[];
  /** An equivalent program. Every run simplifies, so there is nothing left to do here. */
  optimise(program: CompiledProgram | string): CompiledProgram;
  source(program: CompiledProgram | string): string;
  exposed(program: CompiledProgram | string): Record<string, Description>;
}

/** What differs between Node and a browser. */
export interface Runtime {
  readImport?: Resources["readImport"];
  /** The results of a request, from the embedded solver. */
  solve(program: CompiledProgram, request: Request): Iterable<Values>;
}

export const info = { name, version, description, keywords, author, license };

function logged<T>(doing: string, what: string, work: () => T): T {
  try {
    logger.info(`${doing} ${what}...`);
    const result = work();
    logger.info(`Finished ${doing.toLowerCase()}`);
    return result;
  } catch (thrown) {
    const error = asSentientError(thrown);
    logger.error(error);
    throw error;
  }
}

function solverOf(machine: Machine): SolverFactory {
  if (typeof machine.solve !== "function") throw new PuzzleError("a machine must be an object with a `solve` method");
  return dimacsSolver((dimacs) => {
    // `[]` could not be told from the model of a formula that has no variables.
    if (dimacs.startsWith("p cnf 0 0")) return [];
    const literals = machine.solve(dimacs);
    if (!Array.isArray(literals)) throw new PuzzleError("a machine's `solve` must return an array of integers");
    return literals.length > 0 ? literals : undefined;
  });
}

export function createApi(runtime: Runtime): SentientApi {
  const compileNow = (given: Source): CompiledProgram =>
    logged("Compiling", "program", () => {
      const [source, file] = typeof given === "string" ? [given] : [given?.data, given?.name];
      if (typeof source !== "string") throw new PuzzleError("`compile` takes the source as a string");
      logger.debug(`Program characters: ${source.length}`);
      return compileSource(source, file, runtime.readImport).compiled;
    });

  const runNow = (options: Partial<RunOptions> | undefined, found: (result: Values) => void): void =>
    logged("Running", "program", () => {
      const { program, assignments, number, machine } = options ?? {};
      if (!program) throw new PuzzleError("the 'program' parameter was not set for run");
      const request = { assignments: assignments ?? {}, number: Number(number ?? 1) };
      if (!(request.number >= 0) || Math.floor(request.number) !== request.number) {
        throw new PuzzleError(`number must be a whole number, or 0 for all, not ${number}`);
      }
      const compiled = readCompiled(program);
      const each = machine
        ? results(loadProgram(compiled), request, solverOf(machine))
        : runtime.solve(compiled, request);
      let count = 0;
      for (const result of each) {
        logger.debug(`Result ${++count} is ready`);
        found(result);
      }
    });

  function compile(source: Source, callback?: (program: CompiledProgram) => void) {
    return callback ? setTimeout(() => callback(compileNow(source))) : compileNow(source);
  }

  function run(options?: RunOptions & { callback?: (result: Values) => void }) {
    const callback = options?.callback;
    if (callback) return setTimeout(() => runNow(options, callback));
    const all: Values[] = [];
    runNow(options, (result) => all.push(result));
    return all;
  }

  return {
    compile: compile as SentientApi["compile"],
    run: run as SentientApi["run"],
    optimise: (program) => logged("Optimising", "program", () => ({ ...readCompiled(program) })),
    source: (program) => logged("Retrieving", "source", () => sourceOf(readCompiled(program))),
    exposed: (program) =>
      logged("Retrieving", "exposed variables", () => describeOutputs(loadProgram(readCompiled(program)).model)),
  };
}
