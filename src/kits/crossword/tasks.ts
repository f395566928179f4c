// Work that the editor has done in a worker.
import type { Content } from "../../base/intake.ts";
import type { Context } from "../kit.ts";
import type { Crossword } from "./crossword.ts";
import { flawsIn } from "./flaws.ts";
import type { CrosswordOptions } from "./options.ts";
import { loadLexicon } from "./words/load.ts";

/** How many words a list holds, and what was skipped. Throws if it holds none. */
export async function surveyWords(context: Context, words: Content) {
  const { lists, notes } = await loadLexicon({ ...context, options: { words } });
  return { count: lists[0].count, notes };
}

/** What an editor would object to in the grid as it stands. */
export async function findFlaws(context: Context, crossword: Crossword, options: CrosswordOptions) {
  return flawsIn(crossword, await loadLexicon({ ...context, options }));
}
