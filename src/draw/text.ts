const PLAIN = /^[ -~\u00c0-\u02ff\u2500-\u259f]*$/;
let segmenter: Intl.Segmenter | undefined;

export const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** A paragraph takes its direction from its first letter. */
export const readsRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? "");

/** What a reader sees as single characters: an accent stays with its letter. */
export function graphemes(text: string): string[] {
  if (PLAIN.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter();
  // The segmenter slows down on long strings, so it is given short pieces.
  const pieces = text.match(/.{1,200}\p{M}*/gsu) ?? [];
  return pieces.flatMap((piece) => Array.from(segmenter?.segment(piece) ?? [], ({ segment }) => segment));
}

/** How many columns of a terminal the text takes. */
export function displayWidth(text: string): number {
  if (PLAIN.test(text)) return text.length;
  // Its tables take 30 ms to load, which plain text need not wait for.
  const { default: stringWidth }: typeof import("string-width") = require("string-width");
  return stringWidth(text);
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - displayWidth(text))) + text;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

/** The largest `size` among the items, and at least `floor`. */
export function largest<T>(items: readonly T[], size: (item: T) => number, floor = 0): number {
  return items.reduce((most, item) => Math.max(most, size(item)), floor);
}

/** Breaks at spaces, and inside a word only if it is wider than a whole line. Nothing is dropped but those spaces. */
export function wrap(text: string, width: number, measure: (text: string) => number): string[] {
  if (measure(text) <= width) return [text];
  const lines: string[] = [];
  let line = "";
  let used = 0;
  const place = (piece: string): void => {
    if (line !== "" && used + measure(piece) > width) {
      lines.push(line);
      line = "";
      used = 0;
    }
    const shown = line === "" ? piece.trimStart() : piece;
    line += shown;
    used += measure(shown);
  };
  for (const word of text.trimEnd().match(/ *[^ ]+/g) ?? []) {
    if (measure(word.trimStart()) <= width) place(word);
    else graphemes(word).forEach(place);
  }
  return [...lines, line];
}

/** Splits "17. Clue" or "- note" into its label, with the spaces around it, and the rest, so that the rest can hang. */
export function splitLabel(line: string): [label: string, rest: string] {
  const label = /^ {0,8}(?:(?:\d{1,4}[AD]?[.):]?|[-•*]) {1,4})?/.exec(line)?.[0] ?? "";
  return [label, line.slice(label.length)];
}
