import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { COMMON_OPTIONS, checkOptions, flagOf } from "../api/options.ts";
import { PuzzleError } from "../base/errors.ts";
import type { Content } from "../base/intake.ts";
import type { Job } from "../jobs/job.ts";
import type { OptionSpec, Verb } from "../kits/options.ts";
import { CARDS } from "../kits/registry.ts";
import { readWhole } from "../node/blocks.ts";

/** As the parser gives them. Those not named here go to the verb. */
export interface Flags {
  json?: boolean;
  out?: string;
  redis?: string;
  [option: string]: unknown;
}

/** The options that a verb takes, each under a heading for the help. Kinds that share an option list it once. */
function optionsOf(verb: Verb): { spec: OptionSpec; heading: string }[] {
  const takes = (spec: OptionSpec) => spec.verbs?.includes(verb) ?? true;
  const listed = COMMON_OPTIONS.filter(takes).map((spec: OptionSpec) => ({ spec, heading: "Options:" }));
  for (const spec of CARDS.flatMap((card) => card.options).filter(takes)) {
    if (listed.some((earlier) => earlier.spec.name === spec.name)) continue;
    const owners = CARDS.filter((card) => card.options.some((own) => own.name === spec.name && takes(own)));
    listed.push({ spec, heading: `Options for ${owners.map((card) => card.kind).join(" and ")}:` });
  }
  return listed;
}

const gathers = (spec: OptionSpec) => spec.repeatable === true || spec.type === "pairs" || spec.type === "list";

export function addVerbOptions(command: Command, verb: Verb): Command {
  command
    .option("--json", "one JSON object a line for each puzzle")
    .option("-o, --out <FILE>", "write there: .txt, .json, .svg, .png, .pdf or one of the kind's formats")
    .option("--redis <URL>", "send the work to `cluewright worker` processes through this server");
  return addOwnOptions(command, verb);
}

/** The options that go to the verb itself. */
export function addOwnOptions(command: Command, verb: Verb): Command {
  for (const { spec, heading } of optionsOf(verb)) {
    const flag = flagOf(spec.name);
    const isBare = spec.type === "flag" || spec.type === "switch";
    const option = new Option(isBare ? flag : `${flag} <${spec.argument ?? "VALUE"}>`, spec.help).helpGroup(heading);
    if (gathers(spec)) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    command.addOption(option);
    if (spec.type !== "switch") continue;
    command.addOption(new Option(`--no-${flag.slice(2)}`, `the opposite of ${flag}`).helpGroup(heading));
  }
  return command;
}

/** An answer may be typed in place of a file's name. What ends like a name and is no file is a mistake. */
export async function fileOrText(argument: string): Promise<Content> {
  const isNamed = /^[^\n{["]*[^.]\.(txt|json|jsonl|csv|sdk|sol|non)$/.test(argument);
  return argument === "-" || isNamed || existsSync(argument) ? readWhole(argument) : argument;
}

async function pairOf(spec: OptionSpec, text: string): Promise<[string, Content]> {
  const equals = text.indexOf("=");
  if (equals < 1) {
    throw new PuzzleError(`${flagOf(spec.name)} takes NAME=VALUE, not "${text}"`, {
      fix: `write it as ${flagOf(spec.name)} n=4`,
    });
  }
  const value = text.slice(equals + 1);
  return [text.slice(0, equals).trim(), value.startsWith("@") ? await readWhole(value.slice(1)) : value];
}

function parsedText(spec: OptionSpec, text: string): unknown {
  if (spec.name === "known") return fileOrText(text);
  if (spec.type === "file") return spec.builtIn?.includes(text) ? text : readWhole(text);
  const isNumeric = spec.type === "integer" || spec.type === "number";
  // Text that is no number is left as it is, for the check to quote.
  return isNumeric && /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : text;
}

async function parsed(spec: OptionSpec, given: unknown): Promise<unknown> {
  if (typeof given === "string") return parsedText(spec, given);
  if (!Array.isArray(given)) return given;
  if (spec.type === "pairs") return Object.fromEntries(await Promise.all(given.map((text) => pairOf(spec, text))));
  return spec.type === "list" ? given.join(",") : Promise.all(given.map(async (text) => parsedText(spec, text)));
}

/** The verb's options, checked, with the contents of the files that they name. */
export async function optionsFrom(verb: Verb, flags: Flags): Promise<Job["options"]> {
  const values: Record<string, unknown> = {};
  for (const { spec } of optionsOf(verb)) values[spec.name] = await parsed(spec, flags[spec.name]);
  return checkOptions(values, CARDS, flagOf);
}
