import { INK, isDark } from "../colour.ts";
import { SCREEN } from "../palette.ts";
import { displayWidth } from "../text.ts";
import type { Face } from "./chart.ts";
import { paint, type TextStyle } from "./paint.ts";

export const isDarkFace = ({ fill }: Face): boolean => fill !== undefined && isDark(fill);

export const isBlock = (face: Face): boolean => isDarkFace(face) && !face.text;

/** The text with one more column on each side, which holds the brackets of a mark or a circle, or a dark fill. */
export function flanked(face: Face, width: number, blank: string, style: TextStyle): string {
  const { fill, symbol = "░", marked, circled } = face;
  const text = face.text || (marked === "doubt" ? "?" : (fill && (face.shade ?? symbol)) || blank);
  const pad = style.colour || isBlock(face) ? " " : isDarkFace(face) ? "▒" : (face.shade ?? " ");
  const [open, close] = marked ? "[]" : circled ? "()" : pad + pad;
  return pad.repeat(Math.max(0, width - displayWidth(text))) + open + text + close;
}

export function painted(text: string, { tone, marked, fill }: Face, style: TextStyle): string {
  // Black would not show on a dark terminal.
  const background = fill === INK ? SCREEN.rule : fill;
  return paint(text, { bold: tone === "given", marked, background }, style);
}
