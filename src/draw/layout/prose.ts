import { INK } from "../colour.ts";
import { safeText } from "../escape.ts";
import { SCREEN } from "../palette.ts";
import type { Table } from "../scene.ts";
import { largest, readsRightToLeft, splitLabel, wrap } from "../text.ts";
import { BASELINE_DROP, type Drawing, type Font, type Label, type Measure, type Shape, strokes } from "./shapes.ts";

const LEADING = 1.32;
const HEADER_WASH = "#f0f0f0";

function label(text: string, x: number, middle: number, font: Font, colour = INK): Label {
  return {
    type: "label",
    text,
    x,
    y: middle + font.size * BASELINE_DROP,
    colour,
    anchor: "start",
    isRtl: readsRightToLeft(text),
    ...font,
  };
}

/** One drawing for each line of a wrapped paragraph, so that a page may end between any two. */
export function layoutParagraph(text: string, width: number, font: Font, measure: Measure): Drawing[] {
  const [lead, rest] = splitLabel(safeText(text));
  const numbered = /\d/.test(lead) && !font.bold;
  const leadFont = { ...font, bold: font.bold || numbered };
  const leadWidth = measure(lead.trim(), leadFont) + font.size / 2;
  const indent = numbered
    ? Math.max(leadWidth, measure(lead.trim().replace(/\d+/, "00"), leadFont) + font.size / 2)
    : measure(lead, font);
  const height = font.size * LEADING;
  return wrap(rest, width - indent, (piece) => measure(piece, font)).map((line, index) => {
    const shapes = [label(line, indent, height / 2, font)];
    if (index === 0 && lead.trim())
      shapes.unshift(label(lead.trim(), Math.max(0, indent - leadWidth), height / 2, leadFont));
    if (!readsRightToLeft(text)) return { width: indent + measure(line, font), height, shapes };
    return {
      width,
      height,
      shapes: shapes.map((shape) => ({ ...shape, x: width - shape.x, anchor: "end", isRtl: true })),
    };
  });
}

/** One drawing for each row, the header first. Text wraps to keep within `width`, as far as it can. */
export function layoutTable(table: Table, width: number, size: number, measure: Measure): Drawing[] {
  const rows = [...(table.header ? [table.header.map((text) => ({ text, marked: false }))] : []), ...table.rows];
  const fontOf = (row: number): Font => ({ size, bold: row === 0 && table.header !== undefined });
  const padding = size * 0.6;
  const widths = Array.from({ length: largest(rows, (row) => row.length) }, (_, column) => {
    const needed = rows.map((row, at) => measure(safeText(row[column]?.text ?? ""), fontOf(at)));
    // An empty cell is for the reader to write in.
    const least = size * (table.rows.some((row) => !row[column]?.text) ? 4.5 : 1);
    return Math.min(width, Math.ceil(largest(needed, (each) => each, least))) + 2 * padding;
  });
  const total = (): number => widths.reduce((sum, each) => sum + each, 0);
  while (total() > width) {
    const widest = largest(widths, (each) => each);
    // Two columns cannot be split between tables, so they give way further.
    if (widest < size * (widths.length > 2 ? 9 : 2.5)) break;
    widths[widths.indexOf(widest)] -= size / 2;
  }
  return rows.map((row, at) => {
    const font = fontOf(at);
    const cells = widths.map((room, column) =>
      wrap(safeText(row[column]?.text ?? ""), room - 2 * padding + 0.01, (piece) => measure(piece, font)),
    );
    const height = Math.ceil(largest(cells, (lines) => lines.length) * size * LEADING + size * 0.7);
    const frame: Parameters<typeof strokes>[2] = [
      [0, 0, total(), 0],
      [0, height, total(), height],
      [0, 0, 0, height],
    ];
    const shapes: Shape[] = [];
    let left = 0;
    for (const [column, lines] of cells.entries()) {
      const marked = row[column]?.marked;
      if (marked || font.bold) {
        shapes.push({
          type: "fills",
          colour: marked ? SCREEN.washes.differs : HEADER_WASH,
          x: left,
          y: 0,
          cellWidth: widths[column],
          cellHeight: height,
          runs: [[0, 0, 1]],
        });
      }
      for (const [index, line] of lines.entries()) {
        const text = line || (marked ? "?" : "");
        const [x, middle] = [left + padding, size * (0.35 + (index + 0.5) * LEADING)];
        if (text) shapes.push(label(text, x, middle, font, marked ? SCREEN.inks.differs : INK));
        const under = middle + size * 0.62;
        if (marked) shapes.push(strokes(SCREEN.inks.differs, size / 16, [[x, under, x + measure(text, font), under]]));
      }
      left += widths[column];
      frame.push([left, 0, left, height]);
    }
    return { width: left, height, shapes: [...shapes, strokes(SCREEN.rule, size / 16, frame)] };
  });
}
