// The edits that act at the cursor, for keys and buttons alike.
import { foldSquare, foldWord } from "../../src/kits/crossword/door.ts";
import { notify } from "../ui/notices.tsx";
import type { Symmetry } from "./frame.ts";
import type { Selection } from "./selection.ts";
import { type Sheet, withBlockToggled, withCircleToggled, withLockToggled, written } from "./sheet.ts";

export type Edits = ReturnType<typeof editsAt>;

const refuse = () => notify("A locked letter is in the way. Unlock its entry to change it.");

/** What parts the words of a phrase, and has no square. */
const PUNCTUATION = /[\s\p{Cf}\p{Pd}\p{Pi}\p{Pf}'"`´,.:;!?()#*]/u;

/** A square for each letter, digit and sign. `kept` holds the accents and the punctuation that are wanted as they are. */
function squaresTyped(typed: string, kept: string): string[] {
  return [...typed.normalize("NFC")].flatMap((character) => {
    if (/[\p{L}\p{M}]/u.test(character)) return [...(foldWord(character, kept) ?? character.toUpperCase())];
    return PUNCTUATION.test(character) && !kept.includes(character) ? [] : character;
  });
}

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

  const advance = (count: number) => count > 0 && selection.moveTo(run[Math.min(place + count, run.length - 1)]);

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
    /** A letter, a digit or a sign, or a pasted word. */
    type(typed: string): void {
      const letters = squaresTyped(typed, keepLetters.toUpperCase());
      write(run.slice(place, place + letters.length), letters);
      advance(letters.length);
    },
    /** All of it in one square. A full stop and `#` would be read back as an empty square and a block. */
    typeRebus(typed: string): void {
      write([cursor], [foldSquare(typed.replace(/[\s.#]/g, ""), keepLetters.toUpperCase())]);
      advance(1);
    },
    backspace(): void {
      const isFree = (at: number) => squares[at].text !== "" && !sheet.locked.includes(at);
      if (region || place === 0 || isFree(cursor)) return void erase();
      commit(written(sheet, [run[place - 1]]));
      selection.moveTo(run[place - 1]);
    },
  };
}
