import type { CheckResult } from "../api/results.ts";
import { answer } from "../api/verbs/answer.ts";
import type { Part, Scene } from "../draw/scene.ts";
import { valuesScene } from "../draw/values.ts";
import type { Context, Kit } from "../kits/kit.ts";
import type { Values } from "../model/model.ts";
import type { BookletOrder } from "./delivery.ts";

/** One puzzle, drawn for a booklet. Its parts wait for their page as JSON, which takes a fraction of the memory. */
export interface Leaf {
  title?: string;
  /** What to call it if it has no title. */
  noun?: string;
  level?: string;
  puzzle: string;
  answer: string;
  /** Of its time limit, for setting it on the page. */
  secondsLeft: number;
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
  const drawn = kit.draw(puzzle, {});
  const scene = drawn.parts.length > 0 ? drawn : await rulesScene(kit, puzzle, solution, context);
  const leaf: Leaf = {
    noun: kit.inPrint?.noun,
    ...partsOf(scene, solution === undefined ? { parts: [] } : kit.draw(puzzle, { solution })),
    title: kit.codec.title?.(puzzle) ?? scene.title,
    level: order.level,
    secondsLeft: context.budget.secondsLeft,
  };
  if (order.grade && leaf.level === undefined && result.status === "unique" && kit.inPrint?.hasLevel !== false) {
    // Half of the time is kept for the page.
    const graded = await answer("grade", kit, puzzle, contextLasting(Math.min(GRADING_SECONDS, leaf.secondsLeft / 2)));
    leaf.level = graded.level;
    leaf.secondsLeft = context.budget.secondsLeft;
    if (graded.status === "timeout") context.warn("a puzzle took too long to grade, and is printed without a level");
  }
  return { ...result, solutions: [], leaf };
}

/** An answer does not repeat its puzzle's clues. */
export function partsOf(puzzle: Scene, answer: Scene): Pick<Leaf, "puzzle" | "answer"> {
  const printed = puzzle.parts.map((part) => JSON.stringify(part));
  const fresh = answer.parts.filter((part) => !printed.includes(JSON.stringify(part)));
  const bare = (fresh.length > 0 ? fresh : answer.parts).map((part) =>
    part.type === "board" ? { ...part, marks: part.marks.filter(({ look }) => look !== "corner") } : part,
  );
  return { puzzle: `[${printed.join()}]`, answer: JSON.stringify(bare) };
}

/** For a puzzle with no picture of its own: its clues are the labels of its rules, above the shape of its answer. */
async function rulesScene(kit: Kit, puzzle: unknown, solution: unknown, context: Context): Promise<Scene> {
  if (context.budget.stopReason()) return { parts: [] };
  const { rules } = await kit.model(puzzle, context);
  const labels = (role: string) => rules.filter((rule) => rule.role === role).map(({ label }) => label);
  const clues: Part = { type: "lines", lines: labels("clue").map((label) => `• ${label}`) };
  if (solution === undefined) return { parts: [clues, { type: "lines", lines: labels("given") }] };
  const given = new Set(rules.flatMap(({ slot }) => slot ?? []));
  return { parts: [clues, ...valuesScene(solution as Values, { shown: given }).parts] };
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
  return {
    level,
    ...partsOf(valuesScene(solution, { shown: given }), valuesScene(solution)),
    secondsLeft: Number.POSITIVE_INFINITY,
  };
}
