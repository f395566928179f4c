import { displayWidth, largest } from "../text.ts";
import type { Chart, Face } from "./chart.ts";
import { type Body, rowClueWidth, widestColumnClue, withEdgeClues } from "./clues.ts";
import { flanked, isBlock, isDarkFace, painted } from "./face.ts";
import { latticeBody } from "./lattice.ts";
import type { TextStyle } from "./paint.ts";

/** Every cell gets its own lines only when they carry meaning; otherwise just the boxes do. */
export function ruledLines(chart: Chart, style: TextStyle): string[] {
  const { cells, board } = chart;
  const widest = (text: (face: Face) => string | undefined): number =>
    largest(cells, (face) => displayWidth(text(face) ?? ""));
  const textWidth = Math.max(
    1,
    widest((face) => face.text),
    widestColumnClue(chart) - (chart.isLined ? 2 : 0),
  );
  const cornerWidth = widest((face) => face.corner);
  const bracketed = cells.some((face) => face.marked || face.circled);
  const lead = Math.max(0, cornerWidth - (bracketed ? 0 : 1));
  const fits = rowClueWidth(chart) + board.width * (lead + textWidth + 3) + 1 <= style.width;
  const hasWrittenBlocks = cells.some((face) => face.text && isDarkFace(face) && !face.shade);
  const needsLines = chart.isLined || !["ruled", "chequered", "bare", "none"].includes(board.grid);
  const body =
    needsLines || (fits && (cornerWidth > 0 || hasWrittenBlocks))
      ? latticeBody(chart, lead, textWidth, style)
      : boxLines(chart, textWidth, bracketed, style);
  return withEdgeClues(chart, body, style);
}

function boxLines(chart: Chart, textWidth: number, bracketed: boolean, style: TextStyle): Body {
  const { board } = chart;
  const box = board.boxes ?? board;
  const groups: number[][] = [];
  for (let column = 0; column < board.width; column++) {
    if (column % box.width === 0) groups.push([]);
    groups[groups.length - 1].push(column);
  }
  // Without brackets, neighbours share one space.
  const width = textWidth + (bracketed ? 2 : 1);
  const tail = bracketed ? "" : " ";
  const written = (face: Face | undefined): string => {
    if (!face) return " ".repeat(width);
    if (face.shade && !face.text && !face.marked) return face.shade.repeat(width);
    const text = flanked(
      isBlock(face) ? { ...face, text: "█".repeat(textWidth) } : face,
      textWidth,
      ["bare", "none"].includes(board.grid) ? " " : "·",
      style,
    );
    return painted(bracketed ? text : text.slice(0, -1), isBlock(face) ? { marked: face.marked } : face, style);
  };
  const rule = ([left, middle, right]: string): string =>
    left + groups.map((group) => "─".repeat(group.length * width + tail.length)).join(middle) + right;
  const lines = [rule("┌┬┐")];
  const rowLines = Array.from({ length: board.height }, (_, row) => {
    if (row > 0 && row % box.height === 0) lines.push(rule("├┼┤"));
    const boxes = groups.map((group) => group.map((column) => written(chart.cell(row, column))).join("") + tail);
    return lines.push(`│${boxes.join("│")}│`) - 1;
  });
  lines.push(rule("└┴┘"));
  const columnEnds = groups.flatMap((group, index) =>
    group.map((column) => (column + 1) * width + index * (tail.length + 1) + tail.length),
  );
  return { lines, rowLines, columnEnds };
}
