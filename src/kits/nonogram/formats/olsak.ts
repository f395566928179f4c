import { isBlank, type Line, type Source } from "../../../base/intake.ts";
import { BLANK, type Clue, CREDITS, type Nonogram } from "../puzzle.ts";
import { colourKeys, isBlackAndWhite, rgbOf, standInColour } from "./colours.ts";
import { Draft } from "./draft.ts";
import { blockLength, isEmptyClue, withoutComments, wordsOf } from "./sections.ts";

/** Olsak's .g: free text, perhaps a palette after `#d`, then the rows and the columns between lines that start with `:`. */
export function readOlsak(source: Source): Nonogram {
  const draft = new Draft(source);
  const lines = withoutComments(draft);
  const marks = lines.flatMap(({ text }, index) => (text.trimStart().startsWith(":") ? [index] : []));
  const end = lines.findLastIndex((line) => !isBlank(line)) + 1;
  const head = lines.slice(0, marks[0]);
  const triangular = head.find(({ text }) => /^#t/i.test(text));
  if (triangular) throw draft.error(triangular.number, "triddlers (triangular grids) are not supported");
  if (marks.length < 2) {
    throw draft.error(
      lines[end - 1]?.number,
      "the file is truncated: it ends before the line of `:` that opens the columns",
    );
  }
  const palette = head.findIndex(({ text }) => /^\s*#d/i.test(text));
  readCredits(draft, palette < 0 ? head : head.slice(0, palette));
  const inks = readPalette(draft, palette < 0 ? [] : head.slice(palette + 1));

  const parse = (line: Line): Clue => {
    const words = wordsOf(line);
    if (isEmptyClue(words)) return [];
    return words.map((word) => {
      const [, digits = word, key] = /^(\d+|\?)(\D?)$/.exec(word) ?? [];
      const length = blockLength(draft, line.number, digits);
      const ink = inks.get(key || "1");
      if (ink !== undefined) return { length, ink };
      throw draft.error(
        line.number,
        key
          ? `the colour "${key}" is not declared in the palette`
          : `"${word}" names no colour, and the palette has no colour 1`,
      );
    });
  };
  const section = (from: number, to: number) =>
    lines.slice(from + 1, to).map((line) => ({ clue: parse(line), line: line.number }));
  draft.rows = section(marks[0], marks[1]);
  draft.columns = section(marks[1], marks[2] ?? end);
  if (marks.length > 2 && end > marks[2] + 1) draft.unread.add("the text after the clues");
  if (marks.length === 2)
    draft.truncation = draft.error(
      lines[end - 1].number,
      "the file is truncated: the columns have no closing line of `:`",
    );
  return draft.finish();
}

/** The free text is not part of the format. We write credits there as `key: value`; other text is taken for a title. */
function readCredits(draft: Draft, lines: readonly Line[]): void {
  const { text, firstLine } = draft.source;
  const saved = text.split("\n");
  for (const line of lines.filter((each) => !isBlank(each))) {
    const written = saved[line.number - firstLine].trim();
    const credit = CREDITS.find((key) => written.toLowerCase().startsWith(`${key}: `));
    if (credit) draft.credits[credit] = written.slice(credit.length + 2);
    else if (draft.credits.title === undefined) draft.credits.title = written;
    else draft.credits.note = [draft.credits.note, written].filter(Boolean).join(" ");
  }
}

function readPalette(draft: Draft, lines: readonly Line[]): Map<string, number> {
  const inks = new Map<string, number>();
  for (const line of lines.filter((each) => !isBlank(each))) {
    const [, key, symbol, colour, comment] = /^\s*(\S):(.)\s*(\S+)\s*(.*)$/.exec(line.text) ?? [];
    if (key === undefined)
      throw draft.error(line.number, "this is not a colour of the palette", "write it like `r:* #FF0000 red`");
    if (/[/\\]/.test(colour)) throw draft.error(line.number, "triangles (half-cell colours) are not supported");
    const rgb = rgbOf(colour);
    const name = colour.startsWith("#") ? /^[a-z]+$/i.exec(comment.trim())?.[0] : colour;
    if (key === "0") draft.colours[BLANK].rgb = rgb ?? "#ffffff";
    else inks.set(key, draft.addInk({ symbol, rgb: rgb ?? standInColour(inks.size), ...(name && { name }) }));
  }
  if (inks.size === 0) inks.set("1", draft.addInk({ symbol: "#", rgb: "#000000" }));
  return inks;
}

export function writeOlsak(puzzle: Nonogram): string {
  const { credits, colours } = puzzle;
  const plain = isBlackAndWhite(puzzle);
  const keys = colourKeys(puzzle);
  const lines = CREDITS.flatMap((key) => (credits[key] ? [`${key}: ${credits[key].replace(/\p{Cc}+/gu, " ")}`] : []));
  const palette = colours.map(({ symbol, rgb, name = "" }, index) =>
    `   ${keys[index]}:${symbol}  ${rgb.toUpperCase()}  ${name.replace(/\W/g, "")}`.trimEnd(),
  );
  if (!plain) lines.push("#d", ...palette);
  const written = (clue: Clue) => clue.map(({ length, ink }) => `${length}${plain ? "" : keys[ink]}`).join(" ");
  lines.push(": rows", ...puzzle.rows.map(written), ": columns", ...puzzle.columns.map(written), ": end");
  return `${lines.join("\n")}\n`;
}
