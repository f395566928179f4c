import { Budget } from "../base/budget.ts";
import { decodeText } from "../base/intake.ts";
import type { Stats } from "../base/stats.ts";
import type { Resources } from "../kits/kit.ts";
import { applyAssignment } from "../language/assignment.ts";
import { compile } from "../language/compile.ts";
import type { Model, Values } from "../model/model.ts";
import type { SolverFactory } from "../sat/solver.ts";
import type { Engine } from "../search/engine.ts";
import { enumerate } from "../search/enumerate.ts";
import { pinObjectives } from "../search/optimise.ts";
import { bestBySat } from "../search/sat/alone.ts";
import { type CompiledProgram, FORMAT, type StoredImport, VERSION } from "./compiled.ts";
import { legacySolutions } from "./legacy/search.ts";
import { readSymbols } from "./legacy/symbols.ts";
import { logger } from "./logger.ts";

/** A compiled program of either make, ready to run. */
export interface Loaded {
  compiled: CompiledProgram;
  model: Model;
  /** Takes `model` with an assignment applied. */
  solutions(assigned: Model, engine: Engine): Iterable<Values>;
}

export interface Request {
  assignments: unknown;
  /** 0 is all. */
  number: number;
}

/** With objectives, only the best solutions count. */
function bestSolutions(model: Model, engine: Engine): Iterable<Values> {
  if (model.objectives.length === 0) return enumerate(model, engine);
  const best = bestBySat(model, engine);
  return best ? enumerate(pinObjectives(model, best), engine) : [];
}

export function compileSource(source: string, file: string | undefined, readImport: Resources["readImport"]): Loaded {
  const imports: StoredImport[] = [];
  const { model, warnings } = compile(source, {
    unguarded: true,
    readImport(path, from) {
      const found = readImport?.(path, from ?? file);
      if (found)
        imports.push({ path, ...(from !== undefined && { from }), name: found.name, source: decodeText(found.data) });
      return found;
    },
  });
  for (const { message, file, line, column } of warnings)
    logger.info(`${file ?? "sentient"}:${line}:${column}: warning: ${message}`);
  return { compiled: { format: FORMAT, version: VERSION, source, imports }, model, solutions: bestSolutions };
}

export function loadProgram(compiled: CompiledProgram): Loaded {
  if (!("format" in compiled)) {
    const { model, bits } = readSymbols(compiled);
    return {
      compiled,
      model,
      solutions: (assigned, engine) => legacySolutions(assigned, bits, compiled.dimacs, engine),
    };
  }
  const { model } = compile(compiled.source, {
    unguarded: true,
    readImport(path, from) {
      const found = compiled.imports.find((stored) => stored.path === path && stored.from === from);
      return found && { name: found.name, data: found.source };
    },
  });
  return { compiled, model, solutions: bestSolutions };
}

/** Up to `number` distinct results, and `{}` if they run out before that. */
export function* results(
  loaded: Loaded,
  request: Request,
  newSolver: SolverFactory,
  stats: Stats = {},
): Generator<Values, void> {
  const model = applyAssignment(loaded.model, request.assignments);
  let count = 0;
  // With nothing exposed, a solution would read just as its absence does.
  for (const values of model.outputs.size > 0
    ? loaded.solutions(model, { newSolver, budget: new Budget(), stats })
    : []) {
    yield values;
    if (++count === request.number) return;
  }
  yield {};
}
