import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileError } from "./files.ts";

/** A file that is written whole or not at all: it takes its name only on `commit`, and is removed if the process ends first. */
export class OutFile {
  isEmpty = true;
  private descriptor: number | undefined;
  /** Absent for a device or a pipe, which can only be written in place. */
  private names: { draft: string; final: string } | undefined;

  constructor(private readonly path: string) {
    this.guarded(() => {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing && !existing.isFile()) {
        this.descriptor = openSync(path, "w");
        return;
      }
      const final = existing ? realpathSync(path) : path;
      const draft = join(dirname(final), `.${basename(final).slice(0, 60)}.${process.pid}.part`);
      this.descriptor = openSync(draft, "wx");
      this.names = { draft, final };
      process.on("exit", this.discard);
      if (existing) fchmodSync(this.descriptor, existing.mode);
    });
  }

  write(data: string | Uint8Array): void {
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    this.isEmpty &&= bytes.length === 0;
    this.guarded(() => {
      for (let at = 0; at < bytes.length && this.descriptor !== undefined; )
        at += writeSync(this.descriptor, bytes, at);
    });
  }

  commit(): void {
    this.guarded(() => {
      if (this.descriptor === undefined || !this.names) return;
      // Some disks only own up to being full here.
      fsyncSync(this.descriptor);
      closeSync(this.descriptor);
      this.descriptor = undefined;
      renameSync(this.names.draft, this.names.final);
    });
    this.discard();
  }

  readonly discard = (): void => {
    process.off("exit", this.discard);
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
    if (this.names) rmSync(this.names.draft, { force: true });
  };

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.discard();
      throw fileError(error, "write", this.path);
    }
  }
}
