import { PAPER } from "../colour.ts";
import { displayWidth, padStart } from "../text.ts";
import type { Chart, Face } from "./chart.ts";
import { rowClueWidth, widestColumnClue, withEdgeClues } from "./clues.ts";
import { paint, type TextStyle } from "./paint.ts";

/** Undefined where the puzzle has no cell. */
type Rows = (Face | undefined)[][];

/** Gives up the clues, then the double width, if the terminal is too narrow for them. */
export function pictureLines(chart: Chart, style: TextStyle): string[] {
  const { width, height } = chart.board;
  const rows: Rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => chart.cell(row, column)),
  );
  const some = (test: (face: Face) => unknown) => rows.some((row) => row.some((face) => face && test(face)));
  if (chart.plan.has("runs")) {
    const cellWidth = Math.max(2, widestColumnClue(chart) + 1);
    const fits = rowClueWidth(chart) + width * cellWidth + 2 <= style.width;
    // A puzzle that is still to be solved is nothing but its clues.
    if (fits || !some((face) => face.marked || (face.fill && face.tone !== "given"))) {
      const body = {
        lines: framed(fullRows(rows, cellWidth, "·", style), width * cellWidth),
        rowLines: rows.map((_, row) => row + 1),
        columnEnds: Array.from({ length: width }, (_, column) => 1 + (column + 1) * cellWidth),
      };
      return withEdgeClues(chart, body, style);
    }
  }
  // In colour the margin is white, so that a code can be scanned from a dark terminal.
  const shown = style.colour ? withMargin(rows) : rows;
  const cellWidth = (width + 2) * 2 <= style.width ? 2 : 1;
  const plain = !some((face) => face.marked || face.text || (face.symbol && !style.colour));
  const lines = cellWidth === 1 && plain ? halfRows(shown, style) : fullRows(shown, cellWidth, " ", style);
  return style.colour ? lines : framed(lines, width * cellWidth);
}

function withMargin(rows: Rows): Rows {
  const blank: Face[] = Array(rows[0].length + 2).fill({});
  return [blank, ...rows.map((row) => [{}, ...row, {}]), blank];
}

function framed(lines: string[], width: number): string[] {
  return [`┌${"─".repeat(width)}┐`, ...lines.map((line) => `│${line}│`), `└${"─".repeat(width)}┘`];
}

function fullRows(rows: Rows, width: number, blank: string, style: TextStyle): string[] {
  return rows.map((row) => {
    const texts = row.map((face) => (face ? cellText(face, width, blank, style) : " ".repeat(width)));
    const backgrounds = row.map((face) => face && (face.fill ?? PAPER));
    let line = "";
    for (let start = 0, end = 1; start < row.length; start = end++) {
      while (end < row.length && backgrounds[end] === backgrounds[start]) end++;
      line += paint(texts.slice(start, end).join(""), { background: backgrounds[start] }, style);
    }
    return line;
  });
}

function cellText({ text, marked, fill, symbol = "" }: Face, width: number, blank: string, style: TextStyle): string {
  if (text && displayWidth(text) <= width && !marked) return padStart(text, width);
  if (!fill) return marked ? "?".repeat(width) : padStart(blank, width);
  const ink = style.colour ? " " : displayWidth(symbol) === 1 ? symbol : "█";
  return marked ? `${ink.repeat(width - 1)}?` : ink.repeat(width);
}

/** Two rows to a line, in half blocks. */
function halfRows(rows: Rows, style: TextStyle): string[] {
  const lines: string[] = [];
  for (let row = 0; row < rows.length; row += 2) {
    const pairs = rows[row].map((face, column) => {
      const [upper, lower] = [face?.fill, rows[row + 1]?.[column]?.fill];
      if (style.colour) return paint("▀", { foreground: upper ?? PAPER, background: lower ?? PAPER }, style);
      return " ▄▀█"[(upper ? 2 : 0) + (lower ? 1 : 0)];
    });
    lines.push(pairs.join(""));
  }
  return lines;
}
