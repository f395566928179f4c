import { PuzzleError } from "../../base/errors.ts";
import { contentLines, type Source } from "../../base/intake.ts";
import { isRecord } from "../../base/json.ts";
import type { Fact } from "../../model/model.ts";
import type { LockPuzzle } from "./puzzle.ts";
import { coloursIn } from "./symbols.ts";

export const slotName = (place: number) => `code[${place}]`;

export function factsOf(puzzle: LockPuzzle, given: { source: Source } | { data: unknown }): Fact[] {
  const file = "source" in given ? given.source.name : undefined;
  const written =
    "data" in given
      ? given.data
      : contentLines(given.source)
          .map(({ text }) => text)
          .join(" ");
  const answer = isRecord(written) ? written.code : written;
  const text = Array.isArray(answer) ? answer.map((symbol) => symbol ?? ".").join(" ") : String(answer);
  const symbols = text.split(/[\s,]+/).flatMap((word) => {
    const colours = puzzle.names ? coloursIn(word) : [];
    return colours.length > 0 ? colours.map(({ symbol }) => symbol) : [...word.toUpperCase().replace(/[_?]/g, ".")];
  });
  const stranger = symbols.find((symbol) => symbol !== "." && !puzzle.symbols.includes(symbol));
  if (stranger !== undefined || symbols.length !== puzzle.length) {
    const cause = stranger
      ? `"${stranger}" is not one of this lock's symbols`
      : `the code has ${puzzle.length} places, not ${symbols.length}`;
    throw new PuzzleError(cause, { file, fix: `write it like ${puzzle.symbols[0].padEnd(puzzle.length, ".")}` });
  }
  return symbols.flatMap((is, place) => (is === "." ? [] : [{ name: slotName(place), is }]));
}
