import type { Clash } from "../../kits/kit.ts";
import { factValue } from "../../model/facts.ts";
import type { Fact } from "../../model/model.ts";
import type { CheckResult, ForcedResult, WhyNotResult } from "../results.ts";
import { readPartialAnswer } from "./partial-answer.ts";
import type { Task } from "./task.ts";

/** Puts a clash in the place of the one that the result holds. */
function setClash(result: Clash, clash: Clash | undefined): void {
  delete result.places;
  delete result.clashing;
  delete result.minimal;
  Object.assign(result, clash);
}

const keepClash = (result: Clash) => (clash: Clash) => setClash(result, { ...clash, minimal: false });

export async function check(task: Task, result: CheckResult): Promise<void> {
  await task.solutions(2, (solution) => {
    result.solutions.push(solution);
    task.request.report?.({ type: "solution", solution });
  });
  const [first, second] = result.solutions;
  result.status = (["none", "unique", "multiple"] as const)[result.solutions.length];
  if (result.status === "multiple") {
    result.differences = differences(await task.factsOf(first), await task.factsOf(second));
  } else if (result.status === "none") {
    const clash = await task.search("conflict")(task.puzzle, task.context, keepClash(result));
    setClash(result, Array.isArray(clash) ? { conflict: clash } : clash);
  }
}

function differences(first: readonly Fact[], second: readonly Fact[]): string[] {
  const key = (fact: Fact) => `${fact.name}\n${factValue(fact)}`;
  const missingFrom = (facts: readonly Fact[], other: readonly Fact[]) => {
    const keys = new Set(other.map(key));
    return facts.filter((fact) => !keys.has(key(fact))).map(({ name }) => name);
  };
  return [...new Set([...missingFrom(first, second), ...missingFrom(second, first)])];
}

export async function whyNot(task: Task, result: WhyNotResult): Promise<void> {
  const supposed = await readPartialAnswer(task, task.request.answer);
  const refutation = await task.search("refute")(task.puzzle, supposed, task.context, keepClash(result));
  setClash(result, refutation);
  result.status = refutation ? "refuted" : "possible";
}

export async function forced(task: Task, result: ForcedResult): Promise<void> {
  const facts = await task.search("forced")(task.puzzle, task.context, (more) => {
    for (const fact of more) result.facts.push(fact);
  });
  result.status = facts ? "solved" : "none";
  result.facts = facts ?? [];
}
