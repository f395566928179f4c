import type { Result } from "../api/results.ts";
import { stringifyJson } from "../base/json.ts";

function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Statistics go to standard error, so that the output is the same with and without them. */
function printable(result: Result): object {
  if ("data" in result && result.data instanceof Uint8Array) {
    return { ...result, data: base64(result.data), encoding: "base64", stats: undefined };
  }
  return "stats" in result ? { ...result, stats: undefined } : result;
}

/** The line for a result. `begun` says that its kind and its solutions so far have been written already. */
export function jsonLine(result: Result, begun = false): string {
  if (!begun) return `${stringifyJson(printable(result))}\n`;
  return `],${stringifyJson({ ...printable(result), kind: undefined, solutions: undefined }).slice(1)}\n`;
}
