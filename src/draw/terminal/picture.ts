import { PAPER } from "../colour.ts";
import { columnCount, someCell } from "../edges.ts";
import { safeText } from "../escape.ts";
import type { Cell, Grid } from "../scene.ts";
import { displayWidth, padStart } from "../text.ts";
import { rowClueWidth, widestColumnClue, withEdgeClues } from "./clues.ts";
import { paint, type TextStyle } from "./paint.ts";

const OUTSIDE: Cell = { absent: true };

/** Gives up the clues, then the double width, if the terminal is too narrow for them. */
export function pictureLines(grid: Grid, style: TextStyle): string[] {
  const columns = columnCount(grid);
  if (grid.rowClues || grid.columnClues) {
    const cellWidth = Math.max(2, widestColumnClue(grid) + 1);
    const fits = rowClueWidth(grid) + columns * cellWidth + 2 <= style.width;
    // A puzzle that is still to be solved is nothing but its clues.
    if (fits || !someCell(grid, (cell) => cell.marked || (cell.fill && !cell.given))) {
      const body = {
        lines: framed(fullRows(grid, cellWidth, "·", style), columns * cellWidth),
        rowLines: grid.rows.map((_, row) => row + 1),
        columnEnds: Array.from({ length: columns }, (_, column) => 1 + (column + 1) * cellWidth),
      };
      return withEdgeClues(grid, body, style);
    }
  }
  // In colour the margin is white, so that a code can be scanned from a dark terminal.
  const shown = style.colour ? withMargin(grid) : grid;
  const cellWidth = (columns + 2) * 2 <= style.width ? 2 : 1;
  const plain = !someCell(grid, (cell) => cell.marked || cell.text || (cell.symbol && !style.colour));
  const rows = cellWidth === 1 && plain ? halfRows(shown, style) : fullRows(shown, cellWidth, " ", style);
  return style.colour ? rows : framed(rows, columns * cellWidth);
}

function withMargin(grid: Grid): Grid {
  const blank: Cell[] = Array(columnCount(grid) + 2).fill({});
  const rows = grid.rows.map((row) => blank.map((paper, column) => row[column - 1] ?? paper));
  return { ...grid, rows: [blank, ...rows, blank] };
}

function framed(rows: string[], width: number): string[] {
  return [`┌${"─".repeat(width)}┐`, ...rows.map((row) => `│${row}│`), `└${"─".repeat(width)}┘`];
}

function fullRows(grid: Grid, width: number, blank: string, style: TextStyle): string[] {
  const columns = columnCount(grid);
  return grid.rows.map((row) => {
    const cells = Array.from({ length: columns }, (_, column) => row[column] ?? OUTSIDE);
    const texts = cells.map((cell) => cellText(cell, width, blank, style));
    const backgrounds = cells.map((cell) => (cell.absent ? undefined : (cell.fill ?? PAPER)));
    let line = "";
    for (let start = 0, end = 1; start < columns; start = end++) {
      while (end < columns && backgrounds[end] === backgrounds[start]) end++;
      line += paint(texts.slice(start, end).join(""), { background: backgrounds[start] }, style);
    }
    return line;
  });
}

function cellText(cell: Cell, width: number, blank: string, style: TextStyle): string {
  if (cell.absent) return " ".repeat(width);
  const text = safeText(cell.text ?? "");
  if (text && displayWidth(text) <= width && !cell.marked) return padStart(text, width);
  if (!cell.fill) return cell.marked ? "?".repeat(width) : padStart(blank, width);
  const symbol = safeText(cell.symbol ?? "");
  const ink = style.colour ? " " : displayWidth(symbol) === 1 ? symbol : "█";
  return cell.marked ? `${ink.repeat(width - 1)}?` : ink.repeat(width);
}

/** Two rows to a line, in half blocks. */
function halfRows(grid: Grid, style: TextStyle): string[] {
  const columns = columnCount(grid);
  const lines: string[] = [];
  for (let row = 0; row < grid.rows.length; row += 2) {
    let line = "";
    for (let column = 0; column < columns; column++) {
      const [upper, lower] = [grid.rows[row][column]?.fill, grid.rows[row + 1]?.[column]?.fill];
      if (style.colour) line += paint("▀", { foreground: upper ?? PAPER, background: lower ?? PAPER }, style);
      else line += " ▄▀█"[(upper ? 2 : 0) + (lower ? 1 : 0)];
    }
    lines.push(line);
  }
  return lines;
}
