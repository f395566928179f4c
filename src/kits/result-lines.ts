// What `generate --json` prints is input too: each line holds a puzzle, and names its kind.

import { PuzzleError } from "../base/errors.ts";
import { isComment, type Source, tidy } from "../base/intake.ts";
import { isRecord, tryJson } from "../base/json.ts";
import { COMMON_OPTIONS, type CommonOptions, SHARED_OPTIONS } from "./options.ts";

export interface ResultLine {
  /** Empty if the line is not a JSON object. */
  fields: Record<string, unknown>;
  file?: string;
  line: number;
}

const RECOGNISED_CHARACTERS = 1 << 16;
const LONGEST_TITLE = 2;
const RESULT = /"status"\s*:\s*"generated"|"kind"\s*:\s*("\w+"|null),\s*"status"\s*:/;

/** The lines that are not blank, a comment, a Markdown fence or a title above the rest. */
function bodyOf(text: string, firstLine: number): { text: string; line: number }[] {
  const lines = text
    .split("\n")
    .map((line, index) => ({ text: line, line: firstLine + index }))
    .filter((line) => !/^\s*(```\w*\s*)?$/.test(line.text) && !isComment(line.text));
  const isTitle = (line: { text: string }, index: number) =>
    firstLine === 1 && index < LONGEST_TITLE && !/[[\]{}]|[\d.]{9}/.test(line.text);
  return lines.slice(lines.findIndex((line, index) => !isTitle(line, index)));
}

/** A chunk is known by the start of its file. */
export function holdsResults({ text, preamble }: Source): boolean {
  const start = preamble || text.slice(0, RECOGNISED_CHARACTERS);
  if (!start.includes("status")) return false;
  const plain = tidy(start);
  return RESULT.test(plain) && /^\s*[[{]/.test(bodyOf(plain, 1)[0]?.text ?? "");
}

/** As a card's `cutAt`. A list stays whole. */
export function cutResultsAt(text: string, preamble: string): number {
  const last = /^\[/m.test(preamble || text) ? undefined : [...text.matchAll(/^(\{.*)?\}[ \t]*\n/gm)].at(-1);
  return last ? last.index + last[0].length : 0;
}

/** The results in a source that holds them: a line each or, as other tools reprint them, spread out or in a list. */
export function resultLines({ text, name: file, firstLine }: Source): ResultLine[] {
  const body = bodyOf(text, firstLine);
  const values: typeof body = [];
  let closing: string | undefined;
  for (const line of body) {
    if (closing === undefined) values.push({ ...line });
    else values[values.length - 1].text += line.text;
    const bare = line.text.trimEnd();
    if (bare === closing) closing = undefined;
    else closing ??= bare === "{" ? "}" : bare === "[" ? "]" : undefined;
  }
  return values.flatMap(({ text, line }) =>
    [tryJson(text, tidy(text))].flat().map((value) => ({ fields: isRecord(value) ? value : {}, file, line })),
  );
}

/** A file may say how to read its puzzle, but may not name a solver or raise a limit. */
function readingOptions(readWith: unknown): object {
  const entries = Object.entries(isRecord(readWith) ? readWith : {});
  const isOwn = (name: string) => !(name in COMMON_OPTIONS || name in SHARED_OPTIONS);
  return Object.fromEntries(entries.filter(([name, value]) => typeof value === "string" && isOwn(name)));
}

/** The puzzle that a line holds, and the user's options with those that it is to be read with. */
export function puzzleOn({ fields, file, line }: ResultLine, options: CommonOptions) {
  const { kind, puzzle, assign, readWith } = fields;
  const wanted = options.kind;
  if (assign !== undefined) {
    throw new PuzzleError("this line holds a program's clues, but not the program", {
      file,
      line,
      fix: "give the program as the file, and this line's `assign` after --assign",
    });
  }
  if (typeof kind !== "string" || typeof puzzle !== "string") {
    throw new PuzzleError("this line holds no generated puzzle", {
      file,
      line,
      fix: "use whole lines of `generate --json`",
    });
  }
  if (wanted !== undefined && wanted !== kind) {
    throw new PuzzleError(`this line holds a ${kind} puzzle, where a ${wanted} puzzle is wanted`, { file, line });
  }
  return {
    // Unnamed text stays so, since a name would let it import files.
    content: { name: file && `${file}, line ${line}`, data: puzzle },
    options: { ...readingOptions(readWith), ...options, kind },
  };
}
