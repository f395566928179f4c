import type { Fact } from "../../model/model.ts";
import type { Nickname } from "../../reason/about.ts";
import { explainPath, gradePath } from "../../reason/path.ts";
import type { Step, StepListener } from "../../reason/step.ts";
import type { ExplainResult, GradeResult } from "../results.ts";
import { readPartialAnswer } from "./partial-answer.ts";
import type { Task } from "./task.ts";

export async function explain(task: Task, result: ExplainResult): Promise<void> {
  const { kit, puzzle, context } = task;
  const { steps: most = Number.POSITIVE_INFINITY, known: given, about } = context.options;
  const entered = given === undefined ? [] : await readPartialAnswer(task, given);
  const known = [...(kit.codec.knownIn?.(puzzle) ?? []), ...entered];
  const wrong = await task.mistakesIn(known);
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
  const isSolved = await (about === undefined
    ? explainPath(await task.path(known), onStep)
    : explainPlace(task, about, known, onStep));
  result.status = isSolved ? "solved" : "partial";
}

async function explainPlace(task: Task, about: string, known: readonly Fact[], onStep: StepListener): Promise<boolean> {
  const { namesMeant, explainAbout } = await import("../../reason/about.ts");
  const factNames = await task.factNames();
  const names = namesMeant(about, factNames, await nicknamesOf(task, factNames));
  const { isReached, isSolved } = await explainAbout(await task.path(known), names, onStep);
  if (!isReached)
    task.context.remark({}, `No step tells anything new about ${about}: it is known already, or not forced.`);
  return isSolved;
}

/** A kind says what its players call its places. A program's are called as it declares them. */
async function nicknamesOf(task: Task, names: readonly string[]): Promise<Nickname[]> {
  if (task.kit.tutor) return (await task.kit.tutor.nicknames?.(task.puzzle)) ?? [];
  const model = await task.model();
  if (model.board) return [];
  const { programVoice } = await import("../../reason/words/program-voice.ts");
  const voice = programVoice(model);
  return names.map((name) => [voice.placeOf({ name, is: 0 }), [name]]);
}

export async function grade(task: Task, result: GradeResult): Promise<void> {
  const solutions = await task.solutionsUpTo(2);
  if (solutions === 0) return;
  Object.assign(result, await gradePath(await task.gradingPath()));
  result.status = solutions === 1 ? "unique" : "multiple";
}
