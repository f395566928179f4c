import * as v from "valibot";
import { PuzzleError } from "../base/errors.ts";
import { isRecord, tryJson } from "../base/json.ts";
import { damaged } from "./legacy/formula.ts";
import type { LegacyProgram } from "./legacy/symbols.ts";

export const FORMAT = "cluewright-program";
export const VERSION = 1;

/** What `import "path";` found, in the file named `from` or, without one, in the program itself. */
export interface StoredImport {
  path: string;
  from?: string;
  name: string;
  source: string;
}

/**
 * Our compiled form: source that is known to compile, with all that it imports. Encoding waits for the assignment,
 * which can shrink the formula a hundredfold.
 */
export interface OwnProgram {
  format: typeof FORMAT;
  version: typeof VERSION;
  source: string;
  imports: StoredImport[];
}

export type CompiledProgram = OwnProgram | LegacyProgram;

const IMPORT = v.object({ path: v.string(), from: v.nullish(v.string()), name: v.string(), source: v.string() });
const OWN = v.object({ source: v.string(), imports: v.array(IMPORT) });

function notCompiled(): PuzzleError {
  return new PuzzleError("this is not a compiled program", { fix: "compile the source first (--compile)" });
}

function parse(text: string): unknown {
  if (!/^\s*\{/.test(text)) throw notCompiled();
  const data = tryJson(text.trim());
  if (data === undefined) throw damaged("it is not whole JSON");
  return data;
}

/** A compiled program of either make, from an object or its JSON text. */
export function readCompiled(given: unknown): CompiledProgram {
  const program = typeof given === "string" ? parse(given) : given;
  if (!isRecord(program)) throw notCompiled();
  if (program.format === FORMAT) {
    if (program.version !== VERSION) {
      throw new PuzzleError(
        `the compiled program is in version ${program.version} of the format, and only ${VERSION} can be read`,
        {
          fix: "upgrade Cluewright, or compile the program again",
        },
      );
    }
    if (!v.is(OWN, program)) throw damaged("its source or its imports are missing");
    return program as unknown as OwnProgram;
  }
  const tables = [program.level1Variables, program.level2Variables, program.level3Variables];
  if (program.dimacs === undefined && !tables.some(isRecord)) throw notCompiled();
  if (typeof program.dimacs !== "string" || !tables.every(isRecord))
    throw damaged("its clauses or its variables are missing");
  return program as unknown as LegacyProgram;
}

export function sourceOf(program: CompiledProgram): string {
  if (typeof program.source === "string") return program.source;
  throw new PuzzleError("the compiled program does not hold its source");
}
