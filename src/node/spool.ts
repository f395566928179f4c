import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileError } from "./files.ts";

/** Texts that wait on disk for their turn. The file has no name, so it goes when the process does. */
export class Spool {
  private readonly descriptor: number;
  private length = 0;

  constructor() {
    try {
      const folder = mkdtempSync(join(tmpdir(), "cluewright-"));
      this.descriptor = openSync(join(folder, "spool"), "w+");
      rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      throw fileError(error, "write", tmpdir());
    }
  }

  /** Gives the function that reads it back. */
  keep(text: string): () => string {
    const [start, length] = [this.length, Buffer.byteLength(text)];
    try {
      writeFileSync(this.descriptor, text);
    } catch (error) {
      throw fileError(error, "write", tmpdir());
    }
    this.length += length;
    return () => {
      const bytes = Buffer.alloc(length);
      readSync(this.descriptor, bytes, 0, length, start);
      return bytes.toString();
    };
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
