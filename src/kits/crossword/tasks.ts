// Work that the editor has done in a worker.
import type { Content } from "../../base/intake.ts";
import type { Context } from "../kit.ts";
import { loadLexicon } from "./words/load.ts";

/** How many words a list holds, and what was skipped. Throws if it holds none. */
export async function surveyWords(context: Context, words: Content) {
  const { lists, notes } = await loadLexicon({ ...context, options: { words } });
  return { count: lists[0].count, notes };
}
