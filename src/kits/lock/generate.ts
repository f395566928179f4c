import type { Budget } from "../../base/budget.ts";
import { PuzzleError } from "../../base/errors.ts";
import type { Random } from "../../base/random.ts";
import { minimise } from "../../reason/minimise.ts";
import { reach } from "../../reason/model-path.ts";
import { retryForLevel } from "../../reason/retry.ts";
import { LEVELS } from "../../reason/step.ts";
import type { Context, Generated } from "../kit.ts";
import { clueOf } from "./english.ts";
import type { LockOptions } from "./options.ts";
import { DIGITS, exactly, FEWEST_PLACES, type LockClue, type LockPuzzle, MOST_PLACES, scoreOf } from "./puzzle.ts";
import { CodeSearch } from "./search.ts";
import { lockCourse } from "./teach.ts";

const USUAL_PLACES = 4;
/** Tries for a lock of four places. Longer locks cost more to try, and get fewer. */
const MOST_ATTEMPTS = 400;

export async function generateLock(
  random: Random,
  context: Context<LockOptions>,
): Promise<Generated<LockPuzzle, string>> {
  const { difficulty, size = USUAL_PLACES, repeats = true } = context.options;
  const length = Number(size);
  const most = repeats ? MOST_PLACES : DIGITS.length;
  if (!Number.isInteger(length) || length < FEWEST_PLACES || length > most) {
    const lock = repeats ? "a lock" : "a lock without repeated digits";
    throw new PuzzleError(`${lock} has ${FEWEST_PLACES} to ${most} places, not ${size}`, { fix: "use --size 4" });
  }
  const engine = await context.engine();
  const blank = { title: "Can you crack the code?", length, symbols: DIGITS, repeats, clues: [] };
  const gentle = difficulty !== undefined && LEVELS.indexOf(difficulty) < LEVELS.indexOf("expert");
  return retryForLevel(difficulty, {
    makes: `locks of ${length} places`,
    advice: "try another --size",
    attempts: Math.ceil(MOST_ATTEMPTS * Math.min(1, (USUAL_PLACES / length) ** 3)),
    attempt() {
      const solution = randomCode(random, length, repeats && random.below(3) === 0);
      const puzzle = properLock(blank, solution, () => randomGuess(random, solution, gentle), context.budget);
      const course = lockCourse(puzzle);
      return { puzzle, solution, level: reach(course.model, engine, course).level };
    },
  });
}

function randomCode(random: Random, length: number, repeats: boolean): string {
  if (repeats || length > DIGITS.length) return Array.from({ length }, () => random.pick(DIGITS)).join("");
  return random
    .shuffle([...DIGITS])
    .slice(0, length)
    .join("");
}

/** A gentle guess has nothing misplaced or nothing well placed, so that its clue is easier to use. */
function randomGuess(random: Random, code: string, gentle: boolean): string {
  const absent = [...DIGITS].filter((digit) => !code.includes(digit));
  if (!gentle || absent.length < 2) return randomCode(random, code.length, code.length > 6);
  if (random.below(3) === 0) return randomCode(random, code.length, false);
  const fillers = random.shuffle(absent);
  const kept = random.below(4) === 0 ? 0 : 0.4;
  return Array.from(code, (digit, place) => (random.fraction() < kept ? digit : fillers[place % fillers.length])).join(
    "",
  );
}

/** Adds clues until only the code is left, then drops each one that the others make needless. */
function properLock(blank: LockPuzzle, code: string, nextGuess: () => string, budget: Budget): LockPuzzle {
  const isUnique = (clues: LockClue[]) => new CodeSearch({ ...blank, clues }, budget).run(2);
  const clues: LockClue[] = [];
  while (clues.length === 0 || !isUnique(clues)) {
    const guess = nextGuess();
    const { placed, misplaced } = scoreOf(code, guess);
    if (placed >= Math.max(2, code.length - 1)) continue;
    const score = { placed: exactly(placed), misplaced: exactly(misplaced), correct: exactly(placed + misplaced) };
    clues.push(clueOf(guess, score, "digit"));
  }
  return { ...blank, clues: minimise(clues.reverse(), isUnique).reverse() };
}
