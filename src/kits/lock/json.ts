import * as v from "valibot";
import { PuzzleError } from "../../base/errors.ts";
import type { Source } from "../../base/intake.ts";
import { checked, TEXT, WHOLE } from "../../base/json-input.ts";
import { jsonPuzzles } from "../json-puzzles.ts";
import { asUnread, unreadFields } from "../losses.ts";
import { assemble } from "./assemble.ts";
import { clueOf } from "./english.ts";
import { type Count, exactly, isExact, type LockPuzzle, nounOf, settleScore, statedCounts } from "./puzzle.ts";
import { readSettings, type Settings } from "./settings.ts";
import { coloursIn } from "./symbols.ts";

const VERSION = 1;
const SHAPE = 'write {"clues": [{"guess": "682", "placed": 1, "misplaced": 0}]}';

const COUNT = v.nullish(
  v.union(
    [v.pipe(WHOLE, v.transform(exactly)), v.object({ min: WHOLE, max: WHOLE })],
    'must be a whole number, null, or like {"min": 1, "max": 3}',
  ),
);
const SYMBOLS = v.optional(v.union([TEXT, v.array(TEXT)], "must be text or a list"));
const CLUE = v.strictObject({
  guess: v.pipe(v.union([v.string(), v.array(TEXT)], "must be a string"), v.transform(guessOf)),
  placed: COUNT,
  misplaced: COUNT,
  correct: COUNT,
  text: v.optional(v.unknown()),
});
const LOCK = v.object({
  kind: v.optional(v.unknown()),
  version: v.optional(v.unknown()),
  title: v.nullish(TEXT),
  length: v.optional(WHOLE),
  repeats: v.optional(v.boolean()),
  symbols: SYMBOLS,
  colours: SYMBOLS,
  clues: v.pipe(v.array(CLUE), v.nonEmpty("must hold a clue")),
});

export function readLockJson(source: Source, repeats?: boolean): Iterable<LockPuzzle | PuzzleError> {
  return jsonPuzzles(source, VERSION, (input) => {
    const data = checked(LOCK, input, SHAPE);
    const settings: Settings = { length: data.length, repeats: repeats ?? data.repeats };
    const list = data.colours ?? data.symbols;
    if (list !== undefined && (readSettings(`symbols: ${list}`, settings) !== undefined || !settings.symbols)) {
      const place = { ...input.placeOf(data.colours ? "colours" : "symbols"), fix: 'write "symbols": "123456"' };
      throw new PuzzleError("the symbols must be distinct digits or letters, or names of colours", place);
    }
    const faultIn =
      (index: number) =>
      (message: string, fix = SHAPE) =>
        new PuzzleError(`clue ${index + 1}: ${message}`, { ...input.placeOf("clues", index), fix });
    const guesses = data.clues.map(({ guess }, index) => ({ ...guess, fault: faultIn(index) }));
    const lock = assemble(guesses, settings);
    const clues = data.clues.map(({ guess, placed, misplaced, correct }, index) => {
      if (!placed && !misplaced && !correct) throw faultIn(index)("it has no counts");
      const stated = { placed: placed ?? undefined, misplaced: misplaced ?? undefined, correct: correct ?? undefined };
      const score = settleScore(lock.length, stated);
      if (!score) throw faultIn(index)(`these counts do not fit a guess of ${lock.length} places`);
      return clueOf(guess.symbols, score, nounOf(lock));
    });
    const wording = data.clues.some(({ text }) => text) ? ["the clues' own wording"] : [];
    const unread = asUnread([...unreadFields(input.data, Object.keys(LOCK.entries)), ...wording]);
    return { ...(data.title && { title: data.title }), ...lock, clues, ...unread };
  });
}

function guessOf(guess: string | string[]): { symbols: string; names?: Record<string, string> } {
  const parts = [guess].flat().join(" ").split(/[ ,]+/);
  const colours = coloursIn(parts.join(" "));
  if (colours.length < 2 || colours.length !== parts.length) return { symbols: parts.join("").toUpperCase() };
  const names = Object.fromEntries(colours.map(({ symbol, name }) => [symbol, name]));
  return { symbols: colours.map(({ symbol }) => symbol).join(""), names };
}

export function lockToJson({ title, length, symbols, names, repeats, clues }: LockPuzzle): string {
  const plain = (count?: Count) => count && (isExact(count) ? count.min : count);
  const written = clues.map((clue) => {
    const { placed, misplaced, correct } = statedCounts(length, clue);
    const guess = names ? [...clue.guess].map((symbol) => names[symbol]) : clue.guess;
    return { guess, placed: plain(placed) ?? null, misplaced: plain(misplaced) ?? null, correct: plain(correct) };
  });
  const alphabet = names ? { colours: Object.values(names) } : { symbols };
  return `${JSON.stringify({ kind: "lock", version: VERSION, title, length, ...alphabet, repeats, clues: written }, undefined, 2)}\n`;
}
