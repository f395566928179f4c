import { type Grade, LEVELS, type Level, type Step, type StepListener } from "./step.ts";

/** A deduction that has been found. */
export interface Move {
  technique: string;
  /** On its path's own scale. */
  effort: number;
  /** Writes it down, without the cost of words. Absent if finding it did that. */
  play?(): void;
}

export interface Lesson extends Move {
  /** In place of `play`: writes it down, and says what it was. */
  teach(): Step;
}

export type Rating = Omit<Grade, "techniques">;

/** A person's way through one puzzle, from a position that agrees with some solution. */
export interface Path<Found extends Move = Lesson> {
  /** The easiest move at hand. Undefined when the answer is whole, or no more is forced. */
  next(): Found | undefined | Promise<Found | undefined>;
  isSolved(): boolean;
  /** From the effort of each move, and how many used each technique. The default is `byHardest`. */
  rate?(efforts: readonly number[], techniques: Grade["techniques"]): Rating;
  close?(): void;
}

/** The ratings at which medium, hard, expert and extreme begin. */
const LEVEL_STARTS: readonly number[] = [2, 3, 4, 6];

export function levelOf(rating: number, levelStarts = LEVEL_STARTS): Level {
  return LEVELS[levelStarts.filter((start) => rating >= start).length];
}

/** The whole part of the rating is the hardest step's effort; the fraction grows with how often that effort is needed. */
function byHardest(efforts: readonly number[], levelStarts = LEVEL_STARTS): Rating {
  const hardest = efforts.reduce((a, b) => Math.max(a, b), 0);
  const repeats = Math.max(1, efforts.filter((effort) => effort === hardest).length);
  const rating = Math.round(10 * hardest + Math.min(9, Math.log2(repeats) * 1.5)) / 10;
  return { rating, level: levelOf(rating, levelStarts) };
}

async function follow<Found extends Move, Result>(
  path: Path<Found>,
  take: (move: Found) => boolean,
  finish: () => Result,
): Promise<Result> {
  try {
    for (;;) {
      const found = path.next();
      // Most paths never wait, and a Sudoku's move takes little longer than an `await`.
      const move = found instanceof Promise ? await found : found;
      if (!move || !take(move)) return finish();
    }
  } finally {
    path.close?.();
  }
}

/** Reports each step as it is found. True if they settle the whole answer. */
export function explainPath(path: Path, onStep: StepListener): Promise<boolean> {
  return follow(
    path,
    (move) => onStep(move.teach()),
    () => path.isSolved(),
  );
}

export function gradePath(path: Path<Move>): Promise<Grade> {
  const efforts: number[] = [];
  const techniques: Grade["techniques"] = {};
  const tally = (move: Move) => {
    techniques[move.technique] = (techniques[move.technique] ?? 0) + 1;
    efforts.push(move.effort);
    move.play?.();
    return true;
  };
  return follow(path, tally, () => {
    const { rating, level, ...remarks } = path.rate?.(efforts, techniques) ?? byHardest(efforts);
    return { rating, level, techniques, ...remarks };
  });
}
