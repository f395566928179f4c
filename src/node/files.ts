import { createRequire } from "node:module";
import { PuzzleError } from "../base/errors.ts";

// Importing node:fs as a module would load its streams and promises too, on every start.
const { closeSync, fstatSync, openSync, readSync }: typeof import("node:fs") = createRequire(import.meta.url)(
  "node:fs",
);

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
  ELOOP: "its links go round in a circle",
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

/** Reads to the end, which for a pipe or a device may never come. */
function readAll(descriptor: number, path: string): Uint8Array {
  let bytes = new Uint8Array(Math.min(fstatSync(descriptor).size, LARGEST_FILE) + 1);
  for (let length = 0; length <= LARGEST_FILE; ) {
    if (length === bytes.length) {
      const larger = new Uint8Array(Math.min(length * 2 + (1 << 16), LARGEST_FILE + 1));
      larger.set(bytes);
      bytes = larger;
    }
    const more = readSync(descriptor, bytes, length, bytes.length - length, null);
    if (more === 0) return bytes.subarray(0, length);
    length += more;
  }
  throw tooLarge(path);
}

/** `-` is standard input. No signal's listener runs while this waits: where there is one, use `readWhole`. */
export function readNamedFile(path: string): { name: string; data: Uint8Array } {
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    return { name: path, data: readAll(descriptor, path) };
  } catch (error) {
    throw fileError(error, "read", path);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}
