// The one character that stands for a figure. Each takes a single column.

import type { FigureName, WayName } from "../../board/look.ts";
import { moved, type Point, STEPS } from "../board/geometry.ts";
import type { Piece, Plan } from "../board/plan.ts";

const GLYPHS: Partial<Record<FigureName, string>> = {
  star: "★",
  bulb: "☼",
  tent: "▲",
  tree: "♣",
  mine: "✹",
  queen: "♛",
  water: "≈",
  cross: "×",
  plus: "+",
  minus: "−",
  slash: "╱",
  backslash: "╲",
  maximum: "↥",
  minimum: "↧",
  bar: "▪",
};

/** White, then black. */
const SOLIDS: Partial<Record<FigureName, string>> = { circle: "○●", dot: "○●", square: "□■", diamond: "◇◆" };

const BY_WAY: Partial<Record<FigureName, Partial<Record<WayName, string>>>> = {
  arrow: {
    up: "↑",
    down: "↓",
    left: "←",
    right: "→",
    "up-left": "↖",
    "up-right": "↗",
    "down-left": "↙",
    "down-right": "↘",
  },
  triangle: {
    up: "▲",
    down: "▼",
    left: "◀",
    right: "▶",
    "up-left": "◤",
    "up-right": "◥",
    "down-left": "◣",
    "down-right": "◢",
  },
  ship: { up: "▲", down: "▼", left: "◀", right: "▶", middle: "■" },
};

/** `across` is the step across its side, if it is on one. Undefined for a figure that a terminal leaves out. */
export function glyphOf(
  { name, colour, way, tone }: Piece,
  point: Point,
  across: Point,
  plan: Plan,
): string | undefined {
  if (name === "less" || name === "greater") return (across[0] === 0 ? "∧∨" : "<>")[name === "less" ? 0 : 1];
  if (name === "dot" && tone !== "given" && tone !== "answer") return "∙";
  if (name === "ship" && !way) {
    // The steps lead up, left, down and right.
    const joins = STEPS.map((step) => plan.pieceAt(name, moved(point, step)) !== undefined);
    return joins.indexOf(true) === joins.lastIndexOf(true) ? "●▼▶▲◀"[joins.indexOf(true) + 1] : "■";
  }
  return plainGlyphOf({ name, colour, way });
}

/** Wherever it stands. */
export function plainGlyphOf({ name, colour, way }: Pick<Piece, "name" | "colour" | "way">): string | undefined {
  const isBlack = colour === "black" || (name === "dot" && colour === undefined);
  return SOLIDS[name]?.[isBlack ? 1 : 0] ?? (way && BY_WAY[name]?.[way]) ?? GLYPHS[name];
}
