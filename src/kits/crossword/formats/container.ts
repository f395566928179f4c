import type { Source } from "../../../base/intake.ts";

export type Container = "puz" | "ipuz" | "jpz";

/** The format that the content itself declares. */
export function containerOf(source: Source): Container | undefined {
  const start = source.bytes ? String.fromCharCode(...source.bytes.subarray(0, 1024)) : source.text.slice(0, 1024);
  if (start.includes("ACROSS&DOWN")) return "puz";
  if (start.startsWith("PK\x03\x04")) return "jpz";
  const text = source.text.trimStart();
  if (text.startsWith("<") && /<(\w+:)?(crossword-compiler|rectangular-puzzle)/.test(text)) return "jpz";
  return /^(ipuz *\(|\{)/.test(text) && /ipuz\.org\\?\/(crossword|v\d)/.test(text) ? "ipuz" : undefined;
}
