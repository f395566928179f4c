import { checkOptions, freshSeed } from "../api/options.ts";
import type { ErrorResult } from "../api/results.ts";
import type { BatchVerb, Controls } from "../api/surface.ts";
import { PuzzleError } from "../base/errors.ts";
import { type Content, intake, type Source } from "../base/intake.ts";
import { isRecord, stringifyJson } from "../base/json.ts";
import type { KitCard } from "../kits/kit.ts";
import { kindNamed } from "../kits/named.ts";
import type { CommonOptions, PartialAnswer, Verb } from "../kits/options.ts";
import type { Kind } from "../kits/registry.ts";
import type { Model } from "../model/model.ts";
import type { Host, Input, Job, JobEvent, Result } from "./job.ts";
import { streamOf } from "./stream.ts";
import { sharedTurns } from "./turns.ts";

/** What a set of verbs is made from. */
export interface Stock {
  host: Host;
  cards: readonly KitCard[];
  identify(source: Source, options: CommonOptions): KitCard;
  /** Turns a kit's own typed puzzle into what its reader takes. */
  encode?(puzzle: never): Content;
}

const BATCH_VERBS: readonly BatchVerb[] = ["solve", "check", "count", "forced", "explain", "grade", "convert"];
const FIRST_PAGE = 64;

const isData = (value: unknown) => typeof value === "string" || value instanceof Uint8Array;

async function inputOf(given: unknown, { encode }: Stock): Promise<Input> {
  const puzzle = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  if (isData(puzzle)) return { type: "file", data: puzzle };
  if (typeof puzzle === "object" && puzzle !== null) {
    if ("data" in puzzle && isData(puzzle.data)) {
      return {
        type: "file",
        name: "name" in puzzle && puzzle.name ? String(puzzle.name) : undefined,
        data: puzzle.data,
      };
    }
    if (encode) return inputOf(encoded(puzzle, encode), {} as Stock);
    if ("graph" in puzzle && "outputs" in puzzle) {
      return { type: "model", model: (await import("../model/transfer.ts")).packModel(puzzle as Model) };
    }
  }
  throw new PuzzleError("a puzzle must be text, bytes, { name, data } or a built model");
}

function encoded(puzzle: object, encode: NonNullable<Stock["encode"]>): Content {
  try {
    return encode(puzzle as never);
  } catch (error) {
    throw error instanceof TypeError ? new PuzzleError("this object is not shaped like a puzzle of this kind") : error;
  }
}

function errorOf({ kind, status, message, ...details }: ErrorResult): PuzzleError {
  return new PuzzleError(message, details);
}

const isError = (result: Result): result is ErrorResult => result.status === "error";

