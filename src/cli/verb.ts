import { existsSync } from "node:fs";
import { freshSeed } from "../api/options.ts";
import { PuzzleError } from "../base/errors.ts";
import { extensionOf } from "../base/intake.ts";
import type { Job } from "../jobs/job.ts";
import { kindNamed } from "../kits/named.ts";
import type { Verb } from "../kits/options.ts";
import { CARDS, KINDS } from "../kits/registry.ts";
import { feed, type Order } from "../node/batch/feed.ts";
import { localCrew } from "../node/batch/local-crew.ts";
import { runBatch } from "../node/batch/schedule.ts";
import { identityOf } from "../node/inputs.ts";
import { PICTURE_FORMATS, type Printing } from "../present/delivery.ts";
import { Destination } from "./destination.ts";
import { type Flags, fileOrText, optionsFrom } from "./flags.ts";
import { Exit, interruption, note, wantsColour } from "./process.ts";
import { Report } from "./report.ts";

const JSON_EXTENSIONS = ["json", "jsonl", "ndjson"];
const TEXT_EXTENSIONS = ["", "txt", "text", "log", "out"];

/** What `--out` asks for. With a `format` the file gets the puzzle; without one, what would have been printed. */
function outputFor(
  verb: Verb,
  { json = false, out }: Flags,
  options: Job["options"],
): { json: boolean; format?: string } {
  const extension = extensionOf(out);
  if (verb === "convert") {
    options.to = options.to?.toLowerCase().replace(/^\./, "") ?? (extension === "cnf" ? "dimacs" : extension);
    if (!options.to) throw new PuzzleError("convert needs a format", { fix: "add --to FORMAT, or --out FILE.FORMAT" });
    return { json };
  }
  if (JSON_EXTENSIONS.includes(extension)) return { json: true };
  return TEXT_EXTENSIONS.includes(extension) ? { json } : { json, format: extension };
}

function sourcesOf(verb: Verb, args: string[], options: Job["options"]): Order["from"] {
  if (args.filter((path) => path === "-").length > 1) throw new PuzzleError("standard input can be read only once");
  if (verb === "whyNot") return args.slice(0, -1);
  if (verb !== "generate") return args;
  const [name] = args;
  const named = /[./\\]/.test(name) ? undefined : kindNamed(name, CARDS, options);
  Object.assign(options, named?.options);
  if (named) return { kind: named.card.kind };
  if (name === "-" || /[./\\]/.test(name) || existsSync(name)) return args;
  throw new PuzzleError(`"${name}" is neither a kind of puzzle nor a file`, {
    fix: `use one of ${KINDS.slice(1).join(", ")}, a genre, or a program's file`,
  });
}

/** Runs one verb on everything that the command line names, and gives the exit status. */
export async function runVerb(verb: Verb, args: string[], flags: Flags): Promise<number> {
  const options = await optionsFrom(verb, flags);
  const from = sourcesOf(verb, args, options);
  const files = "kind" in from ? 1 : from.length;
  const { json, format } = outputFor(verb, flags, options);
  // Standard output may be a socket, which cannot be opened by its name.
  const out = flags.out === "-" || (flags.out === "/dev/stdout" && !identityOf(1)) ? undefined : flags.out;
  const whole = format !== undefined && PICTURE_FORMATS.includes(format);
  if (whole && files > 1) {
    throw new PuzzleError("several files cannot go into one picture", {
      fix: "make a booklet with `cluewright print`",
    });
  }

  const onTerminal = process.stdout.isTTY === true && (out === undefined || format !== undefined);
  const printing: Printing = {
    style: json ? "json" : onTerminal ? "terminal" : "plain",
    colour: onTerminal && wantsColour(process.stdout),
    width: (onTerminal && process.stdout.columns) || 80,
    format,
    named: files > 1,
  };
  const answer = verb === "whyNot" ? await fileOrText(args[args.length - 1]) : undefined;
  const job: Order["job"] = { verb, options, answer, printing, live: files === 1 };
  const destination = out === undefined ? undefined : new Destination(out, job, "kind" in from ? [] : from);
  if (verb === "generate") options.seed ??= freshSeed();
  const queue =
    flags.redis === undefined
      ? undefined
      : await (await import("../node/queue/crew.ts")).queueCrew(flags.redis, { job, from }, note);

  const local = localCrew(options.jobs);
  const crew = queue ?? local;
  const byIndex = !queue && files < local.threads;
  const report = new Report(job, destination?.file);
  try {
    const pieces = feed({ job, from, sizer: crew.sizer, whole, byIndex });
    await runBatch(destination?.watch(pieces) ?? pieces, crew, {
      signal: interruption,
      onEvent: report.take,
      onReached: report.reached,
    });
  } catch (error) {
    if (error !== report.givingUp) throw error;
  } finally {
    report.close();
    await queue?.leave();
  }
  destination?.settle(report);
  if (queue && interruption.aborted) note(`To go on, ${queue.resumption}.`);
  if (interruption.aborted) return Exit.interrupted;
  await queue?.cleanUp();
  return report.exitStatus;
}
