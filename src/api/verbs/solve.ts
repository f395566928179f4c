import type { Model, Values } from "../../model/model.ts";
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
  const { Search, objectiveValues, optimise, remainingSolutions } = await import("./general.ts");
  const solutionOf = (values: Values) => task.verified(task.solutionOf(values));
  result.optimal = false;
  Search.using(model, await task.context.engine(), {}, (search) => {
    const best = optimise(search, (better) => {
      const values = objectiveValues(model, better);
      const solution = solutionOf(better.values);
      result.solutions = [solution];
      result.objective = values.length === 1 ? values[0] : values;
      task.request.report?.({ type: "better", solution, objective: result.objective });
    });
    if (best) {
      result.optimal = true;
      result.solutions = [];
      found(solutionOf(best.values));
      let left = wanted - 1;
      if (left === 0) return;
      search.exclude(best);
      for (const values of remainingSolutions(search)) {
        found(solutionOf(values));
        if (--left === 0) return;
      }
    }
    result.complete = true;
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
