import { isDark } from "../colour.ts";
import { cellAt, columnCount, edgeAbove, edgeBefore, someCell } from "../edges.ts";
import { safeText } from "../escape.ts";
import type { Cell, Grid } from "../scene.ts";
import { displayWidth, largest, padEnd, padStart } from "../text.ts";
import { type Body, rowClueWidth, widestColumnClue, withEdgeClues } from "./clues.ts";
import { junction, paint, type TextStyle } from "./paint.ts";

/** Every cell gets its own lines only when they carry meaning; otherwise just the boxes do. */
export function ruledLines(grid: Grid, style: TextStyle): string[] {
  const widest = (text: (cell: Cell) => string | undefined): number =>
    largest(grid.rows.flat(), (cell) => displayWidth(safeText(text(cell) ?? "")));
  const textWidth = Math.max(
    1,
    widest((cell) => cell.text),
    widestColumnClue(grid),
  );
  const cornerWidth = widest((cell) => cell.corner);
  const bracketed = someCell(grid, (cell) => cell.marked || cell.circled);
  const lead = Math.max(0, cornerWidth - (bracketed ? 0 : 1));
  const fits = rowClueWidth(grid) + columnCount(grid) * (lead + textWidth + 3) + 1 <= style.width;
  const shaped = someCell(grid, (cell) => cell.bars?.length);
  const body =
    shaped || (fits && cornerWidth > 0)
      ? everyLine(grid, lead, textWidth, style)
      : boxLines(grid, textWidth, bracketed, style);
  return withEdgeClues(grid, body, style);
}

function isBlock(cell: Cell): boolean {
  return cell.fill !== undefined && !cell.text && isDark(cell.fill);
}

/** The text with one more column on each side, which holds the brackets of a mark or a circle. */
function flanked(cell: Cell, width: number, blank: string): string {
  const text = safeText(cell.text || (cell.marked ? "?" : cell.fill ? (cell.symbol ?? "░") : blank));
  const [open, close] = cell.marked ? "[]" : cell.circled ? "()" : "  ";
  return padStart(open + text + close, width + 2);
}

function painted(text: string, cell: Cell, style: TextStyle): string {
  return paint(text, { bold: cell.given, marked: cell.marked, background: cell.fill }, style);
}

function everyLine(grid: Grid, lead: number, textWidth: number, style: TextStyle): Body {
  const columns = columnCount(grid);
  const width = lead + textWidth + 2;
  const face = (cell: Cell | undefined): string => {
    if (!cell) return " ".repeat(width);
    if (isBlock(cell) && !cell.marked) return "█".repeat(width);
    const corner = safeText(cell.corner ?? "").replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
    const text = flanked(cell, textWidth, " ");
    return painted(
      text[0] === " " ? padEnd(corner, lead + 1) + text.slice(1) : padEnd(corner, lead) + text,
      cell,
      style,
    );
  };
  const lines: string[] = [];
  for (let row = 0; row <= grid.rows.length; row++) {
    let rule = "";
    let cells = "";
    for (let column = 0; column <= columns; column++) {
      const [right, down] = [edgeAbove(grid, row, column), edgeBefore(grid, row, column)];
      rule += junction(edgeBefore(grid, row - 1, column), right, down, edgeAbove(grid, row, column - 1));
      rule += junction(0, right, 0, right).repeat(width);
      cells += junction(down, 0, down, 0) + face(cellAt(grid, row, column));
    }
    lines.push(...(row < grid.rows.length ? [rule, cells] : [rule]));
  }
  return {
    lines,
    rowLines: grid.rows.map((_, row) => 2 * row + 1),
    columnEnds: Array.from({ length: columns }, (_, column) => (column + 1) * (width + 1) - 1),
  };
}

function boxLines(grid: Grid, textWidth: number, bracketed: boolean, style: TextStyle): Body {
  const columns = columnCount(grid);
  const box = grid.boxes ?? { width: columns, height: grid.rows.length };
  const groups: number[][] = [];
  for (let column = 0; column < columns; column++) {
    if (column % box.width === 0) groups.push([]);
    groups[groups.length - 1].push(column);
  }
  // Without brackets, neighbours share one space.
  const width = textWidth + (bracketed ? 2 : 1);
  const tail = bracketed ? "" : " ";
  const face = (cell: Cell | undefined): string => {
    if (!cell) return " ".repeat(width);
    const text = flanked(isBlock(cell) ? { ...cell, text: "█".repeat(textWidth) } : cell, textWidth, "·");
    return painted(bracketed ? text : text.slice(0, -1), isBlock(cell) ? { marked: cell.marked } : cell, style);
  };
  const rule = ([left, middle, right]: string): string =>
    left + groups.map((group) => "─".repeat(group.length * width + tail.length)).join(middle) + right;
  const lines = [rule("┌┬┐")];
  const rowLines = grid.rows.map((_, row) => {
    if (row > 0 && row % box.height === 0) lines.push(rule("├┼┤"));
    const boxes = groups.map((group) => group.map((column) => face(cellAt(grid, row, column))).join("") + tail);
    return lines.push(`│${boxes.join("│")}│`) - 1;
  });
  lines.push(rule("└┴┘"));
  const columnEnds = groups.flatMap((group, index) =>
    group.map((column) => (column + 1) * width + index * (tail.length + 1) + tail.length),
  );
  return { lines, rowLines, columnEnds };
}
