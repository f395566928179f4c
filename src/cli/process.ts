// The process's edges: its standard streams, its signals and its exit status.
import { formatProblem, type Problem } from "../base/errors.ts";
import { safeLines } from "../draw/escape.ts";
import { problemOf } from "../jobs/unfinished.ts";
import { fileError } from "../node/files.ts";

export const Exit = { answered: 0, none: 1, bad: 2, timeout: 3, interrupted: 130 } as const;

/** After Ctrl-C, this long is allowed for printing what was found. */
const LAST_WORDS_MS = 400;
const SIGNALS = { SIGINT: Exit.interrupted, SIGTERM: 143, SIGHUP: 129 };

const stopper = new AbortController();
let signalStatus: number | undefined;

/** Aborted by Ctrl-C. The process ends soon after, whatever it is doing, so clean up in an "exit" listener. */
export const interruption = stopper.signal;

export function watchProcess(): void {
  for (const [signal, status] of Object.entries(SIGNALS)) {
    process.on(signal, () => {
      if (signalStatus !== undefined) process.exit(signalStatus);
      signalStatus = status;
      setTimeout(() => process.exit(status), LAST_WORDS_MS);
      stopper.abort();
    });
  }
  // Node would print every field of the error, and one from a server's client holds the password that it sent.
  process.on("uncaughtException", (error) => {
    complain(problemOf(error));
    process.exit(Exit.bad);
  });
  process.stderr.on("error", () => {});
  process.stdout.on("error", stdoutFailed);
}

function stdoutFailed(error: NodeJS.ErrnoException): never {
  // The reader has all it wants, as with `| head`.
  if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit(signalStatus ?? Exit.answered);
  complain(fileError(error, "write", "standard output").problem);
  process.exit(Exit.bad);
}

/** Gives a promise to wait for if the reader has fallen behind. */
export function print(
  data: string | Uint8Array,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> | undefined {
  let written = () => {};
  const hasRoom = stream.write(data, (error) => (error && stream === process.stdout ? stdoutFailed(error) : written()));
  return hasRoom ? undefined : new Promise((resolve) => (written = resolve));
}

/** A line for a person, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${safeLines(text)}\n`);
}

export function complain(problem: Problem): void {
  const isPlaced = problem.file !== undefined || problem.line !== undefined;
  note(`${isPlaced ? "" : "cluewright: "}${formatProblem(problem)}`);
}

export function wantsColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Ends once everything printed has been taken. */
export async function exit(status: number): Promise<never> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((flushed) => stream.write("", flushed));
  }
  if (process.stdout.errored) stdoutFailed(process.stdout.errored);
  process.exit(signalStatus ?? status);
}
