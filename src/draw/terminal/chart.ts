// A board as characters, place by place.

import type { FigureName } from "../../board/look.ts";
import { type Place, placeName, type Side } from "../../board/place.ts";
import { acrossOf, heading, keyOf, moved, type Point, rimOf, topLeftOf } from "../board/geometry.ts";
import { isWriting, type Piece, Plan, writingOf } from "../board/plan.ts";
import { INK, safeColour } from "../colour.ts";
import { safeText } from "../escape.ts";
import { SCREEN } from "../palette.ts";
import type { Board, Tone } from "../scene.ts";
import { glyphOf } from "./glyphs.ts";

/** What stands at a cell, a side or a corner. Its text is safe. */
export interface Face {
  text?: string;
  tone?: Tone;
  fill?: string;
  /** Stands for the fill where there is no colour. The default is a solid block. */
  symbol?: string;
  /** For shading, which joins that of its neighbours: its character. */
  shade?: string;
  /** Highlighted. Never shown by colour alone. */
  marked?: Tone;
  /** Small, at the top left. */
  corner?: string;
  circled?: boolean;
  /** For a side: a line along it, or one across it from centre to centre. */
  along?: "heavy" | "cage";
  across?: { figure: FigureName; count: number };
}

export interface EdgeClue {
  text: string;
  fill?: string;
  marked?: Tone;
}

const NOTHING: Face = {};
const UNDER_DIGITS: readonly FigureName[] = ["circle", "square", "minimum", "maximum"];
const THREADS: readonly FigureName[] = ["line", "thermo", "between", "lockout", "arrow", "pill"];

export class Chart {
  readonly plan: Plan;
  /** By side and then by row or column, from the top or the left. */
  readonly outside: Record<Side, EdgeClue[][]> = { top: [], left: [], bottom: [], right: [] };
  /** What characters cannot show in place, such as which cells a thermometer joins. */
  readonly notes: string[] = [];
  private readonly faces = new Map<number, Face>();

  constructor(readonly board: Board) {
    this.plan = new Plan(board);
    for (const piece of this.plan.pieces) this.add(piece);
  }

  at(point: Point): Face {
    return this.faces.get(keyOf(point)) ?? NOTHING;
  }

  /** Undefined outside the puzzle's shape. */
  cell(row: number, column: number): Face | undefined {
    const centre: Point = [column + 0.5, row + 0.5];
    return this.plan.hasCell(centre) ? this.at(centre) : undefined;
  }

  get cells(): Face[] {
    const { width, height } = this.board;
    return Array.from({ length: width * height }, (_, at) => this.cell(Math.floor(at / width), at % width) ?? NOTHING);
  }

  /** Whether anything lies on a side or a corner. */
  get isLined(): boolean {
    return [...this.faces.keys()].some((key) => key % 2 === 0 || Math.floor(key / 4096) % 2 === 0);
  }

  private set(point: Point, face: Face): void {
    const key = keyOf(point);
    const before = this.faces.get(key);
    this.faces.set(key, before ? { ...before, ...face } : face);
  }

  private add(piece: Piece): void {
    const { name, mark, texts, tone } = piece;
    const points = () => mark.at.map(this.plan.pointOf);
    if (name === "region" || name === "cage") {
      for (const { middle } of rimOf(points())) {
        this.set(middle, { along: name === "cage" && this.at(middle).along !== "heavy" ? name : "heavy" });
      }
      if (texts.join("")) this.set(topLeftOf(points()), { corner: texts.join("") });
    } else if (name === "ray") {
      this.notes.push(`${texts.join("")} along ${mark.at.map(placeName).join(" ")}`);
    } else if (name === "patch") {
      for (const { middle } of this.plan.patchRim(piece)) this.set(middle, { along: "heavy" });
    } else if (THREADS.includes(name) && mark.at.length > 1 && mark.at[0].on !== "side") this.addThread(piece);
    else {
      for (const place of mark.at) {
        if (place.on === "outside") this.addOutside(piece, place);
        else if (name === "highlight") this.set(this.plan.pointOf(place), { marked: tone });
        else this.addFace(piece, place);
      }
    }
  }