/** The verbs, untyped. `surface.ts` says what each takes and gives. */
export function createVerbs(stock: Stock) {
  const { host, cards } = stock;
  const inTurn = sharedTurns(host.cores);

  async function prepare(verb: Verb, puzzle: unknown, given: unknown = {}): Promise<{ job: Job } & Controls> {
    const isObject = isRecord(given);
    const { signal, onProgress, ...rest } = (isObject ? given : {}) as Controls;
    const options = checkOptions(verb, isObject ? rest : given, cards);
    if (signal != null && typeof signal.addEventListener !== "function") {
      throw new PuzzleError("signal must be an AbortSignal");
    }
    if (onProgress != null && typeof onProgress !== "function") throw new PuzzleError("onProgress must be a function");
    if (verb === "generate") options.seed ??= freshSeed();
    const named = verb === "generate" && typeof puzzle === "string" ? kindNamed(puzzle, cards, options) : undefined;
    Object.assign(options, named?.options);
    const input: Input = named ? { type: "kind", kind: named.card.kind as Kind } : await inputOf(puzzle, stock);
    return { job: { verb, input, options, live: true }, signal, onProgress };
  }

  /** Runs a job, keeping `onProgress` informed. */
  async function run(job: Job, { signal, onProgress }: Controls, take: (event: JobEvent) => unknown): Promise<void> {
    const onEvent = (event: JobEvent) => {
      if (event.type === "refusal") throw new PuzzleError(event.problem.message, event.problem);
      if (event.type === "progress" || event.type === "warning") onProgress?.(event);
      else if (event.type === "finding") onProgress?.(event.finding);
      // A job that was stopped before its thread had started has yet to learn its kind.
      else if (event.type === "result" && !event.result.kind && !isError(event.result) && job.input.type === "file") {
        Object.assign(event.result, { kind: stock.identify(intake(job.input), job.options).kind });
      }
      return take(event);
    };
    try {
      await host.run(job, { signal, onEvent });
    } catch (error) {
      if ((error as Error | undefined)?.name !== "DataCloneError") throw error;
      throw new PuzzleError("options and answers must be plain data, without functions or symbols");
    }
  }

  async function results(verb: Verb, puzzle: unknown, options: unknown, answer?: PartialAnswer): Promise<Result[]> {
    const { job, ...controls } = await prepare(verb, puzzle, options);
    const found: Result[] = [];
    function take(event: JobEvent): void {
      if (event.type !== "result") return;
      if (isError(event.result)) throw errorOf(event.result);
      found.push(event.result);
    }
    await inTurn(controls.signal, () => run({ ...job, answer, single: true }, controls, take));
    return found;
  }

  const one = (verb: Verb) => async (puzzle: unknown, options?: unknown) => (await results(verb, puzzle, options))[0];

  /** Yields what one search finds, and returns its result. */
  async function* search(job: Job, controls: Controls): AsyncGenerator<unknown, Result | undefined> {
    let result: Result | undefined;
    let latest = "";
    yield* streamOf<unknown>(inTurn, controls.signal, (signal, push, from) => {
      // A search that is started again finds the same solutions in the same order, so those given already are passed over.
      let found = 0;
      const onProgress: Controls["onProgress"] = (news) => found >= from && controls.onProgress?.(news);
      return run(job, { signal, onProgress }, (event) => {
        if (event.type === "result") result = event.result;
        if (event.type !== "finding" || event.finding.type !== "solution") return undefined;
        if (++found < from || signal.aborted) return undefined;
        const text = stringifyJson(event.finding.solution);
        if (found === from && text !== latest) {
          throw new PuzzleError("the solver gave its solutions in another order when this loop was taken up again", {
            fix: "use a solver that is repeatable, or keep fewer loops open at once",
          });
        }
        latest = text;
        return found > from ? push(event.finding.solution) : undefined;
      });
    });
    if (result && isError(result)) throw errorOf(result);
    return result;
  }

  /** A thread that cannot be made to wait is asked for ever longer pages, so that it never runs far ahead. */
  async function* searchInPages(job: Job, controls: Controls): AsyncGenerator<unknown, Result | undefined> {
    const { n: wanted = Number.POSITIVE_INFINITY, timeout } = job.options;
    const deadline = performance.now() + (timeout ?? 0) * 1000;
    const seen = new Set<string>();
    for (let size = FIRST_PAGE; ; size *= 4) {
      const left = timeout === undefined ? undefined : Math.max(0, deadline - performance.now()) / 1000;
      const options = { ...job.options, all: undefined, n: Math.min(size, wanted), timeout: left };
      const page = search({ ...job, options }, controls);
      try {
        let next = await page.next();
        for (; !next.done; next = await page.next()) {
          if (seen.size < wanted && seen.size < seen.add(stringifyJson(next.value)).size) yield next.value;
        }
        const result = next.value;
        if (result?.status !== "solved" || size >= wanted || ("complete" in result && result.complete)) return result;
      } finally {
        await page.return(undefined);
      }
    }
  }

  return {
    solve: one("solve"),
    check: one("check"),
    count: one("count"),
    forced: one("forced"),
    explain: one("explain"),
    grade: one("grade"),
    convert: one("convert"),
    candidates: one("candidates"),
    async whyNot(puzzle: unknown, answer: PartialAnswer, options?: unknown) {
      return (await results("whyNot", puzzle, options, answer))[0];
    },
    async print(puzzles: unknown, options: unknown = {}) {
      const { printBook } = await import("./print.ts");
      return printBook(puzzles, options, host, {
        errorOf,
        prepare: (puzzle, given) => prepare("check", puzzle, given),
        run: (job, controls, take) => inTurn(controls.signal, () => run(job, controls, take)),
      });
    },
    async generate(from: unknown, options?: CommonOptions) {
      const made = await results("generate", from, options);
      return options?.count == null ? made[0] : made;
    },
    async *solutions(puzzle: unknown, options?: unknown) {
      const { job, ...controls } = await prepare("solve", puzzle, options);
      job.options.all = job.options.n === undefined;
      const result = yield* (host.canWait ? search : searchInPages)(
        { ...job, single: true, streaming: true },
        controls,
      );
      // A loop that just ended would pass for "there are no more".
      if (result?.status === "timeout") throw new DOMException("out of time before the last solution", "TimeoutError");
    },
    async *batch(verb: BatchVerb, puzzles: unknown, options?: unknown) {
      if (!BATCH_VERBS.includes(verb)) throw new PuzzleError(`the verb must be one of ${BATCH_VERBS.join(", ")}`);
      const { job, ...controls } = await prepare(verb, puzzles, options);
      yield* streamOf<Result>(inTurn, controls.signal, (signal, push, from) => {
        const rest: Job = { ...job, live: false, range: from > 0 ? [from, Number.POSITIVE_INFINITY] : undefined };
        return run(rest, { ...controls, signal }, (event) => event.type === "result" && push(event.result));
      });
    },
  };
}
