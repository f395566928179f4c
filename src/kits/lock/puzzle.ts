import type { Suspect } from "../../base/errors.ts";

/** From `min` to `max`, both included. */
export interface Count {
  min: number;
  max: number;
}

/** What a clue says of its guess. As in Mastermind, each symbol of the code is matched at most once. */
export interface Score {
  /** Right symbol, right place. */
  placed: Count;
  /** Right symbol, wrong place. */
  misplaced: Count;
  /** The two together. */
  correct: Count;
}

export interface LockClue extends Score {
  guess: string;
  /** The words beside the guess, as they were written. */
  text: string;
  line?: number;
  /** How they were understood. */
  reading: string;
}

export interface LockPuzzle {
  title?: string;
  length: number;
  /** Every symbol that the code may hold, a character each. */
  symbols: string;
  /** For a code of colours: the name of each symbol. */
  names?: Record<string, string>;
  repeats: boolean;
  clues: LockClue[];
  /** What the file held and this record does not, to report when it is converted. */
  unread?: string[];
  /** Remarks that may hold a rule. Present until it is known whether the clues need any more. */
  suspects?: Suspect[];
  /** Those remarks, once the clues are known to give one code without them. */
  talk?: string[];
}

export const FEWEST_PLACES = 2;
export const MOST_PLACES = 12;
export const MOST_CLUES = 1000;
export const DIGITS = "0123456789";
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const exactly = (count: number): Count => ({ min: count, max: count });
export const within = (value: number, { min, max }: Count) => value >= min && value <= max;
export const isExact = ({ min, max }: Count) => min === max;

/** Narrows each count to what the others allow. Undefined if no guess of this length could earn the score. */
export function settleScore(length: number, stated: Partial<Score>): Score | undefined {
  const fits = (value: number, count?: Count) => !count || within(value, count);
  const outcomes: [placed: number, misplaced: number][] = [];
  for (let placed = 0; placed <= length; placed++) {
    for (let misplaced = 0; placed + misplaced <= length; misplaced++) {
      if (fits(placed, stated.placed) && fits(misplaced, stated.misplaced) && fits(placed + misplaced, stated.correct))
        outcomes.push([placed, misplaced]);
    }
  }
  if (outcomes.length === 0) return undefined;
  const span = (values: number[]) => ({ min: Math.min(...values), max: Math.max(...values) });
  return {
    placed: span(outcomes.map(([placed]) => placed)),
    misplaced: span(outcomes.map(([, misplaced]) => misplaced)),
    correct: span(outcomes.map(([placed, misplaced]) => placed + misplaced)),
  };
}

/** The fewest counts that say all that the score says. */
export function statedCounts(length: number, score: Score): Partial<Score> {
  const { placed, misplaced, correct } = score;
  const choices = [
    { placed },
    { correct },
    { misplaced },
    { placed, misplaced },
    { correct, placed },
    { correct, misplaced },
  ];
  if (isExact(placed) && isExact(misplaced)) return { placed, misplaced };
  return choices.find((choice) => sameScore(settleScore(length, choice), score)) ?? { placed, misplaced, correct };
}

export function sameScore(a: Score | undefined, b: Score): boolean {
  const parts = ["placed", "misplaced", "correct"] as const;
  return a !== undefined && parts.every((part) => a[part].min === b[part].min && a[part].max === b[part].max);
}

/** The score that a guess earns against a code. */
export function scoreOf(code: string, guess: string): { placed: number; misplaced: number } {
  const unmatched = [...code];
  let [placed, correct] = [0, 0];
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === code[place]) placed++;
    const match = unmatched.indexOf(guess[place]);
    if (match >= 0) correct += unmatched.splice(match, 1).length;
  }
  return { placed, misplaced: correct - placed };
}

export function opens(puzzle: LockPuzzle, code: string): boolean {
  if (code.length !== puzzle.length || ![...code].every((symbol) => puzzle.symbols.includes(symbol))) return false;
  if (!puzzle.repeats && new Set(code).size < code.length) return false;
  return puzzle.clues.every((clue) => {
    const { placed, misplaced } = scoreOf(code, clue.guess);
    return within(placed, clue.placed) && within(misplaced, clue.misplaced) && within(placed + misplaced, clue.correct);
  });
}

/** What one symbol of this lock is called. */
export function nounOf({ names, symbols }: Pick<LockPuzzle, "names" | "symbols">): string {
  if (names) return "colour";
  if (/^\d+$/.test(symbols)) return "digit";
  return /\d/.test(symbols) ? "symbol" : "letter";
}

/** A code or guess as a person writes it. */
export function spelled({ names }: Pick<LockPuzzle, "names">, code: string): string {
  return names ? [...code].map((symbol) => names[symbol] ?? symbol).join(" ") : code;
}
