// The work stays on this thread, with no signal handler: Ctrl-C then ends it at once, and each result is already written.
import { createRequire } from "node:module";
import { version } from "../../package.json";
import { decodeText } from "../base/intake.ts";
import { stringifyJson } from "../base/json.ts";
import type { Stats } from "../base/stats.ts";
import { safeLines } from "../draw/escape.ts";
import { readData } from "../language/data.ts";
import { fileError, readNamedFile } from "../node/files.ts";
import { resourcesFor } from "../node/resources.ts";
import { loadSolver } from "../sat/cadical.ts";
import { readCompiled, sourceOf } from "./compiled.ts";
import { describeOutputs } from "./exposed.ts";
import { describeFailure } from "./failure.ts";
import { readFlags, usage } from "./flags.ts";
import { logger } from "./logger.ts";
import { compileSource, type Loaded, loadProgram, results } from "./programs.ts";

// Importing node:fs as a module would load its streams and promises too.
const require = createRequire(import.meta.url);
const { writeSync }: typeof import("node:fs") = require("node:fs");
const isTerminal = (descriptor: number): boolean => require("node:tty").isatty(descriptor);

type Flags = ReturnType<typeof readFlags>;

function printLine(text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(1, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "ECONNRESET") process.exit(0);
      if (code !== "EAGAIN") throw fileError(error, "write", undefined);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

const readText = (path: string): string => decodeText(readNamedFile(path).data);

function compile(text: string, file: string | undefined): Loaded {
  logger.info("Compiling program...");
  const source = text.replace(/\n$/, "");
  logger.debug(`Program characters: ${source.length}`);
  const loaded = compileSource(source, file === "-" ? undefined : file, resourcesFor(undefined).readImport);
  logger.info("Finished compiling");
  return loaded;
}

async function run(loaded: Loaded, flags: Flags): Promise<void> {
  const file = flags["assign-file"];
  const assignments = await readData(file === undefined ? flags.assign || "{}" : readText(file), file ?? "--assign");
  const newSolver =
    flags.machine === "minisat" ? await loadSolver() : (await import("./machines.ts")).externalMachine(flags.machine);
  const stats: Stats = {};
  logger.info("Running program...");
  for (const result of results(loaded, { assignments, number: flags.number }, newSolver, stats))
    printLine(stringifyJson(result));
  for (const [name, value] of Object.entries(stats)) logger.debug(`${name}: ${Math.round(value * 1000) / 1000}`);
  logger.info("Finished running");
}

async function perform(flags: Flags): Promise<void> {
  if (flags.help) return printLine(usage());
  if (flags.version) return printLine(version);
  const text = readText(flags.file ?? "-");
  const fresh = flags.compile ? compile(text, flags.file) : undefined;
  const compiled = fresh?.compiled ?? readCompiled(text);
  if (flags.optimise) logger.info("Nothing to optimise: every run simplifies");
  if (flags.exposed) printLine(stringifyJson(describeOutputs((fresh ?? loadProgram(compiled)).model), 2));
  else if (flags.source) printLine(isTerminal(1) ? safeLines(sourceOf(compiled)) : sourceOf(compiled));
  else if (flags.run) await run(fresh ?? loadProgram(compiled), flags);
  else printLine(JSON.stringify(compiled, undefined, 2));
}

/** The `sentient` command. Any error is one message on standard error, and exit status 1. */
export async function runCommand(args: string[]): Promise<void> {
  logger.level = "error";
  const chooseColour = (): void => {
    logger.color = isTerminal(2) && !process.env.NO_COLOR;
  };
  try {
    const flags = readFlags(args);
    if (flags.info || flags.debug) {
      logger.level = flags.info ? "info" : "debug";
      chooseColour();
    }
    await perform(flags);
  } catch (error) {
    chooseColour();
    logger.error(describeFailure(error));
    process.exitCode = 1;
  }
}
