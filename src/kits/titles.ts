import type { Line, Source } from "../base/intake.ts";

// A title in free text could be taken for part of the puzzle. One in quotes, as `Title: "Pets: cats, dogs"`, never is.

/** A line that would make its file look like XML, JSON, a program or a nonogram. */
export const LIKE_ANOTHER_KIND = /^\s*(?:[<{[$]|(?:width|height|rows|columns)\b)|\b(?:expose|invariant)\b.*;/im;

/** The ways to write a title as a line, the plainest first. */
export function titleLines(title: string | undefined): string[][] {
  if (!title) return [[]];
  const quoted = [`Title: ${JSON.stringify(title).replace(/[\u2028\u2029]/g, " ")}`];
  return /^\p{L}[\p{L}\d '?!-]*$/u.test(title) && !LIKE_ANOTHER_KIND.test(title) ? [[title], quoted] : [quoted];
}

/** Undefined if the line is no title in quotes. */
export function quotedTitle(source: Source, { text, number }: Line): string | undefined {
  const [, before] = /^( *title *: *)".*" *$/i.exec(text) ?? [];
  if (before === undefined) return undefined;
  const untidied = source.text.split("\n")[number - source.firstLine];
  const title = untidied.slice(before.length).trim().slice(1, -1);
  try {
    return JSON.parse(`"${title}"`);
  } catch {
    return title;
  }
}

/** The title in quotes on the first of these lines, if there is one, and the other lines. */
export function takeTitle(source: Source, lines: readonly Line[]): { title?: string; rest: readonly Line[] } {
  const title = lines[0] && quotedTitle(source, lines[0]);
  return { title, rest: title === undefined ? lines : lines.slice(1) };
}

/** Text as comment lines, in a program or a puzzle. */
export const commented = (text = "") =>
  text.split(/[\r\n\u2028\u2029]/).flatMap((line) => (line.trim() ? `# ${line.trim()}` : []));

/** A label as a program's string, in which quotes, backslashes and braces have meanings. */
export const asLabel = (text: string) => `"${text.replace(/["\\]/g, "'").replace(/[{}]/g, "")}"`;
