import type { CheckResult } from "../api/results.ts";
import { answer } from "../api/verbs/answer.ts";
import { capitalised } from "../base/english.ts";
import { PuzzleError } from "../base/errors.ts";
import { hasFigure } from "../board/look.ts";
import { inLetters } from "../draw/paper/monochrome.ts";
import type { Mark, Part, Scene } from "../draw/scene.ts";
import { valuesScene } from "../draw/values.ts";
import type { Context, InPrint, Kit } from "../kits/kit.ts";
import type { Values } from "../model/model.ts";
import type { BookletOrder } from "./delivery.ts";
import { rulesPage } from "./rules-page.ts";

/** One puzzle, drawn for a booklet. Its parts wait for their page as JSON, which takes a fraction of the memory. */
export interface Leaf {
  title?: string;
  /** What to call it if it has no title. */
  noun?: string;
  level?: string;
  /** What its answer is a picture of, which is told only there. */
  picture?: string;
  /** How to play it. Puzzles for which this is the same make a run. */
  rules?: string;
  puzzle: string;
  answer: string;
  /** Why it cannot be solved from the paper alone, as the end of "This puzzle ...". */
  caveat?: string;
  /** Of its time limit, for setting it on the page. */
  secondsLeft: number;
}

/** `number` is the puzzle's place in its file, if that holds several. */
export type LeafResult = CheckResult & { leaf: Leaf; file?: string; number?: number };

/** A level is an ornament, and is left out rather than holding up the book. */
const GRADING_SECONDS = 10;
const LETTERED = "A letter stands for a colour.";
const NO_ANSWER: Scene = { parts: [{ type: "lines", lines: ["This puzzle's file holds no answers."] }] };

export function rulesOf({ rules, key }: InPrint, ...more: string[]): Part[] {
  return rules ? [{ type: "lines", lines: [[rules, ...more].join(" ")] }, ...(key ? [key] : [])] : [];
}

/** The puzzle as it is drawn, with what its kind adds for paper. */
export const partsOnPaper = ({ parts }: Scene, { aids = [] }: InPrint): Part[] => [...parts, ...aids];

export async function leafOf(
  kit: Kit,
  puzzle: unknown,
  order: BookletOrder,
  context: Context,
  contextLasting: (seconds: number) => Context,
): Promise<LeafResult> {
  const inPrint = kit.inPrint?.(puzzle, context) ?? {};
  if (inPrint.unfit) throw new PuzzleError(inPrint.unfit.message, inPrint.unfit);
  const unchecked = { kind: kit.kind, status: "unique", solutions: [] } as CheckResult;
  const result = inPrint.lacksAnswer ? unchecked : await answer("check", kit, puzzle, context);
  const stated = result.status === "multiple" && order.solution !== undefined && kit.verify?.(puzzle, order.solution);
  const solution = stated ? order.solution : result.solutions[0];
  const drawn = kit.draw(puzzle, {});
  const page =
    drawn.parts.length > 0
      ? { parts: partsOnPaper(drawn, inPrint) }
      : await rulesPage(kit, puzzle, solution, inPrint, context);
  const solved = inPrint.lacksAnswer
    ? NO_ANSWER
    : solution === undefined
      ? { parts: [] }
      : kit.draw(puzzle, { solution });
  const letters = order.blackAndWhite ? inLetters(page.parts) : undefined;
  const inInk = ({ parts }: Scene) => ({ parts: letters?.redraw(parts) ?? parts });
  const leaf: Leaf = {
    noun: inPrint.noun,
    rules: JSON.stringify(rulesOf(inPrint, ...(letters?.hasLetters ? [LETTERED] : []))),
    ...partsOf(inInk(page), inInk(solved)),
    caveat: "caveat" in page ? page.caveat : undefined,
    title: kit.codec.title?.(puzzle) ?? drawn.title,
    level: order.level,
    picture: typeof order.picture === "string" ? capitalised(order.picture) : undefined,
    secondsLeft: context.budget.secondsLeft,
  };
  if (
    order.grade &&
    leaf.level === undefined &&
    result.status === "unique" &&
    inPrint.hasLevel !== false &&
    !leaf.caveat
  ) {
    // Half of the time is kept for the page.
    const graded = await answer("grade", kit, puzzle, contextLasting(Math.min(GRADING_SECONDS, leaf.secondsLeft / 2)));
    leaf.level = graded.level;
    leaf.secondsLeft = context.budget.secondsLeft;
    if (graded.status === "timeout") context.warn("a puzzle took too long to grade, and is printed without a level");
  }
  return { ...result, solutions: [], leaf };
}

const SMALL_PRINT = ["sums", "cage", "region"] as const;

/** They could not be read at an answer's size. */
function withoutSmallPrint(mark: Mark): Mark | [] {
  if (mark.look === "corner" || mark.look === "cage") return [];
  return SMALL_PRINT.some((figure) => hasFigure(mark.look, figure)) ? { ...mark, texts: undefined } : mark;
}

/** An answer does not repeat its puzzle's lists of clues. */
export function partsOf(puzzle: Scene, answer: Scene): Pick<Leaf, "puzzle" | "answer"> {
  const printed = puzzle.parts.map((part) => JSON.stringify(part));
  const fresh = answer.parts.filter((part) => !printed.includes(JSON.stringify(part)));
  const bare = (fresh.length > 0 ? fresh : answer.parts).map((part) =>
    part.type === "board" ? { ...part, marks: part.marks.flatMap(withoutSmallPrint) } : part,
  );
  return { puzzle: `[${printed.join()}]`, answer: JSON.stringify(bare) };
}

/** A line of `generate --json` from a program holds values but not the program, so it is drawn without a check. */
export function assignedLeaf(assign: unknown, solution: Values, level: string | undefined): Leaf {
  const shown = new Set<string>();
  const collect = (value: unknown, path: string): void => {
    if (typeof value === "object") {
      for (const [key, item] of Object.entries(value ?? {})) collect(item, path ? `${path}[${key}]` : key);
    } else if (typeof value === "string") {
      for (const [at, character] of [...value].entries()) if (character !== ".") shown.add(`${path}[${at}]`);
      if (!value.includes(".")) shown.add(path);
    } else shown.add(path);
  };
  collect(assign, "");
  return {
    level,
    ...partsOf(valuesScene(solution, { shown }), valuesScene(solution)),
    caveat: "cannot be solved from the page alone: its rules are in the program that made it",
    secondsLeft: Number.POSITIVE_INFINITY,
  };
}
