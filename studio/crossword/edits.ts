// The edits that act at the cursor, for keys and buttons alike.
import { foldWord } from "../../src/kits/crossword/door.ts";
import { notify } from "../ui/notices.tsx";
import type { Symmetry } from "./frame.ts";
import type { Selection } from "./selection.ts";
import { type Sheet, withBlockToggled, withCircleToggled, withLockToggled, written } from "./sheet.ts";

export type Edits = ReturnType<typeof editsAt>;

const refuse = () => notify("A locked letter is in the way. Unlock its entry to change it.");

export function editsAt(
  sheet: Sheet,
  selection: Selection,
  commit: (next: Sheet) => void,
  { symmetry, keepLetters }: { symmetry: Symmetry; keepLetters: string },
) {
  const { cursor, entry, region } = selection;
  const { squares } = sheet.crossword;
  const run = entry?.squares ?? [cursor];
  const place = run.indexOf(cursor);

  function write(chosen: readonly number[], texts: readonly string[] = []): void {
    const isHeld = (at: number, index: number) => sheet.locked.includes(at) && squares[at].text !== texts[index];
    if (chosen.some(isHeld)) refuse();
    commit(written(sheet, chosen, texts));
  }

  function toggleBlock(square: number): void {
    const next = withBlockToggled(sheet, square, symmetry);
    if (next) commit(next);
    else refuse();
  }

  function erase(): void {
    if (region) commit(written(sheet, region));
    else if (squares[cursor].block) toggleBlock(cursor);
    else write([cursor]);
  }

  return {
    toggleBlock,
    erase,
    toggleLock: () => commit(withLockToggled(sheet, selection.squares)),
    toggleCircle: () => commit(withCircleToggled(sheet, region ?? [cursor])),
    /** A letter, or a pasted word. */
    type(typed: string): void {
      const letters = [...(foldWord(typed, keepLetters.toUpperCase()) ?? "")];
      write(run.slice(place, place + letters.length), letters);
      if (letters.length > 0) selection.moveTo(run[Math.min(place + letters.length, run.length - 1)]);
    },
    backspace(): void {
      const isFree = (at: number) => squares[at].text !== "" && !sheet.locked.includes(at);
      if (region || place === 0 || isFree(cursor)) return void erase();
      commit(written(sheet, [run[place - 1]]));
      selection.moveTo(run[place - 1]);
    },
  };
}
