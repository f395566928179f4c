import { clueHeading, type RuleHeading } from "../../model/rule.ts";
import type { Written } from "../kit.ts";
import { type Aspects, mostFaithful } from "../losses.ts";
import { asLabel, commented, titleLines } from "../titles.ts";
import { sentenceOf } from "./english.ts";
import { lockToJson } from "./json.ts";
import {
  type Count,
  DIGITS,
  isExact,
  LETTERS,
  type LockClue,
  type LockPuzzle,
  nounOf,
  spelled,
  statedCounts,
} from "./puzzle.ts";
import { readLocks } from "./read.ts";

export const FORMATS = ["txt", "terse", "json", "snt"];

export function headingOf(puzzle: LockPuzzle, index: number): RuleHeading {
  const { guess, text } = puzzle.clues[index];
  return clueHeading(index, `clue ${index + 1}`, `${spelled(puzzle, guess)} - ${text}`);
}

export const noRepeatsLabel = (puzzle: LockPuzzle) => `no ${nounOf(puzzle)} repeats`;

const ASPECTS: Aspects<LockPuzzle> = {
  "the meaning of the clues": ({ clues }) =>
    clues.map((clue) => [clue.guess, clue.placed, clue.misplaced, clue.correct]),
  "the symbols": ({ symbols, names }) => [symbols, names],
  "whether a symbol may repeat": ({ repeats }) => repeats,
  // A title that could be taken for a rule needs its quotes.
  "the title": ({ title, suspects }) => !suspects && title,
  "the clues' own wording": ({ clues }) => clues.map(({ text }) => text),
};

export function writeLock(puzzle: LockPuzzle, format: string): Written {
  const joined = (lines: string[]) => `${lines.join("\n")}\n`;
  if (format === "snt") return { data: joined(programLines(puzzle)), losses: puzzle.unread };
  if (format === "json") return mostFaithful(puzzle, [lockToJson(puzzle)], readLocks, ASPECTS);
  const terse = format === "terse";
  const texts = titleLines(terse ? undefined : puzzle.title).map((title) =>
    joined([...title, ...textLines(puzzle, terse)]),
  );
  return mostFaithful(puzzle, texts, readLocks, ASPECTS);
}

/** The lines that state what the guesses alone would not. */
export function settingLines(puzzle: LockPuzzle): string[] {
  const { names, symbols, repeats } = puzzle;
  const usual = symbols === DIGITS || symbols === LETTERS;
  const alphabet = names ? [`Colours: ${Object.values(names).join(", ")}`] : usual ? [] : [`Symbols: ${symbols}`];
  return repeats ? alphabet : [...alphabet, `No ${nounOf(puzzle)} repeats.`];
}

function textLines(puzzle: LockPuzzle, terse: boolean): string[] {
  const { length } = puzzle;
  const words = (clue: LockClue) => {
    const { placed, misplaced, correct } = statedCounts(length, clue);
    const counts = [placed, misplaced];
    const fits = terse && !correct && counts.every((count) => !count || isExact(count));
    return fits ? counts.map((count) => count?.min ?? "?").join(" ") : sentenceOf(clue, length, nounOf(puzzle));
  };
  const clues = puzzle.clues.map((clue) => `${spelled(puzzle, clue.guess)}${terse ? " " : ": "}${words(clue)}`);
  return [...settingLines(puzzle), ...clues];
}

function programLines(puzzle: LockPuzzle): string[] {
  const { length, symbols, names, title } = puzzle;
  const bounded = (amount: string, count?: Count) => {
    if (!count) return [];
    return [isExact(count) ? `${amount} == ${count.min}` : `${amount} in ${count.min}..${count.max}`];
  };
  const rules = puzzle.clues.map((clue, index) => {
    const stated = statedCounts(length, clue);
    const tests = (["placed", "misplaced", "correct"] as const).flatMap((part) =>
      bounded(`${part}("${clue.guess}")`, stated[part]),
    );
    return `invariant ${asLabel(headingOf(puzzle, index).label)}:\n  ${tests.join(" && ")};`;
  });
  const key = Object.entries(names ?? {}).map(([symbol, name]) => `${symbol} is ${name}`);
  return [
    ...commented(title),
    ...(names ? [`# ${key.join(", ")}.`] : []),
    `array${length}<char<"${symbols}">> code;`,
    "",
    "# Each symbol of the code is matched at most once.",
    `function^ correct(guess) { return "${symbols}".map(s => min(code.countOf(s), guess.countOf(s))).sum; };`,
    `function^ placed(guess) { return (0..${length - 1}).map(i => code[i] == guess[i]).countOf(true); };`,
    "function^ misplaced(guess) { return correct(guess) - placed(guess); };",
    "",
    ...(puzzle.repeats ? [] : [`invariant "${noRepeatsLabel(puzzle)}": code.uniq?;`]),
    ...rules,
    "",
    "expose code;",
  ];
}
