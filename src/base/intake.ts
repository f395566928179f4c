import { PuzzleError } from "./errors.ts";
import { textOf, uncoloured } from "./text.ts";

/** A file's contents as a caller hands them over. The name serves for messages, and its extension as a hint. */
export type Content = string | Uint8Array | { name?: string; data: string | Uint8Array };

/** What every reader is given: a whole file, or a run of whole puzzles cut from a long one. */
export interface Source {
  readonly name?: string;
  /** Decoded, without a byte-order mark, and with every line ending in LF. */
  readonly text: string;
  /** As saved, for binary formats. Absent when the caller gave text. */
  readonly bytes?: Uint8Array;
  /** The number, in the whole file, of the first line of `text`. */
  readonly firstLine: number;
  /** In a chunk after the first: the start of the file, where a header would be. */
  readonly preamble?: string;
}

export interface Line {
  /** Tidied, and as long as the line was, so that columns still count. */
  text: string;
  number: number;
}

/** The one way in for every reader. Text is decoded only if the reader asks for it. */
export function intake(content: Content): Source {
  const { name, data } =
    typeof content === "string" || content instanceof Uint8Array ? { name: undefined, data: content } : content;
  if (typeof data === "string") return { name, text: unfenced(plainLineEnds(uncoloured(data))), firstLine: 1 };
  if (!(data instanceof Uint8Array)) throw new PuzzleError("expected text or bytes", { file: name });
  let text: string | undefined;
  return {
    name,
    bytes: data,
    firstLine: 1,
    get text() {
      text ??= unfenced(decodeText(data));
      return text;
    },
  };
}

/** A file's text, without a byte-order mark, and with every line ending in LF. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return plainLineEnds(textOf(bytes, encoding));
}

/** About one byte in ten of compressed data is a control code. Text has few, apart from spacing and escapes. */
export function isBinary({ bytes, text }: Source): boolean {
  if (!bytes) return false;
  const start = [...text.slice(0, 1024)];
  const controls = start.filter((character) => character < " " && !"\t\n\v\f\x1a\x1b".includes(character)).length;
  return controls > 3 && controls * 25 > start.length;
}

export const OPENING_FENCE = /^(\s*)(```+|~~~+)[\w+ -]*(?=\n)/;

/** A file that is one Markdown code block, as copied from a chat, is what the block holds. Lines keep their numbers. */
function unfenced(text: string): string {
  const [opening, before, fence] = OPENING_FENCE.exec(text) ?? [];
  const end = opening === undefined ? -1 : text.indexOf(fence, opening.length);
  return end < 0 || text.slice(end + fence.length).trim() !== "" ? text : before + text.slice(opening?.length, end);
}

function plainLineEnds(text: string): string {
  const bare = text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
  return bare.includes("\r") ? bare.replace(/\r\n?/g, "\n") : bare;
}

/** For text that is kept as it was typed, but must still wrap and part into words. */
export const withPlainSpaces = (text: string): string => text.replace(/[\u00a0\u2007\u202f]/g, " ");

/** Undoes what word processors do to spaces, quotes and dashes. The length does not change. */
export function tidy(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text;
  return text
    .replace(/[\t\v\f\u00a0\u2000-\u200b\u202f\u205f\u3000\ufeff]/g, " ")
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[‐‑‒–—−]/g, "-");
}

/** Every line of the source, tidied and numbered. */
export function allLines(source: Source): Line[] {
  return tidy(source.text)
    .split("\n")
    .map((text, index) => ({ text, number: source.firstLine + index }));
}

export const isBlank = ({ text }: Line): boolean => text.trim() === "";

/** A comment is `#`, a space and some text. */
export function isComment(text: string): boolean {
  return /^ *# +\S/.test(text);
}

/** The lines that are neither blank nor comments. */
export function contentLines(source: Source): Line[] {
  return allLines(source).filter(({ text }) => text.trim() !== "" && !isComment(text));
}

/** An error that points at a line of the source. */
export function errorAt(
  source: Source,
  line: Line,
  message: string,
  details: { column?: number; length?: number; fix?: string } = {},
): PuzzleError {
  return new PuzzleError(message, { file: source.name, line: line.number, excerpt: line.text, ...details });
}

/** In lower case and without the dot; empty if there is none. */
export function extensionOf(name: string | undefined): string {
  return /\.([^./\\]+)$/.exec(name ?? "")?.[1].toLowerCase() ?? "";
}
