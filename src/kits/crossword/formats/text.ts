import { commonest } from "../../../base/counting.ts";
import { counted } from "../../../base/english.ts";
import { orError, PuzzleError } from "../../../base/errors.ts";
import { allLines, errorAt, isComment, type Line, type Source } from "../../../base/intake.ts";
import { quotedTitle, titleLines } from "../../titles.ts";
import { type Crossword, checkSize, crosswordOfRows, rowsOf } from "../crossword.ts";
import { inCapitals } from "../words/fold.ts";
import { readArrayFrame } from "./array.ts";

const ROW_FIX = "write # for a block, . for an empty square and a letter for a typed one";

const MARK = /[#.\p{L}\p{M}\d$@%&+]/u;

interface Row {
  line: Line;
  marks: string[];
}

/** Lines with no blank one between them, and the title above them. */
interface Group {
  title?: string;
  rows: Row[];
}

const isSpaced = (text: string) => /^\S(?: +\S)+$/u.test(text.trim());

function marksOf(text: string): string[] {
  const trimmed = text.normalize("NFC").trim().replaceAll("…", "...");
  return [...(isSpaced(trimmed) ? trimmed.replaceAll(" ", "") : trimmed)];
}

/** Frames as rows of text or as an array. Several may follow each other, with a blank line or a title between. */
export function readText(source: Source): (Crossword | PuzzleError)[] {
  const array = readArrayFrame(source);
  const groups: Group[] = array ? [{ rows: array }] : joinStrays(groupsIn(source));
  const unread = passedOver(source, groups);
  if (groups.length === 0) {
    throw new PuzzleError("there is no frame here", { file: source.name, line: source.firstLine, fix: ROW_FIX });
  }
  const read = (group: Group) => ({ ...frameOf(source, group), ...unread });
  return groups.length === 1 ? [read(groups[0])] : groups.map((group) => orError(() => read(group)));
}

/** Comments, further lines of a title, and the words before an array. */
function passedOver(source: Source, groups: readonly Group[]): Pick<Crossword, "unread"> {
  const rows = new Set(groups.flatMap((group) => group.rows.map(({ line }) => line.number)));
  const titles = new Set(groups.map(({ title }) => title));
  const isKept = ({ text, number }: Line) =>
    rows.has(number)
      ? !/\].*# |\p{L}.*=/u.test(text)
      : !/[\p{L}\d]/u.test(text) || titles.has(quotedTitle(source, { text, number }) ?? text.trim());
  return allLines(source).every(isKept) ? {} : { unread: ["the comments and other text beside the frame"] };
}

/** The last rows of a text, unchecked, for an answer to a known frame. */
export function readRows(source: Source, height: number): string[][] {
  const rows = groupsIn(source).flatMap((group) => group.rows.map(({ marks }) => marks.join("").toUpperCase()));
  const parts = rows.length === 1 && height > 1 ? rows[0].split(/[\s/,|]+/) : rows;
  return parts.map((row) => [...row.replace(/[?_]/g, ".")]);
}

