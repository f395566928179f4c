import { plainDigits } from "../../../base/digits.ts";
import { allLines, isBlank, isComment, type Line, type Source } from "../../../base/intake.ts";

// Clues as people list them, with no size: under headings, in two paragraphs, or as nested lists.

/** A line for each clue. A blank one is kept only where it stands between two clues. */
export interface Lists {
  titles: Line[];
  rows: Line[];
  columns: Line[];
}

type Kind = "rows" | "columns";

const KIND = "(rows?|r|horizontal|left)|col(?:umn)?s?|c|vertical|top";
const HEADING = new RegExp(
  `^[\\s{"'*#:[]*(?:${KIND})(?:[ _]?(?:clue|hint)s?)?(?: \\([\\w ]+\\)(?= *:))?["'*]* *(?:[:=]\\**|]? *$)`,
  "i",
);
const LABEL = new RegExp(`^ *(?:${KIND}) *(\\d+) *[:=.)-]`, "i");
const SECOND_HEADING = /(?<=[\d\]][,;.]? +|\],)(?=["']?[a-z][a-z_ ]*["']? *[:=])/i;
const NUMBERS = /^[\d\s,;|/[\](){}-]*$/;
const NUMBERING = /^ *(\d+)(?:[:)]|\. )/;
const MOST_TITLES = 4;

/** Undefined unless all but a title is two lists of numbers. Without headings, the rows come first. */
export function listsIn(source: Source): Lists | undefined {
  const titles: Line[] = [];
  const bare: Line[] = [];
  const named: Record<Kind, Line[]> = { rows: [], columns: [] };
  let open = bare;
  for (const line of allLines(source).flatMap(atHeadings)) {
    const label = LABEL.exec(line.text);
    const heading = label ?? HEADING.exec(line.text);
    if (heading) {
      open = heading[1] ? named.rows : named.columns;
      if ((label ? Number(label[2]) - 1 : 0) !== open.filter((each) => !isBlank(each)).length) return undefined;
    } else if (isComment(line.text) || /^ *(```\w*|[{}]) *$/.test(line.text)) continue;
    const text = plainDigits(line.text)
      .slice(heading?.[0].length)
      .replace(/["']|^ *[-*•] (?=[\d[])/g, " ");
    if (NUMBERS.test(open === bare ? text : text.replace(NUMBERING, ""))) {
      open.push({ ...line, text: label && text.trim() === "" ? "0" : text });
    } else if (open !== bare || !bare.every(isBlank) || titles.push(line) > MOST_TITLES) return undefined;
  }
  if (open !== bare && !bare.every(isBlank)) return undefined;
  const parts = open === bare ? halvesOf(trimmed(bare)) : [trimmed(named.rows), trimmed(named.columns)];
  if (parts.length !== 2) return undefined;
  const [rows, columns] = parts.map((part) => cluesIn(part, open !== bare));
  return rows.length > 0 && columns.length > 0 ? { titles, rows, columns } : undefined;
}

function atHeadings(line: Line): Line[] {
  return HEADING.test(line.text) ? line.text.split(SECOND_HEADING).map((text) => ({ ...line, text })) : [line];
}

function trimmed(lines: Line[]): Line[] {
  const isFilled = (line: Line) => !isBlank(line);
  return lines.slice(Math.max(0, lines.findIndex(isFilled)), lines.findLastIndex(isFilled) + 1);
}

/** Parted by their brackets, by a rule or blank lines, or else as two lines. */
function halvesOf(lines: Line[]): Line[][] {
  const text = lines.map((line) => line.text).join("\n");
  if (/^\s*[[(][^\])]*[[(]/.test(text)) {
    const isPair = /^(\s*[[(]){3}/.test(text);
    const parts: Line[][] = [];
    for (const { line, depth } of tokensIn(lines)) {
      if (depth === Number(isPair) && /[[(]/.test(line.text)) parts.push([]);
      if (depth >= Number(isPair)) parts.at(-1)?.push(line);
    }
    return parts;
  }
  if (lines.length === 2 && lines.every((line) => /[;|/]|, /.test(line.text))) return lines.map((line) => [line]);
  const paragraphs: Line[][] = [[]];
  for (const line of lines) {
    if (/^ *(-{2,} *)?$/.test(line.text)) paragraphs.push([]);
    else paragraphs[paragraphs.length - 1].push(line);
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}

/** Brackets and numbers, each with how many brackets lie open around it. */
function* tokensIn(lines: readonly Line[]): Generator<{ line: Line; depth: number }> {
  let depth = 0;
  for (const { text, number } of lines) {
    for (const token of text.match(/[[\]()]|-?\d+/g) ?? []) {
      if (/[\])]/.test(token)) depth--;
      yield { line: { text: token, number }, depth };
      if (/[[(]/.test(token)) depth++;
    }
  }
}

function cluesIn(lines: Line[], isHeaded: boolean): Line[] {
  if (lines.some(({ text }) => /[[(]/.test(text))) return bracketed(lines);
  const filled = lines.filter((line) => !isBlank(line));
  if (filled.length === 1) return inline(filled[0]);
  const isDoubleSpaced = lines.every((line, index) => isBlank(line) || isBlank(lines[index + 1] ?? { text: "" }));
  const isNumbered = isHeaded && filled.every(({ text }, index) => Number(NUMBERING.exec(text)?.[1]) === index + 1);
  if (isNumbered) return filled.map((line) => ({ ...line, text: line.text.replace(NUMBERING, "").trim() || "0" }));
  return (isDoubleSpaced ? filled : lines).map((line) => (line.text.trim() === "-" ? { ...line, text: "0" } : line));
}

/** `[[3], [2, 2]]`, `[3, [2, 2]]` or `(3) (2 2)`. */
function bracketed(lines: readonly Line[]): Line[] {
  const tokens = [...tokensIn(lines)];
  const own = tokens.filter(({ depth }) => depth === 0).length === 2 ? 1 : 0;
  const clues: Line[] = [];
  for (const { line, depth } of tokens) {
    if (depth === own && !/[\])]/.test(line.text)) clues.push({ ...line, text: line.text.replace(/[[(]/, "") });
    else if (depth > own && clues.length > 0) clues[clues.length - 1].text += ` ${line.text}`;
  }
  return clues.map((clue) => ({ ...clue, text: clue.text || "0" }));
}

/** `3 / 2 2`, `3, 2 2` or `3 2,2`. */
function inline(line: Line): Line[] {
  const text = line.text.trim().replace(/[;,]$/, "");
  const between = [/[;|/]/, /, /, /(?<=,\d+) +| +(?=\d+,)/].findIndex((sign) => sign.test(text));
  return (between < 0 ? [text] : text.split([/[;|/]/, /, /, / +/][between])).map((clue) => ({ ...line, text: clue }));
}

/** Whether the clues fit their lines and their totals agree, as no other kind of puzzle would by chance. */
export function addUp({ rows, columns }: Lists): boolean {
  const totalOf = (clues: readonly Line[], room: number) =>
    clues.reduce((total, { text }) => {
      const blocks = (text.match(/\d+/g) ?? []).map(Number);
      const ink = blocks.reduce((sum, length) => sum + length, 0);
      const fits = ink + blocks.length - 1 <= room && (blocks.length === 1 || !blocks.includes(0));
      return fits ? total + ink : Number.NaN;
    }, 0);
  return totalOf(rows, columns.length) === totalOf(columns, rows.length);
}
