import { listed } from "../base/english.ts";
import { PuzzleError } from "../base/errors.ts";
import { LEVELS, type Level } from "./step.ts";

/** Makes proper puzzles, of whatever level they turn out to be. Its limits are counts, so a seed always ends alike. */
export interface Designer<Made> {
  /** For a message: "locks of 4 places". */
  makes: string;
  /** What to try besides another level: "try another --size". */
  advice: string;
  attempts: number;
  /** Undefined if nothing came of it. */
  attempt(index: number): Made | undefined | Promise<Made | undefined>;
  /** For attempts of uneven cost: whether to stop before their number is reached. */
  isSpent?(): boolean;
  /** Says why, if no attempt gave a puzzle at all. */
  madeNothing?(): PuzzleError;
}

/** The first puzzle of the level that is wanted or, if none is, the first of any. */
export async function retryForLevel<Made extends { level: Level }>(
  wanted: Level | undefined,
  designer: Designer<Made>,
): Promise<Made> {
  const met = new Set<Level>();
  let tried = 0;
  while (tried < designer.attempts && !designer.isSpent?.()) {
    const made = await designer.attempt(tried++);
    if (!made) continue;
    if (made.level === (wanted ?? made.level)) return made;
    met.add(made.level);
  }
  if (met.size === 0 && designer.madeNothing) throw designer.madeNothing();
  const others =
    met.size > 0
      ? `ask for ${listed(
          LEVELS.filter((level) => met.has(level)),
          "or",
        )}, or `
      : "";
  throw new PuzzleError(`none of ${tried} ${designer.makes} was ${wanted ?? "a proper puzzle"}`, {
    fix: others + designer.advice,
  });
}
