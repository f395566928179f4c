import { PuzzleError } from "../../base/errors.ts";
import type { Source } from "../../base/intake.ts";
import { isRecord, jsonPuzzles } from "../json-puzzles.ts";
import { unreadFields, unreadIn } from "../losses.ts";
import { assemble } from "./assemble.ts";
import { clueOf } from "./english.ts";
import { type Count, exactly, isExact, type LockPuzzle, nounOf, settleScore, statedCounts } from "./puzzle.ts";
import { readSettings, type Settings } from "./settings.ts";
import { coloursIn } from "./symbols.ts";

const VERSION = 1;
const SHAPE = 'write {"clues": [{"guess": "682", "placed": 1, "misplaced": 0}]}';
const FIELDS = ["kind", "version", "title", "length", "repeats", "symbols", "colours", "clues"];
const CLUE_FIELDS = ["guess", "placed", "misplaced", "correct", "text"];

type Fault = (message: string, fix?: string) => PuzzleError;

export function readLockJson(source: Source, repeats?: boolean): Iterable<LockPuzzle | PuzzleError> {
  return jsonPuzzles(source, VERSION, (data, line) => {
    const fault: Fault = (message, fix = SHAPE) => new PuzzleError(message, { file: source.name, line, fix });
    if (!Array.isArray(data.clues) || data.clues.length === 0) throw fault('a lock needs a list of "clues"');
    const settings = settingsOf(data, fault);
    const clues = data.clues.map((clue: unknown, index) => {
      const own: Fault = (message, fix) => fault(`clue ${index + 1}: ${message}`, fix);
      if (!isRecord(clue)) throw own("expected an object");
      const stranger = Object.keys(clue).find((field) => !CLUE_FIELDS.includes(field));
      if (stranger !== undefined) throw own(`"${stranger}" is not a field of a clue`);
      return { ...guessOf(clue.guess, own), fault: own, fields: clue };
    });
    const lock = assemble(clues, { ...settings, repeats: repeats ?? settings.repeats });
    return {
      ...(typeof data.title === "string" && { title: data.title }),
      ...lock,
      ...unreadIn(undefined, [
        ...unreadFields(data, FIELDS),
        ...(clues.some(({ fields }) => fields.text) ? ["the clues' own wording"] : []),
      ]),
      clues: clues.map(({ symbols, fields, fault }) => {
        const [placed, misplaced, correct] = ["placed", "misplaced", "correct"].map((name) =>
          countOf(fields[name], fault),
        );
        if (!placed && !misplaced && !correct) throw fault("it has no counts");
        const score = settleScore(lock.length, { placed, misplaced, correct });
        if (!score) throw fault(`these counts do not fit a guess of ${lock.length} places`);
        return clueOf(symbols, score, nounOf(lock));
      }),
    };
  });
}

function settingsOf({ length, repeats, symbols, colours }: Record<string, unknown>, fault: Fault): Settings {
  if (length !== undefined && typeof length !== "number") throw fault('"length" must be a number');
  if (repeats !== undefined && typeof repeats !== "boolean") throw fault('"repeats" must be true or false');
  const settings: Settings = { length, repeats };
  const list = colours ?? symbols;
  if (list !== undefined && (readSettings(`symbols: ${list}`, settings) !== undefined || !settings.symbols))
    throw fault("the symbols must be distinct digits or letters, or names of colours", 'write "symbols": "123456"');
  return settings;
}

function guessOf(guess: unknown, fault: Fault): { symbols: string; names?: Record<string, string> } {
  if (typeof guess !== "string" && !Array.isArray(guess)) throw fault('"guess" must be a string');
  const parts = (Array.isArray(guess) ? guess.join(" ") : guess).split(/[ ,]+/);
  const colours = coloursIn(parts.join(" "));
  if (colours.length < 2 || colours.length !== parts.length) return { symbols: parts.join("").toUpperCase() };
  const names = Object.fromEntries(colours.map(({ symbol, name }) => [symbol, name]));
  return { symbols: colours.map(({ symbol }) => symbol).join(""), names };
}

function countOf(count: unknown, fault: Fault): Count | undefined {
  if (count === null || count === undefined) return undefined;
  if (Number.isInteger(count)) return exactly(count as number);
  if (isRecord(count) && Number.isInteger(count.min) && Number.isInteger(count.max))
    return { min: count.min as number, max: count.max as number };
  throw fault('a count must be a whole number, null, or like {"min": 1, "max": 3}');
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
