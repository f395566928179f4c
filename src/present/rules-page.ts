// The page of a puzzle that has no picture of its own, such as a program.

import type { Part } from "../draw/scene.ts";
import type { Context, InPrint, Kit } from "../kits/kit.ts";
import type { Rule } from "../model/model.ts";

const CAVEAT = "cannot be solved from the page alone: it is a program whose labels do not state all its rules and data";
const MOST_SOURCE_LINES = 200;
const FEWEST_WORDS = 4;

/** "row 3" only names a rule. */
const isSentence = ({ label, isUnlabelled }: Rule) => !isUnlabelled && label.split(" ").length >= FEWEST_WORDS;

/**
 * The labels of its rules, above its answer with only the givens filled in. If those labels may leave something out, the
 * page says so, and has the source in their place.
 */
export async function rulesPage(
  kit: Kit,
  puzzle: unknown,
  solution: unknown,
  { source }: InPrint,
  context: Context,
): Promise<{ parts: Part[]; caveat?: string }> {
  if (context.budget.stopReason()) return { parts: [] };
  const { rules, objectives } = await kit.model(puzzle, context);
  const [clues, givens] = ["clue", "given"].map((role) => rules.filter((rule) => rule.role === role));
  const shown = new Set(rules.flatMap(({ slot }) => slot ?? []));
  const blank: Part[] =
    solution === undefined
      ? [{ type: "lines", lines: givens.map(({ label }) => label) }]
      : kit.draw(puzzle, { solution, shown }).parts;
  const labels: Part = { type: "lines", lines: clues.map(({ label }) => `• ${label}`) };
  if (objectives.length === 0 && !source?.hasData && clues.every(isSentence)) return { parts: [labels, ...blank] };
  const isShort = source && source.lines.length <= MOST_SOURCE_LINES;
  return {
    caveat: CAVEAT,
    parts: [isShort ? { type: "lines", lines: source.lines, isVerbatim: true } : labels, ...blank],
  };
}
