import { plainDigits } from "../../../base/digits.ts";
import { tidy } from "../../../base/intake.ts";
import { DIGITS, LETTERS } from "../puzzle.ts";
import { isSize, LETTER, type Reading, type Row, readLine } from "./lines.ts";
import { listedGivens } from "./pastes.ts";

/** The lines of one puzzle, or of something that looks like a damaged one. Lines are indexes, from 0. */
export type Block = { title?: string; first: number; last: number } & (
  | Extract<Reading, { type: "whole" | "hodoku" | "solo" }>
  | { type: "grid"; size: number; rows: PlacedRow[] }
);

export type PlacedRow = Row & { line: number; startsParagraph: boolean };

/** Two of the largest grids, with borders. */
const ROWS_AHEAD = 64;
const HAS_LETTER = new RegExp(LETTER);

/** Finds where each puzzle starts and ends. A line that could be part of one is never passed over as a title. */
export function* blocksIn(lines: readonly string[], size?: number): Generator<Block> {
  const readings = lines.map(readLine);
  const plainLine = (line: number) => plainDigits(tidy(lines[line] ?? ""));
  let title: string | undefined;
  for (let line = 0; line < lines.length; line++) {
    const reading = readings[line];
    if (reading.type === "blank" || reading.type === "ignored") continue;
    const isOneField = reading.type === "whole" && typeof reading.cells === "string";
    const listed = isOneField ? undefined : listedGivens(plainLine, line);
    if (reading.type === "text" && !listed) {
      title = reading.text;
      continue;
    }
    let block: Block;
    if (listed) block = { type: "whole", ...listed, isList: true, column: 1, title, first: line };
    else if (reading.type === "row" && isSmallPuzzle(readings, line, size)) {
      block = { type: "whole", cells: reading.cells, column: 1, title, first: line, last: line };
    } else if (
      reading.type !== "row" &&
      (!("alone" in reading && reading.alone) || isSmallPuzzle(readings, line, size))
    ) {
      block = { ...(reading as Extract<Reading, { type: "whole" }>), title, first: line, last: line };
    } else {
      const rows = withoutBorders(rowsFrom(readings, line));
      if (rows[0]?.line !== line) continue;
      const width = usualWidth(rows);
      if (isRuler(rows, width)) continue;
      if (isHeading(rows, width, lines[line].trim())) {
        title = lines[line].trim();
        continue;
      }
      const own = rows.slice(0, heightOf(rows, width));
      block = { type: "grid", size: width, rows: own, title, first: line, last: own[own.length - 1].line };
    }
    yield block;
    title = undefined;
    line = block.last;
  }
}

function rowsFrom(readings: readonly Reading[], first: number): PlacedRow[] {
  const rows: PlacedRow[] = [];
  let startsParagraph = false;
  for (let line = first; line < readings.length && rows.length < ROWS_AHEAD; line++) {
    const reading = readings[line];
    if (reading.type === "blank") startsParagraph = true;
    if (reading.type === "blank" || reading.type === "ignored") continue;
    if (reading.type === "row") rows.push({ ...reading, line, startsParagraph });
    else if (reading.type === "whole" && reading.alone) {
      rows.push({ type: "row", cells: [...reading.cells], line, startsParagraph });
    } else break;
    startsParagraph = false;
  }
  return rows;
}

function withoutBorders(rows: PlacedRow[]): PlacedRow[] {
  if (!rows.some(({ filler }) => filler)) return rows;
  const filled = rows.filter(({ filler }) => !filler).slice(0, 4);
  const isRow = ({ filler, cells }: Row) =>
    !filler || filled.some((row) => row.cells.length === cells.length && row.cells.includes(filler));
  const kept = rows.filter(isRow);
  // Dashes may serve both as blanks and as borders. Then the grid is whole without them.
  const paragraph = kept.slice(0, paragraphEnd(kept, 0));
  const solid = paragraph.filter(({ filler }) => !filler);
  return solid.length === filled[0]?.cells.length && paragraph.length < 2 * solid.length ? solid : kept;
}

function paragraphEnd(rows: readonly PlacedRow[], start: number): number {
  let end = start + 1;
  while (end < rows.length && !rows[end].startsParagraph) end++;
  return Math.min(end, rows.length);
}

/** What most of the first few rows have, so that a damaged first row does not set the size. */
function usualWidth(rows: readonly PlacedRow[]): number {
  const widths = rows.slice(0, 5).map(({ cells }) => cells.length);
  const votes = (width: number) => widths.filter((other) => other === width).length + (isSize(width) ? 0.5 : 0);
  return widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
}

/** The columns' numbers or letters, above a boxed grid that is whole without them. */
function isRuler([first, ...rest]: readonly PlacedRow[], width: number): boolean {
  const labels = first.cells.join("").toUpperCase();
  if (labels.length !== width || !(DIGITS.startsWith(labels) || LETTERS.startsWith(labels))) return false;
  const isApart = rest.length >= width && (rest[0].hasAside ? !first.hasAside : first.boxWidth !== rest[0].boxWidth);
  return isApart && heightOf(rest, width) === width;
}

/** A word, a number or a date that no grid needs as its first row. */
function isHeading(rows: readonly PlacedRow[], width: number, text: string): boolean {
  const isName = HAS_LETTER.test(text) && !/[._]/.test(text) && (text.length < 16 || !/^[a-y]+$/i.test(text));
  const isNumber = /^(#?\d{1,6}[.):]?|\d{4}([-/.]\d\d){2}|(\d\d[-/.]){2}\d{4})$/.test(text);
  if (!isName && !isNumber && !/^[*_~#]+$/.test(text)) return false;
  if (rows.length === 1 || rows[0].cells.length !== width) {
    return rows.length === 1 || Math.abs(rows[0].cells.length - width) > 2 || heightOf(rows.slice(1), width) === width;
  }
  return !isSize(width) || (heightOf(rows, width) !== width && heightOf(rows.slice(1), width) === width);
}

/** Lines of 16 cells are rows of one large grid, unless most could be whole 4x4 puzzles. */
function isSmallPuzzle(readings: readonly Reading[], line: number, size: number | undefined): boolean {
  const own = readings[line];
  if (!("cells" in own) || own.cells.length !== 16 || (own.type === "row" && own.filler)) return false;
  if (size !== undefined) return size === 4;
  let [lines, small] = [0, 0];
  for (const next of readings.slice(line, line + 16)) {
    if (next.type === "blank" || next.type === "ignored") continue;
    if (!("cells" in next) || next.cells.length > 25) break;
    const text = typeof next.cells === "string" ? next.cells : next.cells.join("");
    lines++;
    if (/[1-4a-d]/i.test(text) && !/[5-9e-p]/i.test(text)) small++;
  }
  return small * 2 > lines || (lines === 1 && own.type === "whole");
}

/** How many rows belong to the first grid. Blank lines may part its bands, but the next grid does not make up a lack. */
function heightOf(rows: readonly PlacedRow[], width: number): number {
  let height = paragraphEnd(rows, 0);
  if (height >= 2 * width - 1 || (height > width && rows[width].cells.length !== width && height > width + 2)) {
    return width;
  }
  while (height < width && height < rows.length && paragraphEnd(rows, height) <= width) {
    height = paragraphEnd(rows, height);
  }
  return height;
}
