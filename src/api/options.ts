import { PuzzleError } from "../base/errors.ts";
import type { Job } from "../jobs/job.ts";
import type { KitCard } from "../kits/kit.ts";
import { KINDS, type OptionSpec } from "../kits/options.ts";
import { LEVELS } from "../reason/step.ts";

interface CommonSpec extends OptionSpec {
  least?: number;
  most?: number;
  choices?: readonly string[];
}

const whole = (name: string, help: string, more: Partial<CommonSpec> = {}): CommonSpec => ({
  name,
  type: "integer",
  argument: "N",
  help,
  least: 1,
  ...more,
});

/** The options that mean the same for every kind. A kit's own are on its card. */
export const COMMON_OPTIONS: readonly CommonSpec[] = [
  whole("n", "find up to this many solutions", { verbs: ["solve"] }),
  { name: "all", type: "flag", help: "find every solution", verbs: ["solve"] },
  whole("limit", "stop counting here, with a lower bound", { verbs: ["count"] }),
  whole("steps", "stop after this many steps; 1 is a hint", { verbs: ["explain"] }),
  { name: "known", type: "file", argument: "FILE", help: "go on from a player's entries", verbs: ["explain"] },
  whole("count", "how many puzzles to make", { verbs: ["generate"] }),
  {
    name: "difficulty",
    type: "text",
    argument: "LEVEL",
    help: LEVELS.join(", "),
    choices: LEVELS,
    verbs: ["generate"],
  },
  { name: "size", type: "text", argument: "N|WxH", help: "the puzzle's size", verbs: ["generate"] },
  { name: "symmetry", type: "text", argument: "NAME", help: "the pattern's symmetry", verbs: ["generate"] },
  {
    name: "to",
    type: "text",
    argument: "FORMAT",
    help: "a kind's format, dimacs, svg, png or pdf",
    verbs: ["convert"],
  },
  { name: "kind", type: "text", argument: "KIND", help: KINDS.join(", "), choices: KINDS },
  { name: "timeout", type: "number", argument: "SECONDS", help: "the time allowed for each puzzle", least: 0 },
  whole("seed", "makes the search and generated puzzles repeatable", { least: 0 }),
  whole("jobs", "threads to use (default: every core, once the work repays it)", { most: 1024 }),
  { name: "solver", type: "text", argument: "COMMAND", help: "a native DIMACS solver in place of the embedded one" },
  { name: "stats", type: "flag", help: "report sizes, times, guesses and conflicts" },
  { name: "ignoreObjective", type: "flag", help: "consider every solution, not only the best" },
  whole("maxOperations", "raise the limit on an unrolled program"),
  whole("maxClauses", "raise the limit on an encoding"),
];

export function flagOf(name: string): string {
  return name.length === 1 ? `-${name}` : `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function isContent(value: unknown): boolean {
  const isData = (data: unknown) => typeof data === "string" || data instanceof Uint8Array;
  return isData(value) || (typeof value === "object" && value !== null && "data" in value && isData(value.data));
}

/** What an option should have been, or undefined if it is fine. */
function expectation(spec: CommonSpec, value: unknown): string | undefined {
  const { type, least = Number.NEGATIVE_INFINITY, most = Number.POSITIVE_INFINITY, choices } = spec;
  if (choices) return choices.includes(value as string) ? undefined : `one of ${choices.join(", ")}`;
  if (type === "flag" || type === "switch") return typeof value === "boolean" ? undefined : "true or false";
  if (type === "integer" || type === "number") {
    const isNumber = type === "integer" ? Number.isSafeInteger(value) : typeof value === "number";
    if (isNumber && (value as number) >= least && (value as number) <= most) return undefined;
    const bounds = Number.isFinite(most)
      ? ` from ${least} to ${most}`
      : Number.isFinite(least)
        ? `, ${least} or more`
        : "";
    return `${type === "integer" ? "a whole number" : "a number"}${bounds}`;
  }
  if (type === "list") {
    return Array.isArray(value) && value.every((item) => typeof item === "string") ? undefined : "a list of names";
  }
  if (type === "pairs") return typeof value === "object" && !Array.isArray(value) ? undefined : "an object";
  // Where the command takes text or a file, the library may take the data itself. The kit checks its shape.
  if (typeof value === "object" && !["solver", "to", "symmetry", "size"].includes(spec.name)) return undefined;
  if (type === "file") return isContent(value) ? undefined : "text or bytes";
  return typeof value === "string" || (typeof value === "number" && spec.name === "size") ? undefined : "text";
}

function normalised(spec: CommonSpec, value: unknown): unknown {
  if (spec.choices && typeof value === "string") return value.toLowerCase();
  if (spec.type === "list" && typeof value === "string") return value.split(/ *, */).filter(Boolean);
  if (spec.name === "size" && typeof value === "string") return /^\d+$/.test(value) ? Number(value) : value;
  return value;
}

/** Checks options from a caller whom the compiler cannot vouch for. `spell` words an option's name in messages. */
export function checkOptions(
  given: unknown,
  cards: readonly KitCard[],
  spell = (name: string) => name,
): Job["options"] {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new PuzzleError("the options must be an object");
  }
  const specs = [...COMMON_OPTIONS, ...cards.flatMap((card) => card.options)];
  const options: Job["options"] = {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    const spec = specs.find((candidate) => candidate.name === name);
    if (!spec) {
      const names = [...new Set(specs.map((known) => spell(known.name)))];
      throw new PuzzleError(`there is no option ${spell(name)}`, { fix: `use ${names.join(", ")}` });
    }
    const repeats = spec.repeatable && spec.type !== "pairs" && spec.type !== "list";
    const values = (repeats && Array.isArray(value) ? value : [value]).map((item) => normalised(spec, item));
    for (const item of values) {
      const expected = expectation(spec, item);
      if (!expected) continue;
      const found =
        typeof item === "object" ? "" : `, not ${typeof item === "string" ? JSON.stringify(item) : String(item)}`;
      throw new PuzzleError(`${spell(name)} must be ${expected}${found}`);
    }
    options[name] = repeats ? values : values[0];
  }
  if (options.all && options.n !== undefined) {
    throw new PuzzleError(`${spell("all")} and ${spell("n")} cannot be used together`);
  }
  return options;
}

/** For `generate` without a seed. It is chosen once, so that every thread makes its share of the same series. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
