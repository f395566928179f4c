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
  spelling,
} from "../../src/kits/crossword/door.ts";
import { columnOf, rowOf } from "../board/cells.ts";
import type { Symmetry } from "./frame.ts";

/** With the word that it was written for, if its entry was full. */
export type AnsweredClue = Clue & { answer?: string };

export interface Sheet {
  crossword: Crossword;
  /** Squares whose letters no edit may change. */
  locked: number[];
  /** Clues whose entries a block has done away with, or whose answers have gone. They come back if those do. */
  shelved: AnsweredClue[];
}

export const lettered = ({ squares }: Crossword) => [...squares.keys()].filter((at) => squares[at].text !== "");

/** Unless its file says, the letters in an opened frame are its theme, and start locked. A finished grid's do not. */
export const openingLocks = (crossword: Crossword) =>
  crossword.locked?.filter((at) => crossword.squares[at]?.text) ??
  (crossword.squares.some(isEmpty) ? lettered(crossword) : []);

/** For a file or a link, which says which letters are locked wherever that would not be guessed. */
export function withLocksStated({ crossword, locked }: Sheet): Crossword {
  const bare = { ...crossword, locked: undefined };
  return locked.length + openingLocks(bare).length > 0 ? { ...bare, locked: locked.toSorted((a, b) => a - b) } : bare;
}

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

function answerAt(crossword: Crossword, entry: Entry | undefined): string | undefined {
  return entry?.squares.every((at) => !isEmpty(crossword.squares[at])) ? spelling(crossword, entry) : undefined;
}

/** Before an edit: each clue of a full entry notes its answer. */
export function withAnswersNoted(crossword: Crossword): Crossword {
  const entries = entriesOf(crossword);
  const noted = (clue: Clue): AnsweredClue => ({
    ...clue,
    answer: answerAt(
      crossword,
      entries.find((entry) => isFor(entry)(clue)),
    ),
  });
  return { ...crossword, clues: crossword.clues?.map(noted) };
}

/** After an edit: a clue is shelved once its answer has gone, and comes back wherever that answer does. */
export function withCluesFollowing(sheet: Sheet): Sheet {
  return entriesOf(sheet.crossword).reduce((now, entry) => {
    const word = answerAt(now.crossword, entry);
    const back =
      word !== undefined && !clueOf(now.crossword, entry) && now.shelved.findLast(({ answer }) => answer === word);
    return back ? withClueTakenBack(now, entry, back) : now;
  }, withoutOldClues(sheet));
}

function withoutOldClues(sheet: Sheet): Sheet {
  const { crossword, shelved } = sheet;
  const old = entriesOf(crossword).flatMap((entry) => {
    const clue: AnsweredClue | undefined = clueOf(crossword, entry);
    return clue?.text && clue.answer !== undefined && clue.answer !== answerAt(crossword, entry) ? clue : [];
  });
  if (old.length === 0) return sheet;
  const clues = crossword.clues?.filter((clue) => !old.includes(clue));
  return { ...sheet, crossword: { ...crossword, clues }, shelved: [...shelved, ...old] };
}

/** The latest clue that this entry had for another answer. */
export const formerClueOf = ({ shelved }: Sheet, entry: Entry) => shelved.findLast(isFor(entry));

export const withClueTakenBack = (sheet: Sheet, entry: Entry, clue: AnsweredClue): Sheet =>
  withClue({ ...sheet, shelved: sheet.shelved.filter((other) => other !== clue) }, entry, clue.text);

/** After a change to the frame. Each clue follows its entry's first square to the new number. */
function renumbered({ crossword, locked, shelved }: Sheet): Sheet {
  const entries = entriesOf(crossword);
  const all = [...(crossword.clues ?? []), ...shelved];
  const found = entries.map((entry) => all.find(isFor(entry)));
  const placed = found.flatMap((clue, at) => (clue ? { ...clue, label: String(entries[at].number) } : []));
  const squares = crossword.squares.map(({ label: _, ...square }) => square);
  return {
    crossword: { ...crossword, squares, clues: [...placed, ...all.filter(({ start }) => start === undefined)] },
    locked,
    shelved: all.filter((clue) => clue.start !== undefined && !found.includes(clue)),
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
