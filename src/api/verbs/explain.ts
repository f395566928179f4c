import type { Fact } from "../../model/model.ts";
import type { Step } from "../../reason/step.ts";
import type { ExplainResult, GradeResult } from "../results.ts";
import { readPartialAnswer } from "./partial-answer.ts";
import type { Task } from "./task.ts";

/** Undefined if the puzzle has no solution. */
async function mistakesIn(task: Task, known: readonly Fact[]): Promise<Fact[] | undefined> {
  const { kit, puzzle, context } = task;
  if ((kit.explain || kit.falseAmong) && !(await task.hasSolution())) return undefined;
  if (known.length === 0) return [];
  const wrong = await kit.falseAmong?.(puzzle, known, context);
  if (wrong) return wrong;
  const { falseFacts } = await import("../../reason/conflict.ts");
  return falseFacts(await task.decidedModel(), await context.engine(), known);
}

export async function explain(task: Task, result: ExplainResult): Promise<void> {
  const { kit, puzzle, context } = task;
  const most = task.counting("steps", Number.POSITIVE_INFINITY);
  const entered = context.options.known === undefined ? [] : await readPartialAnswer(task, context.options.known);
  const known = [...(kit.knownIn?.(puzzle) ?? []), ...entered];
  const wrong = await mistakesIn(task, known);
  if (!wrong) return;
  if (wrong.length > 0) {
    result.status = "mistake";
    result.wrong = wrong;
    return;
  }
  const onStep = (step: Step) => {
    result.steps.push(step);
    task.request.report?.({ type: "step", step });
    return result.steps.length < most;
  };
  if (kit.explain) {
    result.status = (await kit.explain(puzzle, known, onStep, context)) ? "solved" : "partial";
    return;
  }
  const { explainModel } = await import("../../reason/explain.ts");
  const wordFact = kit.wordFact?.bind(kit, puzzle);
  result.status = explainModel(await task.decidedModel(), await context.engine(), { known, wordFact }, (step) =>
    onStep(kit.wordStep?.(puzzle, step) ?? step),
  );
}

export async function grade(task: Task, result: GradeResult): Promise<void> {
  const { kit, puzzle, context } = task;
  let solutions = 0;
  await task.solutions(2, () => solutions++);
  if (solutions === 0) return;
  if (kit.grade) {
    Object.assign(result, await kit.grade(puzzle, context));
  } else {
    const { gradeModel } = await import("../../reason/grade.ts");
    Object.assign(result, gradeModel(await task.decidedModel(), await context.engine()));
  }
  result.status = solutions === 1 ? "unique" : "multiple";
}
