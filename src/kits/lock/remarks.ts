import type { Context, Remarks } from "../kit.ts";
import type { Verb } from "../options.ts";
import { type LockPuzzle, nounOf, spelled, statedCounts } from "./puzzle.ts";
import { firstTwo } from "./solve.ts";

/** What a person should know about a lock with several codes, or with remarks that were not read. */
async function notesOn(puzzle: LockPuzzle, context: Context): Promise<string[]> {
  if ((await firstTwo(puzzle, context)).length < 2)
    return (puzzle.talk ?? []).map((text) => `This was taken as talk, as the clues need no more: "${text}"`);
  const notes = puzzle.clues.flatMap((clue, index) => {
    const { placed, misplaced, correct } = statedCounts(puzzle.length, clue);
    if (correct || (placed && misplaced)) return [];
    return [
      `Clue ${index + 1} does not say how many are in the ${placed ? "wrong" : "right"} place, so any number may be.`,
    ];
  });
  const distinct = puzzle.repeats ? await firstTwo({ ...puzzle, repeats: false }, context) : [];
  if (distinct.length !== 1) return notes;
  const code = spelled(puzzle, distinct[0]);
  return [`The answer is unique only if no ${nounOf(puzzle)} repeats: with --no-repeats it is ${code}.`, ...notes];
}

export async function remarksOn(puzzle: LockPuzzle, verb: Verb, _: unknown, context: Context): Promise<Remarks> {
  if (verb === "convert") return {};
  const reading = puzzle.clues.map(({ guess, reading }) => `${spelled(puzzle, guess)}: ${reading}`);
  if (puzzle.names)
    reading.push(
      `colours: ${Object.entries(puzzle.names)
        .map(([symbol, name]) => `${name} (${symbol})`)
        .join(", ")}`,
    );
  const notes = verb === "whyNot" ? [] : await notesOn(puzzle, context);
  return notes.length > 0 ? { reading, notes } : { reading };
}
