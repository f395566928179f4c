// What is being edited, and the edits. Each gives the same sheet if it changes nothing.

import type { Size } from "../../src/board/place.ts";
import { twinsOf } from "../../src/board/symmetry.ts";
import {
  type Clue,
  type Crossword,
  type Entry,
  entriesOf,
  isEmpty,
  type Square,
} from "../../src/kits/crossword/door.ts";
import { columnOf, rowOf } from "../board/cells.ts";
import type { Symmetry } from "./frame.ts";

export interface Sheet {
  crossword: Crossword;
  /** Squares whose letters no edit may change. */
  locked: number[];
  /** Clues whose entries a block has done away with. They come back if their entries do. */
  shelved: Clue[];
}

export const lettered = ({ squares }: Crossword) => [...squares.keys()].filter((at) => squares[at].text !== "");

/** The letters in a frame that is opened are its theme, and start locked. Those of a finished grid do not. */
export const openingLocks = (crossword: Crossword) => (crossword.squares.some(isEmpty) ? lettered(crossword) : []);

function withSquares(
  sheet: Sheet,
  chosen: readonly number[],
  change: (square: Square, index: number) => Square,
): Sheet {
  const squares = [...sheet.crossword.squares];
  for (const [index, at] of chosen.entries()) squares[at] = change(squares[at], index);
  const isSame = chosen.every((at) => squares[at] === sheet.crossword.squares[at]);
  return isSame ? sheet : { ...sheet, crossword: { ...sheet.crossword, squares } };
}

/** Gives each chosen square its text, or empties it. Blocks and locked squares stay as they are. */
export function written(sheet: Sheet, chosen: readonly number[], texts: readonly string[] = []): Sheet {
  return withSquares(sheet, chosen, (square, index) => {
    const text = texts[index] ?? "";
    return square.block || square.text === text || sheet.locked.includes(chosen[index]) ? square : { ...square, text };
  });
}

export const hasRoom = ({ crossword }: Sheet, entry: Entry) =>
  entry.squares.some((at) => isEmpty(crossword.squares[at]));

/** Ready for a word in this entry: a full one gives up its unlocked letters. */
export const openedAt = (sheet: Sheet, entry: Entry) => (hasRoom(sheet, entry) ? sheet : written(sheet, entry.squares));

/** A rebus square keeps its share of the word. */
export function withWord(sheet: Sheet, entry: Entry, word: string): Sheet {
  const { squares } = openedAt(sheet, entry).crossword;
  const letters = [...word];
  const texts = entry.squares.map((at) => letters.splice(0, [...squares[at].text].length || 1).join(""));
  return written(sheet, entry.squares, texts);
}

const lockable = ({ crossword }: Sheet, chosen: readonly number[]) => chosen.filter((at) => crossword.squares[at].text);

export function areLocked(sheet: Sheet, chosen: readonly number[]): boolean {
  const letters = lockable(sheet, chosen);
  return letters.length > 0 && letters.every((at) => sheet.locked.includes(at));
}

export function withLockToggled(sheet: Sheet, chosen: readonly number[]): Sheet {
  const letters = lockable(sheet, chosen);
  if (letters.length === 0) return sheet;
  if (!areLocked(sheet, chosen)) return { ...sheet, locked: [...new Set([...sheet.locked, ...letters])] };
  // A letter stays locked while a locked entry crosses there.
  const isCrossing = ({ squares }: Entry) =>
    squares.some((at) => !chosen.includes(at)) && squares.every((at) => sheet.locked.includes(at));
  const held = entriesOf(sheet.crossword)
    .filter(isCrossing)
    .flatMap(({ squares }) => squares);
  const freed = letters.every((at) => held.includes(at)) ? letters : letters.filter((at) => !held.includes(at));
  return { ...sheet, locked: sheet.locked.filter((at) => !freed.includes(at)) };
}

export function withCircleToggled(sheet: Sheet, chosen: readonly number[]): Sheet {
  const circled = chosen.some((at) => !sheet.crossword.squares[at].block && !sheet.crossword.squares[at].circled);
  return withSquares(sheet, chosen, (square) => (square.block ? square : { ...square, circled }));
}

const isFor = (entry: Entry) => (clue: Clue) => clue.direction === entry.direction && clue.start === entry.squares[0];

export const clueOf = ({ clues }: Crossword, entry: Entry) => clues?.find(isFor(entry));

export function withClue(sheet: Sheet, entry: Entry, text: string): Sheet {
  const { crossword } = sheet;
  const [start] = entry.squares;
  const label = clueOf(crossword, entry)?.label ?? crossword.squares[start].label ?? String(entry.number);
  const others = (crossword.clues ?? []).filter((clue) => !isFor(entry)(clue));
  const clues = text === "" ? others : [...others, { direction: entry.direction, start, label, text }];
  const place = (clue: Clue) => clue.start ?? crossword.squares.length;
  return { ...sheet, crossword: { ...crossword, clues: clues.toSorted((a, b) => place(a) - place(b)) } };
}

/** After a change to the frame. Each clue follows its entry's first square to the new number. */
function renumbered({ crossword, locked, shelved }: Sheet): Sheet {
  const entries = entriesOf(crossword);
  const all = [...(crossword.clues ?? []), ...shelved];
  const placed = entries.flatMap((entry) => {
    const clue = all.find(isFor(entry));
    return clue ? { ...clue, label: String(entry.number) } : [];
  });
  const squares = crossword.squares.map(({ label: _, ...square }) => square);
  return {
    crossword: { ...crossword, squares, clues: [...placed, ...all.filter(({ start }) => start === undefined)] },
    locked,
    shelved: all.filter((clue) => clue.start !== undefined && !entries.some((entry) => isFor(entry)(clue))),
  };
}

/** Undefined if a locked letter is in the way. */
export function withBlockToggled(sheet: Sheet, square: number, symmetry: Symmetry): Sheet | undefined {
  const pair = twinsOf(square, sheet.crossword, symmetry);
  const isBlock = sheet.crossword.squares[square].block;
  if (!isBlock && pair.some((at) => sheet.locked.includes(at))) return undefined;
  const opened = (old: Square) => (old.block ? { text: "" } : old);
  return renumbered(withSquares(sheet, pair, (old) => (isBlock ? opened(old) : { text: "", block: "solid" })));
}

/** Grows or shrinks at the right and the bottom. */
export function resized({ crossword, locked, shelved }: Sheet, size: Size): Sheet {
  const moved = (at: number) => {
    const [row, column] = [rowOf(crossword, at), columnOf(crossword, at)];
    return row < size.height && column < size.width ? [row * size.width + column] : [];
  };
  const movedClues = (clues: readonly Clue[] = []) =>
    clues.flatMap((clue) => (clue.start === undefined ? clue : moved(clue.start).map((start) => ({ ...clue, start }))));
  const squares = Array.from({ length: size.width * size.height }, (): Square => ({ text: "" }));
  for (const [from, square] of crossword.squares.entries()) for (const to of moved(from)) squares[to] = square;
  return renumbered({
    crossword: { ...crossword, ...size, squares, clues: movedClues(crossword.clues) },
    locked: locked.flatMap(moved),
    shelved: movedClues(shelved),
  });
}
