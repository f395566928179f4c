import { type Problem, PuzzleError } from "../base/errors.ts";
import type { Int } from "../base/integer.ts";
import { MODEL_KIND } from "../kits/named.ts";
import type { Kind } from "../kits/registry.ts";
import type { Step } from "../reason/step.ts";
import type { Job, JobEvent, Result } from "./job.ts";

/** Why a puzzle got no answer. */
export type Loss = "interrupted" | "timeout" | Problem;

/** What to tell the user about anything thrown. Only a `PuzzleError` is their fault. */
export function problemOf(error: unknown): Problem {
  if (error instanceof PuzzleError) return error.problem;
  const message = error instanceof Error ? error.message : String(error);
  if (/call stack|too much recursion/i.test(message)) return { message: "this puzzle nests too deeply" };
  if (/out of memory|memory limit|allocation failed|invalid (string|array|typed array) length/i.test(message)) {
    return { message: "this puzzle ran out of memory" };
  }
  if (/dynamically imported module|importing a module script failed/i.test(message)) {
    return { message: "part of the solver could not be downloaded", fix: "check the connection, and reload the page" };
  }
  const debugging = globalThis.process?.env?.CLUEWRIGHT_DEBUG && error instanceof Error;
  return {
    message: `internal error: ${message}`,
    notes: debugging ? error.stack?.split("\n") : ["This is a fault in Cluewright, not in the puzzle."],
  };
}

/** Follows a job's events, so that what was found is not lost with the thread that found it. */
export class Unfinished {
  kind: Kind | undefined;
  /** How many puzzles the input holds, once that is known. */
  total: number | undefined;
  /** The index of the first puzzle that has not been answered. */
  next: number;
  private solutions: unknown[] = [];
  private steps: Step[] = [];
  private count = 0;
  private best: { objective: Int | Int[]; bound: Int | Int[] } | undefined;

  constructor(private readonly job: Job) {
    const { input, options } = job;
    this.kind = input.type === "model" ? MODEL_KIND : (input.kind ?? (options.kind as Kind | undefined));
    this.next = job.range?.[0] ?? 0;
  }

  note(event: JobEvent): void {
    if (event.type === "read") {
      this.kind = event.kind;
      this.total = event.total;
    } else if (event.type === "tally") {
      for (const count of Object.values(event.statuses)) this.next += count;
      this.solutions = [];
      this.steps = [];
      this.count = 0;
      this.best = undefined;
    } else if (event.type === "finding") {
      const { finding } = event;
      if (finding.type === "count") this.count = finding.count;
      else if (finding.type === "step") this.steps.push(finding.step);
      else if (finding.type === "better") {
        this.solutions = [finding.solution];
        this.best = { objective: finding.objective, bound: finding.bound };
      } else if (!this.job.streaming && !this.best) this.solutions.push(finding.solution);
    }
  }

  /** The result of the puzzle in hand, had it stopped here. */
  result(loss: Loss): Result {
    if (typeof loss !== "string") {
      const file = "name" in this.job.input ? this.job.input.name : undefined;
      return { kind: this.kind ?? null, status: "error", ...(file !== undefined && { file }), ...loss };
    }
    return { kind: this.kind ?? null, status: loss, ...this.found() } as Result;
  }

  /** The events that stand in for those of a puzzle whose thread was lost. */
  events(loss: Loss): JobEvent[] {
    const result = this.result(loss);
    return [
      { type: "result", result },
      { type: "tally", statuses: { [result.status]: 1 } },
    ];
  }

  private found(): object {
    const { solutions, steps, count, best } = this;
    switch (this.job.verb) {
      case "solve":
        return { solutions, complete: false, ...(best && { ...best, optimal: false }) };
      case "check":
        return { solutions };
      case "count":
        return { count };
      case "forced":
        return { facts: [] };
      case "explain":
        return { steps };
      default:
        return {};
    }
  }
}
