import { readFileSync } from "node:fs";
import { PuzzleError } from "../base/errors.ts";
import type { Job } from "../jobs/job.ts";
import type { Piece } from "../node/batch/feed.ts";
import { identityOf, isInput, noteInput } from "../node/inputs.ts";
import { OutFile } from "../node/out-file.ts";
import { PICTURE_FORMATS } from "../present/delivery.ts";
import { Exit, interruption, note } from "./process.ts";
import type { Report } from "./report.ts";

/** Nothing reads a puzzle back from these. */
const ONE_WAY_FORMATS = [...PICTURE_FORMATS, "html", "dimacs", "cnf"];

/** How often each letter and digit occurs. Formats differ in case, punctuation and whether a blank is 0. */
function inventoryOf(path: string): Uint32Array {
  const counts = new Uint32Array(256);
  for (const byte of readFileSync(path)) {
    const letter = byte | 32;
    if (letter >= 97 && letter <= 122) counts[letter]++;
    else if (byte > 127 || (byte >= 49 && byte <= 57)) counts[byte]++;
  }
  return counts;
}

/** The file after `--out`. It never takes the place of an input, nor of an earlier file when nothing was found. */
export class Destination {
  readonly file: OutFile;
  private readonly existed: boolean;
  private readonly isConversion: boolean;
  /** Not even a conversion may take the place of a file that a program imports. */
  private isImported = false;

  /** The files that options name must have been read already. `sources` are the puzzles' own. */
  constructor(
    private readonly path: string,
    private readonly job: Omit<Job, "input">,
    sources: readonly string[],
  ) {
    this.existed = identityOf(path) !== undefined;
    this.isConversion = job.verb === "convert" && job.printing?.style !== "json";
    for (const word of job.options.solver?.split(/["' ]+/) ?? []) if (word !== "-") noteInput(word);
    if (isInput(path)) throw this.refusal();
    for (const source of sources) noteInput(source);
    this.file = new OutFile(path);
    if (isInput(path) && !this.mayReplaceInput) throw this.refusal();
  }

  /** Passes on a batch's pieces, watching for programs that import this file. */
  async *watch(pieces: AsyncIterable<Piece>): AsyncGenerator<Piece> {
    let last: unknown;
    for await (const piece of pieces) {
      if (this.existed && "job" in piece && piece.job.input !== last) {
        last = piece.job.input;
        const { importsOf } = await import("../node/queue/imports.ts");
        this.isImported ||= (importsOf(piece.job) ?? []).some(({ name }) => identityOf(name) === identityOf(this.path));
      }
      yield piece;
    }
  }

  /** Puts the file in its place, or says why not. */
  settle(report: Report): void {
    const reason = this.reasonNotToWrite(report);
    if (reason) note(`${this.path} was not written, as ${reason}.`);
    else if (this.isImported) throw this.refusal();
    else if (isInput(this.path) && !(this.mayReplaceInput && this.keepsAll(report))) throw this.refusal();
    else this.file.commit();
  }

  private reasonNotToWrite(report: Report): string | undefined {
    // Results have an error in a bad puzzle's place. A file of puzzles would just lack it.
    const holdsPuzzles = this.isConversion || this.job.printing?.format !== undefined || this.job.booklet;
    if (interruption.aborted) return "the work was interrupted";
    if (holdsPuzzles && report.exitStatus === Exit.bad) return "some of the input is bad";
    if (holdsPuzzles && this.file.isEmpty) {
      return report.exitStatus === Exit.timeout ? "time ran out" : "there is nothing to put in it";
    }
    if (report.hasFindings) return undefined;
    if (report.exitStatus !== Exit.timeout) return "there is nothing to put in it";
    return this.existed || this.file.isEmpty ? "nothing was found in time" : undefined;
  }

  private get mayReplaceInput(): boolean {
    return this.isConversion && this.file.draft !== undefined && !ONE_WAY_FORMATS.includes(this.job.options.to ?? "");
  }

  /** A reader may pass over something without knowing it, so the two files are compared as well. */
  private keepsAll(report: Report): boolean {
    if (report.marks.has("loss") || report.exitStatus !== Exit.answered) return false;
    const after = inventoryOf(this.file.draft ?? this.path);
    return inventoryOf(this.path).every((count, character) => after[character] >= count);
  }

  private refusal(): PuzzleError {
    return new PuzzleError("this is also an input, and writing it would lose what it holds", {
      file: this.path,
      fix: "give --out another name",
    });
  }
}
