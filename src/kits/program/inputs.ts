import { PuzzleError } from "../../base/errors.ts";
import { type Content, contentLines, extensionOf, intake, tidy } from "../../base/intake.ts";
import { isRecord } from "../../base/json.ts";
import { parseJson, readData } from "../../language/data.ts";
import type { Param } from "../../language/run/params.ts";
import type { ProgramOptions } from "./options.ts";

/** Undefined if nothing is assigned. */
export async function readAssignment({
  assign,
  assignFile,
}: ProgramOptions): Promise<{ data: unknown; file?: string } | undefined> {
  if (assign !== undefined && assignFile !== undefined) {
    throw new PuzzleError("--assign and --assign-file cannot be used together", { fix: "put all the values in one" });
  }
  if (assignFile !== undefined) {
    const { name: file, text } = intake(assignFile);
    return { data: await readData(text, file), file };
  }
  if (assign === undefined) return undefined;
  return { data: typeof assign === "string" ? await readData(assign, "--assign") : assign };
}

export async function readParams({ param = {} }: ProgramOptions): Promise<Map<string, Param>> {
  const params = new Map<string, Param>();
  for (const [name, value] of Object.entries(param)) {
    if (value === undefined) continue;
    if (typeof value === "string") params.set(name, await typedParam(name, value));
    else params.set(name, isFile(value) ? await fileParam(value) : { data: value });
  }
  return params;
}

function isFile(value: unknown): value is Content {
  return value instanceof Uint8Array || (isRecord(value) && "data" in value);
}

/** Text is a string unless it is a number, a boolean, or starts as a list or a quotation does. */
async function typedParam(name: string, text: string): Promise<Param> {
  const bare = tidy(text).trim();
  if (/^[-+]?\d+$/.test(bare)) return { data: BigInt(bare), text };
  if (/^(true|false|-?\d+\.\d+)$/.test(bare)) return { data: parseJson(bare)?.data ?? Number(bare), text };
  if (!/^[["']/.test(bare)) return { data: text };
  try {
    return { data: await readData(bare, `--param ${name}`), text };
  } catch (error) {
    // It may yet be a string, such as the pattern [AB]+, if the param's default is one.
    if (error instanceof PuzzleError) return { data: undefined, text, error };
    throw error;
  }
}

async function fileParam(content: Content): Promise<Param> {
  const source = intake(content);
  const extension = extensionOf(source.name);
  const isData = extension === "json" || (extension !== "txt" && /^\s*[[{]/.test(source.text));
  if (isData) return { data: await readData(source.text, source.name) };
  return { data: contentLines(source).map(({ text }) => text.trim()), isLines: true };
}
