import { factValue } from "../../model/facts.ts";
import type { Fact, Rule } from "../../model/model.ts";
import type { CheckResult, Clash, ForcedResult, WhyNotResult } from "../results.ts";
import { readPartialAnswer } from "./partial-answer.ts";
import type { Task } from "./task.ts";

export async function check(task: Task, result: CheckResult): Promise<void> {
  const { kit, puzzle, context } = task;
  await task.solutions(2, (solution) => {
    result.solutions.push(solution);
    task.request.report?.({ type: "solution", solution });
  });
  const [first, second] = result.solutions;
  result.status = (["none", "unique", "multiple"] as const)[result.solutions.length];
  if (result.status === "multiple") {
    result.differences = differences(kit.factsOf(puzzle, { data: first }), kit.factsOf(puzzle, { data: second }));
  } else if (result.status === "none") {
    const clash = task.tuned ? await kit.conflict?.(puzzle, context) : undefined;
    if (clash) Object.assign(result, Array.isArray(clash) ? { conflict: clash } : clash);
    else if (!(await findConflict(task, [], result))) throw new Error("the rules agree, yet no solution was found");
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

/** Fills in the clash as it shrinks, and returns the facts at fault. Undefined if nothing clashes. */
async function findConflict(task: Task, supposed: readonly Fact[], clash: Clash): Promise<Fact[] | undefined> {
  const { minimalConflict } = await import("../../reason/conflict.ts");
  const name = (rules: readonly Rule[]) => {
    const places = rules.flatMap(({ label, spans = [] }) => spans.map((span) => ({ label, ...span })));
    clash.conflict = rules.map(({ label }) => label);
    if (places.length > 0) clash.places = places;
    else delete clash.places;
    clash.minimal = false;
  };
  const model = { ...(await task.model()), objectives: [] };
  const conflict = minimalConflict(model, await task.context.engine(), { supposed, onSmaller: name });
  if (conflict) name(conflict.rules);
  delete clash.minimal;
  return conflict?.facts;
}

export async function whyNot(task: Task, result: WhyNotResult): Promise<void> {
  const { kit, puzzle, context } = task;
  const supposed = await readPartialAnswer(task, task.request.answer);
  if (kit.refute && task.tuned) {
    const refutation = await kit.refute(puzzle, supposed, context);
    Object.assign(result, refutation, { status: refutation ? "refuted" : "possible" });
    return;
  }
  const facts = await findConflict(task, supposed, result);
  result.status = facts ? "refuted" : "possible";
  if (facts) result.facts = facts;
}

export async function forced(task: Task, result: ForcedResult): Promise<void> {
  const { kit, puzzle, context } = task;
  if (kit.forced && task.tuned) {
    const facts = await kit.forced(puzzle, context);
    result.status = facts ? "solved" : "none";
    result.facts = facts ?? [];
    return;
  }
  const { Search, forcedFacts } = await import("./general.ts");
  Search.using(await task.decidedModel(), await context.engine(), {}, (search) => {
    const first = search.find();
    if (!first) return;
    forcedFacts(search, first, (facts) => {
      result.facts = result.facts.concat(facts);
    });
    result.status = "solved";
  });
}
