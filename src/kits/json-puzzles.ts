import { PuzzleError } from "../base/errors.ts";
import { type Source, tidy } from "../base/intake.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Text that a word processor has touched is tidied only if it has to be, since that would change its strings too. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(tidy(text));
  }
}

function valuesIn(source: Source): { line: number; text: string }[] {
  const lines = source.text.split("\n").map((text, index) => ({ text, line: source.firstLine + index }));
  const filled = lines.filter(({ text }) => text.trim() !== "");
  if (filled.length > 1 && /^\s*\{.*\}\s*$/.test(filled[0].text)) return filled;
  return [{ line: source.firstLine, text: source.text }];
}

/** The puzzles in one JSON object, a list of them, or one to a line. A bad one among several is an error in its place. */
export function* jsonPuzzles<Puzzle>(
  source: Source,
  version: number,
  build: (data: Record<string, unknown>, line: number) => Puzzle,
): Generator<Puzzle | PuzzleError> {
  for (const { text, line } of valuesIn(source)) {
    const place = { file: source.name, line };
    let parsed: unknown;
    try {
      parsed = parse(text);
    } catch (error) {
      const { message } = error as SyntaxError;
      const before = text.slice(0, Number(/position (\d+)/.exec(message)?.[1] ?? 0));
      yield new PuzzleError(`this is not valid JSON: ${message}`, {
        ...place,
        line: line + before.split("\n").length - 1,
      });
      continue;
    }
    for (const data of Array.isArray(parsed) ? parsed : [parsed]) {
      try {
        if (!isRecord(data)) throw new PuzzleError("expected a JSON object", place);
        if ((data.version ?? version) !== version)
          throw new PuzzleError(
            `this release reads version ${version} of the format, not ${JSON.stringify(data.version)}`,
            place,
          );
        yield build(data, line);
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        yield error;
      }
    }
  }
}
