import { plainDigits } from "../../../base/digits.ts";
import { allLines, isBlank, isComment, type Line } from "../../../base/intake.ts";
import type { Clue } from "../puzzle.ts";
import type { Draft, WrittenClue } from "./draft.ts";

export function withoutComments({ source, unread }: Draft): Line[] {
  const all = allLines(source);
  const lines = all.filter(({ text }) => !isComment(text));
  if (lines.length < all.length) unread.add("the comments");
  return lines;
}

/** Without comments, or the blank lines at the end. Other blank lines may be empty clues, so they stay. */
export function linesOf(draft: Draft): Line[] {
  const lines = withoutComments(draft);
  return lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1);
}

export function wordsOf({ text }: Line): string[] {
  return plainDigits(text)
    .split(/[\s,;]+/)
    .filter(Boolean);
}

export function blockLength(draft: Draft, line: number, digits: string): number {
  if (/^0*[1-9]\d*$/.test(digits)) return Number(digits);
  if (/^(0+|\?)$/.test(digits)) throw draft.error(line, "blotted clues (blocks of hidden length) are not supported");
  throw draft.error(
    line,
    `"${digits}" is not the length of a block`,
    "write whole numbers, with spaces or commas between them",
  );
}

export function isEmptyClue(words: readonly string[]): boolean {
  return words.length === 0 || (words.length === 1 && /^0+$/.test(words[0]));
}

/** A clue of numbers only, all in the first ink. */
export function plainClue(draft: Draft, line: Line): Clue {
  const words = wordsOf(line);
  return isEmptyClue(words) ? [] : words.map((word) => ({ length: blockLength(draft, line.number, word), ink: 1 }));
}

export interface Section {
  kind: "row" | "column";
  count: number;
  lines: readonly Line[];
  /** The line before the section. */
  heading: number;
  /** Whether the file ends here. Empty clues at the very end vanish when an editor trims the file. */
  last: boolean;
}

/** A section's clues. A blank line is an empty clue where the count needs it, and spacing where it does not. */
export function sectionClues(draft: Draft, section: Section, parse: (line: Line) => Clue): WrittenClue[] {
  const { kind, count, heading, last } = section;
  const written = section.lines.filter((line) => !isBlank(line));
  let lines = written.length === count ? written : [...section.lines];
  while (lines.length > count && isBlank(lines[lines.length - 1])) lines.pop();
  lines = lines.slice(
    Math.max(
      0,
      Math.min(
        lines.length - count,
        lines.findIndex((line) => !isBlank(line)),
      ),
    ),
  );
  const clues = lines.map((line) => ({ clue: parse(line), line: line.number }));
  if (clues.length > count) {
    const fix = written.length < count ? "write 0 for an empty clue, and remove the blank lines" : "check the size";
    throw draft.error(clues[count].line, `there are more ${kind} clues than the ${count} that the size calls for`, fix);
  }
  if (clues.length === count) return clues;
  const line = clues.at(-1)?.line ?? heading;
  const error = draft.error(
    line,
    `${last ? "the file is truncated: it ends" : "the section ends"} after ${clues.length} of the ${count} ${kind} clues`,
  );
  if (!last) throw error;
  draft.truncation = error;
  return [...clues, ...Array.from({ length: count - clues.length }, () => ({ clue: [], line }))];
}
