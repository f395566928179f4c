import type { Int } from "../../base/integer.ts";
import { stringifyJson } from "../../base/json.ts";
import type { Model, Values } from "../../model/model.ts";
import type { Found } from "../../search/found.ts";
import type { CountResult, SolveResult } from "../results.ts";
import type { Task } from "./task.ts";

export async function solve(task: Task, result: SolveResult): Promise<void> {
  const { report, keep = true } = task.request;
  const { all, n = 1 } = task.context.options;
  const wanted = all ? Number.POSITIVE_INFINITY : n;
  const found = (solution: unknown) => {
    result.status = "solved";
    if (keep) result.solutions.push(solution);
    report?.({ type: "solution", solution });
  };
  const model = await task.modelToOptimise();
  if (model) await solveBest(task, model, wanted, found, result);
  else result.complete = await task.solutions(wanted, found);
}

/** Each better solution replaces the last. Once the best is proved, it and its equals are reported as solutions. */
async function solveBest(
  task: Task,
  model: Model,
  wanted: number,
  found: (solution: unknown) => void,
  result: SolveResult,
) {
  const { findBest, listSolutions, objectiveValues, pinObjectives } = await import("./general.ts");
  const { context, request } = task;
  const solutionOf = (values: Values) => task.verified(task.solutionOf(values));
  const oneOrAll = (values: Int[]) => (values.length === 1 ? values[0] : [...values]);
  let shown: Found | undefined;
  result.optimal = false;
  const best = await findBest(model, context, (progress) => {
    const bound = oneOrAll(progress.bounds);
    result.bound = bound;
    if (progress.best && progress.best !== shown) {
      shown = progress.best;
      const solution = solutionOf(shown.values);
      result.solutions = [solution];
      result.objective = oneOrAll(objectiveValues(model, shown));
      request.report?.({ type: "better", solution, objective: result.objective, bound });
    }
    context.progress(`best ${result.objective ?? "not found yet"}, bound ${bound}`);
  });
  result.complete = !best;
  if (!best) {
    delete result.bound;
    return;
  }
  result.optimal = true;
  result.solutions = [];
  found(solutionOf(best.values));
  if (wanted === 1) return;
  const first = stringifyJson(best.values);
  let left = wanted - 1;
  result.complete = await listSolutions(pinObjectives(model, best), context, wanted, ({ values }) => {
    if (stringifyJson(values) !== first && left-- > 0) found(solutionOf(values));
  });
}

const MILLISECONDS_BETWEEN_COUNTS = 100;

export async function count(task: Task, result: CountResult): Promise<void> {
  const { context, request } = task;
  const { limit = Number.POSITIVE_INFINITY } = context.options;
  let reportedAt = performance.now();
  const counted = (total: number) => {
    result.count = total;
    if (!request.report || performance.now() - reportedAt < MILLISECONDS_BETWEEN_COUNTS) return;
    reportedAt = performance.now();
    request.report({ type: "count", count: total });
  };
  result.status = (await task.count(limit, counted)) ? "exact" : "at-least";
}
