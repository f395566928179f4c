import * as v from "valibot";
import { orError, PuzzleError } from "../base/errors.ts";
import type { Source } from "../base/intake.ts";
import { checked, type JsonInput, parseJsonInput, RECORD, WHOLE } from "../base/json-input.ts";

/** The whole source, unless it has a value on each line. */
function valuesIn(source: Source): Source[] {
  const lines = source.text
    .split("\n")
    .map((text, index) => ({ name: source.name, text, firstLine: source.firstLine + index }));
  const filled = lines.filter(({ text }) => text.trim() !== "");
  return filled.length > 1 && /^\s*\{.*\}\s*$/.test(filled[0].text) ? filled : [source];
}

function itemsOf(input: JsonInput): JsonInput[] {
  if (!Array.isArray(input.data)) return [input];
  return input.data.map((data, index) => ({ data, placeOf: (...path) => input.placeOf(index, ...path) }));
}

/** The puzzles in one JSON object, a list of them, or one to a line. A bad one among several is an error in its place. */
export function* jsonPuzzles<Puzzle>(
  source: Source,
  version: number,
  build: (input: JsonInput) => Puzzle,
): Generator<Puzzle | PuzzleError> {
  const known = v.literal(
    version,
    ({ received }) => `is ${received}, and this release reads version ${version} of the format`,
  );
  const versioned = v.pipe(RECORD, v.object({ version: v.nullish(v.pipe(WHOLE, known)) }));
  for (const value of valuesIn(source)) {
    const parsed = orError(() => parseJsonInput(value));
    if (parsed instanceof PuzzleError) yield parsed;
    else for (const input of itemsOf(parsed)) yield orError(() => checked(versioned, input) && build(input));
  }
}
