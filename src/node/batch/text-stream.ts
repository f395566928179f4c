import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from "node:fs";
import { decodeText, wideEncodingOf } from "../../base/intake.ts";

const BLOCK = 1 << 16;
/** A pipe that is silent for this long may be waiting for our answer. */
const IDLE_MS = 50;
const [LF, CR] = [10, 13];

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

function pipeBlocks(stream: AsyncIterable<Uint8Array>): Blocks {
  const blocks = stream[Symbol.asyncIterator]();
  let coming: Promise<IteratorResult<Uint8Array>> | undefined;
  return {
    async next(impatient) {
      coming ??= blocks.next();
      let timer: NodeJS.Timeout | undefined;
      const idle = () => new Promise<"idle">((resolve) => (timer = setTimeout(resolve, IDLE_MS, "idle")));
      const came = await (impatient ? Promise.race([coming, idle()]) : coming).finally(() => clearTimeout(timer));
      if (came === "idle") return came;
      coming = undefined;
      return came.done ? "end" : came.value;
    },
    close() {},
  };
}

/** The bytes of a file, a named pipe or, for `-`, standard input. */
export function openBlocks(path: string): Blocks {
  if (path === "-") return pipeBlocks(process.stdin);
  return statSync(path).isFile() ? fileBlocks(openSync(path, "r")) : pipeBlocks(createReadStream(path));
}

/** Decodes a file block by block, with the same result as `decodeText` on the whole. */
export class TextStream {
  private wide: InstanceType<typeof TextDecoder> | undefined;
  private held: Uint8Array = new Uint8Array(0);
  private afterReturn = false;

  constructor(start: Uint8Array) {
    const encoding = wideEncodingOf(start);
    this.wide = encoding && new TextDecoder(encoding);
  }

  /** The text of this block, as far as it is certain. No block means the end. */
  decode(block?: Uint8Array): string {
    if (this.wide) return this.joined(this.wide.decode(block, { stream: block !== undefined }));
    const bytes = this.held.length === 0 && block ? block : Buffer.concat(block ? [this.held, block] : [this.held]);
    // Whole lines only, so that no character is split, unless one line is far too long to be a puzzle's.
    const isAll = !block || bytes.length > 16 * BLOCK;
    const end = isAll ? bytes.length : Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
    this.held = bytes.subarray(end);
    if (end === 0) return "";
    const text = decodeText(bytes.subarray(this.afterReturn && bytes[0] === LF ? 1 : 0, end));
    this.afterReturn = bytes[end - 1] === CR;
    return text;
  }

  /** A CRLF that straddles two blocks is one line end. */
  private joined(text: string): string {
    const fresh = this.afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    if (text !== "") this.afterReturn = text.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  }
}
