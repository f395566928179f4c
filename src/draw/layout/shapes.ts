import { graphemes } from "../text.ts";

/** All that SVG and PDF need to know how to draw. Colours come from a palette or are `#rrggbb`, and text is safe. */
export type Shape = Fills | Path | Label;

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

export interface Paint {
  fill?: string;
  stroke?: string;
  thickness?: number;
  /** The lengths of a dash and of the gap after it. */
  dash?: [number, number];
  /** Ends are square unless this says otherwise. Round ends have round joins. */
  ends?: "round" | "butt";
}

export interface Path extends Paint {
  type: "path";
  /** As in SVG. */
  d: string;
}

export interface Label extends Font {
  type: "label";
  text: string;
  colour: string;
  x: number;
  /** Of the baseline. */
  y: number;
  anchor: "start" | "middle" | "end";
  /** It reads upwards, turned about `x`, `y`. */
  turned?: boolean;
  /** It is part of a right-to-left paragraph. Its anchor still says which end is fixed, with "start" the left. */
  isRtl?: boolean;
}

export interface Font {
  size: number;
  bold?: boolean;
}

/** Shapes, from back to front, within a box. */
export interface Drawing {
  width: number;
  height: number;
  /** Where in the box the shapes count from, if not its top left. */
  origin?: { x: number; y: number };
  /** What lies outside the box is cut off. */
  isClipped?: boolean;
  shapes: Shape[];
}

/** The width of a text. */
export type Measure = (text: string, font: Font) => number;

/** How much of a label lies before its anchor. */
export const ANCHOR_SHIFTS = { start: 0, middle: 0.5, end: 1 };

/** How far a baseline lies below the middle of digits and capitals, for each unit of size. */
export const BASELINE_DROP = 0.365;

/** A coordinate as a file holds it. */
export const short = (value: number): number => Math.round(value * 100) / 100;

/** Straight lines, each from one point to another. */
export function strokes(stroke: string, thickness: number, lines: [number, number, number, number][]): Path {
  const d = lines.map(([x1, y1, x2, y2]) => `M${short(x1)} ${short(y1)}L${short(x2)} ${short(y2)}`).join("");
  return { type: "path", stroke, thickness, d };
}

/** From here on in Unicode, most characters are a full square. */
const FIRST_WIDE = "\u2e80";

function advanceOf(grapheme: string): number {
  if (/^[ijlI.,:;'|! ]/.test(grapheme)) return 0.3;
  if (/^[ftr()[\]/-]/.test(grapheme)) return 0.38;
  if (/^[mwMW@%—…ЖШЩЮжшщюÆŒæœ]/.test(grapheme)) return 0.92;
  if (/^[\p{Lu}#&+<=>^~]/u.test(grapheme)) return 0.72;
  return grapheme >= FIRST_WIDE ? 1 : 0.575;
}

/** For SVG, where the viewer picks the font. It errs on the wide side. */
export const estimateWidth: Measure = (text, font) =>
  graphemes(text).reduce((total, grapheme) => total + advanceOf(grapheme), 0) * font.size * (font.bold ? 1.12 : 1);
