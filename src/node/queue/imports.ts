import { decodeText, tidy } from "../../base/intake.ts";
import type { Input, Job } from "../../jobs/job.ts";
import { importName, readImportFile } from "../resources.ts";

/** The files that a program imports, to travel with it, since a worker reads none of its own. */
export function importsOf(input: Input): Job["imports"] {
  if (input.type !== "file" || input.name === undefined) return [];
  const files = [{ name: input.name, data: input.data }];
  const imports: NonNullable<Job["imports"]> = [];
  for (const { name: from, data } of files) {
    const text = tidy(typeof data === "string" ? data : decodeText(data));
    for (const [, path] of text.matchAll(/(?:^|;)[ \t]*import\s*"([^"\n]+)"/gm)) {
      const name = importName(path, from);
      if (imports.some((known) => known.name === name)) continue;
      const found = readImportFile(name);
      if (found) files.push(imports[imports.push({ name, data: found }) - 1]);
    }
  }
  return imports;
}
