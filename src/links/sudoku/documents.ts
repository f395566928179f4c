// Puzzles that stand for links, but may fill a file: JSON, and strings that were broken into lines.

import { contentLines, type Source } from "../../base/intake.ts";
import { type Link, linksIn } from "../link.ts";

const RECOGNISED_CHARACTERS = 1 << 16;
const GRID_OF_OBJECTS = /["“](grid|cells)["”]\s*:\s*\[\s*\[\s*\{/;
const KILLER_ROWS = /^(?=(?:[^<>^`]*[<>^`]){20})(?=\D*\d|[^A-Z]*[A-Z])(?:[\dA-Za-jv<>^`',.]{9}\n){9}$/;

/** Interactive Sudoku Solver saves a constraint to a line, where a batch has a whole puzzle. */
function isConstraintToALine(lines: readonly string[]): boolean {
  const lone = lines.filter((line) => line.lastIndexOf(".") === 0);
  const isString = (text: string) => linksIn({ text, number: 1 }, undefined, false)[0]?.site === "iss";
  const isMost = lone.length * 2 > lines.length && lone.some((line) => !line.startsWith(".~"));
  return lines.length > 1 && isMost && lines.every((line) => line.startsWith(".")) && isString(lines.join(""));
}

/** What the start of a file shows it to be. */
export function documentForm(text: string): "json" | "jsonLines" | "iss" | "killer" | undefined {
  const start = text.slice(0, RECOGNISED_CHARACTERS);
  if (/^\s*\{/.test(start)) {
    if (!GRID_OF_OBJECTS.test(start)) return undefined;
    return /^\s*\{.*\}[ \t]*\n/.test(start) && !/^\s*[,\]}]/m.test(start) ? "jsonLines" : "json";
  }
  if (!/~|<.*\n/.test(start)) return undefined;
  const lines = contentLines({ text: start, firstLine: 1 }).map((line) => line.text.trim());
  if (KILLER_ROWS.test(`${lines.join("\n").replaceAll(" ", "")}\n`)) return "killer";
  return isConstraintToALine(lines) ? "iss" : undefined;
}

/** Undefined if the source is none of these. */
export function linksInDocument(source: Source): Link[] | undefined {
  const form = documentForm(source.preamble ?? source.text);
  const link = (site: Link["site"], body: string, line: number): Link => ({
    site,
    game: "",
    body,
    text: body,
    place: { file: source.name, line, column: 1 },
  });
  if (form === undefined) return undefined;
  if (form === "json") return [link("sudokuJson", source.text, source.firstLine)];
  if (form === "jsonLines") {
    const lines = source.text.split("\n");
    return lines.flatMap((text, at) => (text.trim() ? link("sudokuJson", text, source.firstLine + at) : []));
  }
  const lines = contentLines(source);
  const joined = link(form, lines.map(({ text }) => text.replaceAll(" ", "")).join(""), lines[0].number);
  return [{ ...joined, place: { ...joined.place, excerpt: joined.text } }];
}
