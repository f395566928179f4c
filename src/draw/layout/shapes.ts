import { displayWidth, graphemes } from "../text.ts";

/** All that SVG and PDF need to know how to draw. Colours are `#rrggbb`, and text is safe. */
export type Shape = Fills | Strokes | Ring | Label;

/** Cells of one colour, as horizontal runs on a lattice whose corner is at `x`, `y`. */
export interface Fills {
  type: "fills";
  colour: string;
  x: number;
  y: number;
  cellWidth: number;
  cellHeight: number;
  runs: [row: number, column: number, length: number][];
}

export interface Strokes {
  type: "strokes";
  colour: string;
  thickness: number;
  lines: [x1: number, y1: number, x2: number, y2: number][];
}

interface Ring {
  type: "ring";
  colour: string;
  x: number;
  y: number;
  radius: number;
}

export interface Label extends Font {
  type: "label";
  text: string;
  colour: string;
  x: number;
  /** Of the baseline. */
  y: number;
  anchor: "start" | "middle" | "end";
}

export interface Font {
  size: number;
  bold?: boolean;
}

/** Shapes, from back to front, within a box whose top left is the origin. */
export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
}

/** The width of a text. */
export type Measure = (text: string, font: Font) => number;

export const MARK_INK = "#b3261e";
export const MARK_WASH = "#fde7c8";
export const RULE_GREY = "#8a8f98";

/** How far a baseline lies below the middle of digits and capitals, for each unit of size. */
export const BASELINE_DROP = 0.365;

/** A coordinate as a file holds it. */
export const short = (value: number): number => Math.round(value * 100) / 100;

function advanceOf(grapheme: string): number {
  if (/^[ijlI.,:;'|! ]/.test(grapheme)) return 0.3;
  if (/^[ftr()[\]/-]/.test(grapheme)) return 0.38;
  if (/^[mwMW@%—…ЖШЩЮжшщюÆŒæœ]/.test(grapheme)) return 0.92;
  if (/^[\p{Lu}#&+<=>^~]/u.test(grapheme)) return 0.72;
  return displayWidth(grapheme) > 1 ? 1 : 0.575;
}

/** For SVG, where the viewer picks the font. It errs on the wide side. */
export const estimateWidth: Measure = (text, font) =>
  graphemes(text).reduce((total, grapheme) => total + advanceOf(grapheme), 0) * font.size * (font.bold ? 1.12 : 1);

/** Collects cells, given row by row, into one shape for each colour. */
export class FillCollector {
  private readonly byColour = new Map<string, Fills>();

  constructor(private readonly lattice: Pick<Fills, "x" | "y" | "cellWidth" | "cellHeight">) {}

  add(colour: string, row: number, column: number): void {
    const fills = this.byColour.get(colour) ?? { type: "fills", colour, ...this.lattice, runs: [] };
    this.byColour.set(colour, fills);
    const last = fills.runs.at(-1);
    if (last && last[0] === row && last[1] + last[2] === column) last[2]++;
    else fills.runs.push([row, column, 1]);
  }

  get shapes(): Fills[] {
    return [...this.byColour.values()];
  }
}
