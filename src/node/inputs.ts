// What this process has read, so that nothing is written over it. Links and other spellings of a path hide nothing.
import { type BigIntStats, closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";

/** How much of a pipe is kept, to tell which file fed it. */
const PIPE_START = 1 << 16;

const files = new Set<string>();
const pipes: Uint8Array[][] = [];

/** The same for every name of one regular file. Undefined for anything else, such as a device or a missing file. */
export function identityOf(file: string | number): string | undefined {
  let found: BigIntStats;
  try {
    found = typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
  return found.isFile() ? `${found.dev}:${found.ino}` : undefined;
}

/** `-` is standard input, which may be redirected from a file. */
export function noteInput(path: string): void {
  const identity = identityOf(path === "-" ? 0 : path);
  if (identity) files.add(identity);
}

/** Gives the function to call with each block of a pipe. */
export function notePipe(): (block: Uint8Array) => void {
  const blocks: Uint8Array[] = [];
  let length = 0;
  pipes.push(blocks);
  return (block) => {
    if (length < PIPE_START) blocks.push(new Uint8Array(block));
    length += block.length;
  };
}

function startsWith(path: string, start: Buffer): boolean {
  const descriptor = openSync(path, "r");
  const own = Buffer.alloc(start.length);
  try {
    return readSync(descriptor, own) > 0 && own.equals(start);
  } finally {
    closeSync(descriptor);
  }
}

/** Whether this file was read, by any name or as in `cat FILE |`. */
export function isInput(path: string): boolean {
  const identity = identityOf(path);
  if (identity === undefined) return false;
  return files.has(identity) || pipes.some((blocks) => startsWith(path, Buffer.concat(blocks)));
}
