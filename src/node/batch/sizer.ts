/** Chooses how much work goes into each job of a batch: characters of a long file, or a number of puzzles. */
export interface Sizer {
  next(unit: Unit): number | Promise<number>;
  /** A job of this size took this long. */
  learn(unit: Unit, size: number, seconds: number): void;
}

export type Unit = "characters" | "puzzles";

const LARGEST: Record<Unit, number> = { characters: 1 << 17, puzzles: 1 << 12 };
const FASTEST_GROWTH = 4;

/** Starts from one puzzle, and aims at jobs that take `seconds`: long enough to repay a message, short enough to share. */
export function adaptiveSizer(seconds: number): Sizer {
  const sizes: Record<Unit, number> = { characters: 1, puzzles: 1 };
  return {
    next: (unit) => sizes[unit],
    learn(unit, size, took) {
      const fitting = (size * seconds) / Math.max(took, 1e-4);
      // A small job that was quick is no reason to shrink.
      const most = Math.min(LARGEST[unit], Math.max(sizes[unit], size * FASTEST_GROWTH));
      sizes[unit] = Math.ceil(Math.min(fitting, most));
    },
  };
}