  private addFace(piece: Piece, place: Place): void {
    const point = this.plan.pointOf(place);
    const face = faceOf(piece, place, this.plan);
    const { text = "" } = this.at(point);
    // A given stays in view on the mark that it stands on.
    if (/^\d+$/.test(text) && piece.tone === "given" && UNDER_DIGITS.includes(piece.name)) return;
    if (face)
      this.set(
        point,
        piece.beside.includes("arrow") || piece.name === "arrow" ? { ...face, text: text + (face.text ?? "") } : face,
      );
  }

  private addThread({ name, colour, mark }: Piece): void {
    const points = mark.at.map(this.plan.pointOf);
    const places = mark.at[0].on === "corner" ? [mark.at[0], ...mark.at.slice(-1)] : mark.at;
    this.notes.push(`${[colour, name].filter(Boolean).join(" ")}: ${places.map(placeName).join(" ")}`);
    if (mark.at[0].on !== "cell") return;
    for (const [index, point] of points.entries()) {
      const isCapped =
        index === 0 ? name !== "line" : index === points.length - 1 && (name === "between" || name === "lockout");
      this.set(point, { fill: SCREEN.tints[colour ?? "grey"], symbol: "", ...(isCapped && { circled: true }) });
      if (index === 0) continue;
      const [across, down] = moved(point, points[index - 1], -1);
      const [x, y] = heading(points[index - 1], point);
      if (Math.max(Math.abs(across), Math.abs(down)) > 1) continue;
      this.set(moved(point, [across, down], -0.5), { text: x === 0 ? "║" : y === 0 ? "═" : x * y > 0 ? "╲" : "╱" });
    }
  }

  private addOutside(piece: Piece, place: Extract<Place, { on: "outside" }>): void {
    const { name, texts, mark, tone } = piece;
    const line = this.outside[place.side];
    const clues = line[place.index] ?? [];
    const colours = mark.colours?.map(safeColour);
    if (name === "runs") line[place.index] = texts.map((text, at) => ({ text, fill: colours?.[at] }));
    else if (name === "highlight") line[place.index] = clues.map((clue) => ({ ...clue, marked: tone }));
    else {
      const text =
        (clues[0]?.text ?? "") + (name === "sums" ? texts.join("") : (faceOf(piece, place, this.plan)?.text ?? ""));
      if (text) line[place.index] = [{ text }];
    }
  }
}

function faceOf(piece: Piece, place: Place, plan: Plan): Face | undefined {
  const { name, mark, texts, tone, colour } = piece;
  const isInCell = place.on === "cell";
  if (isWriting(name))
    return {
      text: writingOf(piece).filter(Boolean).join(","),
      tone,
    };
  switch (name) {
    case "candidates":
      return tone === "given" ? { corner: texts.join(texts.some((text) => text.length > 1) ? "," : "") } : undefined;
    case "tag":
    case "corner":
      return { corner: texts.join("") };
    case "sums":
      return { fill: INK, text: texts.some(Boolean) ? `${texts[0] ?? ""}\\${texts[1] ?? ""}` : "" };
    case "shade":
    case "block": {
      const fill = mark.colours
        ? safeColour(mark.colours[0])
        : colour && colour !== "black"
          ? SCREEN.tints[colour]
          : INK;
      return {
        fill,
        symbol: mark.symbol && safeText(mark.symbol),
        shade: name !== "shade" || mark.colours ? undefined : fill === INK ? "█" : tone === "given" ? "░" : "▒",
        ...(plan.board.grid === "picture" && { tone }),
      };
    }
    case "fence":
    case "border":
    case "wall":
      return { along: "heavy", tone };
    case "line":
    case "bridge":
    case "track":
      return { across: { figure: name, count: name === "bridge" ? Number(texts[0]) || 1 : 1 }, tone };
    case "circle":
      if (isInCell && (piece.beside.some(isWriting) || piece.size === "large")) return { circled: true };
  }
  const text = glyphOf(piece, plan.pointOf(place), acrossOf(place), plan);
  return text === undefined ? undefined : { text, tone };
}
