import type { Problem } from "../../base/errors.ts";
import { tidy } from "../../base/intake.ts";
import type { Span } from "../../model/model.ts";

/** A stretch of a file, by offsets. The end is exclusive. */
export interface Site {
  readonly file: SourceFile;
  readonly start: number;
  end: number;
}

const LONGEST_QUOTE = 160;

/** One file of a program, which turns offsets into lines and columns. */
export class SourceFile {
  /** With plain quotes and spaces, and as long as the text given. */
  readonly text: string;
  private lineStarts?: number[];

  constructor(
    text: string,
    readonly name?: string,
    readonly isImported = false,
  ) {
    this.text = tidy(text);
  }

  placeOf(offset: number): { line: number; column: number } {
    this.lineStarts ??= startsOfLines(this.text);
    const starts = this.lineStarts;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  }

  spanOf(start: number, end: number): Span {
    const { line: endLine, column: endColumn } = this.placeOf(end);
    return { ...(this.name !== undefined && { file: this.name }), ...this.placeOf(start), endLine, endColumn };
  }

  /** All that a problem needs to point here. */
  pointAt(start: number, end: number): Omit<Problem, "message"> {
    const { line, column } = this.placeOf(start);
    const lineBreak = this.text.indexOf("\n", start);
    const lineEnd = lineBreak < 0 ? this.text.length : lineBreak;
    const excerpt = this.text.slice(start - column + 1, lineEnd);
    return { file: this.name, line, column, excerpt, length: Math.max(1, Math.min(end, lineEnd) - start) };
  }

  /** "line 3", with the file's name when it is not the one the user ran. */
  lineName(offset: number): string {
    const file = this.isImported ? `${this.name?.split(/[/\\]/).pop()} ` : "";
    return `${file}line ${this.placeOf(offset).line}`;
  }

  /** The stretch as one short line, without its comments. */
  quote(start: number, end: number): string {
    const piece = (from: number, to: number) =>
      this.text
        .slice(from, to)
        .replace(/("[^"\n]*"|'[^'\n]*')|#.*/g, "$1")
        .replace(/\s+/g, " ");
    if (end - start <= LONGEST_QUOTE * 2) return piece(start, end);
    return `${piece(start, start + LONGEST_QUOTE)} ... ${piece(end - LONGEST_QUOTE / 4, end)}`;
  }
}

function startsOfLines(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}
