import type { Context, Kit } from "../../kits/kit.ts";
import type { Verb } from "../../kits/options.ts";
import type { Results } from "../results.ts";
import { check, forced, whyNot } from "./check.ts";
import { candidates, convert } from "./convert.ts";
import { explain, grade } from "./explain.ts";
import { finish } from "./finish.ts";
import { count, solve } from "./solve.ts";
import { type Request, Task } from "./task.ts";

export type PuzzleVerb = Exclude<Verb, "generate">;

type Fields<V extends PuzzleVerb> = { [Field in keyof Results[V] as Exclude<Field, "kind">]: Results[V][Field] };

/** For each verb, its result before anything is found, and the work that fills it in. */
const VERBS: { [V in PuzzleVerb]: { blank(): Fields<V>; work(task: Task, result: Results[V]): Promise<void> } } = {
  solve: { blank: () => ({ status: "none", solutions: [], complete: false }), work: solve },
  check: { blank: () => ({ status: "none", solutions: [] }), work: check },
  count: { blank: () => ({ status: "at-least", count: 0 }), work: count },
  forced: { blank: () => ({ status: "none", facts: [] }), work: forced },
  explain: { blank: () => ({ status: "none", steps: [] }), work: explain },
  whyNot: { blank: () => ({ status: "possible", conflict: [] }), work: whyNot },
  grade: { blank: () => ({ status: "none" }), work: grade },
  convert: { blank: () => ({ status: "converted", format: "" }), work: convert },
  candidates: { blank: () => ({ status: "none" }), work: candidates },
};

/** One verb on one puzzle of any kind. Bad input is thrown; running out of time is a result. */
export function answer<V extends PuzzleVerb>(
  verb: V,
  kit: Kit,
  puzzle: unknown,
  surroundings: Context,
  request: Request = {},
): Promise<Results[V]> {
  const result = { kind: kit.kind, ...VERBS[verb].blank() } as Results[V];
  return finish(result, surroundings, async (context) => {
    const task = new Task(kit, puzzle, context, request, verb === "explain" || verb === "grade");
    await task.passOverRuleText();
    await VERBS[verb].work(task, result);
    if (!kit.remark) return;
    const solutions = Array.isArray(result.solutions) ? result.solutions : [];
    context.remark(await kit.remark(puzzle, verb, solutions, context, { result, model: () => task.model() }));
  });
}
