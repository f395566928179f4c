// How an option is declared. Its type, its check, its flag, its help and its row in docs/options.md all come from that.
import * as v from "valibot";
import type { Content } from "../base/intake.ts";

export const VERBS = [
  "solve",
  "check",
  "count",
  "forced",
  "explain",
  "whyNot",
  "grade",
  "generate",
  "convert",
  "candidates",
] as const;
export type Verb = (typeof VERBS)[number];

/** What an option's value may be. */
interface Takes<Value> {
  /**
   * How the command line gives it. A "switch" also has a `--no-` form. A "list" is split at commas. A "file" arrives as
   * its contents, as does an "answer" that names one. "pairs" are NAME=VALUE, and a VALUE of `@file` is a file.
   */
  form: "flag" | "switch" | "number" | "text" | "list" | "file" | "answer" | "pairs";
  schema: v.GenericSchema<Value, unknown>;
  /** Ends the sentence "it must be ...". */
  expected: string;
  /** May be given several times. */
  repeatable?: boolean;
  /** Words that stand for a file that we ship. */
  builtIn?: readonly string[];
}

export interface Option<Value = unknown> extends Takes<Value> {
  /** The value's name in the help. */
  argument: string;
  help: string;
  /** The verbs that take it. */
  verbs: readonly Verb[];
}

/** Options by their names in camel case, as the library takes them. A flag is the same in kebab case. */
export type Declared = Readonly<Record<string, Option>>;

/** The values of declared options. All are plain data: files arrive as their contents. */
export type ValuesOf<Options> = {
  -readonly [Name in keyof Options]?: Options[Name] extends Option<infer Value> ? Value : never;
};

export function option<Value>(
  takes: Takes<Value>,
  argument: string,
  help: string,
  verbs: readonly Verb[] = VERBS,
): Option<Value> {
  return { ...takes, argument, help, verbs };
}

export function flagOf(name: string): string {
  return name.length === 1 ? `-${name}` : `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export const flag: Takes<boolean> = { form: "flag", schema: v.boolean(), expected: "true or false" };
export const onOrOff: Takes<boolean> = { ...flag, form: "switch" };
export const text: Takes<string> = { form: "text", schema: v.string(), expected: "text" };

export function number(least = Number.NEGATIVE_INFINITY): Takes<number> {
  const expected = Number.isFinite(least) ? `a number, ${least} or more` : "a number";
  return { form: "number", schema: v.pipe(v.number(), v.minValue(least)), expected };
}

export function whole(least: number, most?: number): Takes<number> {
  return {
    form: "number",
    schema: v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most ?? Number.MAX_SAFE_INTEGER)),
    expected: most === undefined ? `a whole number, ${least} or more` : `a whole number from ${least} to ${most}`,
  };
}

/** Either letter case will do. */
export function oneOf<const Choice extends string>(choices: readonly Choice[]): Takes<Choice> {
  const schema = v.pipe(
    v.custom<Choice>((value) => typeof value === "string"),
    v.transform((word) => word.toLowerCase()),
    v.picklist(choices),
  );
  return { form: "text", schema, expected: `one of ${choices.join(", ")}` };
}

export const list: Takes<string | readonly string[]> = {
  form: "list",
  schema: v.union([
    v.pipe(
      v.string(),
      v.transform((names) => names.split(/ *, */).filter(Boolean)),
    ),
    v.array(v.string()),
  ]),
  expected: "a list of names",
  repeatable: true,
};

const data = v.union([v.string(), v.instance(Uint8Array)]);
const content: Takes<Content>["schema"] = v.union([data, v.object({ name: v.optional(v.string()), data })]);

export const file: Takes<Content> = { form: "file", schema: content, expected: "text or bytes" };

export const files: Takes<Content | readonly Content[]> = {
  ...file,
  schema: v.union([v.array(content), content]),
  repeatable: true,
};

/** Where the command takes text, the library may take the data itself. Whatever reads it checks its shape. */
export function textOrData<Value>(form: Takes<Value>["form"]): Takes<Value> {
  const schema = v.custom<Value>((value) => typeof value === "string" || typeof value === "object");
  return { form, schema, expected: "text or an object" };
}

export function pairs<Value>(): Takes<Record<string, Value>> {
  const schema = v.custom<Record<string, Value>>((value) => typeof value === "object" && !Array.isArray(value));
  return { form: "pairs", schema, expected: "an object", repeatable: true };
}

/** A number, or text that may be one. */
export const numberOrText: Takes<number | string> = {
  ...text,
  schema: v.union([v.number(), v.pipe(v.string(), v.digits(), v.transform(Number)), v.string()]),
  expected: "a number or text",
};
