import { createContext } from "../../src/api/context.ts";
import { answer } from "../../src/api/verbs/answer.ts";
import { PuzzleError } from "../../src/base/errors.ts";
import { intake } from "../../src/base/intake.ts";
import { readEntries } from "../../src/kits/entries.ts";
import { identify } from "../../src/kits/registry.ts";

/** The puzzles in a text of any kind, links included. */
export async function opened(text, options = {}) {
  const source = intake(text);
  return readEntries(source, await identify(source, options).load(), createContext(options), identify);
}

/** One verb on the first of them, in this thread. */
export async function answerTo(verb, text, options = {}) {
  const [{ kit, puzzle, ruleText }] = await opened(text, options);
  if (puzzle instanceof PuzzleError) throw puzzle;
  return answer(verb, kit, puzzle, createContext(options), { ruleText });
}
