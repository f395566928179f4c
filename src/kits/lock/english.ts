import { capitalised } from "../../base/english.ts";
import { type Count, isExact, type LockClue, type Score, statedCounts } from "./puzzle.ts";
import { NUMBER_WORDS } from "./vocabulary.ts";

/** Each bound of a count that says something, as words and a number. */
function boundsOf({ min, max }: Count, length: number): [words: string, count: number][] {
  if (min === max) return [["", min]];
  const bounds: [string, number][] = min > 0 ? [["at least ", min]] : [];
  return max < length ? [...bounds, ["at most ", max]] : bounds;
}

const PARTS = [
  ["correct", "in the code"],
  ["placed", "in the right place"],
  ["misplaced", "in the wrong place"],
] as const;

/** A score in fixed terms, to show how a clue was understood. */
export function readingOf(score: Score, length: number): string {
  const stated = statedCounts(length, score);
  const parts = PARTS.flatMap(([part, words]) => {
    const bounds = stated[part] ? boundsOf(stated[part], length) : [];
    return bounds.length > 0 ? [`${bounds.map((bound) => bound.join("")).join(" and ")} ${words}`] : [];
  });
  if (parts.length !== 1) return parts.join(", ") || "says nothing";
  if (stated.correct) return `${parts[0]}, in any place`;
  return `${parts[0]}, any number in the ${stated.placed ? "wrong" : "right"} place`;
}

/** A score as a sentence that the reader reads back. */
export function sentenceOf(score: Score, length: number, noun: string): string {
  const are = (count: number) => (count > 1 ? "are" : "is");
  const counted = (count: number) =>
    `${count === 0 ? "no" : NUMBER_WORDS[count]} ${noun}${count > 1 ? "s" : ""} ${are(count)}`;
  if (isExact(score.placed) && isExact(score.misplaced)) {
    const [placed, misplaced] = [score.placed.min, score.misplaced.min];
    const start = capitalised(`${counted(placed + misplaced)} correct`);
    if (placed + misplaced === 0) return "Nothing is correct.";
    if (misplaced === 0) return `${start} and in the right place.`;
    if (placed === 0) return `${start} but in the wrong place.`;
    return `${start}: ${NUMBER_WORDS[placed]} in the right place and ${NUMBER_WORDS[misplaced]} in the wrong place.`;
  }
  const stated = statedCounts(length, score);
  const clauses = PARTS.flatMap(([part, words]) =>
    (stated[part] ? boundsOf(stated[part], length) : []).map(([bound, count]) => `${bound}${counted(count)} ${words}`),
  );
  return capitalised(
    `${clauses.join(stated.correct ? ", of which " : ", and ") || `at least zero ${noun}s are correct`}.`,
  );
}

export function clueOf(guess: string, score: Score, noun: string, written?: { text: string; line?: number }): LockClue {
  const { length } = guess;
  return { guess, ...score, text: sentenceOf(score, length, noun), ...written, reading: readingOf(score, length) };
}
