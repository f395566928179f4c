import * as v from "valibot";
import { type Place, PuzzleError } from "./errors.ts";
import { type Source, tidy } from "./intake.ts";
import { isRecord } from "./json.ts";

type Path = readonly unknown[];

/** Parsed JSON that can still say where each of its parts was. */
export interface JsonInput {
  data: unknown;
  placeOf(...path: Path): Place;
}

/** Any object. valibot's own `record` drops keys such as "constructor", which a puzzle may use. */
export const RECORD = v.custom<Record<string, unknown>>(isRecord, "must be an object");

/** Text, which may have been written as a number. */
export const TEXT = v.pipe(v.union([v.string(), v.number()], "must be text"), v.transform(String));

/** A whole number, which may have been written as text. */
export const WHOLE = v.pipe(
  v.union([v.string(), v.number()], "must be a whole number"),
  v.transform(String),
  v.digits("must be a whole number"),
  v.transform(Number),
);

/** One of these or a list of them, as a list. */
export const oneOrMore = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.optional(v.unknown(), []),
    v.transform((given) => [given ?? []].flat()),
    v.array(schema),
  );

export function parseJsonInput({ text, name: file, firstLine }: Source): JsonInput {
  let lines: Map<string, number> | undefined;
  const placeOf = (...path: Path) => {
    lines ??= linesOfParts(tidy(text));
    const known = path.map((_, dropped) => lines?.get(path.slice(0, path.length - dropped).join("\n")));
    return { file, line: firstLine + (known.find((line) => line !== undefined) ?? 0) };
  };
  let message = "";
  // Text that a word processor has touched is tidied only if it has to be, since that would change its strings too.
  for (const attempt of [() => text, () => tidy(text)]) {
    try {
      return { data: JSON.parse(attempt()), placeOf };
    } catch (error) {
      message = (error as SyntaxError).message;
    }
  }
  const before = text.slice(0, offsetOfFault(tidy(text), message)).split("\n");
  const cause = message.replace(/ in JSON at .*|, (\.\.\.)?".*/s, "");
  const place = { file, line: firstLine + before.length - 1, column: before[before.length - 1].length + 1 };
  throw new PuzzleError(`the JSON is damaged or truncated: ${cause}`, place);
}

/** V8 gives a position, or else quotes the text from ten characters before it. */
function offsetOfFault(text: string, message: string): number {
  const [, position, quoted] = /position (\d+)|, \.\.\."(.*)"(?:\.\.\.)? is not/s.exec(message) ?? [];
  if (quoted !== undefined) return text.indexOf(quoted) + 10;
  return Number(position ?? (message.includes("end of") ? text.trimEnd().length : 0));
}

const DEEPEST_PART = 3;

/** How many lines come before each value near the top, by its path. */
function linesOfParts(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  const path: (string | number)[] = [];
  let line = 0;
  for (const [token, key] of text.matchAll(/"([^"\\]*(?:\\.[^"\\]*)*)"( *:)?|[[\]{},\n]|[^\s[\]{},"]+/g)) {
    const last = path.length - 1;
    if (token === "\n") line++;
    else if (token === "]" || token === "}") path.pop();
    else if (token === ",") path[last] = typeof path[last] === "number" ? path[last] + 1 : "";
    else if (token.endsWith(":")) path[last] = key;
    else if (path.length <= DEEPEST_PART) lines.set(path.join("\n"), line);
    if (token === "[" || token === "{") path.push(token === "[" ? 0 : "");
  }
  return lines;
}

const TYPE_WORDS: Record<string, string> = {
  Array: "a list",
  Object: "an object",
  string: "text",
  number: "a number",
  boolean: "true or false",
};

/** The data, if it fits the schema. A schema's own messages go on from the name of the part: "must be a size". */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  input: JsonInput,
  fix?: string,
): v.InferOutput<Schema> {
  const usual = ({ expected }: v.BaseIssue<unknown>) =>
    `must be ${expected
      ?.replace(/[()]/g, "")
      .replaceAll("|", "or")
      .replace(/\w+/g, (type) => TYPE_WORDS[type] ?? type)}`;
  const result = v.safeParse(schema, input.data, { abortEarly: true, message: usual });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = issue.path?.map(({ key }) => key) ?? [];
  const part = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  const cause =
    issue.expected === "never" ? "is not a field here" : issue.input === undefined ? "is missing" : issue.message;
  throw new PuzzleError(`${part ? `"${part.replace(/^\./, "")}"` : "the JSON"} ${cause}`, {
    ...input.placeOf(...path),
    fix,
  });
}
