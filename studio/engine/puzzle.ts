import { createContext } from "../../src/api/context.ts";
import { PuzzleError } from "../../src/base/errors.ts";
import { intake } from "../../src/base/intake.ts";
import type { Kind } from "../../src/kits/registry.ts";
import { cardOf } from "../../src/kits/registry.ts";

/** A puzzle as the studio keeps it: text that the kind's reader takes, and the kind's own options. */
export interface PuzzleText {
  kind: Kind;
  text: string;
  options?: Record<string, unknown>;
}

/** The first puzzle in the text, with its kit. */
export async function load({ kind, text, options }: PuzzleText) {
  const kit = await cardOf(kind).load();
  const [puzzle] = await kit.codec.read(intake(text), createContext({ ...options }));
  if (puzzle === undefined) throw new PuzzleError("there is no puzzle here");
  if (puzzle instanceof PuzzleError) throw puzzle;
  return { kit, puzzle };
}
