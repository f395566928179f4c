// Whether a symbol may repeat is part of a lock's text, so the box that shows it rewrites the text.
import { type LockPuzzle, nounOf } from "../../src/kits/lock/door.ts";
import { tasks, verbs } from "../engine/client.ts";
import type { Controls } from "../engine/core.ts";
import { ask, type Draft } from "../work/work.ts";

/** A line that speaks of repeats and holds no number, so that it can be no clue and no other setting. */
const ABOUT_REPEATS = /^[^\d\n]*\b(repe|duplicat)[^\d\n]*$\n?/gim;

const meaningOf = ({ length, symbols, repeats, title, clues }: LockPuzzle) =>
  JSON.stringify([length, symbols, repeats, title, clues.map(({ guess, reading }) => [guess, reading])]);

/** By one line if that reads back as it should, and otherwise by writing the whole text afresh. */
export async function withRepeats(
  draft: Draft,
  lock: LockPuzzle,
  repeats: boolean,
  controls: Controls,
): Promise<string> {
  const rest = draft.text.replace(ABOUT_REPEATS, "").trimEnd();
  const text = repeats ? `${rest}\n` : `${rest}\n\nNo ${nounOf(lock)} repeats.\n`;
  const again = await tasks(controls.signal)
    .read({ kind: "lock", text })
    .catch(() => undefined);
  if (again && meaningOf(again as LockPuzzle) === meaningOf({ ...lock, repeats })) return text;
  const { data = draft.text } = await verbs.convert(...ask(draft, { to: "txt", repeats, ...controls }));
  return String(data);
}
