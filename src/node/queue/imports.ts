import { decodeText, extensionOf } from "../../base/intake.ts";
import { isRecord } from "../../base/json.ts";
import type { Job } from "../../jobs/job.ts";
import { importPaths } from "../../language/rewrite.ts";
import { importName, readImportFile } from "../resources.ts";

type NamedFile = { name: string; data: string | Uint8Array };

const isNamedFile = (value: unknown): value is NamedFile =>
  isRecord(value) && typeof value.name === "string" && "data" in value;

/** The files that a job's program or rules file imports, to travel with it, since a worker reads none of its own. */
export function importsOf({ input, options }: Pick<Job, "input" | "options">): Job["imports"] {
  const inOptions = (Object.values(options) as unknown[]).filter(isNamedFile);
  const files = [
    ...(isNamedFile(input) ? [input] : []),
    ...inOptions.filter(({ name }) => extensionOf(name) === "snt"),
  ];
  const imports: NonNullable<Job["imports"]> = [];
  for (const { name: from, data } of files) {
    for (const path of importPaths(typeof data === "string" ? data : decodeText(data))) {
      const name = importName(path, from);
      if (imports.some((known) => known.name === name)) continue;
      const found = readImportFile(name);
      if (found) files.push(imports[imports.push({ name, data: found }) - 1]);
    }
  }
  return imports;
}
