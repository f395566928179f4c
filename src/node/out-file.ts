import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileError } from "./files.ts";
import { identityOf } from "./inputs.ts";

/** Where a chain of symbolic links ends, though nothing may be there yet, or the descriptor that it leads to. */
function targetOf(path: string): string | number {
  const descriptor = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)?.[1];
  if (descriptor) return Number(descriptor);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** A file that is written whole or not at all: it takes its name only on `commit`, and is removed if the process ends first. */
export class OutFile {
  isEmpty = true;
  /** Where the data is until `commit`. Absent for what can only be written in place, such as a device or a pipe. */
  draft: string | undefined;
  private final = "";
  private descriptor: number | undefined;

  constructor(private readonly path: string) {
    this.guarded(() => {
      const existing = fs.statSync(path, { throwIfNoEntry: false });
      if (existing && !existing.isFile()) {
        this.descriptor = fs.openSync(path, "w");
        return;
      }
      // The shell has this one open, as in `--out /dev/stdout >> log`, and has chosen whether to append.
      const stream = existing && [1, 2].find((descriptor) => identityOf(descriptor) === identityOf(path));
      const target = stream ?? targetOf(path);
      if (typeof target === "number") {
        this.descriptor = target;
        return;
      }
      // Renaming would replace even a file that its owner has protected.
      if (existing) fs.accessSync(target, fs.constants.W_OK);
      const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}.part`);
      this.descriptor = fs.openSync(draft, "wx");
      [this.draft, this.final] = [draft, target];
      process.on("exit", this.discard);
      if (existing) fs.fchmodSync(this.descriptor, existing.mode);
    });
  }

  write(data: string | Uint8Array): void {
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    this.isEmpty &&= bytes.length === 0;
    this.guarded(() => {
      for (let at = 0; at < bytes.length && this.descriptor !== undefined; )
        at += fs.writeSync(this.descriptor, bytes, at);
    });
  }

  commit(): void {
    this.guarded(() => {
      if (this.descriptor === undefined || this.draft === undefined) return;
      // Some disks only own up to being full here.
      fs.fsyncSync(this.descriptor);
      fs.closeSync(this.descriptor);
      this.descriptor = undefined;
      fs.renameSync(this.draft, this.final);
    });
    this.discard();
  }

  private readonly discard = (): void => {
    if (this.draft === undefined) return;
    process.off("exit", this.discard);
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor);
    this.descriptor = undefined;
    fs.rmSync(this.draft, { force: true });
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
