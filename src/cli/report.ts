import { formatProblem, type Problem, PuzzleError } from "../base/errors.ts";
import type { Stats } from "../base/stats.ts";
import { safeLines } from "../draw/escape.ts";
import type { Job, JobEvent, Result } from "../jobs/job.ts";
import { mergeStats } from "../jobs/outbox.ts";
import type { OutFile } from "../node/out-file.ts";
import { type Channel, hasFindings, type Mark } from "../present/delivery.ts";
import { jsonLine } from "../present/json-line.ts";
import { Exit, interruption, print } from "./process.ts";
import { ProgressLine } from "./progress.ts";

const NEWLINE = 10;
const MOST_WARNINGS_REMEMBERED = 1000;

function statLine(name: string, value: number): string {
  const words = name.replace(/Seconds$/, " time").replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `${words}: ${name.endsWith("Seconds") ? `${value.toFixed(3)} s` : Math.round(value * 1000) / 1000}\n`;
}

/** Takes a command's events in order: prints them, shows progress, and works out the exit status. */
export class Report {
  /** Thrown from `take` when the error just printed would only be repeated. */
  readonly givingUp = new Error("the batch was given up");
  readonly marks = new Set<Mark>();
  private readonly statuses: Record<string, number> = {};
  private readonly stats: Stats = {};
  private readonly warned = new Set<string>();
  private readonly progress = process.stderr.isTTY && process.env.TERM !== "dumb" ? new ProgressLine() : undefined;
  private puzzles = 0;
  /** A long line of JSON is under way. */
  private midLine = false;

  constructor(
    private readonly job: Omit<Job, "input">,
    private readonly file: OutFile | undefined,
  ) {}

  /** Whether any puzzle was answered, if only in part. */
  get hasFindings(): boolean {
    const { error = 0, timeout = 0 } = this.statuses;
    return this.puzzles > error + timeout || this.marks.has("finding");
  }

  get exitStatus(): number {
    const { error, timeout, none, multiple } = this.statuses;
    if (error) return Exit.bad;
    if (timeout) return Exit.timeout;
    return none || (multiple && this.job.verb === "check") ? Exit.none : Exit.answered;
  }

  readonly take = (event: JobEvent): Promise<void> | undefined => {
    if (event.type === "output") return this.write(event.channel, event.data);
    if (event.type === "refusal") throw new PuzzleError(event.problem.message, event.problem);
    if (event.type === "result") this.printLost(event.result);
    else if (event.type === "mark") this.marks.add(event.mark);
    else if (event.type === "warning") this.warn({ ...event.place, message: `warning: ${event.message}` });
    else if (event.type === "progress") this.progress?.say(event.message, event.fraction);
    else if (event.type === "finding" && event.finding.type === "count") {
      this.progress?.say(`${event.finding.count.toLocaleString("en")} solutions so far`);
    } else if (event.type === "tally") {
      mergeStats(this.statuses, event.statuses);
      mergeStats(this.stats, event.stats ?? {});
      for (const count of Object.values(event.statuses)) this.puzzles += count;
      this.progress?.count(this.puzzles);
      if (event.statuses.error && this.job.verb === "generate") throw this.givingUp;
    }
    return undefined;
  };

  readonly reached = (fraction: number): void => this.progress?.reach(fraction);

  close(): void {
    this.progress?.end();
    if (this.midLine) this.printLost({ kind: null, status: "interrupted", complete: false } as unknown as Result);
    if (this.puzzles > 1 && this.progress) {
      const parts = Object.entries(this.statuses).map(([status, count]) => `${count.toLocaleString("en")} ${status}`);
      const ending = interruption.aborted ? "; then interrupted" : "";
      this.write("note", `${parts.join(", ")}, in ${process.uptime().toFixed(1)} s${ending}\n`);
    }
    if (!this.job.options.stats) return;
    const whole = { processSeconds: process.uptime(), peakMegabytes: process.resourceUsage().maxRSS >> 10 };
    const stats = { ...(this.puzzles > 1 && { puzzles: this.puzzles }), ...this.stats, ...whole };
    this.write(
      "note",
      Object.entries(stats)
        .map(([name, value]) => statLine(name, value))
        .join(""),
    );
  }

  private write(channel: Channel, data: string | Uint8Array): Promise<void> | undefined {
    if (channel === "out" && this.job.printing?.style === "json") {
      this.midLine = typeof data === "string" ? !data.endsWith("\n") : data.at(-1) !== NEWLINE;
    }
    if (this.file && channel === (this.job.printing?.format ? "file" : "out")) return void this.file.write(data);
    const stream = channel === "note" ? process.stderr : process.stdout;
    if (stream.isTTY) this.progress?.clear(this.midLine);
    return print(data, stream);
  }

  private warn(warning: Problem): void {
    const text = `${safeLines(formatProblem(warning))}\n`;
    if (this.warned.has(text)) return;
    if (this.warned.size < MOST_WARNINGS_REMEMBERED) this.warned.add(text);
    this.write("note", text);
  }

  /** The result of a puzzle that no thread could print: its file was unreadable, or its thread was lost. */
  private printLost(result: Result): void {
    const isJson = this.job.printing?.style === "json";
    if (result.status === "error") this.write("note", `${safeLines(formatProblem(result as Problem))}\n`);
    if (isJson && !this.job.printing?.format && hasFindings(result)) this.marks.add("finding");
    if (isJson) this.write("out", jsonLine(result, this.midLine));
    else if (result.status !== "error") {
      const { timeout } = this.job.options;
      this.write("note", result.status === "timeout" ? `Out of time after ${timeout} s.\n` : "Interrupted.\n");
    }
  }
}
