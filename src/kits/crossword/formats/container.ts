import { type Source, withPlainSpaces } from "../../../base/intake.ts";

export type Container = "puz" | "ipuz" | "jpz" | "xd";

/** The direction that a line is the heading for, as in "Across", "DOWN:" or "## Down". */
export const listHeadedBy = (line: string) =>
  /^[\s#*_=-]*(across|down)(?: clues)?[\s:*_=-]*$/i.exec(line)?.[1].toLowerCase() as "across" | "down" | undefined;

/** The line that heads the first list of clues, or -1. A row of a grid may spell DOWN, but no number follows that. */
export function firstListIn(lines: readonly string[]): number {
  const leadsToClue = (at: number) =>
    /^\W*\d/.test(lines.slice(at + 1, at + 5).find((line) => /[\p{L}\d]/u.test(line)) ?? "");
  return lines.findIndex((line, at) => listHeadedBy(line) !== undefined && leadsToClue(at));
}

/** The format that the content itself declares. */
export function containerOf(source: Source): Container | undefined {
  const start = source.bytes ? String.fromCharCode(...source.bytes.subarray(0, 1024)) : source.text.slice(0, 1024);
  if (start.includes("ACROSS&DOWN")) return "puz";
  if (start.startsWith("PK\x03\x04")) return "jpz";
  const text = withPlainSpaces(source.text).trimStart();
  if (text.startsWith("<") && /<(\w+:)?(crossword-compiler|rectangular-puzzle)/.test(text)) return "jpz";
  if (/^(ipuz *\(|\{)/.test(text) && /ipuz\.org\\?\/(crossword|v\d)/.test(text)) return "ipuz";
  return /^ *A\d+\. .*~ \S+ *$/m.test(text) && /^ *D\d+\. /m.test(text) ? "xd" : undefined;
}
