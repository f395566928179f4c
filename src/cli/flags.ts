import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { checkOptions, checkValue, type Offered, optionsOf } from "../api/options.ts";
import { PuzzleError } from "../base/errors.ts";
import type { Content } from "../base/intake.ts";
import type { Job } from "../jobs/job.ts";
import { type Declared, flagOf, type Verb } from "../kits/option.ts";
import { CARDS } from "../kits/registry.ts";
import { readWhole } from "../node/blocks.ts";

/** As the parser gives them. Those not named here go to the verb. */
export interface Flags {
  json?: boolean;
  out?: string;
  redis?: string;
  [option: string]: unknown;
}

const optionsFor = (verb: Verb) => optionsOf(CARDS).filter(({ verbs }) => verbs.includes(verb));

const flagFor = (name: string, { argument, help }: Declared[string]) =>
  new Option(argument ? `${flagOf(name)} <${argument}>` : flagOf(name), help);

/** The options of a command that is no verb. Each is checked as it is parsed. */
export function addOptions(command: Command, declared: Declared): Command {
  for (const [name, spec] of Object.entries(declared)) {
    const check = (text: string) => checkValue(flagOf(name), spec, parsedText(spec, text));
    const option = flagFor(name, spec);
    command.addOption(spec.argument ? option.argParser(check) : option);
  }
  return command;
}

export function addVerbOptions(command: Command, verb: Verb): Command {
  command
    .option("--json", "one JSON object a line for each puzzle")
    .option("-o, --out <FILE>", "write there: .txt, .json, .svg, .png, .pdf, .html or one of the kind's formats")
    .option("--redis <URL>", "send the work to `cluewright worker` processes through this server");
  return addOwnOptions(command, verb);
}

/** The options that go to the verb itself. */
export function addOwnOptions(command: Command, verb: Verb): Command {
  for (const spec of optionsFor(verb)) {
    const heading = spec.kinds ? `Options for ${spec.kinds.join(", ")}:` : "Options:";
    const flag = flagOf(spec.name);
    const option = flagFor(spec.name, spec).helpGroup(heading);
    if (spec.repeatable) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    command.addOption(option);
    if (spec.form !== "switch") continue;
    command.addOption(new Option(`--no-${flag.slice(2)}`, `the opposite of ${flag}`).helpGroup(heading));
  }
  return command;
}

/** An answer may be typed in place of a file's name. What ends like a name and is no file is a mistake. */
export async function fileOrText(argument: string): Promise<Content> {
  const isNamed = /^[^\n{["]*[^.]\.(txt|json|jsonl|csv|sdk|sol|non)$/.test(argument);
  return argument === "-" || isNamed || existsSync(argument) ? readWhole(argument) : argument;
}

async function pairOf(spec: Offered, text: string): Promise<[string, Content]> {
  const equals = text.indexOf("=");
  if (equals < 1) {
    throw new PuzzleError(`${flagOf(spec.name)} takes NAME=VALUE, not "${text}"`, {
      fix: `write it as ${flagOf(spec.name)} n=4`,
    });
  }
  const value = text.slice(equals + 1);
  return [text.slice(0, equals).trim(), value.startsWith("@") ? await readWhole(value.slice(1)) : value];
}

function parsedText(spec: Declared[string], text: string): unknown {
  if (spec.form === "answer") return fileOrText(text);
  if (spec.form === "file") return spec.builtIn?.includes(text) ? text : readWhole(text);
  // Text that is no number is left as it is, for the check to quote.
  return spec.form === "number" && /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : text;
}

async function parsed(spec: Offered, given: unknown): Promise<unknown> {
  if (typeof given === "string") return parsedText(spec, given);
  if (!Array.isArray(given)) return given;
  if (spec.form === "pairs") return Object.fromEntries(await Promise.all(given.map((text) => pairOf(spec, text))));
  return spec.form === "list" ? given.join(",") : Promise.all(given.map(async (text) => parsedText(spec, text)));
}

/** The verb's options, checked, with the contents of the files that they name. */
export async function optionsFrom(verb: Verb, flags: Flags): Promise<Job["options"]> {
  const values: Record<string, unknown> = {};
  for (const spec of optionsFor(verb)) values[spec.name] = await parsed(spec, flags[spec.name]);
  return checkOptions(verb, values, CARDS, flagOf);
}
