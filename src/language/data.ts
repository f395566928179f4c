import { fromBigInt, type Int } from "../base/integer.ts";
import { isRecord, tryJson } from "../base/json.ts";

/** Most data is plain JSON, which needs no parser of ours. Undefined if it is not, or if a number might lose digits. */
export function parseJson(text: string): { data: unknown } | undefined {
  const data = /[\d.]{16}|\d[eE]/.test(text) ? undefined : tryJson(text);
  return data === undefined ? undefined : { data };
}

/** Reads JSON or a JavaScript literal, and loads the parser for the second only if it must. */
export async function readData(text: string, file?: string): Promise<unknown> {
  const json = parseJson(text);
  return json ? json.data : (await import("./literal.ts")).parseLiteral(text, file);
}

/** Undefined unless it is a whole number, and exactly so: past 2^53 a plain number has been rounded. */
export function integerIn(data: unknown): Int | undefined {
  if (typeof data === "bigint") return fromBigInt(data);
  return typeof data === "number" && Number.isSafeInteger(data) ? data + 0 : undefined;
}

/** As part of a sentence. */
export function describeData(data: unknown): string {
  if (Array.isArray(data)) return "a list";
  if (Number.isInteger(data) && !Number.isSafeInteger(data))
    return `${data}, which has been rounded (write every digit, or pass a bigint)`;
  if (typeof data === "function") return "a function";
  if (typeof data !== "string") return isRecord(data) ? "an object" : String(data);
  return JSON.stringify(data.length > 40 ? `${data.slice(0, 40)}...` : data);
}
