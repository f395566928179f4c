import { ensureString } from "ensure-string";

/** Bytes as text: in the encoding that their format declares, or else in UTF-8, marked UTF-16 or Windows-1252. */
export function textOf(bytes: Uint8Array, encoding?: string): string {
  const text = ensureString(bytes, { encoding });
  return uncoloured(text.length === bytes.length ? text.replace(/[\x80-\x9f]/g, windowsPunctuation) : text);
}

/** Without the codes that are left in text saved from a terminal. */
export function uncoloured(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: each code starts with an escape
  return text.includes("\x1b") ? text.replace(/\x1b\[[\d;]*[mK]/g, "") : text;
}

/** Node 20 and 22 leave control codes for the punctuation of Windows-1252, unless they are asked to stream. */
function windowsPunctuation(code: string): string {
  return new TextDecoder("windows-1252").decode(Uint8Array.of(code.charCodeAt(0)), { stream: true });
}
