import { entriesOf, type Fill, isFinished } from "./crossword.ts";
import type { Puzzle } from "./puzzle.ts";
import { tableOf } from "./words/table.ts";

/** Reads a fill as a proof-reader would. Only the looking up of a word is shared with the search. */
export function verifyFill(puzzle: Puzzle, fill: Fill): boolean {
  const { width, height, squares, terms } = puzzle;
  const rows = fill.map((row) => [...row]);
  if (rows.length !== height || rows.some((row) => row.length !== width)) return false;
  const marks = rows.flat();
  const region = terms?.region && new Set(terms.region);
  const keepsFrame = squares.every(({ block, text }, at) => {
    if (block) return marks[at] === "#";
    if (text !== "") return text.startsWith(marks[at]);
    return region && !region.has(at) ? marks[at] === "." : marks[at] !== "." && marks[at] !== "#";
  });
  if (!keepsFrame || isFinished(puzzle)) return keepsFrame;

  const whole: { word: string; chosen: boolean }[] = [];
  for (const entry of entriesOf(puzzle)) {
    const parts = entry.squares.map((at) => squares[at].text || marks[at].replace(".", ""));
    const pattern = parts.flatMap((part) => (part === "" ? [""] : part.split("")));
    const chosen = entry.squares.some((at, index) => squares[at].text === "" && parts[index] !== "");
    const fitting = chosen && terms && tableOf(terms.lexicon, pattern.length).matching(pattern);
    if (fitting && !fitting.some((bits) => bits !== 0)) return false;
    if (!pattern.includes("")) whole.push({ word: parts.join(""), chosen });
  }
  if (new Set(whole.map(({ word }) => word)).size < whole.length) return false;
  if (terms?.maxShared === undefined) return true;

  const firstWith = new Map<string, (typeof whole)[number]>();
  const run = terms.maxShared + 1;
  for (const entry of whole) {
    for (let at = 0; at + run <= entry.word.length; at++) {
      const other = firstWith.get(entry.word.slice(at, at + run)) ?? entry;
      if (other !== entry && (other.chosen || entry.chosen)) return false;
      firstWith.set(entry.word.slice(at, at + run), other);
    }
  }
  return true;
}
