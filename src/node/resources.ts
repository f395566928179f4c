import { createRequire } from "node:module";
import { PuzzleError } from "../base/errors.ts";
import type { Job } from "../jobs/job.ts";
import type { Resources } from "../kits/kit.ts";

// Importing node:fs as a module would load its streams and promises too, on every start.
const require = createRequire(import.meta.url);
const { readFileSync, realpathSync, statSync }: typeof import("node:fs") = require("node:fs");
const { dirname, isAbsolute, join, normalize, resolve }: typeof import("node:path") = require("node:path");

/** Far above any program's limit, so that the language names its own. */
const LARGEST_IMPORT = 64 << 20;

const isProgram = (name: string): boolean => /\.snt$/i.test(name);

export function importName(path: string, from: string): string {
  return isAbsolute(path) ? normalize(path) : join(dirname(from), path);
}

/** An error may quote what it reads, so it reads only programs, wherever links lead. */
export function readImportFile(name: string): Uint8Array | undefined {
  try {
    const target = realpathSync(name);
    const found = statSync(target);
    const isReadable = isProgram(name) && isProgram(target) && found.isFile() && found.size <= LARGEST_IMPORT;
    return isReadable ? readFileSync(target) : undefined;
  } catch {
    return undefined;
  }
}

/** Looks beside this package, and then in the current project, which a global install cannot otherwise see. */
export function optionalPackage(name: string): unknown {
  for (const from of [require, createRequire(resolve("package.json"))]) {
    let path: string;
    try {
      path = from.resolve(name);
    } catch {
      continue;
    }
    return from(path);
  }
  return undefined;
}

function gunzip(bytes: Uint8Array, most: number): Uint8Array | undefined {
  const { gunzipSync }: typeof import("node:zlib") = require("node:zlib");
  try {
    return gunzipSync(bytes, { maxOutputLength: most, chunkSize: 1 << 20 });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** A job that brings its own imports can read no file of this machine. */
export function resourcesFor(imports: Job["imports"]): Resources {
  return {
    gunzip,
    readImport(path, from) {
      const refuse = (cause: string, fix: string) => new PuzzleError(`cannot import "${path}": ${cause}`, { fix });
      if (!isProgram(path))
        throw refuse("only .snt files can be imported", "rename it, or pass data with --param NAME=@FILE");
      if (from === undefined) {
        throw refuse(
          "text without a file name imports nothing",
          "run it from a file or, in the library, give { name, data }",
        );
      }
      const name = importName(path, from);
      const data = imports ? imports.find((file) => file.name === name)?.data : readImportFile(name);
      return data && { name, data };
    },
  };
}
