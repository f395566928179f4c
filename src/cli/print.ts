import { basename } from "node:path";
import { type Problem, PuzzleError } from "../base/errors.ts";
import { extensionOf, intake } from "../base/intake.ts";
import { isRecord } from "../base/json.ts";
import type { Scene } from "../draw/scene.ts";
import type { Job, JobEvent, Result } from "../jobs/job.ts";
import { problemOf, Unfinished } from "../jobs/unfinished.ts";
import type { Kind } from "../kits/registry.ts";
import { holdsResults, puzzleOn, type ResultLine, resultLines } from "../kits/result-lines.ts";
import type { Values } from "../model/model.ts";
import type { Piece } from "../node/batch/feed.ts";
import { localCrew } from "../node/batch/local-crew.ts";
import { runBatch } from "../node/batch/schedule.ts";
import { readWhole } from "../node/blocks.ts";
import { fileError } from "../node/files.ts";
import type { Entry, Paper } from "../node/pdf/book.ts";
import { assignedLeaf, type LeafResult } from "../present/booklet.ts";
import { Destination } from "./destination.ts";
import { type Flags, optionsFrom } from "./flags.ts";
import { complain, Exit, interruption } from "./process.ts";
import { Report } from "./report.ts";

interface PrintFlags extends Flags {
  paper: Paper;
  perPage: number;
  title?: string;
  answers: "back" | "none";
  levels: boolean;
}

const MOST_PUZZLES = 10_000;
const TITLES: Record<Kind, string> = {
  program: "Puzzle",
  sudoku: "Sudoku",
  nonogram: "Nonogram",
  crossword: "Crossword",
  lock: "Lock",
  logic: "Logic puzzle",
};
/** What is wrong with a puzzle, as said on standard error and, in its answer's place, in the book. */
const FLAWS: Record<string, string> = {
  none: "has no solution",
  multiple: "has more than one solution",
  timeout: "could not be checked in the time allowed",
};

function failed(job: Omit<Job, "input">, problem: Problem): Piece {
  return { events: new Unfinished({ ...job, input: { type: "file", name: problem.file, data: "" } }).events(problem) };
}

function generatedPiece(job: Omit<Job, "input">, line: ResultLine): Piece {
  const { status, assign, solution, level: stated } = line.fields;
  const grade = job.booklet?.grade ?? false;
  const level = grade && typeof stated === "string" ? stated : undefined;
  if (status === "generated" && isRecord(assign) && isRecord(solution)) {
    const result: LeafResult = {
      kind: "program",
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
    return { job: { ...job, booklet: { grade, level, solution }, options, input: { type: "file", ...content } } };
  } catch (error) {
    return failed(job, problemOf(error));
  }
}

async function* pieces(job: Omit<Job, "input">, paths: string[]): AsyncGenerator<Piece> {
  for (const path of paths) {
    const name = path === "-" ? undefined : path;
    try {
      const { data } = await readWhole(path);
      const source = intake({ name, data });
      if (holdsResults(source)) for (const line of resultLines(source)) yield generatedPiece(job, line);
      else yield { job: { ...job, input: { type: "file", name, data } } };
    } catch (error) {
      yield failed(job, fileError(error, "read", name).problem);
    }
  }
}

function entryOf({ kind, status, leaf, file }: LeafResult, flags: PrintFlags): Entry {
  // A program has no title but its file's name.
  const title = leaf.title || (file?.endsWith(".snt") ? basename(file, ".snt") : TITLES[kind]);
  const flaw: Scene["parts"] = status in FLAWS ? [{ type: "lines", lines: [`This puzzle ${FLAWS[status]}.`] }] : [];
  const answer = flags.answers === "none" ? undefined : { parts: [...flaw, ...(leaf.answer?.parts ?? [])] };
  return { title, level: leaf.level, puzzle: leaf.puzzle, answer };
}

/** Checks and draws every puzzle, then sets the book. After any bad input no book is written. */
export async function runPrint(paths: string[], flags: PrintFlags): Promise<number> {
  if (flags.out === undefined || extensionOf(flags.out) !== "pdf") {
    throw new PuzzleError("print needs the name of a PDF file to write", { fix: "add --out book.pdf" });
  }
  if (paths.filter((path) => path === "-").length > 1) throw new PuzzleError("standard input can be read only once");
  const job = { verb: "check", options: await optionsFrom("check", flags), booklet: { grade: flags.levels } } as const;
  const destination = new Destination(flags.out, job, paths);
  const report = new Report(job, undefined);
  const entries: Entry[] = [];

  function add(result: Result): void {
    if (!("leaf" in result)) return void report.take({ type: "result", result });
    const { status, file, number } = result as LeafResult;
    entries.push(entryOf(result as LeafResult, flags));
    const which = `puzzle ${entries.length} of the book${number ? ` (number ${number} in this file)` : ""}`;
    if (status in FLAWS) report.take({ type: "warning", message: `${which} ${FLAWS[status]}`, place: { file } });
  }
  function onEvent(event: JobEvent): unknown {
    if (event.type === "read" && entries.length + event.total > MOST_PUZZLES) {
      throw new PuzzleError(`a book holds at most ${MOST_PUZZLES.toLocaleString("en")} puzzles`, {
        fix: "print it in volumes",
      });
    }
    return event.type === "result" ? add(event.result) : report.take(event);
  }

  const typesetter = import("../node/pdf/book.ts");
  try {
    const crew = localCrew(job.options.jobs);
    await runBatch(destination.watch(pieces(job, paths)), crew, {
      signal: interruption,
      onEvent,
      onReached: report.reached,
    });
  } finally {
    report.close();
  }
  if (interruption.aborted) return Exit.interrupted;
  if (report.exitStatus === Exit.bad) {
    complain({ message: `${flags.out} was not written` });
    return Exit.bad;
  }
  const warn = (message: string): void => complain({ message: `warning: ${message}` });
  const book = await (await typesetter).bookToPdf(entries, { ...flags, warn });
  if (interruption.aborted) return Exit.interrupted;
  destination.file.write(book);
  destination.settle(report);
  return report.exitStatus;
}
