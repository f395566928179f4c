// A grid with a character for each corner, and a place for each side.

import { placeName } from "../../board/place.ts";
import { moved, type Point } from "../board/geometry.ts";
import type { Weight } from "../board/plan.ts";
import { padEnd } from "../text.ts";
import type { Chart, Face } from "./chart.ts";
import type { Body } from "./clues.ts";
import { flanked, isBlock, painted } from "./face.ts";
import { junction, paint, type TextStyle } from "./paint.ts";

/** Up, right, down and left, as `junction` takes them. */
const ARMS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** Indexed by those arms as bits, with up the lowest. */
const DOUBLE = " ║═╚║║╔╠═╝═╩╗╣╦╬";
/** By their number: across a row, then down a column. */
const BRIDGES = ["─│", "═║", "≡⦀", "≣⣿"];
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function latticeBody(chart: Chart, lead: number, textWidth: number, style: TextStyle): Body {
  const { plan, board } = chart;
  const width = lead + textWidth + 2;
  // The column of a cell that lines run down.
  const middle = width - 2;
  const hasAreas = board.grid !== "none" && plan.has("region", "cage", "patch", "border");
  // Thin lines would be mistaken for the ones that matter.
  const isOpen = hasAreas || board.grid !== "ruled" || (plan.has("line", "track", "thermo", "arrow") && chart.isLined);
  const isDouble = hasAreas || plan.has("track", "wall");
  // A heavy frame would pass for part of the loop.
  const isLooped = !isDouble && !board.boxes && plan.has("line");
  const isFramed = board.grid === "ruled" || board.grid === "dashed" || board.grid === "chequered";
  const blank = hasAreas || board.grid === "dashed" ? "·" : board.grid === "tiles" ? "□" : " ";

  const weightAt = (point: Point, across: Point): Weight => {
    const { along } = chart.at(point);
    const rule = isFramed ? plan.ruleAt(point, across) : 0;
    if (along === "heavy") return 2;
    if (rule === 2) return isLooped ? 1 : 2;
    return along || (rule === 1 && !isOpen) ? 1 : 0;
  };
  const ruleAt = (point: Point, across: Point): string => {
    const weight = weightAt(point, across);
    if (chart.at(point).along === "cage") return (across[0] === 0 ? " ╌╍" : " ╎╏")[weight];
    return across[0] === 0 ? junction(0, weight, 0, weight) : junction(weight, 0, weight, 0);
  };
  const crossingAt = (point: Point, across: Point): string | undefined => {
    const line = chart.at(point).across;
    const glyphs = line?.figure === "bridge" ? BRIDGES[Math.min(4, line.count) - 1] : isDouble ? "═║" : "━┃";
    return line && glyphs[Math.abs(across[1])];
  };
  const isShadedAll = (points: Point[]) => points.every((point) => chart.at(point).shade === "█");

  const side = (point: Point, across: Point, length: number): string => {
    const face = chart.at(point);
    const rule = ruleAt(point, across);
    const filler = rule === " " && isShadedAll([-0.5, 0.5].map((way) => moved(point, across, way))) ? "█" : rule;
    const glyph =
      face.text ||
      crossingAt(point, across) ||
      (face.marked && !face.along ? (face.marked === "doubt" ? "?" : "×") : "");
    const shown =
      face.marked && !style.colour && length === 1 && face.marked !== "doubt" && !face.text && glyph !== "×"
        ? "#"
        : glyph;
    if (length === 1) return paint(shown.slice(0, 1) || filler, { marked: face.marked }, style);
    const [open, close] = face.marked && face.marked !== "doubt" ? "[]" : filler + filler;
    const text = shown.length > 1 ? shown.padStart(3).slice(-3) : open + (shown || filler) + close;
    return filler.repeat(middle - 1) + paint(text, { marked: face.marked }, style);
  };

  const corner = (point: Point): string => {
    const { text, marked } = chart.at(point);
    if (text && text.length > 1)
      chart.notes.push(`the top left corner of ${placeName({ on: "cell", row: point[1], column: point[0] })}: ${text}`);
    const [up, right, down, left] = ARMS.map((arm) =>
      weightAt(moved(point, arm, 0.5), [Math.abs(arm[1]), Math.abs(arm[0])]),
    );
    const around = ARMS.map(([x, y]) => moved(point, [x - y, x + y], 0.5));
    const bare = isShadedAll(around)
      ? "█"
      : blank === " " && !["faint", "none"].includes(board.grid) && isOpen
        ? "·"
        : " ";
    const glyph = text && text.length > 1 ? "*" : text || junction(up, right, down, left).trim() || bare;
    return paint(marked && !style.colour && !text ? "#" : glyph, { marked }, style);
  };

  const cell = (centre: Point, face: Face | undefined): string => {
    if (!face) return " ".repeat(width);
    if (isBlock(face) && !face.marked && !face.corner) return "█".repeat(width);
    const [up, right, down, left] = ARMS.map((arm) => crossingAt(moved(centre, arm, 0.5), arm));
    const arms = [up, right, down, left].map((arm) => (arm ? 1 : 0));
    const joint = isDouble
      ? DOUBLE[arms[0] + 2 * arms[1] + 4 * arms[2] + 8 * arms[3]]
      : junction(2 * arms[0], 2 * arms[1], 2 * arms[2], 2 * arms[3]);
    const through = plan.has("bridge") ? (left ?? up) : joint.trim();
    const inner = isBlock(face) ? { ...face, text: "█" } : face.text ? face : { ...face, text: through };
    const label = (face.corner ?? "").replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
    const text = flanked(inner, textWidth, blank, style);
    const labelled = text[0] === " " ? padEnd(label, lead + 1) + text.slice(1) : padEnd(label, lead) + text;
    if (isBlock(face)) return label + labelled.slice(label.length).replaceAll(" ", "█");
    const joined = labelled.replace(/ +(?=\S|$)/g, (gap, at) =>
      ((at + gap.length < width ? left : right) ?? " ").repeat(gap.length),
    );
    return painted(joined, face, style);
  };

  const lines: string[] = [];
  for (let row = 0; row <= board.height; row++) {
    let [rule, cells] = ["", ""];
    for (let column = 0; column < board.width; column++) {
      rule += corner([column, row]) + side([column + 0.5, row], [0, 1], width);
      cells += side([column, row + 0.5], [1, 0], 1) + cell([column + 0.5, row + 0.5], chart.cell(row, column));
    }
    lines.push(rule + corner([board.width, row]));
    if (row < board.height) lines.push(cells + side([board.width, row + 0.5], [1, 0], 1));
  }
  return {
    lines,
    rowLines: Array.from({ length: board.height }, (_, row) => 2 * row + 1),
    columnEnds: Array.from({ length: board.width }, (_, column) => (column + 1) * (width + 1) - 1),
  };
}