/** A spreadsheet parts squares with tabs, and leaves an empty one empty. */
function withoutCells(text: string): string {
  const isRow = (line: string) => line.includes("\t") && line.split("\t").every((cell) => /^ *\S? *$/u.test(cell));
  const lines = text.split("\n");
  const rows = lines.filter((line) => isRow(line) || /^[#.\p{Lu}]+\s*$/u.test(line.trimStart()));
  if (rows.length < 2 || !rows.every(isRow) || rows.every((row) => row.trim() === "")) return text;
  // Where empty squares are drawn, an empty cell is only a margin.
  if (rows.some((row) => /[.0]/.test(row))) return text;
  const squares = (row: string) => row.split("\t").map((cell) => cell.trim() || ".");
  return lines.map((line) => (isRow(line) ? squares(line).join("") : line)).join("\n");
}

function groupsIn(source: Source): Group[] {
  const lines = allLines({ ...source, text: withoutCells(source.text) });
  const anySpaced = lines.some(({ text }) => isSpaced(text) && !isComment(text));
  const groups: Group[] = [{ rows: [] }];
  for (const line of lines) {
    if (isComment(line.text) && !(anySpaced && isSpaced(line.text))) continue;
    if (line.text.trim() === "") groups.push({ rows: [] });
    else groups[groups.length - 1].rows.push({ line, marks: marksOf(line.text) });
  }
  const filled = groups.filter(({ rows }) => rows.length > 0);
  const titled: Group[] = [];
  let title: string | undefined;
  filled.forEach(({ rows }, index) => {
    const usual = (rows.length > 1 ? rows : (filled[index + 1]?.rows ?? rows)).at(-1) as Row;
    const apart = rows.length === 1 && filled[index + 1]?.rows.length > 1;
    while (
      rows.length > 0 &&
      (quotedTitle(source, rows[0].line) !== undefined || isTitle(source, rows[0], usual, apart))
    ) {
      title ??= quotedTitle(source, rows[0].line) ?? rows[0].line.text.trim();
      rows.shift();
    }
    if (rows.length === 0) return;
    titled.push({ title, rows });
    title = undefined;
  });
  return titled;
}

/** A line that could be a damaged row is never a title. `usual` is a row of the frame below. */
function isTitle(source: Source, { line, marks }: Row, usual: Row, apart: boolean): boolean {
  const text = marks.join("");
  const frameLike = marks.filter((mark) => mark === "." || mark === "#").length;
  if (!/\p{L}/u.test(text)) return false;
  if (/[^#.\p{L}\p{M}]/u.test(text)) {
    const prose = /\p{L}\p{Ll}.* | .*\p{L}\p{Ll}/u.test(text) && !/\.\./.test(text);
    return line !== usual.line && frameLike * 3 < marks.length && (prose || marks.length !== usual.marks.length);
  }
  if (frameLike > 0 || line === usual.line) return false;
  const difference = Math.abs(marks.length - usual.marks.length);
  const capitalised = /^\p{Lu}\p{Ll}+$/u.test(text) && !/^\p{Lu}\p{Ll}/u.test(usual.marks.join(""));
  if (apart) return difference > 0 || capitalised;
  if (!capitalised || difference > 0) return capitalised || difference > 2;
  throw errorAt(source, line, "this line could be a title or the first row", {
    fix: "put a blank line below a title, or write a row in capitals",
  });
}

/** A blank line parts two frames only if each side could be a frame by itself. */
function joinStrays(groups: Group[]): Group[] {
  const widthOf = ({ rows }: Group) => rows[0].marks.length;
  const whole = (group: Group) => group.rows.length > 1 && group.rows.length * 2 > widthOf(group) + 1;
  const joined: Group[] = [];
  groups.forEach((group, index) => {
    const before = groups[index - 1];
    const tall = before && Math.min(before.rows.length, group.rows.length) >= widthOf(group);
    const alike = before && (widthOf(before) !== widthOf(group) || before.rows.length === group.rows.length || tall);
    if (!before || group.title !== undefined || (alike && whole(before) && whole(group)))
      joined.push({ ...group, rows: [...group.rows] });
    else for (const row of group.rows) joined[joined.length - 1].rows.push(row);
  });
  return joined;
}

function frameOf(source: Source, { title, rows }: Group): Crossword {
  const width = commonest(rows.map(({ marks }) => marks.length));
  const binary = rows.every(({ marks }) => marks.every((mark) => mark === "0" || mark === "1"));
  const texts = rows.map(({ line, marks }, index) => {
    const bad = binary ? undefined : marks.find((mark) => !MARK.test(mark));
    if (bad !== undefined) {
      const column = line.text.indexOf(bad, line.text.search(/\S/)) + 1 || undefined;
      throw errorAt(source, line, `${bad === " " ? "a space" : `"${bad}"`} cannot be in a frame`, {
        column,
        fix: ROW_FIX,
      });
    }
    if (marks.length !== width) {
      const message = `row ${index + 1} has ${counted(marks.length, "square")}, but the frame is ${width} wide`;
      throw errorAt(source, line, message, {
        column: Math.min(width, marks.length) + 1,
        fix: "make every row as long",
      });
    }
    return marks.map((mark) => (binary ? ".#"[Number(mark)] : inCapitals(mark))).join("");
  });
  checkSize(width, rows.length, { file: source.name, line: rows[0].line.number });
  const origin = { file: source.name, lines: rows.map(({ line }) => line.number) };
  return { ...crosswordOfRows(texts), ...(title !== undefined && { title }), origin };
}

/** The ways to write a frame, the plainest first. A sign that a row cannot hold leaves its square empty. */
export function frameTexts(crossword: Crossword): string[] {
  const squares = crossword.squares.map((square) =>
    MARK.test([...square.text][0] ?? "") ? square : { ...square, text: "" },
  );
  const body = `${rowsOf({ ...crossword, squares }).join("\n")}\n`;
  return titleLines(crossword.title).map((title) => [...title, body].join("\n\n"));
}
