import { createRequire } from "node:module";
import { PuzzleError } from "../base/errors.ts";

// Importing node:fs as a module would load its streams and promises too, on every start.
const { readFileSync, statSync }: typeof import("node:fs") = createRequire(import.meta.url)("node:fs");

/** The most that is held in memory at once. Batches that can be cut into puzzles have no limit. */
export const LARGEST_FILE = 256 << 20;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is too large for the disk",
  ENAMETOOLONG: "the name is too long",
};

export function fileError(error: unknown, action: "read" | "write", file: string | undefined): PuzzleError {
  if (error instanceof PuzzleError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new PuzzleError(`cannot ${action}: ${CAUSES[code] ?? message}`, { file });
}

export function tooLarge(file: string | undefined): PuzzleError {
  return new PuzzleError(`this is over the limit of ${LARGEST_FILE >> 20} MB for a file that is read whole`, { file });
}

/** A file that an option names. `-` is standard input. */
export function readNamedFile(path: string): { name: string; data: Uint8Array } {
  try {
    if (path !== "-" && statSync(path).size > LARGEST_FILE) throw tooLarge(path);
    const bytes = readFileSync(path === "-" ? 0 : path);
    // A small Buffer is a view of a shared pool, all of which would be sent to the worker.
    return { name: path, data: bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes) };
  } catch (error) {
    throw fileError(error, "read", path);
  }
}
