import { safeText } from "./escape.ts";
import type { Part, Scene, Table, Tone } from "./scene.ts";
import { Chart } from "./terminal/chart.ts";
import { paint, type TextStyle } from "./terminal/paint.ts";
import { pictureLines } from "./terminal/picture.ts";
import { ruledLines } from "./terminal/ruled.ts";
import { displayWidth, largest, padEnd, splitLabel, wrap } from "./text.ts";

const NARROWEST_COLUMN = 8;

/** Lines of text, with no newline after the last. Without a width, nothing wraps or shrinks. */
export function sceneToText(scene: Scene, options: { colour?: boolean; width?: number } = {}): string {
  const style = { colour: options.colour ?? false, width: options.width || Number.POSITIVE_INFINITY };
  const heading = (text: string | undefined): string[] =>
    text ? wrapped(text, style.width).map((line) => paint(line, { bold: true }, style)) : [];
  const blocks = [
    heading(scene.title),
    ...scene.parts.map((part) => [...heading(part.caption), ...partLines(part, style)]),
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => line.trimEnd()).join("\n"))
    .join("\n\n");
}

function partLines(part: Part, style: TextStyle): string[] {
  if (part.type === "lines") return part.lines.flatMap((line) => wrapped(line, style.width));
  if (part.type === "table") return tableLines(part, style);
  if (part.width * part.height === 0) return [];
  const chart = new Chart(part);
  const lines = part.grid === "picture" ? pictureLines(chart, style) : ruledLines(chart, style);
  return [...lines, ...chart.notes.flatMap((note) => wrapped(note, style.width))];
}

function wrapped(line: string, width: number): string[] {
  const [label, rest] = splitLabel(safeText(line));
  return wrap(rest, Math.max(NARROWEST_COLUMN, width - label.length), displayWidth).map(
    (piece, index) => (index === 0 ? label : " ".repeat(label.length)) + piece,
  );
}

function tableLines(table: Table, style: TextStyle): string[] {
  const head = table.header ? [table.header.map((text) => ({ text: safeText(text), bold: true }))] : [];
  const body = table.rows.map((row) =>
    row.map(({ text, marked }) => ({
      text: safeText(marked ? `[${text || "?"}]` : (text ?? "")),
      marked: marked ? ("differs" as const) : undefined,
    })),
  );
  const rows: { text: string }[][] = [...head, ...body];
  const widths = Array.from({ length: largest(rows, (row) => row.length) }, (_, column) =>
    largest(rows, (row) => displayWidth(row[column]?.text ?? ""), 1),
  );
  if (widths.length === 0) return [];
  for (let excess = widths.reduce((total, width) => total + width + 3, 1) - style.width; excess > 0; excess--) {
    const widest = largest(widths, (width) => width);
    if (widest <= NARROWEST_COLUMN) break;
    widths[widths.indexOf(widest)]--;
  }
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const rowLines = (row: { text: string; bold?: boolean; marked?: Tone }[]): string[] => {
    const cells = widths.map((width, column) => wrap(row[column]?.text ?? "", width, displayWidth));
    return Array.from({ length: largest(cells, (lines) => lines.length) }, (_, line) => {
      const texts = cells.map((lines, at) => paint(padEnd(lines[line] ?? "", widths[at]), row[at] ?? {}, style));
      return `│ ${texts.join(" │ ")} │`;
    });
  };
  return [
    rule("┌┬┐"),
    ...head.flatMap((row) => [...rowLines(row), rule("├┼┤")]),
    ...body.flatMap(rowLines),
    rule("└┴┘"),
  ];
}
