import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import type { PrintOptions } from "../api/print-options.ts";
import { type Place, type Problem, PuzzleError } from "../base/errors.ts";
import { extensionOf, intake } from "../base/intake.ts";
import { isRecord } from "../base/json.ts";
import type { Job, JobEvent } from "../jobs/job.ts";
import { problemOf, Unfinished } from "../jobs/unfinished.ts";
import { MODEL_KIND } from "../kits/named.ts";
import { holdsResults, puzzleOn, type ResultLine, resultLines } from "../kits/result-lines.ts";
import type { Values } from "../model/model.ts";
import type { Piece } from "../node/batch/feed.ts";
import { localCrew } from "../node/batch/local-crew.ts";
import { runBatch } from "../node/batch/schedule.ts";
import { isLink, readWhole } from "../node/blocks.ts";
import { fileError } from "../node/files.ts";
import { openPdf } from "../node/press.ts";
import { Spool } from "../node/spool.ts";
import { Binder } from "../present/binder.ts";
import { assignedLeaf, type LeafResult } from "../present/booklet.ts";
import { Destination } from "./destination.ts";
import { type Flags, optionsFrom } from "./flags.ts";
import { Exit, interruption } from "./process.ts";
import { Report } from "./report.ts";

type PrintFlags = Flags & PrintOptions;

const MOST_PUZZLES = 10_000;

function failed(job: Omit<Job, "input">, problem: Problem): Piece {
  return { events: new Unfinished({ ...job, input: { type: "file", name: problem.file, data: "" } }).events(problem) };
}

function generatedPiece(job: Omit<Job, "input">, line: ResultLine): Piece {
  const { status, assign, solution, picture, level: stated } = line.fields;
  const grade = job.booklet?.grade ?? false;
  const level = grade && typeof stated === "string" ? stated : undefined;
  if (status === "generated" && isRecord(assign) && isRecord(solution)) {
    const result: LeafResult = {
      kind: MODEL_KIND,
      status: "unique",
      solutions: [],
      leaf: assignedLeaf(assign, solution as Values, level),
    };
    return {
      events: [
        { type: "result", result },
        { type: "tally", statuses: { unique: 1 } },
      ],
    };
  }
  try {
    const { content, options } = puzzleOn(line, job.options);
    return {
      job: {
        ...job,
        booklet: { ...job.booklet, grade, level, solution, picture },
        options,
        input: { type: "file", ...content },
      },
    };
  } catch (error) {
    return failed(job, problemOf(error));
  }
}

async function* pieces(job: Omit<Job, "input">, paths: string[]): AsyncGenerator<Piece> {
  for (const path of paths) {
    const name = path === "-" || isLink(path) ? undefined : path;
    try {
      const data = isLink(path) ? path : (await readWhole(path)).data;
      const source = intake({ name, data });
      if (holdsResults(source)) for (const line of resultLines(source)) yield generatedPiece(job, line);
      else yield { job: { ...job, input: { type: "file", name, data } } };
    } catch (error) {
      yield failed(job, fileError(error, "read", name).problem);
    }
  }
}

/** Checks, draws and sets each puzzle in turn. After any bad input no book is written. */
export async function runPrint(paths: string[], flags: PrintFlags): Promise<number> {
  if (flags.out === undefined || extensionOf(flags.out) !== "pdf") {
    throw new PuzzleError("print needs the name of a PDF file to write", { fix: "add --out book.pdf" });
  }
  if (paths.filter((path) => path === "-").length > 1) throw new PuzzleError("standard input can be read only once");
  const job = {
    verb: "check",
    options: await optionsFrom("check", flags),
    booklet: { grade: flags.levels ?? true, blackAndWhite: flags.blackAndWhite },
  } as const;
  const destination = new Destination(flags.out, job, paths);
  const report = new Report(job, undefined);
  // Left alone, V8 lets finished pages pile up to several times what is in use before it collects them.
  setFlagsFromString("--heap-growing-percent=10 --semi-space-growth-factor=1");
  const press = await openPdf({ title: flags.title, font: job.options.font }, (bytes) => destination.file.write(bytes));
  // The answers wait on disk, so that a book is never held in memory.
  const spool = new Spool();
  const warn = (message: string, place?: Place) => report.take({ type: "warning", message, place });
  const binder = new Binder(press, flags, warn, (answer) => spool.keep(answer));

  function onEvent(event: JobEvent): unknown {
    if (event.type === "read" && binder.count + event.total > MOST_PUZZLES) {
      throw new PuzzleError(`a book holds at most ${MOST_PUZZLES.toLocaleString("en")} puzzles`, {
        fix: "print it in volumes",
      });
    }
    if (event.type !== "result" || ["error", "interrupted"].includes(event.result.status)) return report.take(event);
    if (report.exitStatus === Exit.bad || interruption.aborted) return undefined;
    binder.add(event.result as LeafResult);
    // Lets Ctrl-C be heard between pages.
    return new Promise(setImmediate);
  }

  try {
    // This thread sets the pages, so it counts as one.
    const crew = localCrew(job.options.jobs, Math.max(1, availableParallelism() - 1));
    await runBatch(destination.watch(pieces(job, paths)), crew, {
      signal: interruption,
      onEvent,
      onReached: report.reached,
    });
    if (report.exitStatus !== Exit.bad) await binder.finish(interruption);
  } finally {
    spool.close();
    report.close();
  }
  destination.settle(report);
  return binder.hasGaps && report.exitStatus !== Exit.bad ? Exit.timeout : report.exitStatus;
}
