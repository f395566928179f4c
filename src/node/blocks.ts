// Input that may keep us waiting, read so that Ctrl-C is still heard.
import { closeSync, constants, existsSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { PuzzleError } from "../base/errors.ts";
import { tidy } from "../base/intake.ts";
import { linksIn } from "../links/link.ts";
import { fileError, LARGEST_FILE, readNamedFile, tooLarge } from "./files.ts";
import { noteInput, notePipe } from "./inputs.ts";

const BLOCK = 1 << 16;
/** A pipe that is silent for this long may be waiting for our answer. */
const IDLE_MS = 50;

export interface Blocks {
  /** "idle" comes only if `impatient`, when a pipe has nothing yet. */
  next(impatient: boolean): Promise<Uint8Array | "idle" | "end">;
  close(): void;
}

function fileBlocks(descriptor: number): Blocks {
  const size = Math.min(fstatSync(descriptor).size || BLOCK, BLOCK);
  return {
    async next() {
      const block = new Uint8Array(size);
      const length = readSync(descriptor, block);
      return length === 0 ? "end" : block.subarray(0, length);
    },
    close: () => closeSync(descriptor),
  };
}

function pipeBlocks(stream: Readable): Blocks {
  const blocks = stream[Symbol.asyncIterator]();
  const note = notePipe();
  let coming: Promise<IteratorResult<Uint8Array>> | undefined;
  return {
    async next(impatient) {
      coming ??= blocks.next();
      let timer: NodeJS.Timeout | undefined;
      const idle = () => new Promise<"idle">((resolve) => (timer = setTimeout(resolve, IDLE_MS, "idle")));
      const came = await (impatient ? Promise.race([coming, idle()]) : coming).finally(() => clearTimeout(timer));
      if (came === "idle") return came;
      coming = undefined;
      if (came.done) return "end";
      note(came.value);
      return came.value;
    },
    close: () => void stream.destroy(),
  };
}

let isInputTaken = false;

/** A link or a game ID may stand for a file, unless there is a file of that name. */
export const isLink = (path: string) =>
  linksIn({ text: tidy(path), number: 1 }, undefined, true).length > 0 && !existsSync(path);

/** The bytes of a file, a named pipe, a terminal or, for `-`, standard input. */
export async function openBlocks(path: string): Promise<Blocks> {
  if (path === "-" || path === "/dev/stdin") {
    if (isInputTaken) throw new PuzzleError("standard input can be read only once");
    isInputTaken = true;
    return pipeBlocks(process.stdin);
  }
  const found = statSync(path);
  // A file stream would wait for these on a thread of Node's pool, and a process cannot exit while one does.
  if (found.isFIFO()) {
    const { Socket } = await import("node:net");
    return pipeBlocks(new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false }));
  }
  const descriptor = openSync(path, "r");
  const tty = found.isCharacterDevice() ? await import("node:tty") : undefined;
  return tty?.isatty(descriptor) ? pipeBlocks(new tty.ReadStream(descriptor)) : fileBlocks(descriptor);
}

/** All of a file that an option names. */
export async function readWhole(path: string): Promise<{ name: string; data: Uint8Array }> {
  let blocks: Blocks | undefined;
  noteInput(path);
  try {
    if (path !== "-" && statSync(path).isFile()) return readNamedFile(path);
    blocks = await openBlocks(path);
    const parts: Uint8Array[] = [];
    for (let length = 0; length <= LARGEST_FILE; ) {
      const block = await blocks.next(false);
      if (typeof block === "string") return { name: path, data: new Uint8Array(Buffer.concat(parts)) };
      parts.push(block);
      length += block.length;
    }
    throw tooLarge(path);
  } catch (error) {
    throw fileError(error, "read", path);
  } finally {
    blocks?.close();
  }
}
