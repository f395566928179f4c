import { errorFor, PuzzleError } from "../../base/errors.ts";
import type { Source } from "../../base/intake.ts";
import type { Context, Kit } from "../kit.ts";
import { draw } from "./draw.ts";
import { factsOf } from "./facts.ts";
import { inPrint } from "./in-print.ts";
import type { LockOptions } from "./options.ts";
import { type LockPuzzle, opens, spelled } from "./puzzle.ts";
import { readLocks } from "./read.ts";
import { remarksOn } from "./remarks.ts";
import { countCodes, findCodes, firstTwo, modelOf } from "./solve.ts";
import { nicknamesOf, phrasesOf } from "./steps.ts";
import { FORMATS, writeLock } from "./write.ts";

const EXAMPLE = `Can you crack the code?
317: One digit is correct and in the right place.
395: One digit is correct but in the wrong place.
763: Two digits are correct but in the wrong place.
281: Nothing is correct.
216: One digit is correct but in the wrong place.
`;

/** A remark that may hold a rule is refused if it has codes to choose between. */
async function settled({ suspects, ...lock }: LockPuzzle, context: Context) {
  if (!suspects) return lock;
  if ((await firstTwo(lock, context)).length !== 1) return errorFor([suspects[0].refusal]);
  return { ...lock, talk: suspects.map(({ text }) => text) };
}

function read(source: Source, context: Context<LockOptions>) {
  const locks = Array.from(readLocks(source, context.options.repeats));
  if (!locks.some((lock) => "suspects" in lock)) return locks;
  return Promise.all(locks.map((lock) => (lock instanceof PuzzleError ? lock : settled(lock, context))));
}

export const lockKit: Kit<LockPuzzle, string, LockOptions> = {
  kind: "lock",
  inPrint,
  codec: {
    example: EXAMPLE,
    formats: FORMATS,
    read,
    write: writeLock,
    title: ({ title }) => title,
  },
  model: modelOf,
  answers: {
    solutionOf: (_, { code }) => String(code),
    factsOf,
    text: spelled,
  },
  verify: opens,
  draw,
  search: {
    find: findCodes,
    count: countCodes,
  },
  tutor: {
    course: async (puzzle) => (await import("./teach.ts")).lockCourse(puzzle),
    nicknames: nicknamesOf,
    wordFact: (puzzle, fact) => phrasesOf(puzzle, [fact])[0],
  },
  generate: async (random, context) => (await import("./generate.ts")).generateLock(random, context),
  remark: remarksOn,
};
