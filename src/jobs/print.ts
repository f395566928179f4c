// The library's `print`.

import { checkValue } from "../api/options.ts";
import { PRINT_OPTIONS, type PrintOptions } from "../api/print-options.ts";
import type { ErrorResult } from "../api/results.ts";
import type { Controls } from "../api/surface.ts";
import { PuzzleError } from "../base/errors.ts";
import { isRecord } from "../base/json.ts";
import { svgPress } from "../draw/svg.ts";
import { oneOf, option } from "../kits/option.ts";
import { Binder } from "../present/binder.ts";
import type { LeafResult } from "../present/booklet.ts";
import type { Host, Job, JobEvent } from "./job.ts";

const OPTIONS = { ...PRINT_OPTIONS, to: option(oneOf(["pdf", "svg"]), "FORMAT", "") };

/** How the library's verbs start a check, and run it. */
interface Checking {
  errorOf(result: ErrorResult): Error;
  prepare(puzzle: unknown, options: unknown): Promise<{ job: Job } & Controls>;
  run(job: Job, controls: Controls, take: (event: JobEvent) => unknown): Promise<void>;
}

/** What `generate` resolved to is printed as a line of `generate --json` is. */
function unpacked(
  puzzle: unknown,
  options: object,
): { puzzle: unknown; options: object; level?: string; solution?: unknown; picture?: unknown } {
  if (!isRecord(puzzle) || puzzle.status !== "generated" || typeof puzzle.puzzle !== "string")
    return { puzzle, options };
  const { kind, readWith, level, solution, picture } = puzzle;
  return {
    puzzle: puzzle.puzzle,
    options: { ...(readWith as object), ...options, kind },
    level: level as string,
    solution,
    picture,
  };
}

export async function printBook(puzzles: unknown, given: unknown, host: Host, { prepare, run, errorOf }: Checking) {
  if (!isRecord(given)) throw new PuzzleError("the options must be an object");
  const own = Object.entries(OPTIONS).flatMap(([name, declared]) =>
    given[name] == null ? [] : [[name, checkValue(name, declared, given[name])]],
  );
  const settings: PrintOptions & { to?: string } = Object.fromEntries(own);
  const rest = Object.fromEntries(Object.entries(given).filter(([name]) => !(name in OPTIONS)));
  const sources = [puzzles].flat().map((puzzle) => unpacked(puzzle, rest));
  if (sources.length === 0) throw new PuzzleError("there is no puzzle to print");
  const { job: first, signal, onProgress } = await prepare("", rest);

  const [pages, chunks, warnings]: [string[], Uint8Array[], string[]] = [[], [], []];
  const isSvg = settings.to === "svg";
  const press = isSvg
    ? svgPress(pages)
    : await host.openPdf?.({ ...settings, font: first.options.font }, (bytes) => chunks.push(bytes));
  if (!press) throw new PuzzleError("pdf files cannot be made here", { fix: 'ask for to: "svg"' });
  const binder = new Binder(press, settings, (message, place) => {
    warnings.push(message);
    onProgress?.({ type: "warning", message, place });
  });
  const grade = settings.levels ?? true;
  for (const { puzzle, options, level, ...known } of sources) {
    const { job, ...controls } = await prepare(puzzle, options);
    const booklet = { grade, level: grade ? level : undefined, ...known, blackAndWhite: settings.blackAndWhite };
    await run({ ...job, live: false, booklet }, controls, (event) => {
      if (event.type !== "result" || event.result.status === "interrupted") return;
      if (event.result.status === "error") throw errorOf(event.result as ErrorResult);
      binder.add(event.result as LeafResult);
    });
    signal?.throwIfAborted();
  }
  await binder.finish(signal);
  signal?.throwIfAborted();
  const status = binder.isProper ? "printed" : "flawed";
  return {
    status,
    warnings,
    ...(isSvg ? { pages } : { data: new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer()) }),
  };
}
