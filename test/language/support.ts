import { Budget } from "../../src/base/budget.ts";
import { PuzzleError } from "../../src/base/errors.ts";
import { stringifyJson } from "../../src/base/json.ts";
import { applyAssignment } from "../../src/language/assignment.ts";
import { compile } from "../../src/language/compile.ts";
import { loadSolver } from "../../src/sat/cadical.ts";
import { enumerate } from "../../src/search/enumerate.ts";

const newSolver = await loadSolver();

export function solutionsOf(source, { assign, integers = "auto", ...options } = {}) {
  const { model } = compile(source, options);
  const engine = { newSolver, budget: new Budget(), stats: {}, integers };
  return [...enumerate(assign === undefined ? model : applyAssignment(model, assign), engine)];
}

/** Solutions in a form that ignores their order, and the order of their names. */
export function asSet(solutions) {
  const byName = ([a], [b]) => (a < b ? -1 : 1);
  return solutions.map((solution) => stringifyJson(Object.entries(solution).sort(byName))).sort();
}

/** The one value that an expression has, after the statements in `setup`. */
export function evaluate(expression, setup = "", options = {}) {
  const solutions = solutionsOf(`${setup} result = ${expression}; expose result;`, options);
  if (solutions.length !== 1) throw new Error(`${expression} has ${solutions.length} values`);
  return solutions[0].result;
}

export function problemOf(work) {
  try {
    typeof work === "string" ? compile(work) : work();
  } catch (error) {
    if (error instanceof PuzzleError) return error.problem;
    throw error;
  }
  throw new Error("there was no error");
}
