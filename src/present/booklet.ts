import type { CheckResult } from "../api/results.ts";
import { answer } from "../api/verbs/answer.ts";
import type { Part, Scene } from "../draw/scene.ts";
import { givensScene, valuesScene } from "../draw/values.ts";
import type { Context, Kit } from "../kits/kit.ts";
import type { Values } from "../model/model.ts";
import type { BookletOrder } from "./delivery.ts";

/** One puzzle, drawn for a booklet. */
export interface Leaf {
  title?: string;
  level?: string;
  puzzle: Scene;
  answer?: Scene;
}

/** `number` is the puzzle's place in its file, if that holds several. */
export type LeafResult = CheckResult & { leaf: Leaf; file?: string; number?: number };

/** A level is an ornament, and is left out rather than holding up the book. */
const GRADING_SECONDS = 10;

export async function leafOf(
  kit: Kit,
  puzzle: unknown,
  order: BookletOrder,
  context: Context,
  contextLasting: (seconds: number) => Context,
): Promise<LeafResult> {
  const result = await answer("check", kit, puzzle, context);
  const stated = result.status === "multiple" && order.solution !== undefined && kit.verify?.(puzzle, order.solution);
  const solution = stated ? order.solution : result.solutions[0];
  const scene = kit.kind === "program" ? await programScene(kit, puzzle, solution, context) : kit.draw(puzzle, {});
  const leaf: Leaf = { title: kit.codec.title?.(puzzle) ?? scene.title, level: order.level, puzzle: scene };
  if (solution !== undefined) leaf.answer = kit.draw(puzzle, { solution });
  // How hard a crossword is lies in its clues, which no solver reads.
  if (order.grade && leaf.level === undefined && result.status === "unique" && kit.kind !== "crossword") {
    const graded = await answer(
      "grade",
      kit,
      puzzle,
      contextLasting(Math.min(GRADING_SECONDS, context.budget.secondsLeft)),
    );
    leaf.level = graded.level;
    if (graded.status === "timeout") context.warn("a puzzle took too long to grade, and is printed without a level");
  }
  return { ...result, solutions: [], leaf };
}

/** A program has no picture of its own: its clues are the labels of its rules, above the shape of its answer. */
async function programScene(kit: Kit, puzzle: unknown, solution: unknown, context: Context): Promise<Scene> {
  if (context.budget.stopReason()) return { parts: [] };
  const { rules } = await kit.model(puzzle, context);
  const labels = (role: string | undefined) => rules.filter((rule) => rule.role === role).map(({ label }) => label);
  const clues: Part = { type: "lines", lines: labels(undefined).map((label) => `• ${label}`) };
  if (solution === undefined) return { parts: [clues, { type: "lines", lines: labels("given") }] };
  const given = new Set(labels("given").map((label) => label.split(" = ")[0]));
  return { parts: [clues, ...givensScene(solution as Values, given).parts] };
}

/** A line of `generate --json` from a program holds values but not the program, so it is drawn without a check. */
export function assignedLeaf(assign: unknown, solution: Values, level: string | undefined): Leaf {
  const given = new Set<string>();
  const collect = (value: unknown, path: string): void => {
    if (typeof value === "object") {
      for (const [key, item] of Object.entries(value ?? {})) collect(item, path ? `${path}[${key}]` : key);
    } else if (typeof value === "string") {
      for (const [at, character] of [...value].entries()) if (character !== ".") given.add(`${path}[${at}]`);
      if (!value.includes(".")) given.add(path);
    } else given.add(path);
  };
  collect(assign, "");
  return { level, puzzle: givensScene(solution, given), answer: valuesScene(solution) };
}
